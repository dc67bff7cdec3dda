//! Splits a room with a wall that has one door, and then splits each half.

use std::ops::{ControlFlow, Range};

use parlour_core::{Direction, Point};

use super::buffered_rng::BufferedRng;
use super::cells::Cells;
use crate::Step;
use crate::step::Observer;

pub(super) fn build(
    cells: &mut Cells,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    cells.clear(observer)?;
    let mut rooms: Vec<[Range<usize>; 2]> = vec![[0..cells.size().width, 0..cells.size().height]];

    while let Some([columns, rows]) = rooms.pop() {
        if columns.len() < 2 || rows.len() < 2 {
            continue;
        }

        let is_upright =
            columns.len() > rows.len() || (columns.len() == rows.len() && random.coin());
        let (across, along) = if is_upright {
            (columns, rows)
        } else {
            (rows, columns)
        };
        let line = random.rng.between(across.start + 1, across.end - 1);
        let door = random.rng.between(along.start, along.end - 1);

        for place in along.clone() {
            let (point, side) = match is_upright {
                true => (Point::new(line, place), Direction::Left),
                false => (Point::new(place, line), Direction::Up),
            };
            let cell = cells.at(point);
            if place > along.start {
                observer(Step::Close(cells.post_tile(cell)))?;
            }
            if place != door {
                cells.close(cell, side, observer)?;
            }
        }

        for half in [line..across.end, across.start..line] {
            rooms.push(if is_upright {
                [half, along.clone()]
            } else {
                [along.clone(), half]
            });
        }
    }
    ControlFlow::Continue(())
}
