//! Stops playing a student's bot that keeps timing out, since each such run takes seconds.

use std::sync::atomic::{AtomicUsize, Ordering};

use parlour_judge::{Outcome, Verdict};

use super::source::RunResult;

pub struct Timeouts {
    /// How many in a row are enough. With none, every run is played.
    limit: Option<usize>,
    /// For each bot, how many of its latest runs have timed out.
    streaks: Vec<AtomicUsize>,
}

impl Timeouts {
    pub fn new(bots: usize, limit: Option<usize>) -> Self {
        Self {
            limit,
            streaks: (0..bots).map(|_| AtomicUsize::new(0)).collect(),
        }
    }

    /// What each further run of `bot` counts as, once it has been given up on.
    pub fn unplayed(&self, bot: usize) -> Option<RunResult> {
        let limit = self
            .limit
            .filter(|&limit| self.streaks[bot].load(Ordering::Relaxed) >= limit)?;
        let mut outcome = Outcome::not_started(format!(
            "it had timed out {limit} times in a row, so its other games were not played"
        ));
        outcome.verdict = Verdict::Timeout;
        Some(outcome.into())
    }

    /// Takes each bot's results in their order, and returns what to report. A run that another
    /// thread had already begun is dropped, so that the report does not depend on `--jobs`.
    pub fn count(&self, bot: usize, played: RunResult) -> RunResult {
        if let Some(unplayed) = self.unplayed(bot) {
            return unplayed;
        }
        if played.outcome.verdict == Verdict::Timeout && !played.have_ghosts_failed {
            self.streaks[bot].fetch_add(1, Ordering::Relaxed);
        } else {
            self.streaks[bot].store(0, Ordering::Relaxed);
        }
        played
    }
}
