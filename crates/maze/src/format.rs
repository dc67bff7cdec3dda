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
mod svg;
mod text;

use std::fmt;
use std::io::{self, Read, Write};
use std::str::FromStr;

use parlour_core::text::TextError;

use self::array::Array;
pub use self::drawing::Drawing;
pub(crate) use self::rows::RowWriter;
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
    /// Netpbm's bitmap, which is the compact form for huge mazes. P4 is written, and P1 is read too.
    Pbm,
    /// A drawing fit to print. It is only written.
    Svg,
    /// A map of the Moving AI benchmarks.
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
    pub fn name(self) -> &'static str {
        match self {
            Self::Ints => "ints",
            Self::Bits => "bits",
            Self::Text => "text",
            Self::Pbm => "pbm",
            Self::Svg => "svg",
            Self::MovingAi => "movingai",
            Self::Mouse => "mouse",
            Self::Num => "num",
            Self::Maz => "maz",
        }
    }

    /// The usual extension of its files, without the dot.
    pub fn extension(self) -> &'static str {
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
    /// Something is wrong that has no line: the file is binary, or something is missing from it.
    #[error("{0}")]
    Malformed(String),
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
    /// The format cannot show a path, nor hold one alone. Nothing was written.
    #[error("the format {0} cannot hold a path; use text or svg")]
    NoPath(Format),
    /// The maze could not be generated.
    #[error(transparent)]
    Generate(MazeError),
}

impl Maze {
    /// Reads a maze in any [`Format`] but [`Format::Svg`].
    ///
    /// # Errors
    ///
    /// If `reader` fails or does not hold a maze.
    pub fn read(reader: impl Read, options: ReadOptions) -> Result<Self, ReadError> {
        match Source::read(reader, options.format)? {
            Source::Binary(maze) => Ok(maze),
            Source::Text(source, format) => parse(&source, format, options.width),
        }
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
        let grid = match Source::read(reader, options.format)? {
            Source::Text(source, Some(Format::Text)) => return text::parse_path(&source),
            Source::Text(source, format) => parse(&source, format, options.width)?,
            Source::Binary(maze) => maze,
        };
        Ok(Self::new(grid.into_walls()))
    }
}

enum Source {
    Binary(Maze),
    /// Without a format, it is an array that may be `ints` or `bits`.
    Text(String, Option<Format>),
}

impl Source {
    fn read(mut reader: impl Read, format: Option<Format>) -> Result<Self, ReadError> {
        let mut start = Vec::new();
        let enough_to_tell = maz::LENGTH as u64 + 1;
        (&mut reader)
            .take(enough_to_tell)
            .read_to_end(&mut start)
            .map_err(TextError::from)?;

        if format.map_or(maz::is_likely(&start), |format| format == Format::Maz) {
            return maz::parse(&start).map(Self::Binary);
        }
        let whole = start.as_slice().chain(reader);
        if pbm::is_binary(&start) && matches!(format, None | Some(Format::Pbm)) {
            return pbm::read_binary(whole).map(Self::Binary);
        }

        let source = parlour_core::text::read(whole, MAX_FILE_MIB)?;
        let format = format.or_else(|| guess(&source));
        Ok(Self::Text(source, format))
    }
}

fn guess(source: &str) -> Option<Format> {
    type Sign = fn(&str) -> bool;
    const SIGNS: [(Sign, Format); 6] = [
        (pbm::is_plain, Format::Pbm),
        (svg::is_likely, Format::Svg),
        (moving_ai::is_likely, Format::MovingAi),
        (mouse::is_likely, Format::Mouse),
        (num::is_likely, Format::Num),
        (text::is_likely, Format::Text),
    ];
    SIGNS
        .iter()
        .find(|(is_likely, _)| is_likely(source))
        .map(|&(_, format)| format)
}

fn parse(source: &str, format: Option<Format>, width: Option<usize>) -> Result<Maze, ReadError> {
    match format {
        Some(Format::Text) => text::parse_maze(source),
        Some(Format::Pbm) => pbm::parse_plain(source),
        Some(Format::MovingAi) => moving_ai::parse(source),
        Some(Format::Mouse) => mouse::parse(source),
        Some(Format::Num) => num::parse(source),
        Some(Format::Maz) => maz::parse(source.as_bytes()),
        Some(Format::Svg) => Err(ReadError::Malformed(
            "SVG is only written; save the drawing as a PNG".to_owned(),
        )),
        Some(Format::Bits) => bits::parse(&Array::new(source)?),
        None if let Some(what) = foreign_kind(source) => {
            Err(ReadError::Malformed(format!("it is {what}")))
        }
        Some(Format::Ints) | None => {
            let (array, stated_width) = (Array::new(source)?, ints::stated_width(source)?);
            if format.is_none() && stated_width.is_none() && bits::is_likely(&array) {
                return bits::parse(&array);
            }
            ints::parse(&array, width.or(stated_width))
        }
    }
}

/// What a file seems to be, if that is not a maze in any format.
fn foreign_kind(source: &str) -> Option<&'static str> {
    let is_binary = source
        .chars()
        .take(1024)
        .any(|symbol| symbol.is_ascii_control() && !symbol.is_whitespace());
    match source.split_whitespace().next()? {
        "version" => Some("a scenario, not a map; give the map, and this with --scen"),
        "P2" | "P3" | "P5" | "P6" => Some("a grey or colour Netpbm picture; save it as PBM or PNG"),
        _ if is_binary => Some("a binary file of a kind that cannot be read here"),
        _ => None,
    }
}

/// The lines that are not blank, with their numbers.
pub(crate) fn filled_lines(source: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..)
        .zip(source.lines())
        .filter(|(_, line)| !line.trim().is_empty())
}
