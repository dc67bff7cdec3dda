//! Dijkstra's search, which needs only half a byte for each tile. It is used where jump point
//! search does badly: with many goals, and in huge mazes in which nearly every tile is a turning.
//!
//! No cost is stored for a tile. Only the tiles at the edge of the flood need one, and they carry
//! it in the queue. No heap is needed either: steps have just two costs, and a first-in, first-out
//! queue for each cost is always in order.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use parlour_core::{Point, Size};

use super::graph::{STEPS, moved};
use super::route::{DiagonalRoute, Runs};
use super::{DIAGONAL, STRAIGHT};
use crate::solve::Goals;
use crate::{Maze, MazeError};

/// The observer is told each time that this many more tiles have been reached.
const TILES_PER_REPORT: usize = 1 << 16;

/// A tile in the queue, with its cost and which of [`STEPS`] led to it.
#[derive(Clone, Copy)]
struct Arrival {
    cost: u64,
    x: u32,
    y_and_step: u32,
}

impl Arrival {
    fn new(cost: u64, tile: Point, step: usize) -> Self {
        Self {
            cost,
            x: tile.x as u32,
            y_and_step: (tile.y * STEPS.len() + step) as u32,
        }
    }

    fn tile(self) -> Point {
        Point::new(self.x as usize, self.y_and_step as usize / STEPS.len())
    }

    fn step(self) -> usize {
        self.y_and_step as usize % STEPS.len()
    }
}

/// Records which step reached each tile, as its index in [`STEPS`] plus one. A 0 means that the
/// tile has not been reached. Each byte holds two tiles.
struct StepMarks {
    size: Size,
    bytes: Vec<u8>,
}

impl StepMarks {
    fn new(size: Size) -> Self {
        let bytes = vec![0; size.area().div_ceil(2)];
        Self { size, bytes }
    }

    #[inline]
    fn step_to(&self, tile: Point) -> Option<usize> {
        let index = self.size.index_of(tile);
        usize::from(self.bytes[index / 2] >> (index % 2 * 4) & 0xF).checked_sub(1)
    }

    #[inline]
    fn set(&mut self, tile: Point, step: usize) {
        let index = self.size.index_of(tile);
        self.bytes[index / 2] |= (step as u8 + 1) << (index % 2 * 4);
    }
}

struct Flood<'a> {
    maze: &'a Maze,
    marks: StepMarks,
    /// One queue for tiles reached by a straight step, and one for tiles reached by a diagonal
    /// step.
    queues: [VecDeque<Arrival>; 2],
}

/// A route to the nearest goal. If several are equally near, it is the first in reading order.
/// `observer` is told how many tiles have been reached.
pub(super) fn route(
    maze: &Maze,
    start: Point,
    goals: &[Point],
    mut observer: impl FnMut(usize) -> ControlFlow<()>,
) -> Result<Option<DiagonalRoute>, MazeError> {
    let goals = Goals::new(goals);
    let mut flood = Flood::new(maze, start);
    let mut nearest = goals.contains(start).then_some((0, start.y, start.x));
    let mut reached = 0_usize;

    while let Some(arrival) = flood.take_cheapest()
        && nearest.is_none_or(|(cost, ..)| cost == arrival.cost)
    {
        let tile = arrival.tile();
        if flood.marks.step_to(tile).is_some() {
            continue;
        }
        flood.marks.set(tile, arrival.step());
        flood.go_on_from(arrival);

        if goals.contains(tile) {
            let found = (arrival.cost, tile.y, tile.x);
            nearest = Some(nearest.map_or(found, |other| other.min(found)));
        }
        if reached.is_multiple_of(TILES_PER_REPORT) && observer(reached).is_break() {
            return Err(MazeError::Cancelled);
        }
        reached += 1;
    }
    Ok(nearest.map(|(_, y, x)| flood.trace(start, Point::new(x, y))))
}

impl<'a> Flood<'a> {
    fn new(maze: &'a Maze, start: Point) -> Self {
        let mut flood = Self {
            maze,
            marks: StepMarks::new(maze.size()),
            queues: Default::default(),
        };
        flood.marks.set(start, 0);
        for way in 0..4 {
            flood.go_straight(start, 0, way);
            flood.go_diagonally(start, 0, way);
        }
        flood
    }

    #[inline]
    fn take_cheapest(&mut self) -> Option<Arrival> {
        let first_cost = |queue: &VecDeque<Arrival>| queue.front().map_or(u64::MAX, |a| a.cost);
        let [straight, diagonal] = self.queues.each_ref().map(first_cost);
        self.queues[usize::from(diagonal < straight)].pop_front()
    }

    /// Queues the next tiles after `arrival`. As in jump point search, it follows only routes that
    /// take their diagonal steps first. Those turn only where a wall at their side has just ended.
    #[inline]
    fn go_on_from(&mut self, arrival: Arrival) {
        let (tile, cost, way) = (arrival.tile(), arrival.cost, arrival.step() % 4);
        let (left, behind, right) = ((way + 1) % 4, (way + 2) % 4, (way + 3) % 4);
        self.go_straight(tile, cost, way);

        if arrival.step() >= 4 {
            self.go_straight(tile, cost, left);
            self.go_diagonally(tile, cost, way);
            return;
        }
        for (side, diagonal) in [(left, way), (right, right)] {
            let beside = moved(tile, side);
            if self.maze.is_open(beside) && !self.maze.is_open(moved(beside, behind)) {
                self.offer(beside, cost + STRAIGHT, side);
                self.go_diagonally(tile, cost, diagonal);
            }
        }
    }

    #[inline]
    fn go_straight(&mut self, tile: Point, cost: u64, way: usize) {
        let next = moved(tile, way);
        if self.maze.is_open(next) {
            self.offer(next, cost + STRAIGHT, way);
        }
    }

    /// Queues the diagonal step that lies between the straight steps `way` and `way + 1`.
    #[inline]
    fn go_diagonally(&mut self, tile: Point, cost: u64, way: usize) {
        let is_open = |step| self.maze.is_open(moved(tile, step));
        if is_open(4 + way) && is_open(way) && is_open((way + 1) % 4) {
            self.offer(moved(tile, 4 + way), cost + DIAGONAL, 4 + way);
        }
    }

    #[inline]
    fn offer(&mut self, tile: Point, cost: u64, step: usize) {
        if self.marks.step_to(tile).is_none() {
            self.queues[step / 4].push_back(Arrival::new(cost, tile, step));
        }
    }

    fn trace(&self, start: Point, goal: Point) -> DiagonalRoute {
        let (mut runs, mut tile) = (Runs::default(), goal);
        while let Some(step) = self.marks.step_to(tile).filter(|_| tile != start) {
            runs.push(step);
            // `step ^ 2` is the opposite step, for diagonal steps as well as straight ones.
            tile = moved(tile, step ^ 2);
        }
        DiagonalRoute::of_runs(self.maze.size(), [start, goal], runs.reversed())
    }
}
