//! Drawing many candidates, and keeping the one nearest to a level.
//!
//! Every number here helps to decide what a seed gives, so none may change.

use std::cell::RefCell;
use std::iter;
use std::sync::Arc;

use foldhash::HashMap;
use kurbo::Rect;
use parlour_core::{Rng, Size};
use parlour_maze::{Algorithm, Difficulty};

use crate::carve::carve;
use crate::draw::scale_to_fit;
use crate::mould::{Mould, Plan};
use crate::paper::MM;
use crate::{Grid, Options, PrintError, Puzzle};

/// A pencil needs this much room from the middle of one wall to the middle of the next.
const MIN_PASSAGE: f64 = 2.0 * MM;

/// If a shape has no room for the cells that it should have, it makes do with this share of them.
const ROUGHEST_SHARE: f64 = 0.4;

/// The candidates in one batch.
const CANDIDATES: usize = 32;
/// The first guess at a size. With this many cells, a good maze by the backtracker is on target.
const CELLS_PER_EFFORT: f64 = 1.6;
/// The most batches of candidates that one algorithm draws for a maze.
const MAX_ROUNDS: usize = 6;
/// Candidates of up to this many cells cost so little that the easier algorithms draw more of them.
const MAX_CHEAP_CELLS: usize = 200;
/// The search ends when an effort is within this ratio of the level's.
const NEAR_ENOUGH: f64 = 1.08;
/// An effort within this ratio of a level's is still of that level.
const WITHIN_LEVEL: f64 = 1.24;
/// If no algorithm is asked for, and the backtracker's mazes are too hard, these are tried in turn.
const EASIER: [Algorithm; 2] = [Algorithm::Kruskal, Algorithm::Prim];

/// Makes a booklet's mazes on one grid.
pub struct Grader {
    mould: Mould,
    algorithm: Option<Algorithm>,
    braid: f64,
    /// The plan of the size that was asked for, or else the smallest that is worth printing.
    smallest: Arc<Plan>,
    /// The fewest cells and the most that the difficulty may choose, unless the size is fixed.
    cells: Option<[f64; 2]>,
    plans: RefCell<HashMap<Size, Arc<Plan>>>,
}

impl Grader {
    /// Fails unless a maze fits in `room`, with passages that are wide enough for a pencil.
    pub fn new(mould: Mould, options: &Options, room: Rect) -> Result<Self, PrintError> {
        let grid = mould.grid;
        let fits = |size: Size| {
            scale_to_fit(mould.extent(size), mould.is_sideways(), room) * grid.passage()
                >= MIN_PASSAGE
        };
        let roughest = ROUGHEST_SHARE * mould.min_cells();
        let counts = iter::successors(Some(roughest), |cells| Some(cells * 1.02));
        let counts = Vec::from_iter(counts.take_while(|&cells| fits(mould.size_for(cells))));
        let &most = counts.last().ok_or(PrintError::NoRoom(grid))?;

        let (smallest, cells) = match options.size {
            Some(size) if !fits(size) => {
                let largest = mould.size_for(most);
                return Err(PrintError::TooFine {
                    size,
                    grid,
                    largest,
                });
            }
            Some(size) => {
                let is_shaped = mould.stencil.is_some();
                let too_small = PrintError::TooSmall {
                    size,
                    grid,
                    is_shaped,
                };
                (mould.plan(size).ok_or(too_small)?, None)
            }
            None => {
                // A thin shape can slip between the cells of a coarse grid.
                let planned =
                    |&cells: &f64| Some((mould.plan(mould.size_for(cells))?, Some([cells, most])));
                let least = mould.min_cells().min(most);
                let larger = counts.iter().filter(|&&cells| cells > least).step_by(16);
                let found = iter::once(&least).chain(larger).find_map(planned);
                found.ok_or(PrintError::NoRoom(grid))?
            }
        };
        Ok(Self {
            mould,
            algorithm: options.algorithm,
            braid: options.braid,
            smallest: Arc::new(smallest),
            cells,
            plans: RefCell::default(),
        })
    }

    pub fn grid(&self) -> Grid {
        self.mould.grid
    }

    /// About how many cells a maze at `level` has.
    pub fn likely_cells(&self, level: Option<usize>) -> f64 {
        match (self.cells, level.and_then(Difficulty::effort_of_level)) {
            (Some([least, most]), Some(effort)) => {
                (effort as f64 * CELLS_PER_EFFORT).clamp(least, most)
            }
            _ => self.smallest.tiling.cell_count() as f64,
        }
    }

