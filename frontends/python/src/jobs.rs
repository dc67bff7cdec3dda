//! Runs long work so that other Python threads go on, and Ctrl-C is heard.

use std::collections::HashMap;
use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{process, thread};

use anyhow::anyhow;
use pyo3::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::{Result, require};

const SIGNAL_CHECK_TIME: Duration = Duration::from_millis(30);
/// Work on fewer tiles than this takes too little time to be worth a thread.
const MIN_LONG_TILES: usize = 1 << 23;
const MAX_THREADS: usize = 1024;

/// Tells work that nobody is waiting for it any more.
#[derive(Clone, Default)]
pub struct Stop(Arc<AtomicBool>);

impl Stop {
    #[inline]
    pub fn check(&self) -> ControlFlow<()> {
        match self.0.load(Ordering::Relaxed) {
            true => ControlFlow::Break(()),
            false => ControlFlow::Continue(()),
        }
    }
}

/// Runs `work` on a thread of its own, since only the main thread hears signals. On Ctrl-C this
/// returns at once, and leaves the work to notice its [`Stop`] or to run out.
pub fn run<T: Send + 'static>(
    py: Python<'_>,
    work: impl FnOnce(&Stop) -> anyhow::Result<T> + Send + 'static,
) -> Result<T> {
    let (stop, (sender, receiver)) = (Stop::default(), mpsc::channel());
    let workers_stop = stop.clone();
    thread::Builder::new().spawn(move || sender.send(work(&workers_stop)))?;

    py.detach(move || {
        loop {
            match receiver.recv_timeout(SIGNAL_CHECK_TIME) {
                Ok(result) => return Ok(result?),
                Err(RecvTimeoutError::Disconnected) => {
                    return Err(anyhow!("the work failed").into());
                }
                Err(RecvTimeoutError::Timeout) => {}
            }
            if let Err(interruption) = Python::attach(|py| py.check_signals()) {
                stop.0.store(true, Ordering::Relaxed);
                return Err(interruption.into());
            }
        }
    })
}

/// As [`run`], for work on a maze of so many `tiles`. Short work gets no [`Stop`].
pub fn run_on_tiles<T: Send + 'static>(
    py: Python<'_>,
    tiles: usize,
    work: impl FnOnce(Option<&Stop>) -> anyhow::Result<T> + Send + 'static,
) -> Result<T> {
    match tiles {
        ..MIN_LONG_TILES => Ok(py.detach(|| work(None))?),
        _ => run(py, |stop| work(Some(stop))),
    }
}

/// For work that stays on the caller's thread, without the GIL. It fails once Ctrl-C has been
/// pressed, and is cheap enough to call often.
pub fn signal_check() -> impl FnMut() -> anyhow::Result<()> {
    let mut last_check = Instant::now();
    move || {
        if last_check.elapsed() >= SIGNAL_CHECK_TIME {
            Python::attach(|py| py.check_signals())?;
            last_check = Instant::now();
        }
        Ok(())
    }
}

/// A pool of so many `threads`, or of one for each core.
///
/// A process made by `fork` has its parent's pools but not their threads, and would wait on them
/// for ever. So each process has its own, and rayon's global pool is never used.
pub fn pool(_: Python<'_>, threads: Option<usize>) -> Result<Arc<ThreadPool>> {
    type Pools = HashMap<(u32, Option<usize>), Arc<ThreadPool>>;
    // It is locked only while the GIL is held, so no `fork` can come in between.
    static POOLS: LazyLock<Mutex<Pools>> = LazyLock::new(Mutex::default);

    if let Some(threads) = threads {
        require((1..=MAX_THREADS).contains(&threads), || {
            format!("threads is {threads}, but it must be from 1 to {MAX_THREADS}")
        })?;
    }
    let mut pools = POOLS.lock().unwrap_or_else(PoisonError::into_inner);
    let key = (process::id(), threads);
    if let Some(pool) = pools.get(&key) {
        return Ok(Arc::clone(pool));
    }

    let pool = Arc::new(
        ThreadPoolBuilder::new()
            .num_threads(threads.unwrap_or(0))
            .build()?,
    );
    pools.insert(key, Arc::clone(&pool));
    Ok(pool)
}
