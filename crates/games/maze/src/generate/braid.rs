//! Removes dead ends by opening another wall of each.

use std::ops::ControlFlow;

use parlour_core::Direction;

use super::buffered_rng::BufferedRng;
use super::cells::{CellSet, Cells};
use crate::step::Observer;

pub(super) fn remove_dead_ends(
    cells: &mut Cells,
    share: f64,
    shape: Option<&CellSet>,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    let inside = shape.cloned().unwrap_or_else(|| CellSet::full(cells));
    let mut ahead = cells.all().filter(|&cell| is_dead_end(cells, cell)).count();
    let mut to_remove = (ahead as f64 * share).round() as usize;

    // Each dead end is removed with the chance `to_remove / ahead`, so that by the end the right
    // number have gone.
    for cell in cells.all() {
        if to_remove == 0 || !is_dead_end(cells, cell) {
            continue;
        }
        let is_taken = random.rng.below(ahead) < to_remove;
        ahead -= 1;

        let choices = walls_of(cells, cell) & cells.neighbours_in(cell, &inside);
        if is_taken && choices != 0 {
            let way = random.one_of(choices);
            let next = cells.next(cell, way);
            let ends_two = is_dead_end(cells, next);

            ahead -= usize::from(ends_two && next > cell);
            to_remove = to_remove.saturating_sub(1 + usize::from(ends_two));
            cells.open(cell, way, observer)?;
        }
    }
    ControlFlow::Continue(())
}

fn walls_of(cells: &Cells, cell: usize) -> usize {
    let bits = Direction::ALL.map(|way| usize::from(cells.has_wall(cell, way)) << way.index());
    bits.into_iter().sum()
}

fn is_dead_end(cells: &Cells, cell: usize) -> bool {
    walls_of(cells, cell).count_ones() == 3
}
