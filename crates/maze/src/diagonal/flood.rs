//! Chooses among many goals in one pass, where a search for each would take goals times tiles.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parlour_core::{BitGrid, Direction, Point};

use super::{DIAGONAL, STRAIGHT};
use crate::Maze;
use crate::solve::Goals;

/// The goal that is cheapest to reach, by Dijkstra's search. Of equal ones, the first in reading order.
pub(super) fn goal(maze: &Maze, start: Point, goals: &[Point]) -> Option<Point> {
    let goals = Goals::new(goals);
    let mut closed = BitGrid::new(maze.size());
    let mut pending = BinaryHeap::from([Reverse((0, start.y, start.x))]);

    while let Some(Reverse((cost, y, x))) = pending.pop() {
        let tile = Point::new(x, y);
        if closed.get(tile) {
            continue;
        }
        if goals.contains(tile) {
            return Some(tile);
        }
        closed.set(tile, true);

        let straight = maze.neighbours(tile).map(|next| (next, STRAIGHT));
        let diagonal = diagonal_neighbours(maze, tile).map(|next| (next, DIAGONAL));
        for (next, step_cost) in straight.chain(diagonal) {
            if !closed.get(next) {
                pending.push(Reverse((cost + step_cost, next.y, next.x)));
            }
        }
    }
    None
}

/// The tiles that a diagonal step can reach from `tile` without cutting a corner.
fn diagonal_neighbours(maze: &Maze, tile: Point) -> impl Iterator<Item = Point> {
    Direction::ALL.into_iter().filter_map(move |way| {
        let leftward = Direction::from_index(way.index() + 1);
        maze.step(tile, leftward)?;
        maze.step(maze.step(tile, way)?, leftward)
    })
}
