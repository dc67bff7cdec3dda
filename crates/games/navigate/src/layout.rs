//! Draws mazes in which a navigator can never be trapped, although it cannot move left.
//!
//! Each column of cells is cut into upright passages, called shafts. Every shaft has a door on its
//! right, and the last column is one shaft that holds the target. So from anywhere, up or down
//! leads to a door, and every door leads nearer the target.

use parlour_core::{BitGrid, Point, Rng, Size};

const MAX_SHAFT_CELLS: usize = 6;
const SECOND_DOOR_PERCENT: usize = 20;

pub(crate) struct Layout {
    pub(crate) walls: BitGrid,
    pub(crate) start: Point,
    pub(crate) target: Point,
}

pub(crate) fn draw(size: Size, rng: &mut Rng) -> Layout {
    let columns = cell_lines(size.width, rng);
    let rows = cell_lines(size.height, rng);

    let mut walls = BitGrid::filled(size);
    let mut open = |from: Point, to: Point| {
        for y in from.y..=to.y {
            for x in from.x..=to.x {
                walls.set(Point::new(x, y), false);
            }
        }
    };

    for pair in columns.windows(2) {
        let (x, next_x) = (pair[0], pair[1]);
        let mut uncut = rows.as_slice();

        while !uncut.is_empty() {
            let length = rng.between(1, MAX_SHAFT_CELLS).min(uncut.len());
            let (shaft, below) = uncut.split_at(length);
            uncut = below;
            open(Point::new(x, shaft[0]), Point::new(x, shaft[length - 1]));

            let doors = 1 + usize::from(length > 3 && rng.chance(SECOND_DOOR_PERCENT));
            for _ in 0..doors {
                let y = shaft[rng.below(length)];
                open(Point::new(x, y), Point::new(next_x, y));
            }
        }
    }

    let last_x = columns[columns.len() - 1];
    open(
        Point::new(last_x, rows[0]),
        Point::new(last_x, rows[rows.len() - 1]),
    );

    Layout {
        walls,
        start: Point::new(columns[0], rows[rng.below(rows.len())]),
        target: Point::new(last_x, rows[rng.below(rows.len())]),
    }
}

/// The positions of the cells along a side of `length` tiles. Cells and walls take turns, which
/// needs an odd length, so with an even length one wall is two tiles thick.
fn cell_lines(length: usize, rng: &mut Rng) -> Vec<usize> {
    let count = (length - 1) / 2;
    let double_wall_before = if length.is_multiple_of(2) {
        rng.between(1, count - 1)
    } else {
        count
    };
    (0..count)
        .map(|cell| 2 * cell + 1 + usize::from(cell >= double_wall_before))
        .collect()
}
