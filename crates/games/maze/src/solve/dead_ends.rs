//! Fills in each dead end back to its junction. In a perfect maze only the route is left.

use std::collections::VecDeque;

use parlour_core::{BitGrid, Direction, Point};

use super::{Goals, SearchResult, breadth_first};
use crate::step::Observer;
use crate::{Maze, Step};

pub(super) fn search(
    maze: &Maze,
    start: Point,
    goals: &Goals,
    observer: &mut impl Observer,
) -> SearchResult {
    let size = maze.size();
    let mut filled = maze.walls().clone();

    let exits = |filled: &BitGrid, tile: Point| {
        Direction::ALL.map(|way| size.step(tile, way).filter(|&next| !filled.get(next)))
    };
    let is_dead_end = |filled: &BitGrid, tile: Point| {
        let is_end = tile == start || goals.contains(tile);
        !filled.get(tile) && !is_end && exits(filled, tile).iter().flatten().count() <= 1
    };

    let mut pending: VecDeque<Point> = size
        .points()
        .filter(|&tile| is_dead_end(&filled, tile))
        .collect();
    while let Some(tile) = pending.pop_front() {
        if is_dead_end(&filled, tile) {
            filled.set(tile, true);
            observer(Step::Abandon(tile))?;
            pending.extend(exits(&filled, tile).into_iter().flatten());
        }
    }

    let rest = Maze::new(filled).expect("it is the size of a maze");
    breadth_first::search(&rest, start, goals, observer)
}
