//! A ladder of Pac-Man settings, on which a better algorithm climbs higher.

use parlour_pacman::{Difficulty, Start, Variant};

/// One of the ladder's settings. Each is harder than the one below it.
///
/// On every rung Pac-Man has one life and starts in a random cell, so each seed is a different
/// game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rung {
    /// Its number, from 1.
    pub number: u32,
    /// The difficulty.
    pub difficulty: Difficulty,
    /// How it differs from the standard game.
    pub variant: Variant,
}

impl Rung {
    /// Every rung, from the lowest.
    pub const ALL: &[Self] = &[
        Self::new(1, Difficulty::Easy, 0, 1),
        Self::new(2, Difficulty::Easy, 1, 1),
        Self::new(3, Difficulty::Normal, 2, 1),
        Self::new(4, Difficulty::Normal, 4, 1),
        Self::new(5, Difficulty::Hard, 4, 5),
        Self::new(6, Difficulty::Insane, 4, 21),
    ];

    /// The rung with this number, if there is one.
    pub fn numbered(number: u32) -> Option<Self> {
        Self::ALL.iter().copied().find(|rung| rung.number == number)
    }

    const fn new(number: u32, difficulty: Difficulty, ghost_count: u32, level_number: u32) -> Self {
        let mut variant = Variant::STANDARD;
        variant.ghost_count = ghost_count;
        variant.lives = 1;
        variant.level_number = level_number;
        variant.start = Start::Random;

        Self {
            number,
            difficulty,
            variant,
        }
    }
}
