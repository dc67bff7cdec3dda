//! Optimal solutions for boards of up to 16 cells, by IDA* on additive pattern databases.

mod build;
mod expand;
mod header;
mod moves;
mod node;
mod orders;
mod pattern;
mod scheme;
mod search;
mod shapes;
mod steps;

use std::fmt;
use std::ops::ControlFlow;

use parlour_core::Size;

use self::scheme::Scheme;
use self::search::Search;
use crate::{Board, Goal, SearchProgress, Solution, SolveError};

/// Which tables a [`Solver`] uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableSet {
    /// Patterns of up to six tiles: 6-6-3 at 4x4. They take a few megabytes, and a moment to build.
    #[default]
    Small,
    /// Patterns of up to eight tiles: 7-8 at 4x4. They take 196 MB there, and 600 MB while they are
    /// built.
    Large,
}

impl TableSet {
    /// Both sets.
    pub const ALL: &[Self] = &[Self::Small, Self::Large];

    /// `small` or `large`.
    pub fn name(self) -> &'static str {
        match self {
            Self::Small => "small",
            Self::Large => "large",
        }
    }
}

/// Finds the fewest moves for boards of one size.
///
/// Building tables and solving a hard board use the threads of the current [rayon] pool. Which of
/// the optimal solutions a board gets does not depend on the threads.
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
    set: TableSet,
    tables: Box<dyn AsRef<[u8]> + Send + Sync>,
}

impl Solver {
    /// The most cells of a board that it can solve.
    pub const MAX_CELLS: usize = 16;

    /// Builds the small tables for `size`.
    ///
    /// # Errors
    ///
    /// If a side is under 2, or there are more than [`Solver::MAX_CELLS`] cells.
    pub fn new(size: Size) -> Result<Self, SolveError> {
        Self::build(size, TableSet::Small, |_, _| ControlFlow::Continue(()))
    }

    /// Builds a set of tables. `observer` hears how much is done and how much there is to do.
    ///
    /// # Errors
    ///
    /// As [`Solver::new`], or if `observer` breaks.
    pub fn build(
        size: Size,
        set: TableSet,
        mut observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Self, SolveError> {
        let scheme = scheme_for(size, set)?;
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

        header.copy_from_slice(&header::of(size, set, bits));
        Ok(Self {
            scheme,
            set,
            tables: Box::new(tables),
        })
    }

    /// Takes up what [`Solver::tables`] gave, such as a mapped file, after checking all of it.
    ///
    /// # Errors
    ///
    /// As [`Solver::new`], or if the tables are damaged or are not the ones asked for.
    pub fn from_tables(
        size: Size,
        set: TableSet,
        tables: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Self, SolveError> {
        let scheme = scheme_for(size, set)?;
        match tables.as_ref().split_at_checked(header::BYTES) {
            Some((found, bits))
                if bits.len() == scheme.table_bytes() && found == header::of(size, set, bits) =>
            {
                Ok(Self {
                    scheme,
                    set,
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
        self.scheme.shapes.size()
    }

    /// Which tables it has.
    pub fn table_set(&self) -> TableSet {
        self.set
    }

    /// An optimal solution.
    ///
    /// # Errors
    ///
    /// If `board` is of another size, or cannot reach `goal`.
    pub fn solve(&self, board: &Board, goal: Goal) -> Result<Solution, SolveError> {
        self.solve_with(board, goal, |_| ControlFlow::Continue(()))
    }

    /// As [`Solver::solve`], with an `observer` that hears from the search every millisecond or so.
    ///
    /// # Errors
    ///
    /// As [`Solver::solve`], or if `observer` breaks.
    pub fn solve_with(
        &self,
        board: &Board,
        goal: Goal,
        observer: impl Fn(SearchProgress) -> ControlFlow<()> + Sync,
    ) -> Result<Solution, SolveError> {
        let size = self.size();
        if board.size() != size {
            return Err(SolveError::OtherSize {
                board: board.size(),
                solver: size,
            });
        }
        let board = goal.with_blank_last(board)?;
        let root = self.scheme.root(&board.homes(), self.bits());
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
            Some(goal.turn(direction))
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
            .field("set", &self.set)
            .finish_non_exhaustive()
    }
}

fn scheme_for(size: Size, set: TableSet) -> Result<Scheme, SolveError> {
    if Board::goal(size).is_ok() && size.area() <= Solver::MAX_CELLS {
        Ok(Scheme::new(size, set))
    } else {
        Err(SolveError::BadSize(size))
    }
}
