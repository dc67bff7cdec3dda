//! Takes the walls in a random order, and opens each that parts two separate regions.

use std::ops::ControlFlow;

use parlour_core::{Direction, Point};

use super::cells::{CellSet, Cells};
use super::dice::Dice;
use crate::Step;
use crate::sets::Sets;
use crate::step::Observer;

/// Walls are taken this many at a time, so that their cells can be fetched from memory together.
const BATCH: usize = 256;

pub(super) fn carve(
    cells: &mut Cells,
    dice: &mut Dice,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    for cell in cells.all() {
        observer(Step::Open(cells.tile(cell)))?;
    }
    join_regions(
        cells,
        &CellSet::full(cells),
        &mut Sets::new(cells.count()),
        dice,
        observer,
    )
}

/// Opens random walls between cells of `shape` until the `regions` there are one.
pub(super) fn join_regions(
    cells: &mut Cells,
    shape: &CellSet,
    regions: &mut Sets,
    dice: &mut Dice,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    // Walls are numbered two to a cell. The last row is spare, so it has none to open.
    let count = 2 * cells.at(Point::new(0, cells.size().height));
    let shuffle = Shuffle::new(count, dice);
    let way_of = |wall: usize| [Direction::Down, Direction::Right][wall % 2];

    for start in (0..shuffle.length()).step_by(BATCH) {
        let mut batch = [(0, 0, 0); BATCH];
        let mut kept = 0;
        for index in start..shuffle.length().min(start + BATCH) {
            // A number past the last wall becomes wall 0, which is in the spare first row.
            let wall = shuffle.at(index);
            let wall = if wall < count { wall } else { 0 };
            let (cell, next) = (wall / 2, cells.next(wall / 2, way_of(wall)));

            batch[kept] = (wall, cell, next);
            kept += usize::from(shape.contains(cell) & shape.contains(next));
        }

        let batch = &batch[..kept];
        regions.warm(batch.iter().flat_map(|&(_, cell, next)| [cell, next]));
        for &(wall, cell, next) in batch {
            if regions.join(cell, next) {
                cells.open(cell, way_of(wall), observer)?;
            }
        }
    }
    ControlFlow::Continue(())
}

/// A random order of the numbers below a power of two, computed rather than stored.
struct Shuffle {
    bits: u32,
    keys: [(u64, u64); 4],
}

impl Shuffle {
    fn new(least_length: usize, dice: &mut Dice) -> Self {
        Self {
            bits: least_length.next_power_of_two().trailing_zeros(),
            keys: [(); 4].map(|()| (dice.rng.next_u64(), dice.rng.next_u64() | 1)),
        }
    }

    fn length(&self) -> usize {
        1 << self.bits
    }

    /// Adding, multiplying by an odd number, and folding the high half into the low can each be
    /// undone, so no two indices give the same number.
    #[inline]
    fn at(&self, index: usize) -> usize {
        let mask = (1 << self.bits) - 1;
        let mixed = self
            .keys
            .iter()
            .fold(index as u64, |number, &(addend, factor)| {
                let product = number.wrapping_add(addend).wrapping_mul(factor) & mask;
                product ^ (product >> self.bits.div_ceil(2))
            });
        mixed as usize
    }
}
