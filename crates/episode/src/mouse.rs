//! The micromouse, which takes the commands of the mms simulator.

use parlour_core::Point;
use parlour_maze::mouse::{Command, Heading, Mouse, Reply};

use crate::Ending;

/// What a mouse could know by counting its own moves and asking about the walls beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Observation {
    /// Where it is, in half cells from the bottom left. The middle of the first cell is 1,1.
    #[cfg_attr(feature = "serde", serde(with = "crate::serde_forms::point"))]
    pub place: Point,
    /// The direction that it faces.
    pub heading: Heading,
    /// Whether a wall is half a cell ahead.
    pub wall_front: bool,
    /// Whether a wall is half a cell to its right.
    pub wall_right: bool,
    /// Whether a wall is half a cell behind it.
    pub wall_back: bool,
    /// Whether a wall is half a cell to its left.
    pub wall_left: bool,
    /// Whether it has made a run from the start to the finish.
    pub has_finished: bool,
}

/// One mouse's attempt at a maze, during which it may make several runs to the finish.
#[derive(Clone, Debug)]
pub struct Episode {
    first_mouse: Mouse,
    mouse: Mouse,
    moves: u64,
    max_moves: u64,
    crashes: u64,
}

impl Episode {
    /// How many moves a mouse gets, unless it is given [another number](Self::with_max_moves).
    pub const DEFAULT_MAX_MOVES: u64 = 10_000;

    /// Starts an episode for `mouse`, which must not have moved yet.
    pub fn new(mouse: Mouse) -> Self {
        Self {
            first_mouse: mouse.clone(),
            mouse,
            moves: 0,
            max_moves: Self::DEFAULT_MAX_MOVES,
            crashes: 0,
        }
    }

    /// Ends the episode after this many [moves](Self::moves).
    #[must_use]
    pub fn with_max_moves(self, max_moves: u64) -> Self {
        Self { max_moves, ..self }
    }

    /// Starts again, with no runs, moves or crashes counted.
    pub fn reset(&mut self) {
        self.mouse.clone_from(&self.first_mouse);
        (self.moves, self.crashes) = (0, 0);
    }

    /// Carries out `command`. There is no reply to a drawing command, or once the episode has
    /// ended.
    pub fn step(&mut self, command: &Command) -> Option<Reply> {
        if self.ending().is_some() {
            return None;
        }
        let reply = self.mouse.obey(command);

        let is_move = matches!(
            command,
            Command::Forward { .. } | Command::Turn(_) | Command::AckReset
        );
        self.moves += u64::from(is_move);
        self.crashes += u64::from(reply == Some(Reply::Crash));
        reply
    }

    /// What the mouse senses where it stands.
    pub fn observe(&self) -> Observation {
        let (place, heading) = (self.mouse.place(), self.mouse.heading());
        let has_wall = |eighths| self.mouse.is_blocked(heading.turned(eighths).step(place));

        Observation {
            place,
            heading,
            wall_front: has_wall(0),
            wall_right: has_wall(2),
            wall_back: has_wall(4),
            wall_left: has_wall(-2),
            has_finished: self.has_finished(),
        }
    }

    /// How the episode ended, once the mouse has used up its moves.
    ///
    /// Reaching the finish does not end it, since the mouse may go on to make a faster run.
    pub fn ending(&self) -> Option<Ending> {
        if self.moves < self.max_moves {
            None
        } else if self.has_finished() {
            Some(Ending::Solved)
        } else {
            Some(Ending::OutOfTime)
        }
    }

    /// See [`Mouse::press_reset`].
    pub fn press_reset(&mut self) {
        self.mouse.press_reset();
    }

    /// The mouse's full state, which includes things that a bot is not allowed to know.
    pub fn mouse(&self) -> &Mouse {
        &self.mouse
    }

    /// How many times it has gone forward, turned or acknowledged a reset. Questions, such as
    /// `wallFront`, do not count.
    pub fn moves(&self) -> u64 {
        self.moves
    }

    /// How many of its moves have hit a wall.
    pub fn crashes(&self) -> u64 {
        self.crashes
    }

    fn has_finished(&self) -> bool {
        self.mouse.tally().best_run.is_some()
    }
}
