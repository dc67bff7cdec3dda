//! Pause and speed, for everything that plays by itself.

use std::time::Duration;

use super::Pacer;

#[derive(Clone, Copy, Debug)]
pub struct Playback {
    /// The speeds to choose from, in steps a second, with the slowest first.
    rates: &'static [u32],
    chosen: usize,
    pub is_paused: bool,
    pacer: Pacer,
}

impl Playback {
    /// Starts at the slowest of `rates` that is at least `rate`, or at the fastest if none is.
    pub fn new(rates: &'static [u32], rate: u32) -> Self {
        Self {
            rates,
            chosen: rates
                .partition_point(|&each| each < rate)
                .min(rates.len() - 1),
            is_paused: false,
            pacer: Pacer::default(),
        }
    }

    pub fn rate(&self) -> u32 {
        self.rates[self.chosen]
    }

    /// Moves `by` places along the list of rates. A negative number slows it down.
    pub fn change_speed(&mut self, by: isize) {
        self.chosen = self
            .chosen
            .saturating_add_signed(by)
            .min(self.rates.len() - 1);
    }

    pub fn toggle_pause(&mut self) {
        self.is_paused = !self.is_paused;
    }

    pub fn wake_after(&self) -> Option<Duration> {
        (!self.is_paused).then(|| self.pacer.wait(self.interval()))
    }

    /// How many steps are due, now that `elapsed` more has passed.
    pub fn steps(&mut self, elapsed: Duration) -> u32 {
        match self.is_paused {
            true => 0,
            false => self.pacer.steps(elapsed, self.interval()),
        }
    }

    /// How much of the time to the next step has passed, from 0 to 1.
    pub fn fraction(&self) -> f32 {
        self.pacer.fraction(self.interval())
    }

    fn interval(&self) -> Duration {
        Duration::from_secs(1) / self.rate()
    }
}
