//! Simulates a micromouse, a small robot that solves mazes. It follows the rules and commands of
//! the mms simulator.
//!
//! As in mms, cell 0,0 is at the **bottom** left and y grows to the north.
//!
//! ```
//! use parlour_core::Size;
//! use parlour_maze::mouse::{Finish, Mouse, Reply, contest_maze};
//!
//! let mut mouse = Mouse::new(contest_maze(Size::new(16, 16), 1)?, Finish::Centre)?;
//! assert_eq!(mouse.obey(&"wallRight".parse()?), Some(Reply::Truth(true)));
//! assert_eq!(mouse.obey(&"moveForward".parse()?), Some(Reply::Ack));
//! assert_eq!(mouse.tally().total.distance, 2);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod command;
mod contest;
mod heading;
mod sketch;
mod tally;

use parlour_core::{BitGrid, Direction, Point, Size, UnknownName};
use strum::{Display, EnumString, VariantNames};

pub use self::command::{Command, CommandError, Reply};
pub use self::contest::contest_maze;
pub use self::heading::Heading;
pub use self::sketch::{Sketch, Stroke};
pub use self::tally::{Effort, Measure, Stat, Tally};
use crate::maze::{beside, tile_of};
use crate::{Maze, MazeError};

/// The size of a micromouse contest maze, in cells.
pub const CONTEST_CELLS: Size = Size::new(16, 16);

/// The middle of cell 0,0, in half cells.
const START: Point = Point::new(1, 1);

/// The cells in which a run is finished.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Finish {
    /// The one to four [`centre_cells`], even if the maze marks other goals.
    #[default]
    Centre,
    /// The maze's marked goals, or the centre if it has none.
    Marked,
}

impl Finish {
    /// Both choices.
    pub const ALL: &[Self] = &[Self::Centre, Self::Marked];

    /// `centre` or `marked`.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }
}

/// The one to four cells in the middle of a maze of `cells`, sorted by x and then by y.
pub fn centre_cells(cells: Size) -> Vec<Point> {
    let middle = |side: usize| side.saturating_sub(1) / 2..=side / 2;
    let column = |x| middle(cells.height).map(move |y| Point::new(x, y));
    middle(cells.width).flat_map(column).collect()
}

/// A mouse in its maze.
///
/// Its places are counted in half cells, so that the middle of cell x,y is 2x+1,2y+1.
#[derive(Clone, Debug)]
pub struct Mouse {
    maze: Maze,
    cells: Size,
    /// The finish cells, sorted by x and then by y.
    finish: Vec<Point>,
    place: Point,
    heading: Heading,
    tally: Tally,
    was_reset: bool,
}

impl Mouse {
    /// A mouse in cell 0,0, facing north. Any gap in the maze's outer wall counts as closed.
    ///
    /// # Errors
    ///
    /// If the maze is not made of cells.
    pub fn new(maze: Maze, finish: Finish) -> Result<Self, MazeError> {
        let cells = maze.cells()?;
        let mut mouse = Self {
            maze,
            cells,
            finish: centre_cells(cells),
            place: START,
            heading: Heading::North,
            tally: Tally::default(),
            was_reset: false,
        };
        if finish == Finish::Marked && !mouse.maze.goals().is_empty() {
            mouse.finish = mouse.marked_cells();
        }
        Ok(mouse)
    }

    /// Carries out `command`, and returns the reply. A drawing command does nothing here and has no
    /// reply: give it to a [`Sketch`].
    pub fn obey(&mut self, command: &Command) -> Option<Reply> {
        Some(match *command {
            Command::MazeWidth => Reply::Number(self.cells.width as f64),
            Command::MazeHeight => Reply::Number(self.cells.height as f64),
            Command::Wall { turn, half_steps } => {
                let half_steps = half_steps.max(1);
                let (_, free) = self.reach(self.heading.turned(turn), half_steps);
                Reply::Truth(free < half_steps)
            }
            Command::Forward { half_steps } => self.go_forward(half_steps),
            Command::Turn(turn) => {
                self.heading = self.heading.turned(turn);
                self.tally.add_turn();
                Reply::Ack
            }
            Command::WasReset => Reply::Truth(self.was_reset),
            Command::AckReset => {
                (self.place, self.heading, self.was_reset) = (START, Heading::North, false);
                self.tally.reset();
                Reply::Ack
            }
            Command::GetStat(stat) => Reply::Number(self.tally.get(stat).unwrap_or(-1.0)),
            Command::Draw(_) => return None,
        })
    }

