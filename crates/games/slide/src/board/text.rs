//! A board as a line of text.

use std::fmt;
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_core::Size;

use super::{Board, BoardError, BoardList, BoardListError, ReadOptions};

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

/// Reads one board, written in any way that [`BoardList`] accepts. The plainest has spaces or
/// commas between tiles, and `/` or line ends between rows. A single row is cut into a square, so
/// `1 2 3 0` is `1 2/3 0`.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let options = ReadOptions::usual_goal();
        let list = BoardList::parse(text, &options, &mut |_, _| ControlFlow::Continue(()));
        let list = list.map_err(|error| match (error, text.split_whitespace().next()) {
            (BoardListError::Board { error, .. }, _) => error,
            (_, Some(word)) => BoardError::NotATile(word.to_owned()),
            (_, None) => BoardError::BadSize(Size::new(0, 0)),
        })?;

        let only = list.get(0).filter(|_| list.len() == 1);
        only.map(|puzzle| puzzle.start)
            .ok_or(BoardError::Several(list.len()))
    }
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
