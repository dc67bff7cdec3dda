//! The parts of a map that lead nowhere.
//!
//! A route enters a dead end only to start or finish there, and then has just one way to go. So dead
//! ends are filled in for the search, and each of their tiles remembers the way out. In a perfect maze
//! that leaves nothing to search.

use parlour_core::{BitGrid, Direction, Point, Size};

use super::graph::Graph;
use crate::maze::beside;

const UNFILLED: u32 = u32::MAX;

pub(super) struct Branches {
    size: Size,
    /// For each filled tile, how many were filled before it, times four, plus its way out.
    marks: Vec<u32>,
}

impl Branches {
    /// Fills the dead ends of `graph` and of its `walls`.
    pub fn fill(graph: &mut Graph, walls: &mut BitGrid) -> Self {
        let mut marks = vec![UNFILLED; graph.exits.len()];
        let mut filled = 0;

        for first in 0..graph.exits.len() {
            let mut tile = first;
            while graph.exits[tile].is_power_of_two() {
                let step = graph.exits[tile].trailing_zeros();
                marks[tile] = 4 * filled + step;
                filled += 1;
                tile = graph.fill(tile, step as usize, walls);
            }
        }
        Self {
            size: graph.size,
            marks,
        }
    }

    /// The tiles from each of `ends` until the two meet, or both are out of their dead ends.
    pub fn ways_out(&self, mut ends: [Point; 2]) -> [Vec<Point>; 2] {
        let mut ways = ends.map(|end| vec![end]);

        while ends[0] != ends[1] {
            // The way out of a tile was filled after it, so the one filled first cannot be where they meet.
            let marks = ends.map(|end| self.marks[self.size.index_of(end)]);
            let earlier = usize::from(marks[1] < marks[0]);
            if marks[earlier] == UNFILLED {
                break;
            }

            ends[earlier] = beside(
                ends[earlier],
                Direction::from_index(marks[earlier] as usize),
            );
            ways[earlier].push(ends[earlier]);
        }
        ways
    }
}
