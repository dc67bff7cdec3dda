use parlour_core::Rng;

use super::Events;
use crate::Difficulty;
use crate::arena::{Arena, SpotSet};
use crate::rules::{EXTRA_LIFE_SCORE, LevelRules};

/// The part of a game's state that is kept when Pac-Man loses a life.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LastingState {
    pub difficulty: Difficulty,
    /// The difficulty that sets the speeds. Only tests and benchmarks make it differ from
    /// `difficulty`.
    pub pace: Difficulty,
    pub rng: Rng,
    pub score: u64,
    pub lives: u32,
    pub is_god_mode: bool,
    pub is_cheated: bool,
    pub rules: LevelRules,
    /// The pellets that are left. The set has room for the playlist's largest level, so a new level
    /// allocates nothing.
    pub pellets: SpotSet,
    /// How many of them Pac-Man can reach.
    pub pellets_left: u32,
}

impl LastingState {
    pub fn lay_pellets(&mut self, arena: &Arena) {
        self.pellets.refill(&arena.pellets);
        self.pellets_left = arena.pellets_to_clear;
    }

    #[inline]
    pub fn add_points(&mut self, points: u32, events: &mut Events) {
        let before = self.score;
        self.score += u64::from(points);

        if before < EXTRA_LIFE_SCORE && self.score >= EXTRA_LIFE_SCORE {
            self.lives = self.lives.saturating_add(1);
            events.earned_life = true;
        }
    }

    /// Blinky speeds up twice as the pellets run out, and each speed-up is called a spurt. Returns
    /// `None` before the first, `Some(0)` after it, and `Some(1)` after the second.
    #[inline]
    pub fn spurt(&self) -> Option<usize> {
        self.rules
            .spurt_at
            .iter()
            .rposition(|&left| self.pellets_left <= left)
    }
}
