use std::io;

use parlour_core::Size;
use parlour_maze::MazeError;

/// Why a picture could not be read or written, or its maze could not be found.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum PictureError {
    /// The reader or the writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The file's first bytes do not match any known picture format.
    #[error("it is not a PNG, JPEG, GIF, BMP, WebP, TIFF or Netpbm picture")]
    NotAPicture,
    /// The file is of a kind that cannot be read, such as "a PDF document".
    #[error("it is {0}, which cannot be read; save it as a JPEG or a PNG")]
    OtherFormat(&'static str),
    /// The file uses a feature of its format that cannot be read. The text is the decoder's
    /// message.
    #[error("it cannot be read; save it as a PNG: {0}")]
    Unsupported(String),
    /// The file is damaged. The text is the decoder's message.
    #[error("it is damaged: {0}")]
    Damaged(String),
    /// The file ends before its picture does. The text gives the details.
    #[error("it is cut short: {0}")]
    CutShort(String),
    /// The width or the height is 0.
    #[error("it has no pixels")]
    NoPixels,
    /// A picture of this size is over [`MAX_PIXELS`](crate::MAX_PIXELS).
    #[error("{0} is over the limit of 300 million pixels")]
    TooLarge(Size),
    /// The decoder would need too much memory. The text is its message.
    #[error("it is too large; the limit is 300 million pixels: {0}")]
    TooLargeToDecode(String),
    /// A drawing of a maze would have this size, which is over [`MAX_PIXELS`](crate::MAX_PIXELS).
    #[error(
        "{0} is over the limit of 300 million pixels; use a smaller --scale, or the format pbm"
    )]
    ScaleTooLarge(Size),
    /// Nothing in the picture looks like a maze.
    #[error("it does not look like a maze: it has no grid, and no clear walls round any corridors")]
    NoMaze,
    /// There is a maze, but it cannot be read for certain. The text says why.
    #[error(
        "its maze cannot be read for certain: {0}; \
         try a sharper picture of the whole maze, flat and in even light"
    )]
    Unclear(String),
    /// The picture holds more than one maze of about the same size.
    #[error("it holds more than one maze; crop it to the one that you want")]
    SeveralMazes,
    /// The maze was read, but its start or goal could not be found. The text says why.
    #[error("its ends cannot be found: {0}")]
    NoEnds(String),
    /// There is something wrong with the maze itself, or with an end that the caller gave.
    #[error(transparent)]
    Maze(#[from] MazeError),
}
