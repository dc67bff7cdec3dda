//! Options for reading a list of boards.

use parlour_core::Size;

use crate::{Board, BoardError, Goal};

/// The goal for the boards of a list, which may be of several sizes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum GoalChoice {
    /// The tiles are in reading order.
    InOrder(Goal),
    /// The tiles wind inwards, as in [`Board::spiral`].
    Spiral,
    /// This board, whose size all the others must have.
    Board(Board),
    /// The second of the two boards in the text.
    Second,
}

/// What the caller knows about the boards. It settles cases where the text could mean two things.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct ReadOptions {
    /// The size of every board. A list of tiles on one line is cut into rows of this width, and
    /// scrambles are played on a board of this size.
    pub size: Option<Size>,
    /// The goal, which is also the board that scrambles start from. If this is `None`, the goal is
    /// the one that the text gives, or else the usual one.
    pub goal: Option<GoalChoice>,
}

impl ReadOptions {
    /// The options for boards that can only be played towards the usual goal.
    pub fn usual_goal() -> Self {
        Self {
            size: None,
            goal: Some(GoalChoice::InOrder(Goal::BlankLast)),
        }
    }

    pub(crate) fn expected_size(&self) -> Option<Size> {
        match &self.goal {
            Some(GoalChoice::Board(goal)) => Some(goal.size()),
            _ => self.size,
        }
    }

    /// The goal for a board of `size`, for when the text gives none.
    pub(crate) fn solved_board(&self, size: Size) -> Result<Board, BoardError> {
        let usual = Board::goal(size)?;
        match &self.goal {
            Some(GoalChoice::InOrder(goal)) => Ok(goal.for_board(&usual)),
            Some(GoalChoice::Spiral) => Board::spiral(size),
            Some(GoalChoice::Board(goal)) => Ok(goal.clone()),
            Some(GoalChoice::Second) | None => Ok(usual),
        }
    }
}
