//! Short solutions for boards of any size, without tables to build or keep.
//!
//! A first beam search (see [`beam`]) brings the tiles home one at a time, and always finds a
//! solution. A second, which brings all tiles home at once, then shortens the ending. On a small or
//! easy board it replaces the whole solution.

mod all_at_once;
mod beam;
mod distances;
mod subgoal;
mod tile_by_tile;

use std::fmt;
use std::ops::ControlFlow;

use parlour_core::Direction;

use self::all_at_once::AllAtOnce;
use self::beam::Guide;
use self::subgoal::Subgoal;
use self::tile_by_tile::TileByTile;
use crate::orientation::Orientation;
use crate::{Board, Goal, SearchProgress, Solution, SolveError};

/// A search's effort is the number of boards that it keeps at a time (its width) times the length
/// of the solution. This much effort takes under half a second.
const USUAL_EFFORT: usize = 1_200_000;
/// Limits on a search's effort, and on the tiles in all the boards that it keeps. At either limit
/// it needs some hundreds of megabytes.
const MAX_EFFORT: usize = 48_000_000;
const MAX_BEAM_TILES: usize = 1 << 24;

/// The all-at-once search hardly ever fails on a board whose [`lower_bound`] is at most this.
const SAFE_REACH: usize = 100;
/// Up to this lower bound the all-at-once search still often succeeds, and when it does, it saves
/// more moves.
const BOLD_REACH: usize = 250;

/// A short solution for a board of any size, in about half a second at most.
///
/// It stops after a fixed amount of work and not after a fixed time, so a board gets the same
/// answer on every machine. A later release may find a different answer.
///
/// # Errors
///
/// If `board` cannot reach `goal`.
pub fn solve_quickly(board: &Board, goal: Goal) -> Result<Solution, SolveError> {
    let mut solver = QuickSolver::new(board, goal)?;
    let _ = solver.improve(|_| ControlFlow::Continue(()));
    Ok(solver.solution())
}

/// A solver that finds a rough solution at once, and looks for a shorter one each time that
/// [`QuickSolver::improve`] is called.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use parlour_core::{Rng, Size};
/// use parlour_slide::{Board, Goal, QuickSolver};
///
/// let board = Board::random(Size::new(6, 6), &mut Rng::new(1))?;
/// let mut solver = QuickSolver::new(&board, Goal::BlankLast)?;
/// let rough = solver.solution();
///
/// let _ = solver.improve(|progress| match progress.nodes {
///     0..100_000 => ControlFlow::Continue(()),
///     _ => ControlFlow::Break(()),
/// });
/// assert!(solver.solution().moves.len() < rough.moves.len());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct QuickSolver {
    /// The board and its goal are both stored as `orientation` flips them.
    board: Board,
    goal: Board,
    orientation: Orientation,
    subgoals: Vec<Subgoal>,
    best: Vec<Direction>,
    progress: SearchProgress,
    improve_calls: u32,
}

impl QuickSolver {
    /// Finds a first, rough solution.
    ///
    /// # Errors
    ///
    /// If `board` cannot reach `goal`.
    pub fn new(board: &Board, goal: Goal) -> Result<Self, SolveError> {
        Self::towards(board, &goal.for_board(board))
    }

    /// As [`QuickSolver::new`], towards any `goal`.
    ///
    /// # Errors
    ///
    /// If `board` cannot reach `goal`.
    pub fn towards(board: &Board, goal: &Board) -> Result<Self, SolveError> {
        let orientation = Orientation::for_goal(goal);
        let [board, goal] = orientation.puzzle(board, goal)?;
        let mut solver = Self {
            subgoals: subgoal::plan(board.size()),
            progress: SearchProgress {
                nodes: 0,
                at_least: lower_bound(&board, &goal),
            },
            board,
            goal,
            orientation,
            best: Vec::new(),
            improve_calls: 0,
        };
        let rough = solver.solve_tile_by_tile(1, &mut |_| ControlFlow::Continue(()));
        solver.best = rough.continue_value().unwrap_or_default();
        Ok(solver)
    }

    /// The shortest solution so far.
    pub fn solution(&self) -> Solution {
        Solution {
            moves: self
                .best
                .iter()
                .map(|&way| self.orientation.turn_back(way))
                .collect(),
            is_optimal: self.is_optimal(),
            nodes: self.progress.nodes,
        }
    }

    /// Looks for a shorter solution. The first call does the work of [`solve_quickly`], and each
    /// later call searches harder than the one before.
    ///
    /// `observer` is called about once a millisecond. This returns `Break` if `observer` does, or
    /// if the solution is proven optimal. The best solution found by then is kept.
    pub fn improve(
        &mut self,
        mut observer: impl FnMut(SearchProgress) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.improve_calls == 0 {
            // These small searches are quick, and on an easy board they often find the shortest
            // solution.
            self.search(USUAL_EFFORT / 256, &mut observer)?;
            self.search(USUAL_EFFORT / 16, &mut observer)?;
        }
        let effort = USUAL_EFFORT.saturating_mul(2_usize.saturating_pow(self.improve_calls));
        self.improve_calls += 1;
        // Once the effort has reached its maximum, it is varied a little, so that each call
        // searches different boards.
        let max_effort = MAX_EFFORT - MAX_EFFORT / 256 * (self.improve_calls as usize % 128);
        self.search(effort.min(max_effort), &mut observer)
    }

