//! What can be wrong with a board.

use parlour_core::Size;
use parlour_core::text::{counted, quote};

/// Why something is not a board, or cannot be played.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is under 2 or over [`Board::MAX_SIDE`](crate::Board::MAX_SIDE).
    #[error("a board of {0} is outside the limit of 2x2 to 16x16")]
    BadSize(Size),
    /// The tiles are not split into rows, and there are more than the largest board has.
    #[error("{0} tiles are over the limit of a 16x16 board")]
    TooManyTiles(usize),
    /// A word is not a tile.
    #[error("{} is not a tile; use numbers, with 0 or _ for the blank", quote(.0))]
    NotATile(String),
    /// The tiles are not split into rows, and their number is not a square such as 9 or 16.
    #[error("{}", describe_not_square(*.0))]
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
    /// A tile is missing, doubled or too large.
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
    /// So many symbols repeat that the text must be some other kind of grid, such as a maze.
    #[error("this is not a sliding puzzle: its {cells} cells hold only {}, where each tile must differ", counted(*.different, "different symbol"))]
    #[non_exhaustive]
    Repetitive {
        /// How many cells were read.
        cells: usize,
        /// How many different symbols they hold.
        different: usize,
    },
    /// The board has no blank. One row is a tile short, but nothing shows where in that row the
    /// blank belongs.
    #[error("row {row} is a tile short, and there is no blank; write 0 in its place")]
    #[non_exhaustive]
    NoBlank {
        /// The row, from 1.
        row: usize,
    },
    /// The text fits either of two sizes.
    #[error("the board could be {0} or {1}, as width by height")]
    UnclearSize(Size, Size),
    /// The size that is written above the board is not its size.
    #[error("the size is given as {stated}, but the board is {size}")]
    #[non_exhaustive]
    SizeLine {
        /// The numbers that were given.
        stated: String,
        /// The board's size.
        size: Size,
    },
    /// The board is not of the size that the [`ReadOptions`](crate::ReadOptions) ask for.
    #[error("the board is {size}, and not {expected}")]
    #[non_exhaustive]
    OtherSize {
        /// The board's size.
        size: Size,
        /// The size that was asked for, or that of the goal.
        expected: Size,
    },
    /// A part of a scramble is not a move.
    #[error("{} is not a move; use U, D, L and R, with a number to repeat one", quote(.0))]
    NotAMove(String),
    /// A scramble asks for a move that no tile can make, because the blank is at the edge.
    #[error(
        "move {number}, {}, cannot be made on a {size} board, where a letter is the way that a tile goes",
        quote(.step)
    )]
    #[non_exhaustive]
    ImpossibleMove {
        /// Which move it is, from 1.
        number: usize,
        /// The move as it was written.
        step: String,
        /// The board's size.
        size: Size,
    },
    /// One board was expected, but the text has this many.
    #[error("there are {0} boards where one is wanted")]
    Several(usize),
    /// The text has two boards, and does not say whether the second is the goal or another puzzle.
    #[error("this board could be the goal of the one before it, or another to solve")]
    GoalOrBoard,
    /// The text has several goals, but not one for each board.
    #[error("there are {} and {}, which do not pair up", counted(*.starts, "board"), counted(*.goals, "goal"))]
    #[non_exhaustive]
    Unpaired {
        /// How many boards there are to solve.
        starts: usize,
        /// How many goals there are.
        goals: usize,
    },
    /// A goal in the text is not of its board's size.
    #[error("the goal is {size}, but its board is {expected}")]
    #[non_exhaustive]
    GoalSize {
        /// The goal's size.
        size: Size,
        /// The board's size.
        expected: Size,
    },
    /// A goal in the text is not the one that the [`ReadOptions`](crate::ReadOptions) ask for.
    #[error("the goal that is written here is not the one in use")]
    OtherGoal,
    /// No moves lead to the goal.
    #[error("this board cannot be solved; swapping any two tiles would mend it")]
    Unsolvable,
    /// The picture is cut into different numbers of rows or columns than the board has.
    #[error("the board is {board}, but the picture is cut into {picture}")]
    #[non_exhaustive]
    PictureSize {
        /// The board's size.
        board: Size,
        /// The picture's size in tiles.
        picture: Size,
    },
}

fn describe_not_square(tiles: usize) -> String {
    match tiles {
        1 => "a number stands alone, and is not the size of a board under it".to_owned(),
        _ => format!("{tiles} tiles do not make a square; split the rows with /"),
    }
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
