//! Turns left whenever it can, and gives up when it finds itself going round again.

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
    let mut trail = Trail {
        tiles: BitGrid::new(size),
        moves: Vec::new(),
        end: start,
    };
    trail.tiles.set(start, true);
    observer(Step::Visit(start))?;

    // In the open there is no wall to put a hand on, so it first walks up to one.
    let mut heading = Direction::Up;
    while !goals.contains(trail.end) && maze.step(trail.end, heading).is_some() {
        trail.go(heading, observer)?;
    }
    heading = Direction::Right;

    let mut first_move = None;
    while !goals.contains(trail.end) {
        // Each of `Direction::ALL` is a left turn from the one before.
        let turns = [1, 0, 3, 2].map(|quarters| Direction::ALL[(heading.index() + quarters) % 4]);
        match turns
            .into_iter()
            .find(|&way| maze.step(trail.end, way).is_some())
        {
            Some(way) if first_move != Some((trail.end, way)) => heading = way,
            _ => return ControlFlow::Continue(None),
        }
        first_move.get_or_insert((trail.end, heading));
        trail.go(heading, observer)?;
    }
    ControlFlow::Continue(Some(trail.moves))
}

/// The way walked so far, with every loop and dead end taken out.
struct Trail {
    tiles: BitGrid,
    moves: Vec<Direction>,
    end: Point,
}

impl Trail {
    fn go(&mut self, way: Direction, observer: &mut impl Observer) -> ControlFlow<()> {
        let size = self.tiles.size();
        let next = size.wrapping_step(self.end, way);

        if !self.tiles.get(next) {
            self.tiles.set(next, true);
            self.moves.push(way);
            self.end = next;
            return observer(Step::Visit(next));
        }
        while self.end != next
            && let Some(last) = self.moves.pop()
        {
            self.tiles.set(self.end, false);
            observer(Step::Abandon(self.end))?;
            self.end = size.wrapping_step(self.end, last.opposite());
        }
        ControlFlow::Continue(())
    }
}
