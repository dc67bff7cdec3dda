//! What a move does to a pattern, worked out beforehand for every shape and every pair of cells.

use parlour_core::Size;

use super::orders::{Orders, row_length};
use super::shapes::{Cells, Shapes};

/// The most pairs of neighbouring cells on a board, which 4x4 has.
const EDGES: usize = 24;

/// A pattern as the search keeps it. From the top: its shape's number in 15 bits, the bit that its
/// table holds for it, and its order in 16 bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement(u32);

const ENTRY_SHIFT: u32 = 16;
const ENTRY: u32 = 1 << ENTRY_SHIFT;
const SHAPE_SHIFT: u32 = 17;

impl Placement {
    #[inline]
    pub fn order(self) -> u16 {
        self.0 as u16
    }

    /// Where its steps start in [`Steps::all`]. There is one for each edge.
    #[inline]
    pub fn first_step(self) -> u32 {
        (self.0 >> SHAPE_SHIFT) * EDGES as u32
    }

    /// After `step`, with the entry that it would have if that led away from home.
    #[inline]
    pub fn moved(self, step: Step, order: u16) -> Self {
        Self((step.change & !0xFFFF ^ self.0 & ENTRY) | u32::from(order))
    }

    /// Takes the lowest of `bits` as its real entry. The result is 1 if the move led towards home.
    #[inline]
    pub fn settle(&mut self, bits: u32) -> u32 {
        let is_nearer = (self.0 >> ENTRY_SHIFT ^ bits) & 1;
        self.0 ^= is_nearer << ENTRY_SHIFT;
        is_nearer
    }
}

/// A tile crossing an edge.
#[derive(Clone, Copy, Default)]
pub(super) struct Step {
    /// Laid out as a [`Placement`]: the new shape, whether the entry flips if the distance grows,
    /// and the row of new orders.
    change: u32,
    layout_start: u32,
}

impl Step {
    #[inline]
    pub fn order_row(self) -> u16 {
        self.change as u16
    }

    /// Where the new layout starts in the pattern's table.
    #[inline]
    pub fn layout_start(self) -> u32 {
        self.layout_start
    }
}

pub(super) struct Steps {
    /// The cells that each shape covers, in rising order.
    covered: Vec<Cells>,
    steps: Vec<Step>,
}

impl Steps {
    pub fn new(shapes: &Shapes, orders: &Orders) -> Self {
        let covered: Vec<Cells> = shapes.all().collect();
        let mut numbers = vec![0; 1 << 16];
        for (number, &cells) in (0..).zip(&covered) {
            numbers[usize::from(cells)] = number;
        }

        let edges = edges(shapes.size());
        let mut steps = vec![Step::default(); covered.len() * EDGES];
        for (steps, &before) in steps.chunks_mut(EDGES).zip(&covered) {
            let tiles = before.count_ones() as usize;
            let layout_bits = row_length(tiles);
            let flips = u32::from(shapes.parity(before));

            for (step, &(one, other)) in steps.iter_mut().zip(&edges) {
                let (from, to) = match (before >> one & 1, before >> other & 1) {
                    (1, 0) => (one, other),
                    (0, 1) => (other, one),
                    _ => continue,
                };
                let exit = shapes.exit(before, from, to);
                let shape = numbers[usize::from(before ^ (1 << from) ^ (1 << to))];
                let row = orders.row_number(tiles, exit.rank_before, exit.rank_after);
                *step = Step {
                    change: shape << SHAPE_SHIFT | flips << ENTRY_SHIFT | u32::from(row),
                    layout_start: (exit.layout * layout_bits) as u32,
                };
            }
        }
        Self { covered, steps }
    }

    pub fn placement(&self, covered: Cells, order: u16, entry: u8) -> Placement {
        let shape = self.covered.partition_point(|&cells| cells < covered) as u32;
        Placement(shape << SHAPE_SHIFT | u32::from(entry) << ENTRY_SHIFT | u32::from(order))
    }

    #[inline]
    pub fn all(&self) -> &[Step] {
        &self.steps
    }
}

/// Every pair of neighbouring cells, the earlier one first. A pair's place is its edge's number.
pub(super) fn edges(size: Size) -> Vec<(usize, usize)> {
    let cells = 0..size.area();
    let across = cells.clone().filter(|cell| (cell + 1) % size.width != 0);
    let down = cells.map(|cell| (cell, cell + size.width));

    let across = across.map(|cell| (cell, cell + 1));
    across
        .chain(down.filter(|&(_, below)| below < size.area()))
        .collect()
}