    /// Presses the reset button. The mouse finds out when it next asks `wasReset`.
    pub fn press_reset(&mut self) {
        self.was_reset = true;
    }

    /// Whether the reset button was pressed, and the mouse has yet to acknowledge that.
    pub fn is_reset_pending(&self) -> bool {
        self.was_reset
    }

    /// The maze's size in cells.
    pub fn cells(&self) -> Size {
        self.cells
    }

    /// Where the mouse is, in half cells.
    pub fn place(&self) -> Point {
        self.place
    }

    /// The way that it faces.
    pub fn heading(&self) -> Heading {
        self.heading
    }

    /// Its distances, turns and score.
    pub fn tally(&self) -> &Tally {
        &self.tally
    }

    /// The cells in which a run is finished, sorted by x and then by y.
    pub fn finish_cells(&self) -> &[Point] {
        &self.finish
    }

    /// Whether the maze marks goals, and they are not the [`Mouse::finish_cells`].
    pub fn ignores_marks(&self) -> bool {
        !self.maze.goals().is_empty() && self.marked_cells() != self.finish
    }

    /// Whether the mouse can reach a finish cell from the start. A run takes at least one move, so
    /// a mouse that starts in a finish cell must still be able to move into one.
    pub fn can_finish(&self) -> bool {
        let mut entered = BitGrid::new(self.cells);
        let mut pending = vec![cell_of(START)];

        while let Some(cell) = pending.pop() {
            for next in self.open_neighbours(cell) {
                if self.is_finish(next) {
                    return true;
                }
                if !entered.get(next) {
                    entered.set(next, true);
                    pending.push(next);
                }
            }
        }
        false
    }

    /// Whether a wall or a post is at `place`, in half cells.
    pub fn is_blocked(&self, place: Point) -> bool {
        let (right, top) = (2 * self.cells.width, 2 * self.cells.height);
        let is_inside = (1..right).contains(&place.x) && (1..top).contains(&place.y);
        !is_inside || self.maze.is_wall(Point::new(place.x, top - place.y))
    }

    fn is_finish(&self, cell: Point) -> bool {
        self.finish
            .binary_search_by_key(&(cell.x, cell.y), |finish| (finish.x, finish.y))
            .is_ok()
    }

    /// The cells next to `cell` that have no wall between it and them.
    fn open_neighbours(&self, cell: Point) -> impl Iterator<Item = Point> {
        Direction::ALL
            .into_iter()
            .filter(move |&way| !self.is_blocked(beside(tile_of(cell), way)))
            .map(move |way| beside(cell, way))
    }

    fn marked_cells(&self) -> Vec<Point> {
        let top = 2 * self.cells.height;
        let cell = |tile: &Point| {
            let (x, y) = (tile.x / 2, (top - tile.y) / 2);
            Point::new(x.min(self.cells.width - 1), y.min(self.cells.height - 1))
        };
        let mut cells: Vec<Point> = self.maze.goals().iter().map(cell).collect();
        cells.sort_unstable_by_key(|cell| (cell.x, cell.y));
        cells.dedup();
        cells
    }

    /// Goes up to `max_steps` half steps along `heading`, until a wall is in the way. It returns
    /// where the mouse would end, and how many half steps it would take.
    fn reach(&self, heading: Heading, max_steps: u32) -> (Point, u32) {
        let mut place = self.place;
        for taken in 0..max_steps {
            match heading.step(place) {
                next if self.is_blocked(next) => return (place, taken),
                next => place = next,
            }
        }
        (place, max_steps)
    }

    fn go_forward(&mut self, half_steps: u32) -> Reply {
        let (end, taken) = self.reach(self.heading, half_steps);
        if taken == 0 {
            return Reply::Crash;
        }

        if cell_of(self.place) == cell_of(START) {
            self.tally.begin_run();
        }
        self.tally.add_distance(half_steps);
        self.place = end;

        if self.is_finish(cell_of(end)) {
            self.tally.finish_run();
        } else if cell_of(end) == cell_of(START) {
            self.tally.abandon_run();
        }
        if taken == half_steps {
            Reply::Ack
        } else {
            Reply::Crash
        }
    }
}

/// The cell of a place. The middle of an edge belongs to the cell north or east of it.
fn cell_of(place: Point) -> Point {
    Point::new(place.x / 2, place.y / 2)
}
