//! A board as the search keeps it.

use super::moves::Move;
use super::steps::Placement;

/// The length of an array with an item for each of a view's patterns. There are at most three
/// patterns, but an array of four can be indexed by two bits without a bounds check.
pub(super) const SLOTS: usize = 4;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Node {
    pub placements: [[Placement; SLOTS]; 2],
    /// For each view, the sum of its patterns' distances. No solution is shorter.
    pub estimates: [u8; 2],
    /// Which pattern each cell's tile belongs to. A cell has four bits, two for each view. The
    /// blank's bits are all zero.
    owners: u64,
    pub last: Move,
    /// The index of this board's parent in the parent's batch.
    pub parent: u8,
}

impl Node {
    pub fn set_owner(&mut self, cell: usize, view: usize, pattern: usize) {
        self.owners |= (pattern as u64) << (4 * cell + 2 * view);
    }

    /// The pattern of the tile that `step` moves.
    #[inline]
    pub fn owner(&self, step: &Move, view: usize) -> usize {
        self.owners.wrapping_shr(step.shift()) as usize >> (2 * view) & 3
    }

    /// Moves a tile. The caller must update the placements and the estimates.
    #[inline]
    pub fn slide(&mut self, step: Move) {
        let (from, to) = (step.shift(), self.last.shift());
        let owners = self.owners.wrapping_shr(from) & 15;
        self.owners ^= owners.wrapping_shl(from) | owners.wrapping_shl(to);
        self.last = step;
    }
}
