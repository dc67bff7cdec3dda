//! Walks at random until it is stuck, then hunts for an unvisited cell beside the maze.

use std::ops::ControlFlow;

use parlour_core::Point;

use super::buffered_rng::BufferedRng;
use super::cells::{CellSet, Cells};
use crate::Step;
use crate::step::Observer;

pub(super) fn carve(
    cells: &mut Cells,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    let real = CellSet::full(cells);
    let mut unvisited = real.clone();

    // The walk starts in the top left cell. The first unvisited cell in reading order is then
    // always beside the maze, so each hunt can go on from where the last one stopped.
    let mut hunted = cells.at(Point::new(0, 0));
    while let Some(mut cell) = unvisited.first(hunted) {
        hunted = cell;
        observer(Step::Open(cells.tile(cell)))?;

        let visited = cells.neighbours_in(cell, &real) & !cells.neighbours_in(cell, &unvisited);
        if visited != 0 {
            cells.open(cell, random.one_of(visited), observer)?;
        }

        unvisited.remove(cell);
        while let choices @ 1.. = cells.neighbours_in(cell, &unvisited) {
            let way = random.one_of(choices);
            cells.carve(cell, way, observer)?;
            cell = cells.next(cell, way);
            unvisited.remove(cell);
        }
    }
    ControlFlow::Continue(())
}
