//! Walks at random into unvisited cells, and backs up when there are none.

use std::ops::ControlFlow;

use parlour_core::Direction;

use super::buffered_rng::BufferedRng;
use super::cells::{CellSet, Cells};
use crate::Step;
use crate::step::Observer;

pub(super) fn carve(
    cells: &mut Cells,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    let mut unvisited = CellSet::full(cells);
    let mut trail = DirectionStack::default();

    let mut cell = cells.at(cells.size().point_at(random.rng.below(cells.size().area())));
    observer(Step::Open(cells.tile(cell)))?;

    let mut choices = cells.neighbours_in(cell, &unvisited);
    unvisited.remove(cell);

    loop {
        while choices != 0 {
            let way = random.one_of(choices);
            let from = cell;
            cell = cells.next(from, way);
            choices = cells.neighbours_in(cell, &unvisited);

            // These come last for speed: the next choice does not depend on them.
            unvisited.remove(cell);
            trail.push(way);
            cells.carve(from, way, observer)?;
        }

        while choices == 0 {
            let Some(way) = trail.pop() else {
                return ControlFlow::Continue(());
            };
            cell = cells.next(cell, way.opposite());
            choices = cells.neighbours_in(cell, &unvisited);
            observer(Step::Visit(cells.tile(cell)))?;
        }
    }
}

/// A stack of directions, which takes two bits for each.
struct DirectionStack {
    /// The latest directions, with the newest in the lowest two bits. A 1 bit above them marks
    /// where they end.
    latest: u64,
    earlier: Vec<u64>,
}

impl Default for DirectionStack {
    fn default() -> Self {
        Self {
            latest: Self::EMPTY,
            earlier: Vec::new(),
        }
    }
}

impl DirectionStack {
    const EMPTY: u64 = 1;
    const FULL: u64 = 1 << 62;

    #[inline]
    fn push(&mut self, way: Direction) {
        if self.latest >= Self::FULL {
            self.earlier
                .push(std::mem::replace(&mut self.latest, Self::EMPTY));
        }
        self.latest = self.latest << 2 | way.index() as u64;
    }

    #[inline]
    fn pop(&mut self) -> Option<Direction> {
        if self.latest == Self::EMPTY {
            self.latest = self.earlier.pop()?;
        }
        let way = Direction::from_index(self.latest as usize);
        self.latest >>= 2;
        Some(way)
    }
}