    fn is_optimal(&self) -> bool {
        self.best.len() <= self.progress.at_least
    }

    fn search(
        &mut self,
        effort: usize,
        observer: &mut impl FnMut(SearchProgress) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.progress.at_least <= SAFE_REACH {
            self.shorten_ending(&mut self.best.clone(), SAFE_REACH, effort, observer)?;
        } else {
            let is_in_reach = self.progress.at_least <= BOLD_REACH;
            let eighths = if is_in_reach { 1 } else { 4 };

            let mut moves = self.solve_tile_by_tile(
                self.width_for(effort / 8 * eighths, self.best.len()),
                observer,
            )?;
            self.keep_if_shorter(&moves);
            self.shorten_ending(&mut moves, SAFE_REACH, effort / 8, observer)?;
            if is_in_reach {
                moves.clone_from(&self.best);
            }
            self.shorten_ending(&mut moves, BOLD_REACH, effort / 8 * (7 - eighths), observer)?;
        }
        if self.is_optimal() {
            ControlFlow::Break(())
        } else {
            ControlFlow::Continue(())
        }
    }

    fn solve_tile_by_tile(
        &mut self,
        width: usize,
        observer: &mut impl FnMut(SearchProgress) -> ControlFlow<()>,
    ) -> ControlFlow<(), Vec<Direction>> {
        // The subgoals leave the blank in the corner. From there it walks to its place in the goal.
        let (cornered, walk) = with_blank_in_corner(&self.goal);
        let guide = TileByTile::new(&cornered, &self.subgoals);
        let outcome = beam::search(&self.board, &cornered, guide, width, |more| {
            self.progress.nodes += more;
            observer(self.progress)
        })?;
        let mut moves = outcome
            .moves
            .expect("some move always brings the next subgoal nearer");

        for &way in walk.iter().rev() {
            if moves.pop_if(|last| *last == way).is_none() {
                moves.push(way.opposite());
            }
        }
        ControlFlow::Continue(moves)
    }

    /// Follows `moves` to the first board whose lower bound is at most `reach`, and looks for a
    /// shorter way from there.
    fn shorten_ending(
        &mut self,
        moves: &mut Vec<Direction>,
        reach: usize,
        effort: usize,
        observer: &mut impl FnMut(SearchProgress) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        if self.is_optimal() {
            return ControlFlow::Break(());
        }

        let mut board = self.board.clone();
        let mut start = 0;
        while lower_bound(&board, &self.goal) > reach {
            board.slide(moves[start]);
            start += 1;
        }

        let to_beat = moves.len() - start;
        let guide = AllAtOnce::new(&self.goal, to_beat.saturating_sub(2));
        let width = self.width_for(effort, to_beat);
        let outcome = beam::search(&board, &self.goal, guide, width, |more| {
            self.progress.nodes += more;
            observer(self.progress)
        })?;

        if let Some(ending) = outcome.moves {
            moves.splice(start.., ending);
            self.keep_if_shorter(moves);
        }
        if start == 0 && outcome.is_exhaustive {
            self.progress.at_least = self.best.len();
        }
        ControlFlow::Continue(())
    }

    fn width_for(&self, effort: usize, length: usize) -> usize {
        (effort / length.max(1)).clamp(1, MAX_BEAM_TILES / self.board.size().area().max(32))
    }

    fn keep_if_shorter(&mut self, moves: &[Direction]) {
        if moves.len() < self.best.len() {
            self.best = moves.to_vec();
        }
    }
}

impl fmt::Debug for QuickSolver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("QuickSolver")
            .field("solution", &self.solution())
            .finish_non_exhaustive()
    }
}

/// `goal` with its blank taken to the bottom right, and the moves that did it.
fn with_blank_in_corner(goal: &Board) -> (Board, Vec<Direction>) {
    let mut cornered = goal.clone();
    let mut moves = Vec::new();
    for way in [Direction::Left, Direction::Up] {
        while cornered.slide(way) {
            moves.push(way);
        }
    }
    (cornered, moves)
}

/// No solution is shorter than this. It adds up each tile's steps from home (the Manhattan
/// distance), and two moves for each tile that must leave its line to let another pass (a linear
/// conflict).
fn lower_bound(board: &Board, goal: &Board) -> usize {
    let (_, rating) = AllAtOnce::new(goal, 0).start(&beam::tiles_of(board, goal), 0);
    rating.left as usize
}
