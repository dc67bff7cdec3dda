//! The `--jobs` flag, and a way to do work on many threads and get its results in order.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

use anyhow::{Context, Result};
use clap::Args;
use rayon::{ThreadPool, ThreadPoolBuilder};

#[derive(Args, Clone, Copy)]
pub struct Jobs {
    /// How many threads to use [default: all cores]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZeroUsize>,
}

impl Jobs {
    pub fn count(self) -> usize {
        const MAX_JOBS_PER_CORE: usize = 8;

        let cores = thread::available_parallelism().map_or(1, NonZeroUsize::get);
        self.jobs
            .map_or(cores, |jobs| jobs.get().min(MAX_JOBS_PER_CORE * cores))
    }

    pub fn pool(self) -> Result<ThreadPool> {
        let builder = ThreadPoolBuilder::new().num_threads(self.count());
        builder
            .build()
            .context("cannot start the threads; try fewer --jobs")
    }
}

/// Calls `work` for each number below `count`, and passes the results to `deliver` in that order,
/// each as early as possible. When no numbers are left, an idle thread can help with any parallel
/// work inside the calls that are still running.
pub fn in_order<R: Send>(
    pool: &ThreadPool,
    count: usize,
    work: impl Fn(usize) -> R + Sync,
    mut deliver: impl FnMut(usize, R) -> Result<()>,
) -> Result<()> {
    /// The threads pause when this many results are waiting for `deliver`, so that a slow reader of
    /// the output does not make them pile up in memory.
    const MAX_WAITING_RESULTS: usize = 1024;

    let (next, work) = (&AtomicUsize::new(0), &work);

    pool.in_place_scope(|scope| {
        let (sender, receiver) = mpsc::sync_channel(MAX_WAITING_RESULTS);
        scope.spawn_broadcast(move |_, _| {
            loop {
                let index = next.fetch_add(1, Ordering::Relaxed);
                if index >= count || sender.send((index, work(index))).is_err() {
                    return;
                }
            }
        });

        let mut early = BTreeMap::new();
        let mut due = 0;
        for (index, result) in receiver {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                deliver(due, result)?;
                due += 1;
            }
        }
        Ok(())
    })
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use anyhow::bail;

    use super::*;

    #[test]
    fn work_waits_for_a_slow_reader_and_ends_with_it() {
        let pool = ThreadPoolBuilder::new().num_threads(1).build().unwrap();
        let done = AtomicUsize::new(0);
        let work = |_| done.fetch_add(1, Ordering::Relaxed);

        let result = in_order(&pool, usize::MAX, work, |_, _| {
            thread::sleep(Duration::from_millis(50));
            bail!("the reader has gone")
        });
        assert!(result.is_err());
        assert!(done.into_inner() <= 1026);
    }
}
