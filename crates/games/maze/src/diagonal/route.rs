//! A route with diagonal steps, kept in the form in which its search finds it.

use std::f64::consts::SQRT_2;
use std::iter;

use parlour_core::{Point, Size};

use super::graph::{STEPS, moved};
use crate::Path;

/// A list of steps, in which one byte holds a run of up to 32 equal ones. A route through a huge
/// maze turns hundreds of millions of times, so a list of points would take too much memory.
#[derive(Clone, Debug, Default)]
pub(super) struct Runs(Vec<u8>);

impl Runs {
    /// A run's byte is `step + ONE_MORE * (length - 1)`, where `step` is an index into [`STEPS`].
    const ONE_MORE: u8 = STEPS.len() as u8;

    pub fn push(&mut self, step: usize) {
        let step = step as u8;
        match self.0.last_mut() {
            Some(run) if *run % Self::ONE_MORE == step && *run <= u8::MAX - Self::ONE_MORE => {
                *run += Self::ONE_MORE;
            }
            _ => self.0.push(step),
        }
    }

    pub fn reversed(mut self) -> Self {
        self.0.reverse();
        self
    }

    /// Each run's step and length.
    fn iter(&self) -> impl Iterator<Item = (usize, usize)> {
        let parts = |run: u8| {
            (
                (run % Self::ONE_MORE).into(),
                (run / Self::ONE_MORE + 1).into(),
            )
        };
        self.0.iter().copied().map(parts)
    }
}

/// A way through a maze that may step diagonally.
#[derive(Clone, Debug)]
pub struct DiagonalRoute {
    size: Size,
    ends: [Point; 2],
    legs: Legs,
}

#[derive(Clone, Debug)]
enum Legs {
    /// Points on the route. From each one, the route goes diagonally until it is in the same row or
    /// column as the next, and then goes straight.
    Waypoints(Vec<Point>),
    Runs(Runs),
}

impl DiagonalRoute {
    /// There must be at least one waypoint.
    pub(super) fn of_waypoints(size: Size, waypoints: Vec<Point>) -> Self {
        Self {
            size,
            ends: [waypoints[0], waypoints[waypoints.len() - 1]],
            legs: Legs::Waypoints(waypoints),
        }
    }

    pub(super) fn of_runs(size: Size, ends: [Point; 2], runs: Runs) -> Self {
        let legs = Legs::Runs(runs);
        Self { size, ends, legs }
    }

    /// Where it begins.
    pub fn start(&self) -> Point {
        self.ends[0]
    }

    /// Where it ends.
    pub fn goal(&self) -> Point {
        self.ends[1]
    }

    /// The length, counting 1 for each straight step and √2 for each diagonal one.
    pub fn length(&self) -> f64 {
        let (mut straight, mut diagonal) = (0, 0);
        match &self.legs {
            Legs::Waypoints(waypoints) => {
                for leg in waypoints.windows(2) {
                    let (across, down) = (leg[0].x.abs_diff(leg[1].x), leg[0].y.abs_diff(leg[1].y));
                    straight += across.abs_diff(down);
                    diagonal += across.min(down);
                }
            }
            Legs::Runs(runs) => {
                for (step, length) in runs.iter() {
                    match step {
                        0..4 => straight += length,
                        _ => diagonal += length,
                    }
                }
            }
        }
        straight as f64 + diagonal as f64 * SQRT_2
    }

    /// Every tile on the way, from the start to the goal.
    pub fn tiles(&self) -> impl Iterator<Item = Point> {
        let (waypoints, runs) = match &self.legs {
            Legs::Waypoints(waypoints) => (waypoints.as_slice(), None),
            Legs::Runs(runs) => (&[][..], Some(runs)),
        };
        let mut ahead = waypoints.iter().peekable();
        let runs = runs.into_iter().flat_map(Runs::iter);
        let mut steps = runs.flat_map(|(step, length)| iter::repeat_n(step, length));

        let towards =
            |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
        iter::successors(Some(self.start()), move |tile| {
            ahead.next_if_eq(&tile);
            match ahead.peek() {
                Some(next) => Some(Point::new(towards(tile.x, next.x), towards(tile.y, next.y))),
                None => Some(moved(*tile, steps.next()?)),
            }
        })
    }

    /// The tiles on the way, as a grid.
    pub fn to_path(&self) -> Path {
        Path::of_tiles(self.size, self.tiles())
    }
}

/// Routes are equal when they pass the same tiles of mazes of the same size.
impl PartialEq for DiagonalRoute {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && self.tiles().eq(other.tiles())
    }
}

impl Eq for DiagonalRoute {}
