use parlour_core::Rng;

use super::Events;
use crate::arena::{Arena, Spot, SpotSet};
use crate::rules::{EXTRA_LIFE_SCORE, LevelRules};
use crate::{Difficulty, Variant, Ways};

/// The part of a game's state that is kept when Pac-Man loses a life.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LastingState {
    pub difficulty: Difficulty,
    /// The difficulty that sets the speeds. Only tests and benchmarks make it differ from
    /// `difficulty`.
    pub pace: Difficulty,
    pub variant: Variant,
    pub rng: Rng,
    pub score: u64,
    pub lives: u32,
    pub is_god_mode: bool,
    pub is_cheated: bool,
    pub rules: LevelRules,
    /// Where Pac-Man begins each life on this level.
    pub start: Spot,
    /// The pellets that are left. The set has room for the playlist's largest level, so a new level
    /// allocates nothing.
    pub pellets: SpotSet,
    /// How many of them Pac-Man can reach, and how many he could when the level began.
    pub pellets_left: u32,
    pub pellets_laid: u32,
    /// For each ghost, the first junction since a bot last asked, with the ways that it had there.
    pub first_choices: [Option<(Spot, Ways)>; 4],
}

impl LastingState {
    /// Lays the pellets and takes up the rules of the level `number`, in which Pac-Man begins at
    /// `start`.
    pub fn begin_level(&mut self, arena: &Arena, number: u32, start: Spot) {
        self.pellets.refill(&arena.pellets);
        self.pellets_laid = arena.pellets_to_clear - u32::from(self.pellets.contains(start));
        self.pellets_left = self.pellets_laid;
        self.pellets.remove(start);

        self.start = start;
        self.rules = LevelRules::new(number, self.pace, self.pellets_laid);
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
        let [first, second] = self.rules.spurt_at;
        (self.pellets_left <= first).then_some(usize::from(self.pellets_left <= second))
    }
}
