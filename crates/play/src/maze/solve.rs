//! Solving the maze in a file, again and again as the player changes the ends and other choices.
//!
//! A large photo takes seconds, so a front end runs this away from its screen.

mod advice;
mod download;
mod route;

use anyhow::{Result, bail, ensure};
use parlour_core::Point;
use parlour_maze::{Maze, solve, solve_diagonally};
use parlour_pictures::Picture;

pub use self::advice::Doubt;
use self::advice::without_flags;
pub use self::download::Download;
pub use self::route::{AnyRoute, summary};
use super::file::{GivenEnds, MazeFile, ReadChoices};
use super::floor::{Floor, Place};
use super::timeline::MAX_TILES;
use crate::words::{Message, Tone, capitalised};

/// The largest file that is taken. The whole file and its decoded pixels must fit in a phone's
/// memory.
pub const MAX_FILE_BYTES: usize = 200_000_000;

/// A touch on a wall means the nearest open tile, if there is one within this many tiles.
const MAX_TILES_FROM_TOUCH: usize = 40;

/// Everything that the player can choose. These are the options of `parlour maze solve`.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Choices {
    pub reading: ReadChoices,
    pub ends: GivenEnds,
    pub diagonal: bool,
}

pub struct MazeSolver {
    name: String,
    bytes: Vec<u8>,
    choices: Choices,
    read: Option<MazeFile>,
    /// The start and the goals, if they are known.
    ends: Option<(Point, Vec<Point>)>,
    route: Option<AnyRoute>,
    message: Message,
    doubt: Option<Doubt>,
}

pub struct View<'a> {
    pub choices: &'a Choices,
    pub is_picture: bool,
    /// The maze, unless it could not be read.
    pub read: Option<&'a MazeFile>,
    /// How the file was understood.
    pub report: Option<String>,
    pub start: Option<Point>,
    pub goals: Vec<Point>,
    pub route: Option<&'a AnyRoute>,
    /// The length of the route, or why there is none.
    pub message: &'a Message,
    pub doubt: Option<Doubt>,
}

impl MazeSolver {
    /// Takes a file. Nothing is read until [`solve`](Self::solve).
    pub fn new(name: String, bytes: Vec<u8>) -> Self {
        Self {
            name,
            bytes,
            choices: Choices::default(),
            read: None,
            ends: None,
            route: None,
            message: Tone::Quiet.says(""),
            doubt: None,
        }
    }

    /// Refuses a file that is too large, so that the front end need not load it.
    pub fn check_length(bytes: u64) -> Result<()> {
        ensure!(
            bytes <= MAX_FILE_BYTES as u64,
            "it is over the limit of {} MB for a file",
            MAX_FILE_BYTES / 1_000_000
        );
        Ok(())
    }

    /// Solves the maze with these choices. `decoded` sees a picture as soon as it can be shown.
    pub fn solve(&mut self, choices: Choices, decoded: impl FnOnce(&Picture)) {
        // Finding the maze in a picture is slow, and does not depend on the ends. In text it does.
        let is_same_reading = choices.reading == self.choices.reading;
        self.read = self
            .read
            .take()
            .filter(|read| is_same_reading && read.picture().is_some());
        (self.choices, self.ends, self.route, self.doubt) = (choices, None, None, None);

        self.message = self.search(decoded).unwrap_or_else(|error| {
            let problem = format!("{error:#}");
            self.doubt = Doubt::of(&problem);
            let tone = self.doubt.map_or(Tone::Bad, |_| Tone::Notice);
            tone.says(format!("{}.", capitalised(&without_flags(&problem))))
        });
    }

    pub fn view(&self) -> View<'_> {
        let GivenEnds { start, goal } = self.choices.ends;
        let (start, goals) = match &self.ends {
            Some((start, goals)) => (Some(*start), goals.clone()),
            None => (start, Vec::from_iter(goal)),
        };
        let report = |read: &MazeFile| without_flags(&read.report(&self.name));

        View {
            choices: &self.choices,
            is_picture: self.choices.reading.is_picture(&self.bytes),
            read: self.read.as_ref(),
            report: self.read.as_ref().map(report),
            start,
            goals,
            route: self.route.as_ref(),
            message: &self.message,
            doubt: self.doubt,
        }
    }

    /// The open tile that a touch at `place` means. `place` is in pixels for a picture, and
    /// otherwise in tiles.
    pub fn open_tile_near(&self, place: Place) -> Option<Point> {
        let read = self.read.as_ref()?;
        let maze = read.maze();
        let floor = Floor {
            maze,
            has_cells: maze.cells().is_ok(),
        };

        let pixel = Point::new(place.x.round() as usize, place.y.round() as usize);
        let under = match read.picture() {
            Some(found) => found.tile_at(pixel),
            None => floor.tile_at(place),
        };
        if floor.is_stop(under) {
            return Some(under);
        }

        let distance = |tile: &Point| {
            let middle = read.picture().and_then(|found| found.middle_of(*tile));
            place.distance(middle.map_or((*tile).into(), |[x, y]| Place { x, y }))
        };
        let around =
            |at: usize| at.saturating_sub(MAX_TILES_FROM_TOUCH)..=at + MAX_TILES_FROM_TOUCH;
        around(under.y)
            .flat_map(|y| around(under.x).map(move |x| Point::new(x, y)))
            .filter(|&tile| floor.is_stop(tile))
            .min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// The maze with its ends marked, to walk in or to watch being solved.
    pub fn maze_to_walk(&self) -> Result<Maze> {
        let (Some(read), Some((start, goals))) = (&self.read, &self.ends) else {
            bail!("{}", self.message.text);
        };
        let size = read.maze().size();
        ensure!(
            size.area() <= MAX_TILES,
            "It is {size}, over the limit of 1024x1024 tiles for walking and watching."
        );
        Ok(read.maze().clone().with_marks(Some(*start), goals)?)
    }

    fn search(&mut self, decoded: impl FnOnce(&Picture)) -> Result<Message> {
        let Choices {
            reading,
            ends,
            diagonal,
        } = &self.choices;
        let read = match self.read.take() {
            Some(read) => read,
            None => {
                let usual = reading.hints(self.name.rsplit_once('.').map(|(_, last)| last));
                let mut hints = usual.clone();
                (hints.start, hints.goal) = (ends.start, ends.goal);

                let read = reading.read(&self.bytes[..], &hints, decoded);
                // If only an end is wrong, the maze is still shown, so that another can be chosen.
                if read.is_err() && hints != usual && !reading.is_picture(&self.bytes) {
                    self.read = reading.read(&self.bytes[..], &usual, |_| {}).ok();
                }
                read?
            }
        };
        let read = self.read.insert(read);
        let (start, goals) = self.ends.insert(read.ends(*ends)?);

        self.route = match diagonal {
            true => solve_diagonally(read.maze(), *start, goals)?.map(AnyRoute::Diagonal),
            false => solve(read.maze(), *start, goals)?.map(AnyRoute::Straight),
        };
        let goal = self.route.as_ref().map_or(goals[0], AnyRoute::goal);
        let tone = self.route.as_ref().map_or(Tone::Lost, |_| Tone::Won);
        Ok(tone.says(summary(read.maze(), self.route.as_ref(), *start, goal)))
    }
}
