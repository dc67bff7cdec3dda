//! Reports progress while a large file is read or saved.

use std::ops::ControlFlow;

/// A closure that is told how much of the work is done, and how much there is. It can cancel the
/// work.
pub trait Observer: FnMut(usize, usize) -> ControlFlow<()> {}

impl<F: FnMut(usize, usize) -> ControlFlow<()>> Observer for F {}

pub fn unobserved(_done: usize, _total: usize) -> ControlFlow<()> {
    ControlFlow::Continue(())
}
