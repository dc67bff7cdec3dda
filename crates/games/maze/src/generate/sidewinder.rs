//! Splits each row into passages of random length, and gives each passage one opening to the row
//! above. The top row is one long passage.

use std::ops::ControlFlow;

use parlour_core::{Direction, Point};

use super::buffered_rng::BufferedRng;
use super::cells::Cells;
use crate::Step;
use crate::step::Observer;

pub(super) fn carve(
    cells: &mut Cells,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    let size = cells.size();

    for y in 0..size.height {
        let mut run_start = 0;
        for x in 0..size.width {
            let cell = cells.at(Point::new(x, y));
            observer(Step::Open(cells.tile(cell)))?;

            if x + 1 < size.width && (y == 0 || random.coin()) {
                cells.open(cell, Direction::Right, observer)?;
            } else if y > 0 {
                let door = Point::new(random.rng.between(run_start, x), y);
                cells.open(cells.at(door), Direction::Up, observer)?;
                run_start = x + 1;
            }
        }
    }
    ControlFlow::Continue(())
}
