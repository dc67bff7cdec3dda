use strum::{Display, EnumString, VariantNames};

use crate::UnknownName;

/// One of the four ways across a grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Direction {
    /// Towards row 0.
    Up,
    /// Towards column 0.
    Left,
    /// Away from row 0.
    Down,
    /// Away from column 0.
    Right,
}

impl Direction {
    /// Every direction, in the order that breaks ties: up, left, down, right.
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// The position of this direction in [`Direction::ALL`].
    #[inline]
    pub const fn index(self) -> usize {
        self as usize
    }

    /// The direction at `index % 4` in [`Direction::ALL`]. It is faster than indexing that array,
    /// since it reads no memory.
    #[inline]
    pub const fn from_index(index: usize) -> Self {
        match index % 4 {
            0 => Self::Up,
            1 => Self::Left,
            2 => Self::Down,
            _ => Self::Right,
        }
    }

    /// The opposite direction, such as down for up.
    #[inline]
    pub const fn opposite(self) -> Self {
        Self::from_index(self.index() ^ 2)
    }

    /// How x and y change in one step.
    #[inline]
    pub const fn offset(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 4] = [(0, -1), (-1, 0), (0, 1), (1, 0)];
        OFFSETS[self.index()]
    }

    /// `up`, `left`, `down` or `right`.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self.index()]
    }

    /// The letter of this move: `U`, `L`, `D` or `R`.
    pub const fn letter(self) -> char {
        match self {
            Self::Up => 'U',
            Self::Left => 'L',
            Self::Down => 'D',
            Self::Right => 'R',
        }
    }

    /// The direction that a move's letter stands for, in either case.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|direction| direction.letter() == letter.to_ascii_uppercase())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn opposites_cancel() {
        for direction in Direction::ALL {
            let (dx, dy) = direction.offset();
            assert_eq!(direction.opposite().offset(), (-dx, -dy));
        }
    }

    #[test]
    fn names_read_back_in_either_case() {
        let names = ["up", "left", "down", "right"];
        for (direction, name) in Direction::ALL.into_iter().zip(names) {
            assert_eq!(direction.name(), name);
            assert_eq!(direction.to_string(), name);
            assert_eq!(name.parse(), Ok(direction));
            assert_eq!(name.to_uppercase().parse(), Ok(direction));
        }
        assert_eq!(
            "north".parse::<Direction>().unwrap_err().to_string(),
            "`north` is not one of up, left, down, right"
        );
    }

    #[test]
    fn letters_read_back_in_either_case() {
        assert_eq!(Direction::ALL.map(Direction::letter), ['U', 'L', 'D', 'R']);
        assert_eq!(Direction::from_letter('d'), Some(Direction::Down));
        assert_eq!(Direction::from_letter('R'), Some(Direction::Right));
        assert_eq!(Direction::from_letter('x'), None);
    }
}
