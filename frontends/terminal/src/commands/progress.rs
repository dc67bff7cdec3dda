//! The progress bar, which shows on standard error if that is a terminal and the work is slow.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// The bar first appears after this long, so quick work shows none. It is then redrawn this often.
const REDRAW_INTERVAL: Duration = Duration::from_millis(300);

pub struct Progress {
    bar: ProgressBar,
    /// The thread that shows the bar even while one step takes long. Dropping the sender ends it.
    timer: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub fn new(label: &'static str, total: usize) -> Self {
        Self::with_template(
            label,
            total,
            "{msg} {bar:40.yellow/black} {percent:>3}% {elapsed}",
        )
    }

    /// Makes a bar for work whose length is not known in advance. It shows only the time so far.
    pub fn of_unknown_length(label: &'static str) -> Self {
        Self::with_template(label, 0, "{msg} {elapsed}")
    }

    fn with_template(label: &'static str, total: usize, template: &str) -> Self {
        let style = ProgressStyle::with_template(template)
            .unwrap_or_else(|_| ProgressStyle::default_bar())
            .progress_chars("━━─");
        let bar = ProgressBar::with_draw_target(Some(total as u64), ProgressDrawTarget::hidden())
            .with_style(style)
            .with_message(label);

        let timer = io::stderr().is_terminal().then(|| start_timer(bar.clone()));
        Self {
            bar,
            timer: timer.flatten(),
        }
    }

    pub fn add(&self, done: usize) {
        self.bar.inc(done as u64);
    }

    pub fn set(&self, done: usize, total: usize) {
        self.bar.set_length(total as u64);
        self.bar.set_position(done as u64);
    }

    /// Hides the bar while `print` runs, so that the two do not get mixed up on the terminal.
    pub fn while_hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        self.bar.suspend(print)
    }

    /// Returns a function to call after each unit of work. It updates the bar only now and then, so
    /// it is cheap enough for an inner loop.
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

fn start_timer(bar: ProgressBar) -> Option<(Sender<()>, JoinHandle<()>)> {
    let (sender, receiver) = mpsc::channel();
    let show = move || {
        while receiver.recv_timeout(REDRAW_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            if bar.is_hidden() {
                bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            bar.tick();
        }
    };
    Some((sender, thread::Builder::new().spawn(show).ok()?))
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((sender, thread)) = self.timer.take() {
            drop(sender);
            // A panic in that thread can only have spoiled the bar, so it is ignored.
            let _ = thread.join();
        }
        self.bar.finish_and_clear();
    }
}
