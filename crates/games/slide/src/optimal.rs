//! Finds the shortest solutions for boards of up to 16 cells. The method is known as IDA* with
//! additive pattern databases.
//!
//! IDA* is a depth-first search for a solution of one length, repeated with greater lengths until
//! it succeeds. It gives up on a board as soon as an estimate shows that the moves left are too
//! few. The estimate comes from tables. The tiles are split into groups, called patterns, and each
//! pattern has a table of the moves that its own tiles need to get home (to their cells in the
//! goal). Those numbers can be added, because each move belongs to only one pattern.
//!
//! Read [`pattern`] first, then [`scheme`], [`build`] and [`search`]. The other files make those
//! fast.

mod build;
mod expand;
mod header;
mod kind;
mod moves;
mod node;
mod orders;
mod pattern;
mod scheme;
mod search;
mod shapes;
mod steps;
mod threads;

use std::fmt;
use std::ops::ControlFlow;

use parlour_core::Size;

pub use self::kind::{TableKind, TableSet};
use self::scheme::Scheme;
use self::search::Search;
use crate::orientation::Orientation;
use crate::{Board, Goal, SearchProgress, Solution, SolveError};

/// Finds the fewest moves for boards of one size, towards the goals of one [`TableKind`].
///
/// With the `rayon` feature, building tables and solving a hard board use the threads of the
/// current rayon pool. The results do not depend on the feature or on the number of threads: the
/// tables are the same, and each board gets the same solution.
///
/// ```
/// use parlour_slide::{Board, Goal, Solver};
///
/// let board: Board = "8 6 7/2 5 4/3 0 1".parse()?;
/// let solver = Solver::new(board.size())?;
/// assert_eq!(solver.solve(&board, Goal::BlankLast)?.moves.len(), 31);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    scheme: Scheme,
    kind: TableKind,
    tables: Box<dyn AsRef<[u8]> + Send + Sync>,
}

impl Solver {
    /// The most cells of a board that it can solve.
    pub const MAX_CELLS: usize = 16;

    /// Builds the small tables for `size`, which serve both of the goals in [`Goal`].
    ///
    /// # Errors
    ///
    /// If a side is under 2, or there are more than [`Solver::MAX_CELLS`] cells.
    pub fn new(size: Size) -> Result<Self, SolveError> {
        Self::build(size, TableSet::Small, |_, _| ControlFlow::Continue(()))
    }

