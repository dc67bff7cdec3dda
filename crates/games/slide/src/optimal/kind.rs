//! Which tables there are, and which of them a goal needs.

use parlour_core::{Point, Size, UnknownName};
use strum::{Display, EnumString, VariantNames};

use crate::orientation::Orientation;
use crate::{Board, SolveError};

use super::Solver;

/// Which tables a [`Solver`] uses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum TableSet {
    /// Tables for groups of up to six tiles. At 4x4 the groups have 6, 6 and 3. They take a few
    /// megabytes, and a moment to build.
    #[default]
    Small,
    /// Tables for groups of up to eight tiles. At 4x4 the groups have 7 and 8, and the tables take
    /// 196 MB, or 600 MB while they are built.
    Large,
}

impl TableSet {
    /// Both sets.
    pub const ALL: &[Self] = &[Self::Small, Self::Large];

    /// `small` or `large`.
    pub fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }
}

/// The tables that a goal needs.
///
/// Only the position of the goal's blank matters, and positions that mirror each other can share
/// tables. So every 4x4 goal needs one of just three kinds in each set: with the blank in a corner,
/// on an edge or in the middle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TableKind {
    size: Size,
    set: TableSet,
    blank: Point,
}

impl TableKind {
    /// The kind that solves towards `goal`.
    pub fn for_goal(goal: &Board, set: TableSet) -> Self {
        Self {
            size: goal.size(),
            set,
            blank: Orientation::for_goal(goal).point(goal.blank()),
        }
    }

    /// The kind for both usual goals, which have the blank in a corner.
    pub(super) fn usual(size: Size, set: TableSet) -> Result<Self, SolveError> {
        let goal = Board::goal(size).map_err(|_| SolveError::BadSize(size))?;
        Ok(Self::for_goal(&goal, set))
    }

    /// The size of the goals that it serves.
    pub fn size(self) -> Size {
        self.size
    }

    /// Whether the tables are small or large.
    pub fn set(self) -> TableSet {
        self.set
    }

    /// Where those goals have their blank, once it is mirrored towards the bottom right.
    pub fn blank(self) -> Point {
        self.blank
    }

    pub(super) fn blank_cell(self) -> usize {
        self.size.index_of(self.blank)
    }

    pub(super) fn check_size(self) -> Result<Self, SolveError> {
        if self.size.area() <= Solver::MAX_CELLS {
            Ok(self)
        } else {
            Err(SolveError::BadSize(self.size))
        }
    }
}
