//! Reading a maze from a file of any kind: text, a list of numbers or a picture.

use std::io::Read;

use anyhow::{Result, ensure};
use parlour_core::Point;
use parlour_maze::{Difficulty, Format, Hints, Maze, Reading, solve};
use parlour_pictures::{FindOptions, FoundMaze, Picture, SIGNATURE_BYTES, is_picture};

use super::FileFormat;

/// What the player has said about a file, to settle a doubt or to overrule a guess.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct ReadChoices {
    pub from: Option<FileFormat>,
    /// The width of a maze of integers.
    pub width: Option<usize>,
    /// The symbols that are walls.
    pub wall: Option<String>,
    pub invert: bool,
}

/// The start and the goal that the player gave, which replace the maze's own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct GivenEnds {
    pub start: Option<Point>,
    pub goal: Option<Point>,
}

/// A maze, and how it was found in its file.
pub enum MazeFile {
    Text(Box<Reading>),
    Picture(Box<FoundMaze>),
}

impl ReadChoices {
    /// The hints for reading a file whose name has this `extension`.
    pub fn hints(&self, extension: Option<&str>) -> Hints {
        let mut hints = Hints::default();
        if let Some(FileFormat::Library(format)) = self.from {
            hints.format = Some(format);
        }
        (hints.width, hints.walls, hints.invert) = (self.width, self.wall.clone(), self.invert);
        hints.named_format = extension.and_then(Format::from_name);
        hints
    }

    /// Reads a maze. If the file is a picture, `decoded` sees it before the search for its maze.
    pub fn read(
        &self,
        mut reader: impl Read,
        hints: &Hints,
        decoded: impl FnOnce(&Picture),
    ) -> Result<MazeFile> {
        let mut start = Vec::new();
        (&mut reader)
            .take(SIGNATURE_BYTES as u64)
            .read_to_end(&mut start)?;
        let whole = start.as_slice().chain(reader);

        if !self.is_picture(&start) {
            return Ok(MazeFile::Text(Box::new(Reading::new(whole, hints)?)));
        }
        ensure!(
            self.wall.is_none(),
            "a picture has no symbols for --wall to name; --invert swaps its walls and floor"
        );

        let picture = Picture::read(whole)?;
        decoded(&picture);
        let mut options = FindOptions::default();
        options.invert = self.invert;
        Ok(MazeFile::Picture(Box::new(picture.find_maze(options)?)))
    }

    /// Whether a file that begins with `start` is read as a picture.
    pub fn is_picture(&self, start: &[u8]) -> bool {
        match self.from {
            Some(format) => format == FileFormat::Png,
            None => is_picture(&start[..start.len().min(SIGNATURE_BYTES)]),
        }
    }
}

impl MazeFile {
    pub fn maze(&self) -> &Maze {
        match self {
            Self::Text(reading) => reading.maze(),
            Self::Picture(found) => found.maze(),
        }
    }

    pub fn into_maze(self) -> Maze {
        match self {
            Self::Text(reading) => reading.into_maze(),
            Self::Picture(found) => found.into_maze(),
        }
    }

    pub fn picture(&self) -> Option<&FoundMaze> {
        match self {
            Self::Text(_) => None,
            Self::Picture(found) => Some(found),
        }
    }

    /// The start and the goals. `given` must be the same ends that the file was read with.
    pub fn ends(&self, given: GivenEnds) -> Result<(Point, Vec<Point>)> {
        Ok(match self {
            Self::Text(reading) => reading.ends()?,
            Self::Picture(found) => found.ends(given.start, given.goal)?,
        })
    }

    /// The work that the maze is for a person. There is none unless a route joins two clear ends.
    pub fn difficulty(&self) -> Option<Difficulty> {
        let (start, goals) = self.ends(GivenEnds::default()).ok()?;
        let route = solve(self.maze(), start, &goals).ok()??;
        let cell_width = self.picture().map_or(2, FoundMaze::cell_width);
        Some(Difficulty::of_maze(self.maze(), &route, cell_width))
    }

    pub fn read_as(&self) -> String {
        match self {
            Self::Text(reading) => reading.to_string(),
            Self::Picture(found) => found.read_as().to_owned(),
        }
    }

    /// Says how the file called `name` was read, so that a wrong guess can be noticed.
    pub fn report(&self, name: &str) -> String {
        format!("Read {name}: {}.", self.read_as())
    }
}
