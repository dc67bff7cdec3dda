use parlour_core::{Point, Size};

use crate::maze::MAX_TILES_IN_32_BITS;
use crate::{MAX_CELLS, MAX_SIDE};

/// Why a maze could not be made, merged, compared or walked.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum MazeError {
    /// A side is 0 or more than [`MAX_SIDE`] tiles.
    #[error("{0} is outside the limit of 1 to {MAX_SIDE} tiles a side")]
    BadSize(Size),
    /// A side is 0 or more than [`MAX_CELLS`] cells.
    #[error("{0} is outside the limit of 1 to {MAX_CELLS} cells a side")]
    BadCellCount(Size),
    /// Two grids that must match do not.
    #[error("the sizes {0} and {1} differ")]
    SizesDiffer(Size, Size),
    /// Merging drops a row and a column, which would leave nothing.
    #[error("mazes of {0} are too small to merge; the least is 2x2")]
    TooSmallToMerge(Size),
    /// A row is not as long as the first.
    #[error("row {row} has {found} tiles, but row 0 has {expected}")]
    #[non_exhaustive]
    RaggedRow {
        /// The row, from 0.
        row: usize,
        /// Its length.
        found: usize,
        /// The length of the first row.
        expected: usize,
    },
    /// A tile is neither 0 nor 1.
    #[error("the tile at {0} is neither 0 nor 1")]
    NotABit(Point),
    /// A row of integers has a bit set to the left of the maze.
    #[error("row {row} does not fit in {width} bits")]
    #[non_exhaustive]
    RowTooWide {
        /// The row, from 0.
        row: usize,
        /// The width of the maze.
        width: usize,
    },
    /// Integers hold 32 tiles at most.
    #[error("a width of {0} does not fit in 32-bit integers")]
    TooWideForInts(usize),
    /// A start or goal is in a wall.
    #[error("{0} is inside a wall")]
    InWall(Point),
    /// A start or goal is outside a maze of this size.
    #[error("{0} is outside the maze, which is {1}")]
    Outside(Point, Size),
    /// The maze had to be made of cells, but one of its sides is an even number of tiles, or under
    /// 3.
    #[error("it is not made of cells, since {0} tiles is not 2W+1 by 2H+1")]
    NotCellSized(Size),
    /// The maze had to be made of cells, but this tile is a solid cell or a missing post.
    #[error("it is not made of cells, since {0} is a solid cell or a missing post")]
    NotCells(Point),
    /// The `maz` format holds 16x16 cells only.
    #[error("it has {0} cells, not 16x16")]
    NotContestSized(Size),
    /// A contest-style maze cannot be made in this size.
    #[error("{0} is outside the limit of 4 to 256 cells a side")]
    BadContestSize(Size),
    /// The share of dead ends to remove is not from 0 to 1.
    #[error("the share of dead ends to remove must be from 0 to 1")]
    BadBraid,
    /// A mask has no cell in it.
    #[error("the mask has no dark shape")]
    EmptyMask,
    /// A picture has no walls, or no corridors.
    #[error("it is all light or all dark, so it is no maze")]
    BlankPicture,
    /// A picture fits no grid, and is of something else, such as lettering or a solid shape.
    #[error(
        "it does not look like a maze: it has no grid, and no wall round any corridors; \
         if it is a map at a pixel a tile, give it a dark border or save it as PBM"
    )]
    NoMazeInPicture,
    /// The maze does not have two open tiles to use as the start and the goal.
    #[error("there are not two open tiles to walk between")]
    NoEnds,
    /// The goal cannot be reached.
    #[error("no route leads from {0} to {1}")]
    NoRoute(Point, Point),
    /// The observer asked to stop.
    #[error("cancelled")]
    Cancelled,
    /// The maze has over 2²⁷ tiles, or about 11585x11585. That is the limit only where `usize` has
    /// 32 bits, as in WebAssembly.
    #[error("{0} is over the limit of {MAX_TILES_IN_32_BITS} tiles on a 32-bit system")]
    TooManyTiles(Size),
}
