//! The dead ends of a map.
//!
//! A route enters a dead end only to start or finish there, and then has just one way to go. So
//! dead ends are filled in for the search, and each of their tiles remembers the way out. In a
//! perfect maze that leaves nothing to search.

use parlour_core::{BitGrid, Point, Size};

use super::graph::{Graph, moved};

const UNFILLED: u32 = u32::MAX;

pub(super) struct DeadEnds {
    size: Size,
    /// For each filled tile, `4 * order + step`. `order` counts the tiles that were filled before
    /// it, and `step` is the direction of its way out.
    marks: Vec<u32>,
}

impl DeadEnds {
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

    /// Walks out of the dead ends from both `ends`, and returns the tiles of each walk. It stops
    /// when the two walks meet, or when both have left their dead ends.
    pub fn ways_out(&self, [mut one, mut other]: [Point; 2]) -> [Vec<Point>; 2] {
        let mark_at = |tile| self.marks[self.size.index_of(tile)];
        let (mut one_way, mut other_way) = (vec![one], vec![other]);

        while one != other {
            // Tiles were filled from the tip of a dead end outwards. So the walk on the tile that
            // was filled first is the deeper one, and it must move for the two to meet.
            let (one_mark, other_mark) = (mark_at(one), mark_at(other));
            if one_mark < other_mark {
                one = moved(one, one_mark as usize % 4);
                one_way.push(one);
            } else if other_mark != UNFILLED {
                other = moved(other, other_mark as usize % 4);
                other_way.push(other);
            } else {
                break;
            }
        }
        [one_way, other_way]
    }
}
