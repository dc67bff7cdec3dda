//! How far each tile is from home.

use parlour_core::{Point, Size};

use super::beam::Slide;
use crate::Board;

/// Two measures of a board's disorder, each a sum over its tiles.
#[derive(Clone, Copy, Default)]
pub(super) struct Disorder {
    /// The sum of the Manhattan distances, which count steps across plus steps down.
    pub steps: u32,
    /// The squares of the straight-line distances. Tiles far from home count for more, since
    /// fetching them takes many moves once the others are in place.
    pub squares: u32,
}

pub(super) struct Distances {
    pub size: Size,
    /// The blank's cell in the goal. The search numbers every tile by its cell in the goal.
    pub blank: usize,
    points: Vec<Point>,
}

impl Distances {
    pub fn new(goal: &Board) -> Self {
        let size = goal.size();
        Self {
            size,
            blank: size.index_of(goal.blank()),
            points: size.points().collect(),
        }
    }

    #[inline]
    pub fn point(&self, cell: usize) -> Point {
        self.points[cell]
    }

    pub fn of_board(&self, tiles: &[u8]) -> Disorder {
        let mut sum = Disorder::default();
        for (cell, &tile) in tiles.iter().enumerate() {
            if usize::from(tile) != self.blank {
                let more = self.of_tile(tile.into(), cell);
                sum.steps += more.steps;
                sum.squares += more.squares;
            }
        }
        sum
    }

    #[inline]
    pub fn after(&self, disorder: Disorder, Slide { tile, from, to }: Slide) -> Disorder {
        let (before, after) = (self.of_tile(tile, from), self.of_tile(tile, to));
        Disorder {
            steps: disorder.steps + after.steps - before.steps,
            squares: disorder.squares + after.squares - before.squares,
        }
    }

    #[inline]
    fn of_tile(&self, tile: usize, cell: usize) -> Disorder {
        let (home, at) = (self.points[tile], self.points[cell]);
        let (across, down) = (home.x.abs_diff(at.x) as u32, home.y.abs_diff(at.y) as u32);
        Disorder {
            steps: across + down,
            squares: across * across + down * down,
        }
    }
}
