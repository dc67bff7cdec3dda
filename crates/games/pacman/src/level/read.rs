//! Works out which format a level file is in and reads it, or says what else the file is.

use std::fmt;
use std::io::Read;
use std::str::FromStr;

use parlour_core::foreign;
use parlour_core::text::{self, counted, quote};

use super::{Format, Level, LevelError, drawing, lay, line_error, pac};

/// The largest file that is read. It has room for an author and a title of the longest length.
const MAX_FILE_MIB: usize = 40;

/// A level that was read from a file, with the file's format and any warnings.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct LevelFile {
    /// The level.
    pub level: Level,
    /// Its format. Any bare map counts as [`Format::Lay`].
    pub format: Format,
    /// Warnings about the parts of the file that were skipped or not understood.
    pub warnings: Vec<LevelWarning>,
}

/// Something in a layout that was not understood. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum LevelWarning {
    /// A character that is not a cell has been read as floor.
    #[non_exhaustive]
    UnknownSymbol {
        /// The first line that has it.
        line: usize,
        /// The character.
        symbol: char,
        /// How many times it appears.
        count: usize,
    },
    /// Lines above or below the map, such as a title, have been skipped.
    #[non_exhaustive]
    OtherLines {
        /// The first of them.
        line: usize,
        /// How many there are.
        count: usize,
    },
}

impl fmt::Display for LevelWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::UnknownSymbol {
                line,
                symbol,
                count,
            } => write!(
                f,
                "line {line}: {} is not a cell, so it is read as floor in {}",
                quote(&symbol.to_string()),
                counted(count, "place")
            ),
            Self::OtherLines { line, count } => write!(
                f,
                "line {line}: passed over {} outside the map",
                counted(count, "line")
            ),
        }
    }
}

impl LevelWarning {
    /// Turns the warning into an error, for [`Level::read`], which cannot return warnings.
    fn to_error(&self) -> LevelError {
        match *self {
            Self::UnknownSymbol { line, symbol, .. } => {
                let found = quote(&symbol.to_string());
                let cells = "a space, the wall that the other rows have, or one of .oPG";
                line_error(line, format!("{found} is not a cell; use {cells}"))
            }
            Self::OtherLines { line, .. } => {
                line_error(line, "this is not a row of the map; delete it")
            }
        }
    }
}

impl LevelFile {
    /// Reads a level as [`Level::read`] does, but accepts a layout with small faults, and lists
    /// them as [`LevelWarning`]s.
    ///
    /// ```
    /// use parlour_pacman::LevelFile;
    ///
    /// let file = LevelFile::read("#####\n#P=.#\n#####".as_bytes())?;
    /// assert!(file.level.check().is_playable());
    /// assert!(file.warnings[0].to_string().starts_with("line 2: `=` is not a cell"));
    /// # Ok::<(), parlour_pacman::LevelError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is not a level.
    pub fn read(reader: impl Read) -> Result<Self, LevelError> {
        Self::parse(&text::read(reader, MAX_FILE_MIB)?)
    }

    fn parse(text: &str) -> Result<Self, LevelError> {
        if pac::has_counts(text) {
            return Self::parse_pac(text);
        }

        let parsed = if lay::starts_like_a_layout(text) && lay::wall_of(text) == lay::WALL {
            lay::parse(text)
        } else if let Some(parsed) = drawing::parse(text) {
            parsed
        } else if pac::looks_like_pac_file(text) {
            Self::parse_pac(text)
        } else {
            Err(LevelError::NoMap)
        };

        parsed.map_err(|error| {
            let json = || foreign::is_json(text).then_some("JSON");
            let kind = foreign::kind_of(text).or_else(json);
            kind.map_or(error, LevelError::Foreign)
        })
    }

    fn parse_pac(text: &str) -> Result<Self, LevelError> {
        Ok(Self {
            level: pac::parse(text)?,
            format: Format::Pac,
            warnings: Vec::new(),
        })
    }

    fn without_warnings(self) -> Result<Level, LevelError> {
        match self.warnings.first() {
            Some(warning) => Err(warning.to_error()),
            None => Ok(self.level),
        }
    }
}

impl Level {
    /// Reads a level in either format and any common text encoding. A layout's walls may be `%` or
    /// `#`.
    ///
    /// # Errors
    ///
    /// If it cannot be read, or is not a level, or has anything that [`LevelFile::read`] would warn
    /// of.
    pub fn read(reader: impl Read) -> Result<Self, LevelError> {
        LevelFile::read(reader)?.without_warnings()
    }
}

impl FromStr for Level {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        LevelFile::parse(text)?.without_warnings()
    }
}
