//! The IDA* search. It goes depth first, but handles a batch of boards at a time.
//!
//! Every batch keeps the order of the moves, so a pass finds the solution that sorts first, however
//! many threads share the work.

use std::ops::ControlFlow;
use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};

use super::expand::{BATCH, Expander};
use super::moves::Move;
use super::node::Node;
use super::{Solver, threads};
use crate::SearchProgress;

/// Each thread calls the observer after about this many nodes.
const NODES_PER_REPORT: u64 = 1 << 16;
/// A pass is shared between threads once the earlier passes have looked at this many boards.
const MIN_NODES_TO_SHARE: u64 = 1 << 15;
/// A shared pass is cut into at least this many parts, with [`BOARDS_PER_PART`] boards in each.
const MIN_PARTS: usize = 128;
const BOARDS_PER_PART: usize = 32;

type Observer<'a> = &'a (dyn Fn(SearchProgress) -> ControlFlow<()> + Sync);

pub(super) struct Search<'a> {
    solver: &'a Solver,
    observer: Observer<'a>,
    nodes: AtomicU64,
    is_cancelled: AtomicBool,
}

/// A solution that is being traced back from the goal. It has the moves so far, last first, and the
/// index of the board that they start from.
struct Found {
    moves: Vec<Move>,
    start: usize,
}

impl Found {
    /// Steps back from a board among `children` to its parent, in the batch at `batch_start`.
    fn step_back(&mut self, children: &[Node], batch_start: usize) {
        let child = &children[self.start];
        self.moves.push(child.last);
        self.start = batch_start + usize::from(child.parent);
    }
}

impl<'a> Search<'a> {
    pub fn new(solver: &'a Solver, observer: Observer<'a>) -> Self {
        Self {
            solver,
            observer,
            nodes: AtomicU64::new(0),
            is_cancelled: AtomicBool::new(false),
        }
    }

    pub fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    pub fn is_cancelled(&self) -> bool {
        self.is_cancelled.load(Relaxed)
    }

    /// Finds a shortest solution of `root`. The same board always gets the same one. Returns `None`
    /// if the search is cancelled.
    pub fn run(&self, root: Node) -> Option<Vec<Move>> {
        let mut worker = Worker::new(self, Pass::default());
        let [one, other] = root.estimates;

        // Each move changes the estimate by one. So if the estimate is even then every solution's
        // length is even, and likewise if it is odd. That is why the length grows in steps of two.
        for pass in (one.max(other)..u8::MAX).step_by(2).flat_map(Pass::all) {
            worker.pass = pass;
            let found = if self.nodes() >= MIN_NODES_TO_SHARE && threads::count() > 1 {
                self.share(&mut worker, &[root], pass.length)
            } else {
                worker.descend(&[root], pass.length, &|| false)
            };
            worker.report();

            if let Some(Found { mut moves, .. }) = found {
                moves.reverse();
                return Some(moves);
            }
            if self.is_cancelled() {
                break;
            }
        }
        None
    }

    /// Searches breadth first until there are enough boards to share between threads.
    fn share(&self, worker: &mut Worker, boards: &[Node], moves_left: u8) -> Option<Found> {
        if boards.is_empty() || moves_left == 0 {
            return worker.descend(boards, moves_left, &|| false);
        }
        if boards.len() >= MIN_PARTS * BOARDS_PER_PART {
            return self.hand_out(boards, worker.pass, moves_left);
        }

        let mut children = Vec::new();
        let mut batch_starts = Vec::new();
        for (start, batch) in (0..).step_by(BATCH).zip(boards.chunks(BATCH)) {
            worker.expand(batch, moves_left, &mut children);
            batch_starts.resize(children.len(), start);
        }

        let mut found = self.share(worker, &children, moves_left - 1)?;
        found.step_back(&children, batch_starts[found.start]);
        Some(found)
    }

