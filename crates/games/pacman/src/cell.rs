use parlour_core::Direction::{self, Down, Left, Right, Up};

use crate::Ways;

/// For each wall piece, the bytes that stand for it in a `.pac` file (the usual one first) and its
/// arms. The arms are the directions that its lines point in: `┌` has `Down` and `Right`.
const WALL_PIECES: [(&[u8], Ways); 10] = [
    (b"wx", Ways::of(&[Left, Right])),
    (b"ad", Ways::of(&[Up, Down])),
    (b"qQ", Ways::of(&[Down, Right])),
    (b"eE", Ways::of(&[Down, Left])),
    (b"zZ", Ways::of(&[Up, Right])),
    (b"cC", Ways::of(&[Up, Left])),
    (b"W", Ways::of(&[Left, Right, Down])),
    (b"X", Ways::of(&[Left, Right, Up])),
    (b"A", Ways::of(&[Up, Down, Right])),
    (b"D", Ways::of(&[Up, Down, Left])),
];

/// One cell of a level. Several bytes can mean the same thing, such as `g` and `G`, so the cell
/// keeps its byte in order to be saved unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Cell(u8);

/// What a [`Cell`] is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
pub enum CellKind {
    /// A wall piece, the only kind that cannot be walked on.
    Wall,
    /// Empty floor.
    Floor,
    /// A pellet.
    Pellet,
    /// A power pellet.
    Power,
    /// A place where fruit appears.
    Fruit,
    /// A place where a ghost starts.
    Ghost,
    /// A place where Pac-Man starts.
    Pacman,
}

impl Cell {
    /// Empty floor.
    pub const FLOOR: Self = Self(b' ');
    /// The horizontal wall piece.
    pub const WALL: Self = Self(b'w');
    /// A pellet.
    pub const PELLET: Self = Self(b's');
    /// A power pellet.
    pub const POWER: Self = Self(b'S');
    /// A fruit spawn.
    pub const FRUIT: Self = Self(b'f');
    /// A ghost spawn.
    pub const GHOST: Self = Self(b'g');
    /// A Pac-Man spawn.
    pub const PACMAN: Self = Self(b'p');

    /// The cell that `symbol` stands for in a `.pac` file.
    pub fn from_char(symbol: char) -> Option<Self> {
        let cell = Self(u8::try_from(symbol).ok()?);
        (!cell.is_wall() || !cell.arms().is_empty()).then_some(cell)
    }

    /// The cell's character in a `.pac` file.
    pub const fn to_char(self) -> char {
        self.0 as char
    }

    /// What the cell is.
    pub const fn kind(self) -> CellKind {
        match self.0 {
            b' ' => CellKind::Floor,
            b's' => CellKind::Pellet,
            b'S' => CellKind::Power,
            b'f' | b'F' => CellKind::Fruit,
            b'g' | b'G' => CellKind::Ghost,
            b'p' | b'P' => CellKind::Pacman,
            _ => CellKind::Wall,
        }
    }

    /// Whether it is a wall piece.
    pub const fn is_wall(self) -> bool {
        matches!(self.kind(), CellKind::Wall)
    }

    /// Whether it is a pellet or a power pellet.
    pub const fn is_edible(self) -> bool {
        matches!(self.kind(), CellKind::Pellet | CellKind::Power)
    }

    /// The directions that a wall piece's lines point in, such as `Down` and `Right` for `┌`. Other
    /// cells have no arms.
    pub fn arms(self) -> Ways {
        let piece = WALL_PIECES
            .iter()
            .find(|(bytes, _)| bytes.contains(&self.0));
        piece.map_or(Ways::NONE, |&(_, arms)| arms)
    }

    /// The wall piece that best matches `arms`. The format has no piece with one arm, and none with
    /// four.
    pub(crate) fn wall_with(arms: Ways) -> Self {
        let covering = WALL_PIECES
            .iter()
            .find(|(_, piece)| arms.iter().all(|arm| piece.contains(arm)));
        covering.map_or(Self(b'W'), |(bytes, _)| Self(bytes[0]))
    }

    /// The cell as it looks in a mirror that swaps left and right.
    pub(crate) fn mirrored(self) -> Self {
        let flip = |way: Direction| match way {
            Left | Right => way.opposite(),
            Up | Down => way,
        };
        let arms = self.arms();
        let flipped = Ways::from_fn(|way| arms.contains(flip(way)));

        if flipped == arms {
            self
        } else {
            Self::wall_with(flipped)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_bytes_of_the_format_are_cells() {
        let cells: String = ('\0'..='\u{200}')
            .filter_map(Cell::from_char)
            .map(Cell::to_char)
            .collect();
        assert_eq!(cells, " ACDEFGPQSWXZacdefgpqswxz");
    }

    #[test]
    fn a_mirror_swaps_left_and_right_pieces() {
        let mirror = |symbol| Cell::from_char(symbol).unwrap().mirrored().to_char();
        assert_eq!(
            "qezcADWXwxadsS g".chars().map(mirror).collect::<String>(),
            "eqczDAWXwxadsS g"
        );
    }
}
