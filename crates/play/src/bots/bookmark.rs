//! Remembering how far a watched game has got, so that it can be brought back there.
//!
//! A built-in bot always plays a seed in the same way. So it is enough to know how many steps it
//! has taken, and what the player did in between.

use std::collections::VecDeque;

use parlour_core::Direction;
use serde::{Deserialize, Serialize};

/// Something that has happened in a watched game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Happening {
    /// The bot took this many steps in a row.
    Steps(u32),
    /// The player pressed a micromouse's reset button.
    Reset,
    /// The player moved a navigator by hand.
    Steer(Direction),
}

/// All that has happened in a game, with the earliest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct History(pub VecDeque<Happening>);

impl History {
    pub fn add(&mut self, happening: Happening) {
        match (self.0.back_mut(), happening) {
            (_, Happening::Steps(0)) => {}
            (Some(Happening::Steps(before)), Happening::Steps(more)) => {
                *before = before.saturating_add(more);
            }
            _ => self.0.push_back(happening),
        }
    }

    /// Takes out the earliest thing that happened, but no more than `max_steps` steps of it.
    pub fn take(&mut self, max_steps: u32) -> Option<Happening> {
        match self.0.front_mut() {
            Some(Happening::Steps(steps)) if *steps > max_steps => {
                *steps -= max_steps;
                Some(Happening::Steps(max_steps))
            }
            _ => self.0.pop_front(),
        }
    }
}

/// How far a game has got, and how it is being watched.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    pub(super) history: History,
    pub(super) steps_a_second: u32,
    pub(super) is_paused: bool,
}

impl Bookmark {
    /// The start of a game, which is played at the same speed as this one.
    #[must_use]
    pub fn rewound(self) -> Self {
        Self {
            history: History::default(),
            is_paused: false,
            ..self
        }
    }

    /// Whether the last thing that happened was a move by hand.
    pub(crate) fn ends_by_hand(&self) -> bool {
        matches!(self.history.0.back(), Some(Happening::Steer(_)))
    }
}
