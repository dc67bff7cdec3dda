//! What a move does to a pattern, worked out beforehand for every shape and every pair of cells.

use foldhash::HashMap;
use parlour_core::Size;

use super::orders::{Orders, row_length};
use super::shapes::{Cells, Shapes};

/// The most pairs of neighbouring cells that a board can have. A 4x4 board has this many.
const MAX_EDGES: usize = 24;

/// Where a pattern's tiles are, packed into one word. From the highest bit down, it has the shape's
/// number in 15 bits, the table's bit for this position, and the order in 16 bits.
#[derive(Clone, Copy, Default)]
pub(super) struct Placement(u32);

const ENTRY_SHIFT: u32 = 16;
const ENTRY: u32 = 1 << ENTRY_SHIFT;
const SHAPE_SHIFT: u32 = 17;

impl Placement {
    /// Where its steps start in [`Steps::all`]. There is one for each edge.
    #[inline]
    pub fn first_step(self) -> u32 {
        (self.0 >> SHAPE_SHIFT) * MAX_EDGES as u32
    }

    /// Stores the lowest of `bits`, which was read from the table, as this placement's entry.
    /// Returns 1 if the move lowered the distance, and 0 if it raised it.
    #[inline]
    pub fn take_entry(&mut self, bits: u32) -> u32 {
        let is_nearer = (self.0 >> ENTRY_SHIFT ^ bits) & 1;
        self.0 ^= is_nearer << ENTRY_SHIFT;
        is_nearer
    }
}

/// What happens when a tile crosses an edge, which is the border between two cells. Its bits are
/// laid out like those of a [`Placement`]: the new shape, then whether the entry flips if the
/// distance grows, then the number of an [`Effect`].
#[derive(Clone, Copy, Default)]
pub(super) struct Step(u32);

/// The part of a step that many steps share. Storing it only once lets the steps fit in the
/// processor's cache.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Effect {
    /// Where the bits for the blank's new region start in the table, counted from the new shape's
    /// first bit.
    region_start: u32,
    order_row: u16,
}

pub(super) struct Steps {
    /// The cells that each shape covers, in rising order.
    covered: Vec<Cells>,
    /// Where each shape's bits start in a pattern's table.
    shape_starts: Vec<u32>,
    steps: Vec<Step>,
    effects: Vec<Effect>,
}

impl Steps {
    pub fn new(shapes: &Shapes, orders: &Orders) -> Self {
        let covered: Vec<Cells> = shapes.all().collect();
        let mut numbers = vec![0; 1 << 16];
        let mut shape_starts = Vec::new();
        for (number, &cells) in (0..).zip(&covered) {
            numbers[usize::from(cells)] = number;
            let layout_bits = row_length(cells.count_ones() as usize);
            shape_starts.push((shapes.first_layout(cells) * layout_bits) as u32);
        }

        let edges = edges(shapes.size());
        let mut steps = vec![Step::default(); covered.len() * MAX_EDGES];
        let mut effects = Vec::new();
        let mut effect_numbers = HashMap::default();

        for (steps, &before) in steps.chunks_mut(MAX_EDGES).zip(&covered) {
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

                let effect = Effect {
                    region_start: (exit.layout * layout_bits) as u32 - shape_starts[shape as usize],
                    order_row: orders.row_number(tiles, exit.rank_before, exit.rank_after),
                };
                let effect_number = *effect_numbers.entry(effect).or_insert_with(|| {
                    effects.push(effect);
                    effects.len() as u32 - 1
                });
                *step = Step(shape << SHAPE_SHIFT | flips << ENTRY_SHIFT | effect_number);
            }
        }
        Self {
            covered,
            shape_starts,
            steps,
            effects,
        }
    }

    pub fn placement(&self, covered: Cells, order: u16, entry: u8) -> Placement {
        let shape = self.covered.partition_point(|&cells| cells < covered) as u32;
        Placement(shape << SHAPE_SHIFT | u32::from(entry) << ENTRY_SHIFT | u32::from(order))
    }

    #[inline]
    pub fn all(&self) -> &[Step] {
        &self.steps
    }

    /// Returns the placement after `step`, and the index of its entry in the pattern's table. The
    /// placement has the entry that it would have if the distance grew, until
    /// [`Placement::take_entry`] corrects it.
    #[inline]
    pub fn take(&self, before: Placement, Step(step): Step, orders: &Orders) -> (Placement, u32) {
        let effect = self.effects[usize::from(step as u16)];
        let order = u32::from(orders.after(effect.order_row, before.0 as u16));
        let shape_start = self.shape_starts[(step >> SHAPE_SHIFT) as usize];

        let after = (step & !0xFFFF) ^ (before.0 & ENTRY) | order;
        (Placement(after), shape_start + effect.region_start + order)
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
