//! Random seeds. All of the program's randomness starts here, since the games only take seeds.

use std::hash::{BuildHasher, RandomState};
use std::rc::Rc;

use parlour_play::platform::Seeds;

struct SystemSeeds;

impl Seeds for SystemSeeds {
    fn entropy(&self) -> u64 {
        RandomState::new().hash_one(())
    }
}

/// A seed that differs from run to run.
pub fn fresh() -> u64 {
    SystemSeeds.fresh()
}

/// A source of such seeds, for a game that will need more of them.
pub fn source() -> Rc<dyn Seeds> {
    Rc::new(SystemSeeds)
}
