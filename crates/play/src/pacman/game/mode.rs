//! The stages of a game of Pac-Man.

use std::time::Duration;

use crate::pacman::picker::Picker;
use crate::pacman::score_board::ScoreTable;

/// What the player is doing.
pub enum Mode {
    Playing,
    Paused {
        notice: Option<String>,
    },
    /// Typing a name for a save.
    Saving {
        is_name_taken: bool,
    },
    Loading(Picker),
    GameOver {
        time_left: Duration,
    },
    /// Typing a name for a high score, which will take this place in the table, counted from 0.
    Naming {
        place: usize,
    },
    /// If the player entered a high score, this holds the table and their place in it.
    Ended {
        table: Option<(ScoreTable, Option<usize>)>,
    },
}

impl Mode {
    /// The longest name that can be typed. A save's name may be longer than a high score's.
    pub fn max_name_characters(&self) -> usize {
        match self {
            Self::Saving { .. } => 40,
            _ => 32,
        }
    }
}
