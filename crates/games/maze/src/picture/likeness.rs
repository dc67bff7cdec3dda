//! When no grid fits a picture, this checks that it could still be a maze or a map, and is not just
//! lettering or a solid shape.
//!
//! Any bitmap could be a map, so only the obvious cases are rejected.

use std::collections::VecDeque;
use std::ops::Range;

use parlour_core::{BitGrid, Point, Size};

use crate::maze::square_around;

/// A picture whose sides are both shorter than this is too small to judge, so it is accepted.
const MIN_SIDE_TO_JUDGE: usize = 32;
/// At least this percentage of the floor must have walls on all four sides of it. The limit is low
/// so that even a star-shaped maze passes.
const MIN_ENCLOSED_PERCENT: u64 = 15;

/// Whether `walls`, which were cropped from a picture of `uncropped` pixels, may be a maze or a
/// map.
pub(super) fn could_be_a_maze(walls: &BitGrid, uncropped: Size) -> bool {
    let size = walls.size();
    if size.width.max(size.height) < MIN_SIDE_TO_JUDGE {
        return true;
    }
    let floor = size.area() - walls.count_ones();

    // A drawing with a margin needs an outer wall. A map needs none, as it ends at the picture's
    // edge.
    let has_margin = size.width + 2 <= uncropped.width && size.height + 2 <= uncropped.height;
    if has_margin {
        let enough = (floor as u64 * MIN_ENCLOSED_PERCENT).div_ceil(100);
        has_long_wall(walls) && encloses(walls, enough as usize)
    } else {
        floor >= size.area().div_ceil(2) || encloses(walls, 1)
    }
}

/// Whether some connected wall reaches across a third of the picture. A letter in a line of text
/// does not.
fn has_long_wall(walls: &BitGrid) -> bool {
    let size = walls.size();
    let long = size.width.max(size.height) / 3;
    let mut unseen = walls.clone();
    let mut pending = VecDeque::new();

    for first in walls.ones() {
        if !unseen.get(first) {
            continue;
        }
        unseen.set(first, false);
        pending.push_back(first);
        let (mut left, mut right) = (first.x, first.x);

        while let Some(pixel) = pending.pop_front() {
            (left, right) = (left.min(pixel.x), right.max(pixel.x));
            if (right - left).max(pixel.y - first.y) >= long {
                return true;
            }
            for near in square_around(pixel, size) {
                if unseen.get(near) {
                    unseen.set(near, false);
                    pending.push_back(near);
                }
            }
        }
    }
    false
}

/// Whether at least `count` open pixels have a wall somewhere to each of their four sides.
fn encloses(walls: &BitGrid, count: usize) -> bool {
    let across = outer_walls(walls);
    let down = outer_walls(&walls.transposed());

    let is_enclosed = |pixel: &Point| !walls.get(*pixel) && down[pixel.x].contains(&pixel.y);
    let pixels = (0..)
        .zip(across)
        .flat_map(|(y, span)| span.map(move |x| Point::new(x, y)));
    pixels.filter(is_enclosed).take(count).count() == count
}

/// For each row, the columns from its first wall to its last.
fn outer_walls(walls: &BitGrid) -> Vec<Range<usize>> {
    let Size { width, height } = walls.size();
    let of_row = |y| {
        let mut columns = (0..width).filter(|&x| walls.get(Point::new(x, y)));
        let first = columns.next().unwrap_or(0);
        first..columns.next_back().unwrap_or(first)
    };
    (0..height).map(of_row).collect()
}
