//! A level as it is stored and edited.

mod check;
mod delimited;
mod drawing;
mod lay;
mod pac;
mod quoted;
mod read;
mod walls;

use std::fmt;
use std::io::{self, Write};
use std::sync::Arc;

use parlour_core::text::TextError;
use parlour_core::{BitGrid, Direction, Point, Size, UnknownName};
use strum::{Display, EnumString, VariantNames};

pub use self::check::{Problem, Report};
pub use self::read::{LevelFile, LevelWarning};
use crate::{Cell, CellKind, Ways};

/// A map with its author and title. It is displayed as a `.pac` file, and parsed from either
/// [`Format`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    /// Clones share the author and the title, since the editor keeps a clone for each step of its
    /// history and either line may be megabytes long.
    author: Arc<str>,
    title: Arc<str>,
    size: Size,
    cells: Vec<Cell>,
}

/// A level file's format.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Format {
    /// The author, title, row count and column count on four lines, and then one byte for each
    /// cell.
    Pac,
    /// A layout, which is only a map. It stores no author, title, fruit or wall shapes.
    Lay,
}

impl Format {
    /// Every format.
    pub const ALL: &[Self] = &[Self::Pac, Self::Lay];

    /// The format's name, which is also its file extension.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The format that a file name's extension, in any letter case, stands for.
    pub fn of_file(name: &str) -> Option<Self> {
        let (_, extension) = name.rsplit_once('.')?;
        extension.parse().ok()
    }
}

/// Why a level cannot be made or read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum LevelError {
    /// The file cannot be read as text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// A side is 0, or more than [`Level::MAX_SIDE`].
    #[error("a level has 1 to 256 columns and rows, not {0}")]
    Size(Size),
    /// A line of the file is wrong or missing.
    #[error("line {line}: {problem}")]
    #[non_exhaustive]
    Line {
        /// The line's number, from 1.
        line: usize,
        /// What is wrong, and what would mend it.
        problem: String,
    },
    /// The file is some other kind of thing, such as XML or a picture.
    #[error("this is {0}, not a level; a level is plain text, such as a map of # . o P and G")]
    Foreign(&'static str),
    /// The file is text, but does not look like either format.
    #[error(
        "this is not a level; draw a map with # or % for walls, . for pellets and P for Pac-Man, or give a .pac file"
    )]
    NoMap,
}

impl Level {
    /// The most columns, and the most rows.
    pub const MAX_SIDE: usize = 256;

    /// The size of the built-in levels. It fits an 80x24 terminal when each cell is two characters
    /// wide.
    pub const STANDARD_SIZE: Size = Size::new(27, 21);

    /// A level of empty floor.
    ///
    /// # Errors
    ///
    /// If a side is not from 1 to [`Level::MAX_SIDE`].
    pub fn blank(size: Size) -> Result<Self, LevelError> {
        let sides = 1..=Self::MAX_SIDE;
        if !sides.contains(&size.width) || !sides.contains(&size.height) {
            return Err(LevelError::Size(size));
        }
        Ok(Self {
            author: Arc::default(),
            title: Arc::default(),
            size,
            cells: vec![Cell::FLOOR; size.area()],
        })
    }

    /// Writes the level.
    ///
    /// # Errors
    ///
    /// If `writer` fails.
    pub fn write(&self, mut writer: impl Write, format: Format) -> io::Result<()> {
        match format {
            Format::Pac => write!(writer, "{self}"),
            Format::Lay => writer.write_all(lay::to_text(self).as_bytes()),
        }
    }

    /// Who made it.
    pub fn author(&self) -> &str {
        &self.author
    }

    /// Sets the author. Line breaks become spaces.
    pub fn set_author(&mut self, author: &str) {
        self.author = header_line(author).into();
    }

    /// What it is called.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Sets the title. Line breaks become spaces.
    pub fn set_title(&mut self, title: &str) {
        self.title = header_line(title).into();
    }

    /// The number of columns and rows.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The cell at `point`.
    ///
    /// # Panics
    ///
    /// If `point` is outside the level.
    pub fn cell(&self, point: Point) -> Cell {
        self.cells[self.index_of(point)]
    }

    /// Replaces the cell at `point`.
    ///
    /// # Panics
    ///
    /// If `point` is outside the level.
    pub fn set_cell(&mut self, point: Point, cell: Cell) {
        let index = self.index_of(point);
        self.cells[index] = cell;
    }

    /// The positions of the cells of one kind, in reading order.
    pub fn find(&self, kind: CellKind) -> impl Iterator<Item = Point> + Clone {
        let points = self.size.points();
        points.filter(move |&point| self.cell(point).kind() == kind)
    }

    /// Where Pac-Man starts: the first of his spawns.
    pub fn spawn(&self) -> Option<Point> {
        self.find(CellKind::Pacman).next()
    }

    /// The directions in which one can walk from `point`, including through a tunnel.
    ///
    /// # Panics
    ///
    /// If `point` is outside the level.
    pub fn ways(&self, point: Point) -> Ways {
        if self.cell(point).is_wall() {
            return Ways::NONE;
        }
        Ways::from_fn(|way| {
            let next = self.size.wrapping_step(point, way);
            next != point && !self.cell(next).is_wall()
        })
    }

    /// The cells that can be reached from the [spawn](Level::spawn). There are none if the level
    /// has no spawn.
    pub fn reachable(&self) -> BitGrid {
        let mut reached = BitGrid::new(self.size);
        let mut pending = Vec::from_iter(self.spawn());

        while let Some(point) = pending.pop() {
            if !reached.get(point) {
                reached.set(point, true);
                pending.extend(self.neighbours(point));
            }
        }
        reached
    }

    /// The cells one step's walk from `point`.
    pub(crate) fn neighbours(&self, point: Point) -> impl Iterator<Item = Point> {
        let ways = self.ways(point).iter();
        ways.map(move |way| self.size.wrapping_step(point, way))
    }

    /// The position of `point` in a mirror that swaps left and right.
    pub(crate) fn mirror_of(&self, point: Point) -> Point {
        Point::new(self.size.width - 1 - point.x, point.y)
    }

    /// Whether the cell next to `point` in the direction `way` is a wall. It is false at the edge.
    pub(crate) fn has_wall_beside(&self, point: Point, way: Direction) -> bool {
        let beside = self.size.step(point, way);
        beside.is_some_and(|beside| self.cell(beside).is_wall())
    }

    fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        self.cells.chunks(self.size.width)
    }

    fn index_of(&self, point: Point) -> usize {
        assert!(
            self.size.contains(point),
            "{point} is outside {}",
            self.size
        );
        self.size.index_of(point)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        pac::write(f, self)
    }
}

/// Makes `text` one line, and removes the spaces and NUL bytes that C programs leave at its end.
fn header_line(text: &str) -> String {
    let trimmed = text.trim_end_matches(|end: char| end == '\0' || end.is_whitespace());
    trimmed.replace(['\n', '\r'], " ")
}

fn line_error(line: usize, problem: impl Into<String>) -> LevelError {
    LevelError::Line {
        line,
        problem: problem.into(),
    }
}
