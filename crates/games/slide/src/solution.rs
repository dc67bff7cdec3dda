//! The solvers' goals, solutions, progress reports and errors.

use parlour_core::{Direction, Size, UnknownName};
use strum::{Display, EnumString, VariantNames};

use crate::Board;

/// Where the blank is on a solved board. The tiles are in reading order either way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[derive(Display, EnumString, VariantNames)]
#[strum(ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
pub enum Goal {
    /// At the bottom right, as on the toy.
    #[default]
    #[cfg_attr(feature = "serde", serde(rename = "last"))]
    #[strum(serialize = "last")]
    BlankLast,
    /// At the top left, as in most research papers.
    #[cfg_attr(feature = "serde", serde(rename = "first"))]
    #[strum(serialize = "first")]
    BlankFirst,
}

impl Goal {
    /// Both goals.
    pub const ALL: &[Self] = &[Self::BlankLast, Self::BlankFirst];

    /// Where the blank is: `last` or `first`.
    pub fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// Whether any moves take `board` to this goal.
    pub fn is_reachable_from(self, board: &Board) -> bool {
        board.can_reach(&self.for_board(board))
    }

    /// This goal at the size of `board`.
    pub fn for_board(self, board: &Board) -> Board {
        let mut tiles: Vec<u8> = (0..=u8::MAX).take(board.size().area()).collect();
        if self == Self::BlankLast {
            tiles.rotate_left(1);
        }
        Board::of(board.size(), tiles)
    }
}

/// Moves that solve a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Solution {
    /// The direction in which a tile slides on each move.
    pub moves: Vec<Direction>,
    /// Whether it is proven that no fewer moves would do.
    pub is_optimal: bool,
    /// How many boards were looked at.
    pub nodes: u64,
}

impl Solution {
    /// The moves as the letters `U`, `D`, `L` and `R`.
    pub fn letters(&self) -> String {
        self.moves.iter().map(|way| way.letter()).collect()
    }
}

/// How far a search has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct SearchProgress {
    /// How many boards it has looked at.
    pub nodes: u64,
    /// No solution is shorter than this.
    pub at_least: usize,
}

/// Why there is no solver, or no solution.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// No moves lead to the goal.
    #[error("no moves lead to the goal")]
    Unsolvable,
    /// The optimal solver has no tables for this size.
    #[error("optimal solving takes boards from 2x2 up to 16 cells, and not {0}")]
    BadSize(Size),
    /// The board is not of the solver's size.
    #[error("the board is {board}, but the solver is for {solver}")]
    #[non_exhaustive]
    OtherSize {
        /// The board's size.
        board: Size,
        /// The solver's size.
        solver: Size,
    },
    /// The solver's tables are for goals with the blank in another place.
    #[error("the tables are for goals with the blank in another place")]
    OtherGoal,
    /// The tables are damaged, or were built for another size, goal or release.
    #[error("the tables are damaged, or of another kind or version")]
    DamagedTables,
    /// The observer cancelled the work.
    #[error("the work was cancelled")]
    Cancelled,
}
