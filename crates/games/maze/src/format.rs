//! Reading and writing mazes.

mod array;
mod bits;
mod drawing;
mod ints;
mod maz;
mod mouse;
mod moving_ai;
mod num;
mod pbm;
mod rows;
mod sides;
mod source;
mod svg;
mod text;

use std::io::{self, Read, Write};
use std::str::FromStr;

use parlour_core::UnknownName;
use parlour_core::text::TextError;
use strum::{Display, EnumString, VariantNames};

pub(crate) use self::array::Array;
pub(crate) use self::bits::{is_likely as could_be_bits, parse as parse_bits};
pub use self::drawing::Drawing;
pub(crate) use self::ints::{parse_integer, stated_width};
pub(crate) use self::rows::RowWriter;
pub(crate) use self::sides::{CellLine, Sides, arrange, from_sides, is_closed, torn_side};
pub(crate) use self::source::{Source, parse};
use crate::{Maze, MazeError, Path};

/// A way of writing a maze down.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Format {
    /// One 32-bit integer for each row, with the leftmost tile in the highest bit.
    Ints,
    /// Rows of 0 and 1, as plain lines or as a C array.
    Bits,
    /// `@` for a wall, a space for an open tile and `.` for a path.
    Text,
    /// Netpbm's bitmap, which is the compact form for huge mazes. P4 is written, and P1 is read
    /// too.
    Pbm,
    /// A drawing for printing. It can be written but not read.
    Svg,
    /// A map of the Moving AI benchmarks.
    #[cfg_attr(feature = "serde", serde(rename = "movingai"))]
    #[strum(serialize = "movingai")]
    MovingAi,
    /// Micromouse text: posts, with `---` and `|` for walls.
    Mouse,
    /// Micromouse numbers: a line of `x y north east south west` for each cell.
    Num,
    /// Micromouse binary: a byte for each of 16x16 cells.
    Maz,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[
        Self::Ints,
        Self::Bits,
        Self::Text,
        Self::Pbm,
        Self::Svg,
        Self::MovingAi,
        Self::Mouse,
        Self::Num,
        Self::Maz,
    ];

    /// The format's name, in lower case.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The usual extension of its files, without the dot.
    pub const fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
            Self::MovingAi => "map",
            other => other.name(),
        }
    }

    /// The format with this name or extension, in any letter case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| {
            name.eq_ignore_ascii_case(format.name())
                || name.eq_ignore_ascii_case(format.extension())
        })
    }
}

/// What to assume while reading. The default guesses everything from the content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format of the file. If it is `None`, the format is guessed.
    pub format: Option<Format>,
    /// The width of a maze in [`Format::Ints`]. If it is `None`, a `/* width N */` comment gives
    /// the width, and without one the maze is square.
    pub width: Option<usize>,
}

/// Why a maze could not be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum ReadError {
    /// The input could not be read as text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// The input has no tiles.
    #[error(
        "there is no maze in it; expected rows of symbols, such as `#` for wall and a space for floor"
    )]
    Empty,
    /// A line is wrong.
    #[error("line {line}: {problem}")]
    #[non_exhaustive]
    Syntax {
        /// The line, from 1.
        line: usize,
        /// What is wrong, and how to fix it.
        problem: String,
    },
    /// A fault that is not on any one line: the file is binary, or something is missing from it.
    #[error("{0}")]
    Malformed(String),
    /// The file could mean more than one thing. The message says how to make it clear.
    #[error("{0}")]
    Unclear(String),
    /// The tiles do not make a maze.
    #[error(transparent)]
    Maze(#[from] MazeError),
}

impl ReadError {
    pub(crate) fn at(line: usize, problem: impl Into<String>) -> Self {
        Self::Syntax {
            line,
            problem: problem.into(),
        }
    }
}

/// Why a maze could not be written.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The writer failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// The format cannot hold this maze. Nothing was written.
    #[error("{0}; use the format bits or text")]
    Unfit(#[from] MazeError),
    /// The format can hold neither a maze with a path nor a path alone. Nothing was written.
    #[error("the format {0} cannot hold a path; use text or svg")]
    NoPath(Format),
    /// The maze could not be generated.
    #[error(transparent)]
    Generate(MazeError),
}

impl Maze {
    /// Reads a maze in any [`Format`] but [`Format::Svg`], by that format's exact rules. For a file
    /// that somebody else made, use a [`Reading`](crate::Reading).
    ///
    /// # Errors
    ///
    /// If `reader` fails or does not hold a maze.
    pub fn read(reader: impl Read, options: ReadOptions) -> Result<Self, ReadError> {
        Source::read(reader, options.format)?.into_maze(options.width)
    }

    /// Writes the maze as `format`.
    ///
    /// # Errors
    ///
    /// If `writer` fails or the format cannot hold the maze.
    pub fn write(&self, mut writer: impl Write, format: Format) -> Result<(), WriteError> {
        match format {
            Format::Ints => ints::write(&mut writer, &self.to_ints()?, self.size().width)?,
            Format::Bits | Format::Pbm | Format::MovingAi => {
                rows::write_all(writer, format, self.walls())?
            }
            Format::Text => write!(writer, "{self}")?,
            Format::Svg => svg::write(&mut writer, self, None)?,
            Format::Mouse => mouse::write(&mut writer, self, self.cells()?)?,
            Format::Num => num::write(&mut writer, self, self.cells()?)?,
            Format::Maz => writer.write_all(&maz::to_bytes(self)?)?,
        }
        Ok(())
    }
}

impl FromStr for Maze {
    type Err = ReadError;

    fn from_str(source: &str) -> Result<Self, Self::Err> {
        Self::read(source.as_bytes(), ReadOptions::default())
    }
}

impl Path {
    /// Reads a path: the `.` tiles of [`Format::Text`], or the ones of any other format.
    ///
    /// # Errors
    ///
    /// If `reader` fails or does not hold a grid.
    pub fn read(reader: impl Read, options: ReadOptions) -> Result<Self, ReadError> {
        match Source::read(reader, options.format)? {
            Source::Text(source, Some(Format::Text)) => text::parse_path(&source),
            other => Ok(Self::new(other.into_maze(options.width)?.into_walls())),
        }
    }
}

/// The lines that are not blank, with their numbers.
pub(crate) fn filled_lines(source: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(source.lines())
        .filter(|(_, line)| !line.trim().is_empty())
}
