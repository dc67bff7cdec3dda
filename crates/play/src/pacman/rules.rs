//! The options that say how hard a game of Pac-Man is.

use anyhow::{Context, Result};
use parlour_episode::pacman::Rung;
use parlour_pacman::{Difficulty, Game, Playlist, Variant};

/// An option that is `None` has its usual value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rules {
    pub difficulty: Option<Difficulty>,
    pub ghost_count: Option<u32>,
    /// The number of a rung of the ladder, which sets all that the other options leave open.
    pub rung: Option<u32>,
}

impl Rules {
    pub const RUNGS: u32 = Rung::ALL.len() as u32;

    pub fn game(self, playlist: &Playlist, seed: u64) -> Result<Game> {
        let (difficulty, mut variant) = match self.rung {
            Some(number) => {
                let rung = Rung::numbered(number)
                    .with_context(|| format!("the ladder's rungs are 1 to {}", Self::RUNGS))?;
                (rung.difficulty, rung.variant)
            }
            None => (Difficulty::default(), Variant::STANDARD),
        };
        variant.ghost_count = self.ghost_count.unwrap_or(variant.ghost_count);

        let difficulty = self.difficulty.unwrap_or(difficulty);
        Ok(Game::with_variant(playlist, difficulty, variant, seed)?)
    }
}
