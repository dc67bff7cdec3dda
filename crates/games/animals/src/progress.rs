//! Reports the progress of a long task to an observer, which is a closure that can also cancel it.

use std::ops::ControlFlow;

/// Each pass is reported in this many steps, however long it is.
const STEPS: usize = 1000;

/// The observer has asked for the work to stop.
pub(crate) struct Cancelled;

/// An observer that lets the work run to its end.
pub(crate) fn unobserved(_done: usize, _total: usize) -> ControlFlow<()> {
    ControlFlow::Continue(())
}

/// The progress of work that makes several passes over its data, each taking about as long.
pub(crate) struct Progress<'a> {
    observer: Box<dyn FnMut(usize, usize) -> ControlFlow<()> + 'a>,
    passes: usize,
    finished_passes: usize,
    /// How much of this pass must be done before the observer is called again.
    next_report: usize,
}

impl<'a> Progress<'a> {
    pub fn new(passes: usize, observer: impl FnMut(usize, usize) -> ControlFlow<()> + 'a) -> Self {
        Self {
            observer: Box::new(observer),
            passes,
            finished_passes: 0,
            next_report: 0,
        }
    }

    /// Notes that `done` of this pass's `total` is done. It is cheap enough to call for every line.
    #[inline]
    pub fn at(&mut self, done: usize, total: usize) -> Result<(), Cancelled> {
        if done < self.next_report {
            return Ok(());
        }
        let step = total.div_ceil(STEPS).max(1);
        self.next_report = done + step;

        let steps = self.finished_passes * STEPS + done / step;
        match (self.observer)(steps, self.passes * STEPS) {
            ControlFlow::Continue(()) => Ok(()),
            ControlFlow::Break(()) => Err(Cancelled),
        }
    }

    pub fn finish_pass(&mut self) {
        self.finished_passes += 1;
        self.next_report = 0;
    }
}
