//! Records the steps of the maze generator and the solver, so that they can be played forwards and
//! backwards.

use std::ops::ControlFlow;

use anyhow::{Result, ensure};
use parlour_core::{Point, Size};
use parlour_maze::{Algorithm, Generator, Maze, MazeError, Solver, Step, distances};

use super::marks::{Mark, Marks, is_cell};
use super::watch::Subject;

/// The most cells on a side. There is a limit because every step is kept in memory, and a larger
/// maze would not fit any window.
const MAX_SIDE: usize = 256;
pub(super) const MAX_TILES: usize = 1 << 20;

/// Which part of the timeline is playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Part {
    Making,
    Solving,
    Over,
}

/// The generator's steps, then the solver's, then a step for each tile of its route.
pub struct Timeline {
    maze: Maze,
    has_cells: bool,
    start: Point,
    goals: Vec<Point>,
    algorithm: Algorithm,
    solver: Solver,
    making: Vec<Step>,
    solving: Vec<Step>,
    route: Vec<Point>,
    distances: Vec<Option<u32>>,
    farthest: u32,
    /// How many steps have been played, and each tile's mark after them.
    position: usize,
    marks: Marks,
    explored: usize,
    explorable: usize,
}

impl Timeline {
    /// Makes and solves the maze, and keeps every step.
    pub(super) fn record(subject: &Subject, solver: Solver) -> Result<Self> {
        let record = |steps: &mut Vec<Step>, step| {
            steps.push(step);
            ControlFlow::Continue(())
        };
        let (mut making, mut solving) = (Vec::new(), Vec::new());

        let maze = match subject {
            &Subject::Made {
                cells,
                algorithm,
                braid,
                seed,
            } => {
                ensure!(
                    cells.width.max(cells.height) <= MAX_SIDE,
                    "{cells} is over the limit of {MAX_SIDE} cells a side for watching"
                );
                let generator = Generator::new(cells, seed)
                    .algorithm(algorithm)
                    .braid(braid);
                generator.generate_observed(|step| record(&mut making, step))?
            }
            Subject::Given { maze, name } => {
                ensure!(
                    maze.size().area() <= MAX_TILES,
                    "{name} is {}, over the limit of 1024x1024 tiles for watching",
                    maze.size()
                );
                ensure!(maze.ends().is_some(), "{name}: {}", MazeError::NoEnds);
                maze.clone()
            }
        };

        let (start, goals) = maze.ends().ok_or(MazeError::NoEnds)?;
        let route =
            solver.solve_observed(&maze, start, &goals, |step| record(&mut solving, step))?;
        let distances = distances(&maze, start);

        let mut timeline = Self {
            route: route.iter().flat_map(|route| route.tiles()).collect(),
            farthest: distances.iter().flatten().copied().max().unwrap_or(0),
            marks: Marks::of_solid_wall(maze.size()),
            explored: 0,
            explorable: 0,
            algorithm: subject.algorithm().unwrap_or_default(),
            solver,
            position: 0,
            has_cells: maze.cells().is_ok(),
            maze,
            start,
            goals,
            making,
            solving,
            distances,
        };
        timeline.explorable = timeline
            .size()
            .points()
            .filter(|&tile| timeline.counts(tile))
            .count();
        timeline.rewind();
        Ok(timeline)
    }

    pub fn size(&self) -> Size {
        self.maze.size()
    }

    /// Whether the finished maze is made of cells.
    pub fn has_cells(&self) -> bool {
        self.has_cells
    }

    pub fn ends(&self) -> (Point, &[Point]) {
        (self.start, &self.goals)
    }

    pub fn position(&self) -> usize {
        self.position
    }

    /// The position at which the maze is finished.
    pub fn made_at(&self) -> usize {
        self.making.len()
    }

    pub fn length(&self) -> usize {
        self.making.len() + self.solving.len() + self.route.len()
    }

    pub fn part(&self) -> Part {
        match self.position {
            position if position < self.made_at() => Part::Making,
            position if position < self.length() => Part::Solving,
            _ => Part::Over,
        }
    }

    /// The number of steps in the solver's route, if it found one.
    pub fn route_length(&self) -> Option<usize> {
        self.route.len().checked_sub(1)
    }

    pub fn mark(&self, tile: Point) -> Mark {
        self.marks.get(tile)
    }

    /// How far `tile` is from the start in the finished maze: 0 at the start, and 1 at the farthest
    /// tile.
    pub fn remoteness(&self, tile: Point) -> Option<f32> {
        Some(self.distances[self.size().index_of(tile)]? as f32 / self.farthest.max(1) as f32)
    }

    /// The tile of the last step played.
    pub fn head(&self) -> Option<Point> {
        let index = self.position.checked_sub(1)?;
        let step = match index.checked_sub(self.made_at()) {
            None => self.making[index],
            Some(index) if index < self.solving.len() => self.solving[index],
            Some(index) => return Some(self.route[index - self.solving.len()]),
        };
        match step {
            Step::Open(tile) | Step::Close(tile) | Step::Visit(tile) | Step::Abandon(tile) => {
                Some(tile)
            }
            _ => None,
        }
    }

    pub fn solver(&self) -> Solver {
        self.solver
    }

    /// How many steps the solver takes before it has its answer.
    pub(super) fn solving_steps(&self) -> usize {
        self.solving.len()
    }

    /// How much of the maze the solver has been to, such as `40 of 171 cells`.
    pub fn explored(&self) -> String {
        let noun = if self.has_cells { "cells" } else { "tiles" };
        format!("{} of {} {noun}", self.explored, self.explorable)
    }

    pub(super) fn explored_count(&self) -> usize {
        self.explored
    }

    pub(super) fn seek(&mut self, position: usize) {
        if position < self.position {
            self.rewind();
        }

        while self.position < position.min(self.length()) {
            match self.position.checked_sub(self.made_at()) {
                None => self.marks.make(self.algorithm, self.making[self.position]),
                Some(index) if index < self.solving.len() => {
                    let new = self.marks.solve(self.solver, self.solving[index]);
                    self.explored += usize::from(new.is_some_and(|tile| self.counts(tile)));
                }
                Some(index) => self
                    .marks
                    .set(self.route[index - self.solving.len()], Mark::Route),
            }
            self.position += 1;

            // The generator's marks are wiped, or they would be mistaken for the solver's.
            if self.position == self.made_at() {
                self.marks = Marks::of(&self.maze);
            }
        }
    }

    /// Whether `tile` counts towards [`Self::explored`].
    fn counts(&self, tile: Point) -> bool {
        self.maze.is_open(tile) && (!self.has_cells || is_cell(tile))
    }

    fn rewind(&mut self) {
        (self.position, self.explored) = (0, 0);
        self.marks = match self.making.is_empty() {
            true => Marks::of(&self.maze),
            false => Marks::of_solid_wall(self.size()),
        };
    }
}
