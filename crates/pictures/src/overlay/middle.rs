//! Moves a route to the middle of its passages. When each pixel is a tile, the shortest route hugs
//! the walls, which looks wrong when it is drawn.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use image::{GrayImage, Luma};
use imageproc::distance_transform::euclidean_squared_distance_transform;
use parlour_core::{BitGrid, Point, Size};

use crate::geometry::{Bounds, Place};
use crate::tiles::Connectivity;

/// To save time, the search groups tiles into larger squares. They are kept small enough for this
/// many to fit across a passage.
const SQUARES_PER_PASSAGE: f32 = 9.0;

/// Returns a smooth line that follows `route` along the middle of its passages. Positions and the
/// width of a `passage` are measured in tiles.
pub fn centred(walls: &BitGrid, route: &[Point], passage: f32) -> Vec<Place> {
    let (Some(&start), Some(&goal)) = (route.first(), route.last()) else {
        return Vec::new();
    };
    let step = ((passage / SQUARES_PER_PASSAGE) as usize).max(1);
    let square_of = |tile: Point| Point::new(tile.x / step, tile.y / step);
    let size = Size::new(
        walls.size().width.div_ceil(step),
        walls.size().height.div_ceil(step),
    );

    let blocked = GrayImage::from_fn(size.width as u32, size.height as u32, |x, y| {
        let first = Point::new(x as usize * step, y as usize * step);
        let last = Point::new(first.x + step - 1, first.y + step - 1);
        Luma([u8::from(
            Bounds { first, last }.pixels(1).any(|tile| walls.get(tile)),
        )])
    });
    let clearances = euclidean_squared_distance_transform(&blocked);

    // The search may use only squares near the route, so that it cannot find a different way to the
    // goal.
    let width = passage / step as f32;
    let squares = route.iter().map(|&tile| square_of(tile)).collect();
    let near = within_reach(&blocked, squares, size, width as usize + 1);
    let cost = |square: Point| {
        let clearance =
            (clearances.as_raw()[size.index_of(square)] as f32).clamp(0.25, width * width);
        near.get(square)
            .then_some(10.0 + 10.0 * width * width / clearance)
    };

    let Some(squares) = cheapest(size, square_of(start), square_of(goal), cost) else {
        return route.iter().map(|&tile| tile.into()).collect();
    };
    let half = (step - 1) as f32 / 2.0;
    let middles = squares
        .iter()
        .map(|&square| Place::from(square) * step as f32 + Place::new(half, half));
    smoothed(&Vec::from_iter(middles), (width / 3.0) as usize)
}

/// The `squares`, and the open ones up to `reach` steps from them.
fn within_reach(blocked: &GrayImage, mut squares: Vec<Point>, size: Size, reach: usize) -> BitGrid {
    let mut near = BitGrid::new(size);
    for _ in 0..=reach {
        squares.retain(|&square| {
            let is_new = !near.get(square);
            near.set(square, true);
            is_new
        });
        let is_open = |square: &Point| {
            size.contains(*square) && blocked.as_raw()[size.index_of(*square)] == 0
        };
        squares = squares
            .iter()
            .flat_map(|&square| Connectivity::Sides.neighbours(square))
            .filter(is_open)
            .collect();
    }
    near
}

/// The cheapest way from `start` to `goal`, by Dijkstra's search. It neither enters nor cuts the
/// corner of a square whose `cost` is `None`.
fn cheapest(
    size: Size,
    start: Point,
    goal: Point,
    cost: impl Fn(Point) -> Option<f32>,
) -> Option<Vec<Point>> {
    let mut came_from = vec![u32::MAX; size.area()];
    let last = size.index_of(goal) as u32;
    let mut pending = BinaryHeap::from([Reverse((0_u64, last, last))]);

    while let Some(Reverse((total, index, from))) = pending.pop() {
        if came_from[index as usize] != u32::MAX {
            continue;
        }
        came_from[index as usize] = from;
        let square = size.point_at(index as usize);
        if square == start {
            let onward = |square: &Point| {
                (*square != goal).then(|| size.point_at(came_from[size.index_of(*square)] as usize))
            };
            return Some(std::iter::successors(Some(start), onward).collect());
        }

        let is_new =
            |next: &Point| size.contains(*next) && came_from[size.index_of(*next)] == u32::MAX;
        for next in Connectivity::SidesAndCorners
            .neighbours(square)
            .filter(is_new)
        {
            let corners =
                cost(Point::new(next.x, square.y)).and(cost(Point::new(square.x, next.y)));
            if let Some(cost) = corners.and(cost(next)) {
                let added = (cost * Place::from(next).distance(square.into())) as u64;
                pending.push(Reverse((total + added, size.index_of(next) as u32, index)));
            }
        }
    }
    None
}

/// Smooths `line` by replacing each place with the average of itself and up to `reach` places on
/// each side. The two ends do not move.
fn smoothed(line: &[Place], reach: usize) -> Vec<Place> {
    let mean = |index: usize| {
        let reach = reach.min(index).min(line.len() - 1 - index);
        Place::mean(line[index - reach..=index + reach].iter().copied())
    };
    (0..line.len()).map(mean).collect()
}
