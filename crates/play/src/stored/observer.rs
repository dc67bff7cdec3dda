//! Following the reading or saving of a large file.

use std::ops::ControlFlow;

/// What is told how much is done, and of what total.
pub trait Observer: FnMut(usize, usize) -> ControlFlow<()> {}

impl<F: FnMut(usize, usize) -> ControlFlow<()>> Observer for F {}

pub fn unobserved(_done: usize, _total: usize) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
