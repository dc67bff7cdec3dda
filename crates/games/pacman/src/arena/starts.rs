//! The cells in which Pac-Man may begin, other than his spawn.

use parlour_core::Rng;

use super::{Arena, Spot};
use crate::{Start, VariantError};

/// A random start is at least this many steps from every ghost.
const MIN_STEPS_FROM_GHOSTS: u16 = 8;
/// Keeps the choice of a start unrelated to the ghosts' random turns, which have the same seed.
const SEED_MASK: u64 = 0x7374_6172_7473_2121;

impl Arena {
    /// The cell that `start` stands for in a game with `seed`.
    pub fn start_spot(&self, start: Start, seed: u64) -> Result<Spot, VariantError> {
        match start {
            Start::Spawn => Ok(self.spawn),
            Start::Random => {
                let starts = self.random_starts.get_or_init(|| self.find_random_starts());
                let chosen = Rng::new(seed ^ SEED_MASK).choose(starts);
                Ok(chosen.copied().unwrap_or(self.spawn))
            }
            Start::At(point) => {
                let is_reachable = self.size().contains(point) && self.level.reachable().get(point);
                let spot = is_reachable.then(|| Spot::at(point, self.size()));
                spot.filter(|&spot| self.can_spare_food_at(spot))
                    .ok_or(VariantError::Start(point))
            }
        }
    }

    fn find_random_starts(&self) -> Vec<Spot> {
        let from_spawn = self.steps_from([self.spawn]);
        let from_ghosts = self.steps_from(self.homes.iter().copied());

        let is_fair = |spot: &Spot| {
            from_spawn[spot.index()] < u16::MAX
                && from_ghosts[spot.index()] >= MIN_STEPS_FROM_GHOSTS
                && self.tile(*spot).house_depth == 0
                && self.can_spare_food_at(*spot)
        };
        self.spots().filter(is_fair).collect()
    }

    fn can_spare_food_at(&self, spot: Spot) -> bool {
        !self.pellets.contains(spot) || (self.pellets_to_clear > 1 && !self.tile(spot).is_power)
    }
}
