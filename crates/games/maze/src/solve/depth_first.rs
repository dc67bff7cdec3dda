//! Depth-first search. It keeps stepping to an unvisited tile, and backs up when there is none.

use std::ops::ControlFlow;

use parlour_core::{Direction, Point};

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
    let mut closed = maze.walls().clone();
    let mut moves: Vec<Direction> = Vec::new();
    let mut tile = start;

    loop {
        if !closed.get(tile) {
            closed.set(tile, true);
            observer(Step::Visit(tile))?;
        }
        if goals.contains(tile) {
            return ControlFlow::Continue(Some(moves));
        }

        let is_new = |way: &Direction| size.step(tile, *way).is_some_and(|next| !closed.get(next));
        if let Some(way) = Direction::ALL.into_iter().find(is_new) {
            moves.push(way);
            tile = size.wrapping_step(tile, way);
        } else if let Some(way) = moves.pop() {
            observer(Step::Abandon(tile))?;
            tile = size.wrapping_step(tile, way.opposite());
        } else {
            return ControlFlow::Continue(None);
        }
    }
}
