//! Reads a maze from a file that somebody else made.
//!
//! A file that is plainly in one of the [`Format`]s goes to that format's parser. Any other file is
//! taken apart in three general steps, so there is no parser for each way of writing a maze:
//!
//! 1. `code` and `wrapping` find the rows among brackets, titles and size lines.
//! 2. `table`, `art` or `page` makes the rows a `Grid` of symbols.
//! 3. `walls` says which symbols are walls, and `marks` and `notes` say where the ends are.
//!
//! If the file could mean two things, the reading says so, and [`Reading::ends`] gives an error
//! instead of a guess.

mod art;
mod cell_table;
mod code;
mod evidence;
mod grid;
mod infer;
mod known;
mod line;
mod marks;
mod notes;
mod npy;
mod page;
mod refusals;
mod symbols;
mod table;
mod walls;
mod wrapping;

use std::fmt;
use std::io::Read;

use parlour_core::text::TextError;
use parlour_core::{Point, foreign};

use self::marks::Marks;
use crate::format::Source;
use crate::outline::is_walled;
use crate::{Format, Maze, MazeError, ReadError};

pub(crate) use self::cell_table::is_likely as is_cell_table;

/// What the caller knows about a file. The default leaves everything to be worked out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[non_exhaustive]
pub struct Hints {
    /// The format. The file is then read by that format's rules alone.
    pub format: Option<Format>,
    /// The width of a maze in [`Format::Ints`], as for [`ReadOptions`](crate::ReadOptions).
    pub width: Option<usize>,
    /// The symbols that are walls: characters such as `#+`, or numbers with commas such as `1,-1`.
    pub walls: Option<String>,
    /// Whether to swap wall and floor.
    pub invert: bool,
    /// Where to start, in place of the file's own start.
    pub start: Option<Point>,
    /// Where to go, in place of the file's own goals.
    pub goal: Option<Point>,
    /// The format that the file's name suggests. It counts only if the content fits that format.
    pub named_format: Option<Format>,
    /// Whether the maze has to be made of cells, as a micromouse's does.
    pub needs_cells: bool,
}

/// A maze that was worked out from a file, with its ends. It displays as one line that says how the
/// file was understood.
///
/// [`Maze::read`] takes only the [`Format`]s, by their exact rules. This also takes mazes in other
/// symbols, wall art, lists in source code, spreadsheets and NumPy arrays.
///
/// ```
/// use parlour_maze::{Hints, Reading, solve};
///
/// let file = "My maze\n  *****\n  *A*B*\n  *   *\n  *****\n";
/// let reading = Reading::new(file.as_bytes(), &Hints::default())?;
/// assert_eq!(reading.to_string(), "walls `*`, from A to B");
///
/// let (start, goals) = reading.ends()?;
/// let route = solve(reading.maze(), start, &goals)?.expect("there is a way through");
/// assert_eq!(route.letters(), "DRRU");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Reading {
    maze: Maze,
    ends: Option<(Point, Vec<Point>)>,
    doubt_about_walls: Option<String>,
    doubt_about_ends: Option<String>,
    summary: String,
}

/// The result of parsing a file, before the start and goal in the caller's hints are applied.
struct Parsed {
    /// The walls, with the file's marks on them.
    maze: Maze,
    /// How the walls are written, as in "walls `#`".
    form: String,
    marks: Marks,
    /// A message for the user, if it is not certain which symbols are walls.
    doubt: Option<String>,
}

impl Parsed {
    /// A maze in a known format, for which nothing had to be guessed.
    fn certain(maze: Maze, form: impl Into<String>) -> Self {
        Self {
            marks: Marks::of(&maze),
            maze,
            form: form.into(),
            doubt: None,
        }
    }
}

