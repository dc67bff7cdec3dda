//! Reading and writing mazes.

mod array;
mod bits;
mod ints;
mod text;

use std::fmt;
use std::io::{self, Read, Write};
use std::str::FromStr;

use parlour_core::text::TextError;

use self::array::Array;
pub use self::text::Drawing;
use crate::{Maze, MazeError, Path};

/// Room for the largest maze, at a few bytes a tile.
const MAX_FILE_MIB: usize = 16 * 1024;

/// A way of writing a maze down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// One 32-bit integer a row, the leftmost tile highest.
    Ints,
    /// Rows of 0 and 1, bare or as a C array.
    Bits,
    /// `@` for a wall, a space for an open tile and `.` for a path.
    Text,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Ints, Self::Bits, Self::Text];

    /// The format's name, in lower case.
    pub fn name(self) -> &'static str {
        match self {
            Self::Ints => "ints",
            Self::Bits => "bits",
            Self::Text => "text",
        }
    }

    /// The usual extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
        match self {
            Self::Text => "txt",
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

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// What to assume while reading. The default guesses everything from the content.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadOptions {
    /// The format, in place of a guess.
    pub format: Option<Format>,
    /// The width of a maze of integers, in place of its comment or its number of rows.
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
    #[error("there is no maze in it; expected rows of `@` and spaces, of 0 and 1, or integers")]
    Empty,
    /// A line is wrong.
    #[error("line {line}: {problem}")]
    #[non_exhaustive]
    Syntax {
        /// The line, from 1.
        line: usize,
        /// What is wrong, and what would mend it.
        problem: String,
    },
    /// The tiles do not make a maze.
    #[error(transparent)]
    Maze(#[from] MazeError),
}

impl ReadError {
    fn at(line: usize, problem: impl Into<String>) -> Self {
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
}

impl Maze {
    /// Reads a maze in any [`Format`].
    ///
    /// # Errors
    ///
    /// If `reader` fails or does not hold a maze.
    pub fn read(reader: impl Read, options: ReadOptions) -> Result<Self, ReadError> {
        parse(&parlour_core::text::read(reader, MAX_FILE_MIB)?, options)
    }

    /// Writes the maze as `format`.
    ///
    /// # Errors
    ///
    /// If `writer` fails or the format cannot hold the maze.
    pub fn write(&self, mut writer: impl Write, format: Format) -> Result<(), WriteError> {
        match format {
            Format::Ints => ints::write(&mut writer, &self.to_ints()?, self.size().width)?,
            Format::Bits => bits::write(&mut writer, self.walls())?,
            Format::Text => write!(writer, "{self}")?,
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
    /// Reads a path: the ones of [`Format::Ints`] or [`Format::Bits`], or the `.` tiles of
    /// [`Format::Text`].
    ///
    /// # Errors
    ///
    /// If `reader` fails or does not hold a grid.
    pub fn read(reader: impl Read, options: ReadOptions) -> Result<Self, ReadError> {
        let source = parlour_core::text::read(reader, MAX_FILE_MIB)?;
        if is_text(&source, options) {
            text::parse_path(&source)
        } else {
            Ok(Self::new(parse(&source, options)?.into_walls()))
        }
    }
}

fn is_text(source: &str, options: ReadOptions) -> bool {
    match options.format {
        Some(format) => format == Format::Text,
        None => text::is_likely(source),
    }
}

fn parse(source: &str, options: ReadOptions) -> Result<Maze, ReadError> {
    if is_text(source, options) {
        return text::parse_maze(source);
    }

    let array = Array::new(source)?;
    let stated_width = ints::stated_width(source)?;
    let is_bits = match options.format {
        Some(format) => format == Format::Bits,
        None => stated_width.is_none() && bits::is_likely(&array),
    };

    if is_bits {
        bits::parse(&array)
    } else {
        ints::parse(&array, options.width.or(stated_width))
    }
}
