//! The cells that a line, a rectangle or a fill covers.

use parlour_core::{BitGrid, Direction, Point};

use crate::Level;

/// From `start` to `end`, both included.
pub(super) fn line(start: Point, end: Point) -> impl Iterator<Item = Point> {
    let steps = start.x.abs_diff(end.x).max(start.y.abs_diff(end.y));
    (0..=steps).map(move |step| {
        let between = |from: usize, to: usize| {
            (from * (steps - step) + to * step + steps / 2)
                .checked_div(steps)
                .unwrap_or(from)
        };
        Point::new(between(start.x, end.x), between(start.y, end.y))
    })
}

/// All of the rectangle with these opposite corners, in reading order.
pub(super) fn block(one: Point, other: Point) -> impl Iterator<Item = Point> {
    let columns = one.x.min(other.x)..=one.x.max(other.x);
    let rows = one.y.min(other.y)..=one.y.max(other.y);
    rows.flat_map(move |y| columns.clone().map(move |x| Point::new(x, y)))
}

/// The edge of that rectangle.
pub(super) fn rectangle(one: Point, other: Point) -> impl Iterator<Item = Point> {
    block(one, other)
        .filter(move |at| [one.x, other.x].contains(&at.x) || [one.y, other.y].contains(&at.y))
}

/// `start`, and all the cells of its kind that are joined to it.
pub(super) fn region(level: &Level, start: Point) -> Vec<Point> {
    let (size, kind) = (level.size(), level.cell(start).kind());
    let mut open = BitGrid::from_fn(size, |at| at != start && level.cell(at).kind() == kind);
    let (mut region, mut next) = (vec![start], 0);

    while let Some(&from) = region.get(next) {
        for to in Direction::ALL
            .into_iter()
            .filter_map(|way| size.step(from, way))
        {
            if open.get(to) {
                open.set(to, false);
                region.push(to);
            }
        }
        next += 1;
    }
    region
}
