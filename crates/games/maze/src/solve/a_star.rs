//! A* search. Each tile's score is the steps taken to reach it, plus the steps that would be left
//! if there were no walls. The tile with the lowest score is visited next.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::ops::ControlFlow;

use parlour_core::{BitGrid, Direction, Point};

use super::{Goals, SearchResult};
use crate::step::Observer;
use crate::{Maze, Step};

pub(super) fn search(
    maze: &Maze,
    start: Point,
    goals: &Goals,
    observer: &mut impl Observer,
) -> SearchResult {
    let size = maze.size();
    let Some(bounds) = Bounds::around(&goals.0) else {
        return ControlFlow::Continue(None);
    };
    let estimate = |tile| bounds.steps_from(tile);

    let mut closed = BitGrid::new(size);
    // The direction in which each visited tile was entered. A direction takes two bits, so each of
    // these grids holds one of them.
    let mut arrivals = [BitGrid::new(size), BitGrid::new(size)];
    // If two tiles have the same score, the one that is more steps from the start goes first.
    let mut pending = BinaryHeap::from([(
        Reverse(estimate(start)),
        0,
        size.index_of(start),
        Direction::Up,
    )]);

    while let Some((_, steps, index, arrival)) = pending.pop() {
        let tile = size.point_at(index);
        if closed.get(tile) {
            continue;
        }
        closed.set(tile, true);
        arrivals[0].set(tile, arrival.index() % 2 == 1);
        arrivals[1].set(tile, arrival.index() >= 2);
        observer(Step::Visit(tile))?;

        if goals.contains(tile) {
            return ControlFlow::Continue(Some(way_back(&arrivals, tile, start)));
        }
        for way in Direction::ALL {
            if let Some(next) = maze.step(tile, way).filter(|&next| !closed.get(next)) {
                pending.push((
                    Reverse(steps + 1 + estimate(next)),
                    steps + 1,
                    size.index_of(next),
                    way,
                ));
            }
        }
    }
    ControlFlow::Continue(None)
}

/// The smallest rectangle that holds all the goals. The estimate is the distance to it, which is as
/// quick to work out for many goals as for one.
struct Bounds {
    top_left: Point,
    bottom_right: Point,
}

impl Bounds {
    fn around(goals: &[Point]) -> Option<Self> {
        let columns = goals.iter().map(|goal| goal.x);
        let rows = goals.iter().map(|goal| goal.y);
        Some(Self {
            top_left: Point::new(columns.clone().min()?, rows.clone().min()?),
            bottom_right: Point::new(columns.max()?, rows.max()?),
        })
    }

    fn steps_from(&self, tile: Point) -> usize {
        let nearest_x = tile.x.clamp(self.top_left.x, self.bottom_right.x);
        let nearest_y = tile.y.clamp(self.top_left.y, self.bottom_right.y);
        tile.x.abs_diff(nearest_x) + tile.y.abs_diff(nearest_y)
    }
}

fn way_back([low, high]: &[BitGrid; 2], mut tile: Point, start: Point) -> Vec<Direction> {
    let mut moves = Vec::new();
    while tile != start {
        let way = Direction::ALL[usize::from(low.get(tile)) + 2 * usize::from(high.get(tile))];
        moves.push(way);
        tile = low.size().wrapping_step(tile, way.opposite());
    }
    moves.reverse();
    moves
}
