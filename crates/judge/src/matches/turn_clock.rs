//! How much of its turn a bot has used.
//!
//! Only the time that the judge spends waiting for the bot counts, not the time that it spends
//! handling the bot's lines. A bot that prints endlessly without answering hardly makes the judge
//! wait, so its turn is ended by a limit on the number of lines instead.

use std::time::Duration;

/// A mouse gets one more turn's worth of time for this many drawing commands. Sending them through
/// a pipe takes time that depends on how busy the machine is, which is not the mouse's fault.
const DRAWINGS_FOR_A_TURN: u32 = 200_000;
/// Drawing commands beyond this many earn no time, so that a mouse which draws for ever is stopped.
const MAX_PAID_DRAWINGS: u32 = 2_000_000;
/// A turn may have this many lines for each whole second of its limit. A limit below a second
/// counts as one.
const MAX_LINES_A_SECOND: u64 = 10_000_000;

pub(super) struct TurnClock {
    /// The time allowed for an ordinary turn. `limit` is for this turn, which may have extra time.
    usual_limit: Duration,
    pub limit: Duration,
    /// The time since the turn began, whether the bot or the judge used it.
    pub elapsed: Duration,
    waited: Duration,
    /// What `waited` was when the last line came.
    last_heard: Option<Duration>,
    lines: u64,
    paid_drawings: u32,
}

impl TurnClock {
    pub fn new(usual_limit: Duration, extra: Duration) -> Self {
        Self {
            usual_limit,
            limit: usual_limit.saturating_add(extra),
            elapsed: Duration::ZERO,
            waited: Duration::ZERO,
            last_heard: None,
            lines: 0,
            paid_drawings: 0,
        }
    }

    pub fn add_wait(&mut self, wait: Duration) {
        self.waited = self.waited.saturating_add(wait);
    }

    /// Counts a line that did not end the turn.
    pub fn add_line(&mut self, is_drawing: bool) {
        self.lines += 1;
        self.last_heard = Some(self.waited);
        self.paid_drawings = MAX_PAID_DRAWINGS.min(self.paid_drawings + u32::from(is_drawing));
    }

    pub fn time_left(&self) -> Duration {
        let earned = (self.usual_limit / DRAWINGS_FOR_A_TURN).saturating_mul(self.paid_drawings);
        self.limit
            .saturating_add(earned)
            .saturating_sub(self.waited)
    }

    /// How many lines the turn has had, if that is too many.
    pub fn excess_lines(&self) -> Option<u64> {
        let max_lines = MAX_LINES_A_SECOND.saturating_mul(self.usual_limit.as_secs().max(1));
        (self.lines >= max_lines).then_some(self.lines)
    }

    /// Whether the bot sent a line recently, which means within a quarter of an ordinary turn's
    /// time.
    pub fn is_talking(&self) -> bool {
        self.last_heard
            .is_some_and(|then| self.waited - then < self.usual_limit / 4)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SECOND: Duration = Duration::from_secs(1);

    #[test]
    fn drawing_earns_time_up_to_a_bound_and_other_lines_earn_none() {
        let after = |lines: u64, is_drawing| {
            let mut clock = TurnClock::new(SECOND, Duration::ZERO);
            (0..lines).for_each(|_| clock.add_line(is_drawing));
            (clock.time_left(), clock.excess_lines())
        };
        assert_eq!(after(400_000, false), (SECOND, None));
        assert_eq!(after(400_000, true), (3 * SECOND, None));
        assert_eq!(after(10_000_000, true), (11 * SECOND, Some(10_000_000)));
    }

    #[test]
    fn a_bot_that_has_fallen_silent_is_not_talking() {
        let mut clock = TurnClock::new(SECOND, Duration::ZERO);
        assert!(!clock.is_talking());
        clock.add_line(true);
        assert!(clock.is_talking());
        clock.add_wait(SECOND);
        assert!(!clock.is_talking());
    }
}
