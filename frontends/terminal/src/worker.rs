//! Does the games' slow work on threads, so that the screen never waits for it.

use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use parlour_play::pacman::loader::LoadJob;
use parlour_play::platform::Worker;
use parlour_play::slide::AdviceJob;
use parlour_slide::{Solver, TableKind};

use crate::disk::TableCache;

pub struct ThreadWorker {
    pub tables: TableCache,
}

impl Worker for ThreadWorker {
    fn advise(&self, job: AdviceJob) {
        let tables = self.tables.clone();
        thread::spawn(move || job.run(|kind| solver_for(kind, &tables)));
    }

    fn load(&self, job: LoadJob, patience: Duration) {
        start_and_wait(patience, |on_progress| job.run(on_progress));
    }
}

/// Loads a solver from the cache, or builds its tables. It returns `None` for a board that is too
/// large for the optimal solver.
fn solver_for(kind: TableKind, cache: &TableCache) -> Option<Solver> {
    if let Ok(Some(solver)) = cache.load(kind) {
        return Some(solver);
    }
    let solver = Solver::new(kind.size()).ok()?;
    // If the tables cannot be cached, they are built again next time, which only delays a hint.
    let _ = cache.save(&solver, |_, _| {});
    Some(solver)
}

/// Starts `work` on a thread. Returns when it ends, or when it reports progress after `patience` has
/// run out. So work that is too short to report any progress is always waited for.
fn start_and_wait(patience: Duration, work: impl FnOnce(&dyn Fn()) + Send + 'static) {
    let (sender, reports) = mpsc::channel();
    // Sending fails once the wait is over, which does not matter.
    thread::spawn(move || work(&|| _ = sender.send(())));

    let start = Instant::now();
    while reports.recv().is_ok() && start.elapsed() < patience {}
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::RecvTimeoutError;

    use super::*;

    #[test]
    fn work_that_ends_within_the_patience_is_waited_for() {
        let (sender, results) = mpsc::channel();
        start_and_wait(Duration::MAX, move |on_progress| {
            on_progress();
            thread::sleep(Duration::from_millis(50));
            sender.send("done").unwrap();
        });
        assert_eq!(results.try_recv(), Ok("done"));
    }

    #[test]
    fn longer_work_is_left_running() {
        let (release, released) = mpsc::channel();
        let (sender, results) = mpsc::channel();
        start_and_wait(Duration::from_millis(20), move |on_progress| {
            for _ in 0..10_000 {
                match released.recv_timeout(Duration::from_millis(2)) {
                    Err(RecvTimeoutError::Timeout) => on_progress(),
                    _ => return sender.send("released").unwrap(),
                }
            }
        });

        release.send(()).unwrap();
        assert_eq!(results.recv(), Ok("released"));
    }
}
