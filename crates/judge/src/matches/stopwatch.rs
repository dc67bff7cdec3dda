//! The only place where a match reads the time.
//!
//! In a build with neither processes nor threads, a bot either answers before the judge goes on or
//! reports its own time, so there is nothing to time. The stopwatch then stays at zero without
//! reading the system clock, which WebAssembly does not have.

use std::time::{Duration, Instant};

const CAN_WAIT_FOR_BOTS: bool = cfg!(any(feature = "processes", feature = "rayon"));

#[derive(Clone, Copy)]
pub(super) struct Stopwatch(Option<Instant>);

impl Stopwatch {
    pub fn start() -> Self {
        Self(CAN_WAIT_FOR_BOTS.then(Instant::now))
    }

    pub fn elapsed(self) -> Duration {
        self.0.map_or(Duration::ZERO, |start| start.elapsed())
    }
}
