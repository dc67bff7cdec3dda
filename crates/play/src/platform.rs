//! What a front end hands to the games: storage, a way to do slow work, seeds and the date.

mod flat_storage;
mod location;
mod storage;

use std::rc::Rc;
use std::time::Duration;

pub use self::flat_storage::FlatStorage;
pub use self::location::Location;
pub use self::storage::{Entry, Guard, Kind, Storage};
use crate::pacman::loader::LoadJob;
use crate::slide::AdviceJob;
use crate::stored::DataFolder;

/// Everything that a game may need from the world outside it.
#[derive(Clone)]
pub struct Platform {
    pub data: DataFolder,
    pub worker: Rc<dyn Worker>,
    pub seeds: Rc<dyn Seeds>,
    pub calendar: Rc<dyn Calendar>,
}

/// Does slow work, for example on another thread, so that the screen does not freeze.
///
/// Each job sends its results back to its game by itself, and stops early if the game has dropped
/// it.
pub trait Worker {
    /// Starts `job`, and returns at once.
    fn advise(&self, job: AdviceJob);

    /// Starts `job`, and waits for it to end, but for not much longer than `patience`.
    fn load(&self, job: LoadJob, patience: Duration);
}

/// Supplies random seeds. The games have no other source of randomness, so a seed always gives the
/// same game.
pub trait Seeds {
    /// A number that differs from call to call, and from run to run.
    fn entropy(&self) -> u64;

    /// A new seed, which is short enough to read off the screen and type again.
    fn fresh(&self) -> u64 {
        self.entropy() % 1_000_000
    }
}

/// Dates scores and solves. No rule of a game depends on it.
pub trait Calendar {
    /// The seconds since 1970.
    fn now(&self) -> u64;

    /// Such a moment in the player's time zone, written like `2027-01-31 09:05`.
    fn local(&self, seconds: u64) -> String;
}