    /// The candidate nearest to `level`. Without a level, it is the hardest.
    pub fn make(&self, level: Option<usize>, seed: u64) -> Puzzle {
        let target = level.and_then(Difficulty::effort_of_level);
        let mut search = Search {
            rng: Rng::new(seed),
            seed,
            braid: self.braid,
            target: target.map_or(f64::from(u32::MAX), |effort| effort as f64),
            best: None,
        };

        let plan = self.try_sizes(&mut search, self.likely_cells(level));

        let rounds = match plan.tiling.cell_count() {
            0..=MAX_CHEAP_CELLS => MAX_ROUNDS,
            _ => 1,
        };
        let is_too_hard =
            |best: &Puzzle| level.is_some_and(|level| best.difficulty().level() > level);
        for easier in EASIER.repeat(rounds) {
            if self.algorithm.is_none() && search.best.as_ref().is_some_and(is_too_hard) {
                search.draw(&plan, easier);
            }
        }
        search.best.expect("at least one candidate is drawn")
    }

    /// Draws candidates until one is near enough, starting with about this many `cells`. It returns
    /// the last plan that it tried.
    fn try_sizes(&self, search: &mut Search, mut cells: f64) -> Arc<Plan> {
        let mut plan = self.plan_for(cells);
        for _ in 0..MAX_ROUNDS {
            let efforts = search.draw(&plan, self.algorithm.unwrap_or_default());
            let Some([least, most]) = self.cells.filter(|_| !search.is_done()) else {
                break;
            };
            // A size that can reach the level is kept, since a smaller one may be the last level's.
            if (efforts[0] / WITHIN_LEVEL..efforts[CANDIDATES - 1]).contains(&search.target) {
                continue;
            }
            // The next size aims a good candidate, which only a quarter exceed, at the target.
            cells = (cells * search.target / efforts[CANDIDATES * 3 / 4]).clamp(least, most);

            let next = self.plan_for(cells);
            if next.size == plan.size && (cells == least || cells == most) {
                break;
            }
            plan = next;
        }
        plan
    }

    fn plan_for(&self, cells: f64) -> Arc<Plan> {
        let size = self.mould.size_for(cells);
        if self.cells.is_none() || size == self.smallest.size {
            return Arc::clone(&self.smallest);
        }
        let make = || {
            self.mould
                .plan(size)
                .map_or_else(|| Arc::clone(&self.smallest), Arc::new)
        };
        Arc::clone(self.plans.borrow_mut().entry(size).or_insert_with(make))
    }
}

struct Search {
    rng: Rng,
    seed: u64,
    braid: f64,
    target: f64,
    best: Option<Puzzle>,
}

impl Search {
    /// Draws a batch of candidates. It returns their efforts, in rising order.
    fn draw(&mut self, plan: &Arc<Plan>, algorithm: Algorithm) -> [f64; CANDIDATES] {
        let mut efforts = [0; CANDIDATES];
        for effort in &mut efforts {
            let candidate =
                Puzzle::new(carve(plan, algorithm, self.braid, &mut self.rng), self.seed);
            *effort = candidate.difficulty().effort();

            if (self.best.as_ref()).is_none_or(|best| self.miss(&candidate) < self.miss(best)) {
                self.best = Some(candidate);
            }
        }
        efforts.sort_unstable();
        efforts.map(|effort| effort as f64)
    }

    fn is_done(&self) -> bool {
        self.best
            .as_ref()
            .is_some_and(|best| self.miss(best) <= NEAR_ENOUGH)
    }

    /// The ratio by which `candidate` misses the target, which is 1 at best.
    fn miss(&self, candidate: &Puzzle) -> f64 {
        let ratio = candidate.difficulty().effort() as f64 / self.target;
        ratio.max(1.0 / ratio) * if is_dull(candidate) { 2.0 } else { 1.0 }
    }
}

/// Whether a small maze has missed the point of its grid: a woven one that has no crossing, or a
/// round one whose route goes almost straight to the centre.
fn is_dull(candidate: &Puzzle) -> bool {
    let maze = &candidate.passages;
    match candidate.grid() {
        Grid::Weave => maze.tunnel_count() == 0,
        Grid::Round => {
            let [rim, _] = maze.tiling().sides[maze.plan.entrance].ends;
            let rings = rim.to_vec2().length_squared().sqrt().round();
            (candidate.route.len() as f64) < 2.0 * rings
        }
        _ => false,
    }
}