impl Reading {
    /// Reads a maze from anything but a picture.
    ///
    /// # Errors
    ///
    /// If `reader` fails or does not hold one maze, or an end in `hints` is not on an open tile.
    pub fn new(mut reader: impl Read, hints: &Hints) -> Result<Self, ReadError> {
        let mut start = Vec::new();
        (&mut reader)
            .take(npy::SIGNATURE.len() as u64)
            .read_to_end(&mut start)
            .map_err(TextError::from)?;
        let whole = start.as_slice().chain(reader);

        let found = if start == npy::SIGNATURE && hints.format.is_none() {
            infer::from_grid(&npy::read(whole)?, &[], hints)?
        } else {
            match Source::read(whole, hints.format)? {
                Source::Binary(maze, format) => known::as_parsed(maze, format, hints)?,
                Source::Text(source, format) => read_text(&source, format, hints)?,
            }
        };
        Ok(Self::with_ends(found, hints)?)
    }

    /// The maze, with any start and goals that the file gives as its marks.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Like [`Reading::maze`], but consumes the reading and returns the maze itself.
    pub fn into_maze(self) -> Maze {
        self.maze
    }

    /// Returns the start and the goals. A route may end at any one of the goals.
    ///
    /// # Errors
    ///
    /// If the file leaves real doubt about its ends or its walls. The error says what would settle
    /// it.
    pub fn ends(&self) -> Result<(Point, Vec<Point>), ReadError> {
        match self
            .doubt_about_walls
            .as_ref()
            .or(self.doubt_about_ends.as_ref())
        {
            Some(doubt) => Err(ReadError::Unclear(doubt.clone())),
            None => Ok(self.ends.clone().ok_or(MazeError::NoEnds)?),
        }
    }

    /// A message for the user if it is not certain which symbols are walls. It says what is in
    /// doubt, and how to make it clear.
    pub fn doubt_about_walls(&self) -> Option<&str> {
        self.doubt_about_walls.as_deref()
    }

    fn with_ends(found: Parsed, hints: &Hints) -> Result<Self, MazeError> {
        let Parsed {
            maze,
            form,
            mut marks,
            doubt,
        } = found;
        maze.check_open(hints.start.iter().chain(&hints.goal))?;
        marks.overrule(hints.start, hints.goal);

        let is_given = marks.is_complete();
        let ends = maze
            .ends_given(marks.start, &marks.goals)
            .filter(|(start, goals)| is_given || maze.is_micromouse() || goals[..] != [*start]);
        let doubt_about_ends = marks.doubt.filter(|_| !is_given);

        let summary = match (&ends, &doubt_about_ends) {
            _ if let Some(doubt) = &doubt => format!("{form}, though {doubt}"),
            (Some((start, goals)), None) => {
                let [from, to] = match maze.is_micromouse() {
                    true => ["the bottom left cell", "the centre"].map(str::to_owned),
                    false => [*start, goals[0]].map(|end| name_of_unmarked(&maze, end)),
                };
                let (from, to) = (
                    marks.start_name.unwrap_or(from),
                    marks.goal_name.unwrap_or(to),
                );
                format!("{form}, from {from} to {to}")
            }
            _ => format!("{form}, with no clear ends"),
        };
        Ok(Self {
            maze,
            ends,
            doubt_about_walls: doubt,
            doubt_about_ends,
            summary,
        })
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.summary)
    }
}

/// `format` is the one in `hints`, or else the one that the text's first lines suggest.
fn read_text(source: &str, format: Option<Format>, hints: &Hints) -> Result<Parsed, ReadError> {
    let found = match hints.format {
        Some(given) => known::read_as(source, given, hints),
        None => known::read(source, format, hints),
    };
    if hints.needs_cells
        && !found.as_ref().is_ok_and(|found| found.maze.cells().is_ok())
        && let Some(found) = infer::as_mms_does(source, hints)
    {
        return Ok(found);
    }

    found.map_err(|error| match foreign::kind_of(source) {
        Some(kind) if !source.contains("<svg") => ReadError::Malformed(format!(
            "it is {kind}; a maze is read from plain text, a picture or a NumPy array"
        )),
        _ => error,
    })
}

fn name_of_unmarked(maze: &Maze, end: Point) -> String {
    if maze.size().is_on_border(end) && is_walled(maze) {
        format!("the opening at {end}")
    } else {
        format!("the unmarked tile {end}")
    }
}
