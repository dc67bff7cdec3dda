//! A rough outline of some cells, with which two outlines are compared in a few instructions.

/// The columns and the rows that some cells lie in, as one bit for each, counted modulo 32.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Region {
    columns: u32,
    rows: u32,
}

impl Region {
    /// This region with the cell in column `x` and row `y` added.
    #[must_use]
    pub fn with(self, x: u8, y: u8) -> Self {
        Self {
            columns: self.columns | 1 << (x % 32),
            rows: self.rows | 1 << (y % 32),
        }
    }

    /// Whether the two may have a cell in common. If this is false, they have none.
    #[inline]
    pub fn may_meet(self, other: Self) -> bool {
        (self.columns & other.columns != 0) & (self.rows & other.rows != 0)
    }
}
