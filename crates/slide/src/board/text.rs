//! A board as a line of text.

use std::fmt;
use std::str::FromStr;

use parlour_core::Size;

use super::{Board, BoardError};

const MOST_TILES: usize = Board::MAX_SIDE * Board::MAX_SIDE;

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

/// Tiles are split by spaces or commas, and rows by `/` or line ends. A single row is folded into
/// a square.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut rows = Rows::default();
        for row in text.split(['/', '\n']) {
            if !row.trim().is_empty() {
                rows.add(row)?;
            }
        }
        rows.into_board()
    }
}

/// A board that is being read. Tiles beyond those of the largest board are counted, but not kept.
#[derive(Default)]
pub(super) struct Rows {
    tiles: Vec<usize>,
    width: usize,
    height: usize,
}

impl Rows {
    pub fn add(&mut self, row: &str) -> Result<(), BoardError> {
        let mut length = 0;
        for word in words_of(row) {
            let tile = parse_tile(word)?;
            length += 1;
            if self.tiles.len() < MOST_TILES {
                self.tiles.push(tile);
            }
        }

        self.height += 1;
        if self.height == 1 {
            self.width = length;
        } else if length != self.width {
            return Err(BoardError::RaggedRow {
                row: self.height,
                found: length,
                expected: self.width,
            });
        }
        Ok(())
    }

    pub fn into_board(self) -> Result<Board, BoardError> {
        let side = self.width.isqrt();
        let size = if self.height != 1 {
            Size::new(self.width, self.height)
        } else if side * side == self.width {
            Size::new(side, side)
        } else if self.width > MOST_TILES {
            return Err(BoardError::TooManyTiles(self.width));
        } else {
            return Err(BoardError::NotSquare(self.width));
        };
        Board::from_tiles(size, &self.tiles)
    }
}

pub(super) fn words_of(row: &str) -> impl Iterator<Item = &str> {
    row.split(|character: char| character == ',' || character.is_whitespace())
        .filter(|word| !word.is_empty())
}

fn parse_tile(word: &str) -> Result<usize, BoardError> {
    if word == "_" {
        return Ok(0);
    }
    word.parse()
        .map_err(|_| BoardError::NotATile(word.to_owned()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_of(text: &str) -> String {
        text.parse::<Board>().unwrap_err().to_string()
    }

    #[test]
    fn a_board_reads_in_several_spellings() {
        for text in ["1 2/3 0", "1,2,3,_", " 1, 2 / 3, 0 /", "1 2\r\n3 0\n"] {
            assert_eq!(text.parse::<Board>().unwrap().to_string(), "1 2/3 0");
        }
        let largest = Board::goal(Size::new(16, 16)).unwrap();
        assert_eq!(largest.to_string().parse(), Ok(largest));
    }

    #[test]
    fn a_bad_board_says_what_is_wrong() {
        assert_eq!(
            error_of("1 1/9 0"),
            "a 2x2 board has each of 0 to 3 once; missing: 2, 3; doubled: 1; too large: 9"
        );
        assert!(error_of("1 2 3/4 5 5/7 8 0").ends_with("missing: 6; doubled: 5"));
        assert_eq!(
            error_of("1 2 3/4 0"),
            "row 2 has 2 tiles, but the first has 3"
        );
        assert!(error_of("1 2 0").contains("square"));
        assert!(error_of("1 x/2 0").contains("`x`"));
        assert!(error_of("").contains("16x16"));
    }

    #[test]
    fn too_large_a_board_names_the_limit() {
        for (text, start) in [
            ("1 ".repeat(17 * 17), "a board of 17x17 is outside"),
            ("1 ".repeat(257), "257 tiles are over"),
            ("1 2/".repeat(100_000), "a board of 2x100000 is outside"),
        ] {
            let error = error_of(&text);
            assert!(
                error.starts_with(start) && error.contains("16x16"),
                "{error}"
            );
        }
    }
}