    /// Builds a set of tables for the goals in [`Goal`]. `observer` is called with the work done so
    /// far and its total, and can cancel by returning `Break`.
    ///
    /// # Errors
    ///
    /// As [`Solver::new`], or if `observer` cancels.
    pub fn build(
        size: Size,
        set: TableSet,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Self, SolveError> {
        Self::build_for(TableKind::usual(size, set)?, observer)
    }

    /// As [`Solver::build`], for any goal.
    ///
    /// # Errors
    ///
    /// As [`Solver::build`].
    pub fn build_for(
        kind: TableKind,
        mut observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Self, SolveError> {
        let scheme = Scheme::new(kind.check_size()?);
        let mut tables = vec![0; header::BYTES + scheme.table_bytes()];
        let (header, bits) = tables.split_at_mut(header::BYTES);
        let total = 8 * bits.len();

        for pattern in &scheme.patterns {
            let table =
                &mut bits[pattern.first_bit / 8..][..pattern.table_bits(&scheme.shapes) / 8];
            let mut done = pattern.first_bit;
            let filled = build::fill(table, pattern, &scheme, |more| {
                done += more;
                observer(done, total)
            });
            if filled.is_break() {
                return Err(SolveError::Cancelled);
            }
        }

        header.copy_from_slice(&header::of(kind, bits));
        Ok(Self {
            scheme,
            kind,
            tables: Box::new(tables),
        })
    }

    /// Makes a solver from bytes that [`Solver::tables`] gave earlier, such as a mapped file. All
    /// of the bytes are checked first.
    ///
    /// # Errors
    ///
    /// As [`Solver::new`], or if the tables are damaged or are not the ones asked for.
    pub fn from_tables(
        size: Size,
        set: TableSet,
        tables: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self, SolveError> {
        Self::from_tables_for(TableKind::usual(size, set)?, tables)
    }

    /// As [`Solver::from_tables`], for any goal.
    ///
    /// # Errors
    ///
    /// As [`Solver::from_tables`].
    pub fn from_tables_for(
        kind: TableKind,
        tables: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self, SolveError> {
        let scheme = Scheme::new(kind.check_size()?);
        match tables.as_ref().split_at_checked(header::BYTES) {
            Some((found, bits))
                if bits.len() == scheme.table_bytes() && found == header::of(kind, bits) =>
            {
                Ok(Self {
                    scheme,
                    kind,
                    tables: Box::new(tables),
                })
            }
            _ => Err(SolveError::DamagedTables),
        }
    }

    /// The tables, to be cached for [`Solver::from_tables`]. A later release may refuse them, and
    /// they must then be built again.
    pub fn tables(&self) -> &[u8] {
        (*self.tables).as_ref()
    }

    /// The size of board that it solves.
    pub fn size(&self) -> Size {
        self.kind.size()
    }

    /// Which tables it has.
    pub fn table_set(&self) -> TableSet {
        self.kind.set()
    }

    /// Which goals its tables serve.
    pub fn table_kind(&self) -> TableKind {
        self.kind
    }

    /// An optimal solution.
    ///
    /// # Errors
    ///
    /// If `board` is of another size, or cannot reach `goal`.
    pub fn solve(&self, board: &Board, goal: Goal) -> Result<Solution, SolveError> {
        self.solve_with(board, goal, |_| ControlFlow::Continue(()))
    }

    /// As [`Solver::solve`], but calls `observer` about once a millisecond. It can cancel by
    /// returning `Break`.
    ///
    /// # Errors
    ///
    /// As [`Solver::solve`], or if `observer` cancels.
    pub fn solve_with(
        &self,
        board: &Board,
        goal: Goal,
        observer: impl Fn(SearchProgress) -> ControlFlow<()> + Sync,
    ) -> Result<Solution, SolveError> {
        self.solve_towards(board, &goal.for_board(board), observer)
    }

    /// As [`Solver::solve_with`], towards any `goal`.
    ///
    /// ```
    /// use std::ops::ControlFlow::Continue;
    ///
    /// use parlour_slide::{Board, Solver, TableKind, TableSet};
    ///
    /// let board: Board = "2 8 3/1 6 4/7 0 5".parse()?;
    /// let goal = Board::spiral(board.size())?;
    /// let kind = TableKind::for_goal(&goal, TableSet::Small);
    ///
    /// let solver = Solver::build_for(kind, |_, _| Continue(()))?;
    /// assert_eq!(solver.solve_towards(&board, &goal, |_| Continue(()))?.letters(), "DDRUL");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Solver::solve_with`], or if `goal` needs another [`TableKind`].
    pub fn solve_towards(
        &self,
        board: &Board,
        goal: &Board,
        observer: impl Fn(SearchProgress) -> ControlFlow<()> + Sync,
    ) -> Result<Solution, SolveError> {
        let size = self.size();
        if board.size() != size {
            return Err(SolveError::OtherSize {
                board: board.size(),
                solver: size,
            });
        }
        if TableKind::for_goal(goal, self.table_set()) != self.kind {
            return Err(SolveError::OtherGoal);
        }

        let orientation = Orientation::for_goal(goal);
        let [board, goal] = orientation.puzzle(board, goal)?;
        let blank = size.index_of(board.blank());
        let root = self.scheme.root(&board.homes_in(&goal), blank, self.bits());
        let root = root.ok_or(SolveError::DamagedTables)?;

        let search = Search::new(self, &observer);
        let steps = search.run(root).ok_or(if search.is_cancelled() {
            SolveError::Cancelled
        } else {
            SolveError::DamagedTables
        })?;

        let mut blank = board.blank();
        let moves = steps.iter().filter_map(|step| {
            let from = size.point_at(step.from());
            let direction = from.direction_to(std::mem::replace(&mut blank, from))?;
            Some(orientation.turn_back(direction))
        });
        Ok(Solution {
            moves: moves.collect(),
            is_optimal: true,
            nodes: search.nodes(),
        })
    }

    fn bits(&self) -> &[u8] {
        &self.tables()[header::BYTES..]
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Solver")
            .field("size", &self.size())
            .field("set", &self.table_set())
            .finish_non_exhaustive()
    }
}
