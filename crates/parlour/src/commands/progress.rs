//! The progress bar, which shows on standard error if that is a terminal and the work is slow.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// Work that is done sooner than this shows nothing.
const PATIENCE: Duration = Duration::from_millis(300);

pub struct Progress {
    bar: ProgressBar,
    start: Instant,
}

impl Progress {
    pub fn new(doing: &'static str, total: usize) -> Self {
        let style = ProgressStyle::with_template("{msg} {bar:40.yellow/black} {percent:>3}%");
        let style = style
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("━━─");
        let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden());
        Self {
            bar: bar.with_style(style).with_message(doing),
            start: Instant::now(),
        }
    }

    pub fn add(&self, done: usize) {
        if self.bar.is_hidden() && self.start.elapsed() > PATIENCE {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(done as u64);
    }

    pub fn set(&self, done: usize, total: usize) {
        self.bar.set_length(total as u64);
        self.bar.set_position(done as u64);
        self.add(0);
    }

    /// Takes the bar away while `print` runs.
    pub fn aside<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    /// Something to call for each unit of work, however small.
    pub fn counter(&self) -> impl FnMut() {
        const BATCH: usize = 1 << 16;

        let mut count = 0_usize;
        move || {
            count += 1;
            if count.is_multiple_of(BATCH) {
                self.add(BATCH);
            }
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.bar.finish_and_clear();
    }
}
