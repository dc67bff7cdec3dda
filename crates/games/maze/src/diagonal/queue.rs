//! The tiles that a search has yet to expand, the most promising first.

use std::cmp::Ordering;
use std::collections::BinaryHeap;

use super::nodes::Tile;

/// A priority queue with a short cut for ties. Estimates never fall as a search goes on, and very
/// often stay the same. A tile with the same estimate as the last one taken needs no sorting, so it
/// goes on a stack. Taking the newest of those first also heads straight for the goal.
#[derive(Default)]
pub(super) struct Queue {
    present_estimate: u64,
    ties: Vec<Tile>,
    later: BinaryHeap<Entry>,
}

impl Queue {
    pub fn clear(&mut self) {
        self.present_estimate = 0;
        self.ties.clear();
        self.later.clear();
    }

    /// Adds `tile`. `estimate` is the least that a whole route through it can cost.
    #[inline]
    pub fn push(&mut self, estimate: u64, tile: Tile) {
        if estimate <= self.present_estimate {
            self.ties.push(tile);
        } else {
            self.later.push(Entry { estimate, tile });
        }
    }

    #[inline]
    pub fn pop(&mut self) -> Option<Tile> {
        self.ties.pop().or_else(|| {
            let Entry { estimate, tile } = self.later.pop()?;
            self.present_estimate = estimate;
            Some(tile)
        })
    }
}

/// A tile in the heap. The order is reversed, since `BinaryHeap` gives the greatest entry first.
struct Entry {
    estimate: u64,
    tile: Tile,
}

impl Ord for Entry {
    fn cmp(&self, other: &Self) -> Ordering {
        other.estimate.cmp(&self.estimate)
    }
}

impl PartialOrd for Entry {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Entry {
    fn eq(&self, other: &Self) -> bool {
        self.estimate == other.estimate
    }
}

impl Eq for Entry {}
