//! The program's one source of chance. The games themselves take seeds.

use std::hash::{BuildHasher, RandomState};

/// Seeds that the program picks are short enough to read off the screen and type again.
const SEEDS: u64 = 1_000_000;

/// A seed that differs from run to run.
pub fn fresh() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}
