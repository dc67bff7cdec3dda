use std::fmt;
use std::str::FromStr;

use parlour_core::text::quote;
use parlour_core::{Direction, Point, Size};

/// An arrangement of numbered tiles, with 0 for the blank, which is last in the goal.
///
/// It is written a row at a time: `1 2 3/4 5 6/7 8 0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    size: Size,
    tiles: Vec<u8>,
    blank: Point,
}

/// Why something is not a board, or cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is under 2 or over [`Board::MAX_SIDE`].
    #[error("a board of {0} is outside the limit of 2x2 to 16x16")]
    BadSize(Size),
    /// A word is not a tile.
    #[error("{} is not a tile; use numbers, with 0 or _ for the blank", quote(.0))]
    NotATile(String),
    /// There are no row marks, and the tiles do not make a square.
    #[error("{0} tiles do not make a square; split the rows with /")]
    NotSquare(usize),
    /// A row is not as long as the first.
    #[error("row {row} has {found} tiles, but the first has {expected}")]
    RaggedRow {
        /// The row, from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// The tiles are not each number once.
    #[error("{}", describe_wrong_tiles(.missing, .extra))]
    WrongTiles {
        /// The numbers that are absent.
        missing: Vec<usize>,
        /// The numbers that are doubled or too large.
        extra: Vec<usize>,
    },
    /// No moves lead to the goal.
    #[error("this board cannot be solved; swapping any two tiles would mend it")]
    Unsolvable,
    /// The picture is cut into another number of tiles than the board.
    #[error("the board is {board}, but the picture is cut into {picture}")]
    PictureSize {
        /// The board's size.
        board: Size,
        /// The picture's size in tiles.
        picture: Size,
    },
}

fn describe_wrong_tiles(missing: &[usize], extra: &[usize]) -> String {
    let list = |tiles: &[usize]| {
        tiles
            .iter()
            .map(usize::to_string)
            .collect::<Vec<_>>()
            .join(", ")
    };
    format!(
        "missing: {}; doubled or too large: {}",
        list(missing),
        list(extra)
    )
}

impl Board {
    /// The most tiles on a side.
    pub const MAX_SIDE: usize = 16;

    /// The solved board of `size`.
    ///
    /// # Errors
    ///
    /// If a side is under 2 or over [`Board::MAX_SIDE`].
    pub fn goal(size: Size) -> Result<Self, BoardError> {
        check_size(size)?;
        let tiles: Vec<usize> = (1..size.area()).chain([0]).collect();
        Self::from_tiles(size, &tiles)
    }

    fn from_tiles(size: Size, tiles: &[usize]) -> Result<Self, BoardError> {
        check_size(size)?;

        let mut is_present = vec![false; size.area()];
        let mut extra = Vec::new();
        for &tile in tiles {
            match is_present.get_mut(tile) {
                Some(present @ false) => *present = true,
                _ => extra.push(tile),
            }
        }
        if !extra.is_empty() {
            extra.sort_unstable();
            extra.dedup();
            let missing = (0..size.area()).filter(|&tile| !is_present[tile]).collect();
            return Err(BoardError::WrongTiles { missing, extra });
        }

        let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or_default();
        Ok(Self {
            size,
            tiles: tiles.iter().map(|&tile| tile as u8).collect(),
            blank: size.point_at(blank),
        })
    }

    /// The width and height in tiles.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in reading order.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// Where the blank is.
    pub fn blank(&self) -> Point {
        self.blank
    }

    /// Whether every tile is home.
    pub fn is_solved(&self) -> bool {
        (0..self.tiles.len()).all(|index| self.home_of(index) == index)
    }

    /// Whether any moves lead to the goal, which holds for half of all arrangements.
    pub fn is_solvable(&self) -> bool {
        // A move swaps two cells and takes the blank one step, so these two parities stay locked.
        let homes: Vec<usize> = (0..self.tiles.len())
            .map(|index| self.home_of(index))
            .collect();
        let inversions: usize = (0..homes.len())
            .map(|index| {
                homes[..index]
                    .iter()
                    .filter(|&&home| home > homes[index])
                    .count()
            })
            .sum();
        let blank_distance =
            (self.size.width - 1 - self.blank.x) + (self.size.height - 1 - self.blank.y);

        inversions % 2 == blank_distance % 2
    }

    /// The place of the tile that could go in `direction`.
    pub fn mover(&self, direction: Direction) -> Option<Point> {
        self.size.step(self.blank, direction.opposite())
    }

