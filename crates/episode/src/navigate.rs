//! The navigator lab, in which a bot senses only its own tile and cannot move left.

use parlour_navigate::{Action, Course, MazeMove, MoveType, Outcome, Run};

use crate::Ending;

/// All that a bot knows in a turn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Observation {
    /// Whether it stands on the target.
    pub on_target: bool,
    /// The moves that are not blocked by a wall.
    pub can_move: CanMove,
}

/// Which of the three moves are open.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
pub struct CanMove {
    /// One tile right.
    pub right: bool,
    /// One tile up.
    pub up: bool,
    /// One tile down.
    pub down: bool,
}

/// Converts an observation to the form that a [`Navigator`](parlour_navigate::Navigator) takes.
impl From<Observation> for MazeMove {
    fn from(seen: Observation) -> Self {
        Self::new(seen.on_target, |way| match way {
            MoveType::Right => seen.can_move.right,
            MoveType::Up => seen.can_move.up,
            MoveType::Down => seen.can_move.down,
            MoveType::None => true,
        })
    }
}

/// One attempt at a course.
#[derive(Clone, Debug)]
pub struct Episode {
    run: Run,
}

impl Episode {
    /// Starts an attempt, with the bot at the start of `course`.
    pub fn new(course: Course) -> Self {
        Self {
            run: Run::new(course),
        }
    }

    /// Goes back to the start.
    pub fn reset(&mut self) {
        self.run = Run::new(self.run.course().clone());
    }

    /// Plays one turn, unless the episode has ended. A move into a wall wastes the turn.
    pub fn step(&mut self, action: Action) {
        self.run.apply(action);
    }

    /// What the bot senses from its tile.
    pub fn observe(&self) -> Observation {
        let senses = self.run.senses();
        Observation {
            on_target: senses.is_on_target(),
            can_move: CanMove {
                right: senses.can_move(MoveType::Right),
                up: senses.can_move(MoveType::Up),
                down: senses.can_move(MoveType::Down),
            },
        }
    }

    /// How the episode ended, once the bot has stopped or used up its turns.
    pub fn ending(&self) -> Option<Ending> {
        self.run.outcome().map(|outcome| match outcome {
            Outcome::Reached => Ending::Solved,
            Outcome::OutOfTurns => Ending::OutOfTime,
            _ => Ending::Failed,
        })
    }

    /// The run's full state, which includes things that a bot is not allowed to know.
    pub fn run(&self) -> &Run {
        &self.run
    }
}
