//! Grows the maze by one cell at a time, chosen at random from the cells that touch it.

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
    let mut in_maze = CellSet::empty(cells);
    let mut untouched = CellSet::full(cells);

    let first = cells.at(cells.size().point_at(random.rng.below(cells.size().area())));
    untouched.remove(first);
    let mut frontier = vec![first as u32];

    while !frontier.is_empty() {
        let cell = frontier.swap_remove(random.rng.below(frontier.len())) as usize;
        observer(Step::Open(cells.tile(cell)))?;

        let joins = cells.neighbours_in(cell, &in_maze);
        if joins != 0 {
            cells.open(cell, random.one_of(joins), observer)?;
        }
        in_maze.insert(cell);

        // All four neighbours are written to the list, but `length` grows only for a new one, so
        // the others are overwritten or cut off. That is faster than an `if`, which the processor
        // could not predict.
        let mut length = frontier.len();
        frontier.extend([0; 4]);
        for next in Direction::ALL.map(|way| cells.next(cell, way)) {
            frontier[length] = next as u32;
            length += usize::from(untouched.contains(next));
            untouched.remove(next);
        }
        frontier.truncate(length);
    }
    ControlFlow::Continue(())
}
