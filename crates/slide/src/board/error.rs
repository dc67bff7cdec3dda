use parlour_core::Size;
use parlour_core::text::quote;

/// Why something is not a board, or cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is under 2 or over [`Board::MAX_SIDE`](crate::Board::MAX_SIDE).
    #[error("a board of {0} is outside the limit of 2x2 to 16x16")]
    BadSize(Size),
    /// There are no row marks, and more tiles than the largest board has.
    #[error("{0} tiles are over the limit of a 16x16 board")]
    TooManyTiles(usize),
    /// A word is not a tile.
    #[error("{} is not a tile; use numbers, with 0 or _ for the blank", quote(.0))]
    NotATile(String),
    /// There are no row marks, and the tiles do not make a square.
    #[error("{0} tiles do not make a square; split the rows with /")]
    NotSquare(usize),
    /// A row is not as long as the first.
    #[error("row {row} has {found} tiles, but the first has {expected}")]
    #[non_exhaustive]
    RaggedRow {
        /// The row, from 1.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// The tiles are not each number once.
    #[error("{}", describe_wrong_tiles(*.size, .missing, .doubled, .too_large))]
    #[non_exhaustive]
    WrongTiles {
        /// The board's size.
        size: Size,
        /// The numbers that are absent.
        missing: Vec<usize>,
        /// The numbers that are there more than once.
        doubled: Vec<usize>,
        /// The numbers that a board of this size does not have.
        too_large: Vec<usize>,
    },
    /// No moves lead to the goal.
    #[error("this board cannot be solved; swapping any two tiles would mend it")]
    Unsolvable,
    /// The picture is cut into another number of tiles than the board.
    #[error("the board is {board}, but the picture is cut into {picture}")]
    #[non_exhaustive]
    PictureSize {
        /// The board's size.
        board: Size,
        /// The picture's size in tiles.
        picture: Size,
    },
}

fn describe_wrong_tiles(
    size: Size,
    missing: &[usize],
    doubled: &[usize],
    too_large: &[usize],
) -> String {
    let mut text = format!("a {size} board has each of 0 to {} once", size.area() - 1);
    for (fault, tiles) in [
        ("missing", missing),
        ("doubled", doubled),
        ("too large", too_large),
    ] {
        if !tiles.is_empty() {
            let tiles: Vec<String> = tiles.iter().map(usize::to_string).collect();
            text += &format!("; {fault}: {}", tiles.join(", "));
        }
    }
    text
}
