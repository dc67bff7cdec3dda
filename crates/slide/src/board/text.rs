//! Boards as text: one in a string, or a list of them in a file.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use parlour_core::Size;
use parlour_core::text::{self, TextError};

use super::{Board, BoardError, check_size};

const LIMIT_MIB: usize = 256;

/// Why a list of boards cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BoardListError {
    /// The text itself cannot be read.
    #[error(transparent)]
    Text(#[from] TextError),
    /// It holds only blank lines and comments.
    #[error("it holds no board; write one a line, such as 1 2 3/4 5 6/7 0 8")]
    Empty,
    /// A board is wrong.
    #[error("line {line}: {error}")]
    Board {
        /// The line, from 1. For a board that is laid out in rows, it may be the first row's.
        line: usize,
        /// What is wrong.
        error: BoardError,
    },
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

/// Tiles are split by spaces or commas, and rows by `/` or line ends. A single row is folded into
/// a square.
impl FromStr for Board {
    type Err = BoardError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let rows = text.split(['/', '\n']).filter(|row| !row.trim().is_empty());
        let rows = rows.map(parse_row).collect::<Result<Vec<_>, _>>()?;
        let width = rows.first().map_or(0, Vec::len);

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
        check_size(size)?;
        Self::from_tiles(size, &rows.concat())
    }
}

fn words_of(row: &str) -> impl Iterator<Item = &str> {
    row.split(|character: char| character == ',' || character.is_whitespace())
        .filter(|word| !word.is_empty())
}

fn parse_row(row: &str) -> Result<Vec<usize>, BoardError> {
    let parse = |word| match word {
        "_" => Ok(0),
        _ => str::parse(word).map_err(|_| BoardError::NotATile(word.to_owned())),
    };
    words_of(row).map(parse).collect()
}

/// Reads a board a line, or one board with a row a line. `#` starts a comment. Each board comes with
/// its line, from 1.
///
/// # Errors
///
/// If there is no board, or any is wrong. An unsolvable board is not wrong.
pub fn read_boards(reader: impl Read) -> Result<Vec<(usize, Board)>, BoardListError> {
    let text = text::read(reader, LIMIT_MIB)?;
    let lines: Vec<(usize, &str)> = (1..)
        .zip(text.lines())
        .map(|(number, line)| (number, line.split('#').next().unwrap_or(line).trim()))
        .filter(|(_, line)| !line.is_empty())
        .collect();

    if lines.is_empty() {
        return Err(BoardListError::Empty);
    }
    if is_laid_out_in_rows(&lines) {
        return Ok(vec![(lines[0].0, read_rows(&lines)?)]);
    }
    let read = |&(line, text): &(usize, &str)| match text.parse() {
        Ok(board) => Ok((line, board)),
        Err(error) => Err(BoardListError::Board { line, error }),
    };
    lines.iter().map(read).collect()
}

/// Rows share one blank and few tiles, where each line of a list has them all again. Counting
/// them tells the two apart even when a tile is mistyped.
fn is_laid_out_in_rows(lines: &[(usize, &str)]) -> bool {
    let could_be_a_row =
        |line: &str| !line.contains('/') && words_of(line).nth(Board::MAX_SIDE).is_none();
    if !(2..=2 * Board::MAX_SIDE).contains(&lines.len())
        || !lines.iter().all(|(_, line)| could_be_a_row(line))
    {
        return false;
    }

    let mut tiles: Vec<&str> = lines.iter().flat_map(|(_, line)| words_of(line)).collect();
    let count = tiles.len();
    tiles.sort_unstable();
    tiles.dedup();
    4 * tiles.len() >= 3 * count
}

fn read_rows(lines: &[(usize, &str)]) -> Result<Board, BoardListError> {
    let rows: Vec<&str> = lines.iter().map(|&(_, row)| row).collect();

    rows.join("/").parse().map_err(|error| {
        let index = match &error {
            BoardError::RaggedRow { row, .. } => Some(row - 1),
            BoardError::NotATile(_) => rows.iter().position(|row| parse_row(row).is_err()),
            _ => None,
        };
        let line = lines[index.unwrap_or(0)].0;
        BoardListError::Board { line, error }
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn error_of(text: &str) -> String {
        text.parse::<Board>().unwrap_err().to_string()
    }

    fn list(text: &str) -> Result<Vec<String>, String> {
        let boards = read_boards(text.as_bytes()).map_err(|error| error.to_string())?;
        Ok(boards
            .iter()
            .map(|(line, board)| format!("{line}: {board}"))
            .collect())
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
    fn a_file_is_a_list_or_one_board_in_rows() {
        assert_eq!(
            list("# two\n1 2 3 0 # easy\n\n1 2 0 3\n").unwrap(),
            ["2: 1 2/3 0", "4: 1 2/0 3"]
        );
        assert_eq!(
            list("\n1 2 3 0\n4 5 6 7\n").unwrap(),
            ["2: 1 2 3 0/4 5 6 7"]
        );
        assert_eq!(list("\u{feff}1, 2\r_, 3").unwrap(), ["1: 1 2/0 3"]);
    }

    #[test]
    fn a_bad_file_names_its_line() {
        for (text, start) in [
            ("1 2 3 0\n1 2 3 3\n", "line 2: a 2x2 board"),
            ("1 2 3 0\n1 2 x 0\n", "line 2: `x`"),
            ("1 2/3 0\n\n1 2 3\n", "line 3: 3 tiles"),
            ("1 2 3\n# row\n4 5\n7 8 0\n", "line 3: row 2"),
            ("1 2 3\n4 5 6\n7 eight 0\n", "line 3: `eight`"),
            ("1 2 3\n4 5 5\n7 8 0\n", "line 1: a 3x3 board"),
            ("# nothing\n", "it holds no board"),
        ] {
            let error = list(text).unwrap_err();
            assert!(error.starts_with(start), "{text:?}: {error}");
        }
    }
}