    /// Moves a tile in `direction`, and returns whether one could go that way.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let Some(from) = self.mover(direction) else {
            return false;
        };
        self.tiles
            .swap(self.size.index_of(from), self.size.index_of(self.blank));
        self.blank = from;
        true
    }

    /// The index in the goal of the tile that is at `index` now.
    pub(crate) fn home_of(&self, index: usize) -> usize {
        match self.tiles[index] {
            0 => self.tiles.len() - 1,
            tile => usize::from(tile) - 1,
        }
    }
}

fn check_size(size: Size) -> Result<(), BoardError> {
    let sides = 2..=Board::MAX_SIDE;
    if sides.contains(&size.width) && sides.contains(&size.height) {
        Ok(())
    } else {
        Err(BoardError::BadSize(size))
    }
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, tile) in self.tiles.iter().enumerate() {
            let separator = match index {
                0 => "",
                _ if index % self.size.width == 0 => "/",
                _ => " ",
            };
            write!(f, "{separator}{tile}")?;
        }
        Ok(())
    }
}

/// Tiles are split by spaces or commas, and rows by `/`. Without `/` the board is square.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let text = text.trim().trim_end_matches('/');
        let rows = text
            .split('/')
            .map(parse_row)
            .collect::<Result<Vec<_>, _>>()?;
        let width = rows[0].len();

        if let Some(index) = rows.iter().position(|row| row.len() != width) {
            return Err(BoardError::RaggedRow {
                row: index + 1,
                found: rows[index].len(),
                expected: width,
            });
        }

        let size = match (rows.len(), width.isqrt()) {
            (1, side) if side * side == width => Size::new(side, side),
            (1, _) => return Err(BoardError::NotSquare(width)),
            (height, _) => Size::new(width, height),
        };
        Self::from_tiles(size, &rows.concat())
    }
}

fn parse_row(row: &str) -> Result<Vec<usize>, BoardError> {
    row.split(|character: char| character == ',' || character.is_whitespace())
        .filter(|word| !word.is_empty())
        .map(|word| match word {
            "_" => Ok(0),
            _ => word
                .parse()
                .map_err(|_| BoardError::NotATile(word.to_owned())),
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use parlour_core::Rng;

    use super::*;

    fn error_of(text: &str) -> String {
        text.parse::<Board>().unwrap_err().to_string()
    }

    #[test]
    fn a_board_reads_in_several_spellings() {
        for text in ["1 2/3 0", "1,2,3,_", " 1, 2 / 3, 0 /"] {
            assert_eq!(text.parse::<Board>().unwrap().to_string(), "1 2/3 0");
        }
        let largest = Board::goal(Size::new(16, 16)).unwrap();
        assert_eq!(largest.to_string().parse(), Ok(largest));
    }

    #[test]
    fn a_bad_board_says_what_is_wrong() {
        assert_eq!(
            error_of("1 1/9 0"),
            "missing: 2, 3; doubled or too large: 1, 9"
        );
        assert_eq!(
            error_of("1 2 3/4 0"),
            "row 2 has 2 tiles, but the first has 3"
        );
        assert!(error_of("1 2 0").contains("square"));
        assert!(error_of("1 x/2 0").contains("`x`"));
        assert!(error_of("").contains("16x16"));
    }

    #[test]
    fn the_direction_is_the_way_the_tile_goes() {
        let mut board = Board::goal(Size::new(2, 2)).unwrap();
        assert!(!board.slide(Direction::Left));
        assert!(board.slide(Direction::Right));
        assert_eq!(board.to_string(), "1 2/0 3");
    }

    #[test]
    fn solvable_means_reachable_from_the_goal() {
        let mut rng = Rng::new(1);
        for size in [
            Size::new(2, 2),
            Size::new(3, 2),
            Size::new(2, 3),
            Size::new(4, 2),
        ] {
            let mut reachable = HashSet::new();
            let mut pending = vec![Board::goal(size).unwrap()];
            while let Some(board) = pending.pop() {
                if reachable.insert(board.clone()) {
                    pending.extend(Direction::ALL.into_iter().filter_map(|direction| {
                        let mut next = board.clone();
                        next.slide(direction).then_some(next)
                    }));
                }
            }

            let mut tiles: Vec<usize> = (0..size.area()).collect();
            for _ in 0..200 {
                rng.shuffle(&mut tiles);
                let board = Board::from_tiles(size, &tiles).unwrap();
                assert_eq!(board.is_solvable(), reachable.contains(&board), "{board}");
            }
        }
    }
}
