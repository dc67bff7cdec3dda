//! The threads that a search may use. Without the `rayon` feature there is only the caller's.

#[cfg(feature = "rayon")]
pub(super) fn count() -> usize {
    rayon::current_num_threads()
}

#[cfg(not(feature = "rayon"))]
pub(super) fn count() -> usize {
    1
}

/// Runs `work` once for each thread, and waits for all of them.
#[cfg(feature = "rayon")]
pub(super) fn run_on_each(work: impl Fn() + Sync) {
    rayon::scope(|scope| {
        for _ in 1..count() {
            scope.spawn(|_| work());
        }
        work();
    });
}

#[cfg(not(feature = "rayon"))]
pub(super) fn run_on_each(work: impl Fn()) {
    work();
}
