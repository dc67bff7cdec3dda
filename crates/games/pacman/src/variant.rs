//! Changes to the standard game, which make it easier, harder or more varied for a bot.

use parlour_core::Point;
use serde::{Deserialize, Serialize};

use crate::rules::LIVES;

/// How a game differs from the standard one, which is the default.
///
/// ```
/// use parlour_pacman::{Difficulty, Game, Playlist, Start, Variant};
///
/// let mut variant = Variant::default();
/// variant.ghost_count = 1;
/// variant.start = Start::Random;
///
/// let game = Game::with_variant(&Playlist::built_in(), Difficulty::Normal, variant, 7)?;
/// assert_eq!(game.ghosts().count(), 1);
/// # Ok::<(), parlour_pacman::VariantError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[non_exhaustive]
pub struct Variant {
    /// How many ghosts play, from 0 to 4. They are the first ones of
    /// [`GhostName::ALL`](crate::GhostName::ALL).
    pub ghost_count: u32,
    /// The lives that Pac-Man starts with, from 1 to [`Variant::MAX_LIVES`].
    pub lives: u32,
    /// The number that the first level has, from 1. It chooses the speeds and the length of a
    /// fright, and not the map.
    pub level_number: u32,
    /// Where Pac-Man begins each life on the first level.
    pub start: Start,
}

/// Where Pac-Man begins. If an ordinary pellet lies there, it is taken away and scores nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Start {
    /// At the level's own spawn.
    #[default]
    Spawn,
    /// In a cell that the seed chooses, at least eight steps from every ghost. If the level has no
    /// such cell, he begins at its spawn.
    Random,
    /// In this cell.
    At(Point),
}

/// Why a [`Variant`] cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum VariantError {
    /// There are more than four ghosts.
    #[error("the ghost count is {0}, but it must be from 0 to 4")]
    GhostCount(u32),
    /// There are no lives, or too many.
    #[error("the number of lives is {0}, but it must be from 1 to {max}", max = Variant::MAX_LIVES)]
    Lives(u32),
    /// The level's number is 0.
    #[error("levels are numbered from 1")]
    LevelNumber,
    /// Pac-Man cannot begin in this cell.
    #[error(
        "Pac-Man cannot start at {0}; he must be able to walk there, and it must not hold a power \
         pellet or the only pellet"
    )]
    Start(Point),
}

impl Variant {
    /// The most lives that a game can start with.
    pub const MAX_LIVES: u32 = 99;

    /// The standard game.
    pub const STANDARD: Self = Self {
        ghost_count: 4,
        lives: LIVES,
        level_number: 1,
        start: Start::Spawn,
    };

    /// Checks all that does not depend on the level.
    pub(crate) fn check(self) -> Result<(), VariantError> {
        if self.ghost_count > Self::STANDARD.ghost_count {
            return Err(VariantError::GhostCount(self.ghost_count));
        }
        if !(1..=Self::MAX_LIVES).contains(&self.lives) {
            return Err(VariantError::Lives(self.lives));
        }
        if self.level_number == 0 {
            return Err(VariantError::LevelNumber);
        }
        Ok(())
    }
}

impl Default for Variant {
    fn default() -> Self {
        Self::STANDARD
    }
}
