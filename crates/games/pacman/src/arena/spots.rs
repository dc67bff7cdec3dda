//! The engine stores a position as the number of its cell, rather than as a column and a row.

use parlour_core::{Point, Size};

/// A cell's index in reading order. The largest level has 65,536 cells, so 16 bits are just enough.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Spot(u16);

impl Spot {
    #[inline]
    pub fn at(point: Point, size: Size) -> Self {
        Self::from_index(size.index_of(point))
    }

    #[inline]
    pub fn from_index(index: usize) -> Self {
        Self(index as u16)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A set of cells, which uses one bit for each cell of the level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct SpotSet(Vec<u64>);

impl SpotSet {
    /// The set of `spots`, with room for a level of `area` cells.
    pub fn of(spots: impl IntoIterator<Item = Spot>, area: usize) -> Self {
        let mut words = vec![0; area.div_ceil(64)];
        for spot in spots {
            let (word, bit) = place_of(spot);
            words[word] |= bit;
        }
        Self(words)
    }

    /// Becomes a copy of `other` without allocating. This set must have at least as much room as
    /// `other`.
    pub fn refill(&mut self, other: &Self) {
        let (used, spare) = self.0.split_at_mut(other.0.len());
        used.copy_from_slice(&other.0);
        spare.fill(0);
    }

    /// The set as bits, in which the lowest bit of the first word is the first cell.
    #[inline]
    pub fn words(&self) -> &[u64] {
        &self.0
    }

    #[inline]
    pub fn contains(&self, spot: Spot) -> bool {
        let (word, bit) = place_of(spot);
        self.0[word] & bit != 0
    }

    #[inline]
    pub fn remove(&mut self, spot: Spot) {
        let (word, bit) = place_of(spot);
        self.0[word] &= !bit;
    }
}

#[inline]
fn place_of(spot: Spot) -> (usize, u64) {
    (spot.index() / 64, 1 << (spot.index() % 64))
}