    /// Lets every idle thread take parts of `boards`, in order.
    fn hand_out(&self, boards: &[Node], pass: Pass, moves_left: u8) -> Option<Found> {
        let next_start = AtomicUsize::new(0);
        let solved_start = AtomicUsize::new(boards.len());
        let solutions = Mutex::new(Vec::new());

        let work = || {
            let mut worker = Worker::new(self, pass);
            loop {
                let start = next_start.fetch_add(BOARDS_PER_PART, Relaxed);
                let is_needless = || solved_start.load(Relaxed) <= start;
                if is_needless() || self.is_cancelled() {
                    return worker.report();
                }

                let part = &boards[start..boards.len().min(start + BOARDS_PER_PART)];
                if let Some(mut found) = worker.descend(part, moves_left, &is_needless) {
                    found.start += start;
                    solved_start.fetch_min(start, Relaxed);
                    solutions.lock().expect("no holder panics").push(found);
                }
            }
        };
        threads::run_on_each(work);

        // A cancelled search returns nothing, because it may have skipped a solution that sorts
        // earlier.
        let solutions = solutions.into_inner().expect("no holder panics");
        let first = solutions.into_iter().min_by_key(|found| found.start);
        first.filter(|_| !self.is_cancelled())
    }
}

/// One search through the tree, for a solution of one length.
///
/// Far from the goal, the boards on a real solution nearly always have estimates well below the
/// moves that are left. Most boards in the tree have estimates that only just fit. So each full
/// pass comes after a trial pass, which skips the boards that only just fit. A trial pass is small,
/// and often finds the solution.
#[derive(Clone, Copy, Default)]
struct Pass {
    length: u8,
    is_trial: bool,
}

impl Pass {
    /// With this many moves left, a trial pass keeps a board only if its estimate is at least two
    /// below the moves left. That margin grows by two for each further [`Self::SPARE_EVERY`] moves.
    const SPARE_FROM: u8 = 30;
    const SPARE_EVERY: u8 = 16;

    fn all(length: u8) -> impl Iterator<Item = Self> {
        let passes = [true, false].map(|is_trial| Self { length, is_trial });
        passes
            .into_iter()
            .filter(|pass| !pass.is_trial || pass.length > Self::SPARE_FROM)
    }

    /// The highest estimate that a board may have.
    fn max_estimate(self, moves_left: u8) -> u8 {
        match moves_left.checked_sub(Self::SPARE_FROM) {
            Some(beyond) if self.is_trial => moves_left - 2 * (1 + beyond / Self::SPARE_EVERY),
            _ => moves_left,
        }
    }
}

/// One thread's share of a search.
struct Worker<'a> {
    search: &'a Search<'a>,
    expander: Box<Expander<'a>>,
    /// Lists for the children of a batch, which are reused to save allocations.
    spare_lists: Vec<Vec<Node>>,
    pass: Pass,
}

impl<'a> Worker<'a> {
    fn new(search: &'a Search<'a>, pass: Pass) -> Self {
        let solver = search.solver;
        Self {
            search,
            expander: Box::new(Expander::new(&solver.scheme, solver.bits())),
            spare_lists: Vec::new(),
            pass,
        }
    }

    /// Searches depth first from `boards`. It recurses once for each move, so it goes fewer than
    /// 256 calls deep.
    fn descend(
        &mut self,
        boards: &[Node],
        moves_left: u8,
        is_needless: &dyn Fn() -> bool,
    ) -> Option<Found> {
        if moves_left == 0 || boards.is_empty() {
            return boards.first().map(|_| Found {
                moves: Vec::new(),
                start: 0,
            });
        }

        let mut children = self.spare_lists.pop().unwrap_or_default();
        let mut found = None;
        for (start, batch) in (0..).step_by(BATCH).zip(boards.chunks(BATCH)) {
            if self.expander.nodes >= NODES_PER_REPORT {
                self.report();
            }
            if self.search.is_cancelled() || is_needless() {
                break;
            }

            children.clear();
            self.expand(batch, moves_left, &mut children);
            found = self.descend(&children, moves_left - 1, is_needless);
            if let Some(found) = &mut found {
                found.step_back(&children, start);
                break;
            }
        }
        self.spare_lists.push(children);
        found
    }

    fn expand(&mut self, batch: &[Node], moves_left: u8, children: &mut Vec<Node>) {
        self.expander
            .expand(batch, self.pass.max_estimate(moves_left - 1), children);
    }

    fn report(&mut self) {
        let more = std::mem::take(&mut self.expander.nodes);
        let progress = SearchProgress {
            nodes: self.search.nodes.fetch_add(more, Relaxed) + more,
            at_least: self.pass.length.into(),
        };
        if (self.search.observer)(progress).is_break() {
            self.search.is_cancelled.store(true, Relaxed);
        }
    }
}
