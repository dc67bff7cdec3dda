//! Keeps an animation at its speed, however often it is drawn.

use std::time::Duration;

/// After a long delay, an animation catches up by at most this much time, so that it does not jump
/// far ahead.
const MAX_CATCH_UP: Duration = Duration::from_millis(250);
/// However fast an animation runs, it is drawn no more often than this.
const MIN_FRAME_TIME: Duration = Duration::from_millis(16);

/// Turns the time that has passed into a whole number of steps.
#[derive(Clone, Copy, Debug, Default)]
pub struct Pacer {
    owed: Duration,
}

impl Pacer {
    /// How many steps of `interval` are due, now that `elapsed` more has passed.
    pub fn steps(&mut self, elapsed: Duration, interval: Duration) -> u32 {
        self.owed = (self.owed + elapsed).min(interval + MAX_CATCH_UP);
        let steps = (self.owed.as_nanos() / interval.as_nanos().max(1)) as u32;
        self.owed -= interval * steps;
        steps
    }

    /// How much of the time to the next step has passed, from 0 to 1.
    pub fn fraction(&self, interval: Duration) -> f32 {
        self.owed.div_duration_f32(interval).min(1.0)
    }

    /// How long to wait before drawing the next frame.
    pub fn wait(&self, interval: Duration) -> Duration {
        interval.max(MIN_FRAME_TIME).saturating_sub(self.owed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_time_is_lost_except_in_a_stall() {
        let (mut pacer, interval) = (Pacer::default(), Duration::from_millis(50));
        let steps = [30, 30, 30, 110, 60_000]
            .map(|millis| pacer.steps(Duration::from_millis(millis), interval));
        assert_eq!(steps, [0, 1, 0, 3, 6]);
    }
}
