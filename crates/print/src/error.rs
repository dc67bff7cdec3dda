use parlour_core::Size;
use parlour_core::text::quote;
use parlour_maze::{Algorithm, Difficulty, MazeError};

use crate::booklet::MAX_CELLS_IN_ALL;
use crate::paper::{MAX_SIDE_MM, MIN_SIDE_MM};
use crate::{Grid, MAX_COUNT};

/// Why a booklet cannot be made.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[expect(missing_docs, reason = "each message explains its variant")]
pub enum PrintError {
    #[error("the count must be from 1 to {MAX_COUNT}")]
    BadCount,
    #[error("a page holds 1, 2, 4 or 6 mazes")]
    BadPerPage,
    #[error(
        "a difficulty is a number from 1 to {}, or a rising range such as 3..7",
        Difficulty::MAX_LEVEL
    )]
    BadLevels,
    #[error(
        "{} is not a paper size; give a3, a4, a5, letter, legal, or a size such as 6x9in or \
         150x210mm",
        quote(.0)
    )]
    UnknownPaper(String),
    #[error("each side of the paper must be from {MIN_SIDE_MM} to {MAX_SIDE_MM} mm")]
    BadPaperSize,
    #[error("the list of grids is empty")]
    NoGrid,
    #[error("{algorithm} does not suit the {grid} grid; use {}", names(.suited))]
    UnsuitedAlgorithm {
        algorithm: Algorithm,
        grid: Grid,
        suited: Vec<Algorithm>,
    },
    #[error(
        "{size} is too small for a {grid} maze{}",
        if *.is_shaped { " of this shape" } else { "" }
    )]
    TooSmall {
        size: Size,
        grid: Grid,
        is_shaped: bool,
    },
    #[error(
        "{size} is too fine for the paper, since a pencil would not fit the passages; \
         about {largest} is the most for a {grid} maze, unless you use larger paper or put fewer \
         on a page"
    )]
    TooFine {
        size: Size,
        grid: Grid,
        largest: Size,
    },
    #[error(
        "there is no room for a {0} maze of this shape with passages that fit a pencil; try larger \
         paper, one maze to a page, the square grid, or for a word, fewer letters or capitals"
    )]
    NoRoom(Grid),
    #[error(
        "the booklet would have over {} million cells; lower the count or the size",
        MAX_CELLS_IN_ALL / 1_000_000
    )]
    TooManyCells,
    #[error("the mask has no shape; it needs a dark shape on a light background")]
    EmptyMask,
    #[error("the {0} has nothing to show")]
    EmptyText(&'static str),
    #[error("the {0} is over the limit of {1} characters")]
    LongText(&'static str, usize),
    #[error("the font cannot show {} in the {what}", quote(.missing))]
    MissingGlyph { what: &'static str, missing: String },
    #[error("{0} holds only one maze; write a PDF for more")]
    OneMazeOnly(&'static str),
    #[error("the name must end in .pdf, .svg or .png")]
    UnknownFormat,
    #[error("the file could not be made: {0}")]
    Encoding(String),
    #[error(transparent)]
    Maze(#[from] MazeError),
}

fn names(algorithms: &[Algorithm]) -> String {
    let names = Vec::from_iter(algorithms.iter().map(|algorithm| algorithm.name()));
    match names.split_last() {
        Some((last, others)) => format!("{} or {last}", others.join(", ")),
        None => String::new(),
    }
}
