//! True distances from a few far-apart tiles.
//!
//! Two tiles are at least as far apart as their distances from a landmark differ. In a maze, that
//! says far more than a straight line between them.

use std::collections::VecDeque;

use parlour_core::Point;

use super::nodes::Tile;
use super::{DIAGONAL, STRAIGHT};
use crate::Maze;

const COUNT: usize = 8;
const UNREACHED: u32 = u32::MAX;
/// Greater distances are cut down to this, which keeps every estimate from being too high.
const FARTHEST: u32 = u32::MAX - 1;

/// A tile's distance from each landmark.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct Bearings([u32; COUNT]);

impl Bearings {
    /// Whether the landmarks can reach one of the two tiles and not the other.
    pub fn are_apart_from(&self, other: &Self) -> bool {
        (self.0[0] == UNREACHED) != (other.0[0] == UNREACHED)
    }

    #[inline]
    pub fn least_cost_to(&self, other: &Self) -> u64 {
        let differences = self
            .0
            .iter()
            .zip(other.0)
            .map(|(ours, theirs)| ours.abs_diff(theirs));
        differences.fold(0, u32::max).into()
    }
}

pub(super) struct Landmarks {
    stride: usize,
    bearings: Vec<Bearings>,
}

impl Landmarks {
    /// Places each landmark as far as it can from those before it, in the largest region.
    pub fn new(maze: &Maze) -> Self {
        let graph = Graph::new(maze);
        let mut bearings = vec![Bearings([UNREACHED; COUNT]); graph.exits.len()];
        let mut to_nearest = graph.costs_in_largest_region();

        for landmark in 0..COUNT {
            let reached = to_nearest
                .iter()
                .enumerate()
                .filter(|&(_, &cost)| cost != UNREACHED);
            let Some((farthest, _)) = reached.max_by_key(|&(_, &cost)| cost) else {
                break;
            };

            let mut costs = vec![UNREACHED; graph.exits.len()];
            graph.spread(farthest, &mut costs);
            for ((bearings, nearest), cost) in bearings.iter_mut().zip(&mut to_nearest).zip(costs) {
                bearings.0[landmark] = cost;
                *nearest = if landmark == 0 {
                    cost
                } else {
                    cost.min(*nearest)
                };
            }
        }
        Self {
            stride: graph.stride,
            bearings,
        }
    }

    #[inline]
    pub fn bearings(&self, tile: Tile) -> &Bearings {
        &self.bearings[tile.y as usize * self.stride + tile.x as usize]
    }
}

/// The four straight steps, then the four diagonal ones.
const STEPS: [(isize, isize); 8] = [
    (0, -1),
    (-1, 0),
    (0, 1),
    (1, 0),
    (-1, -1),
    (-1, 1),
    (1, 1),
    (1, -1),
];

struct Graph {
    stride: usize,
    /// For each tile in reading order, a bit for each of [`STEPS`] that can be taken.
    exits: Vec<u8>,
}

impl Graph {
    fn new(maze: &Maze) -> Self {
        let exits_of = |tile: Point| {
            if maze.is_wall(tile) {
                return 0;
            }
            let open = STEPS.map(|(dx, dy)| {
                maze.is_open(Point::new(
                    tile.x.wrapping_add_signed(dx),
                    tile.y.wrapping_add_signed(dy),
                ))
            });
            let open = (0..).zip(open).fold(0_u8, |bits, (step, is_open)| {
                bits | u8::from(is_open) << step
            });

            // Each diagonal lies between the straight step of the same place and the one after it.
            let straight = open & 0xF;
            straight | open & (straight & (straight >> 1 | straight << 3)) << 4
        };
        Self {
            stride: maze.size().width,
            exits: maze.size().points().map(exits_of).collect(),
        }
    }

    fn costs_in_largest_region(&self) -> Vec<u32> {
        let mut costs = vec![UNREACHED; self.exits.len()];
        let mut largest = None;
        for tile in 0..costs.len() {
            if self.exits[tile] != 0 && costs[tile] == UNREACHED {
                largest = largest.max(Some((self.spread(tile, &mut costs), tile)));
            }
        }

        costs.fill(UNREACHED);
        if let Some((_, tile)) = largest {
            self.spread(tile, &mut costs);
        }
        costs
    }

    /// Dijkstra's search from `source`, which returns how many tiles it reached. There are only two
    /// costs of step, so a plain queue for each stays in order and no heap is needed.
    fn spread(&self, source: usize, costs: &mut [u32]) -> usize {
        let offsets = STEPS.map(|(dx, dy)| dy * self.stride as isize + dx);
        let mut queues = [VecDeque::from([(0, source as u32)]), VecDeque::new()];
        let mut reached = 0;
        costs[source] = 0;

        loop {
            let [straight, diagonal] = queues
                .each_ref()
                .map(|queue| queue.front().map_or(UNREACHED, |entry| entry.0));
            let Some((cost, tile)) = queues[usize::from(diagonal < straight)].pop_front() else {
                return reached;
            };
            if cost != costs[tile as usize] {
                continue;
            }
            reached += 1;

            let mut exits = self.exits[tile as usize];
            while exits != 0 {
                let step = exits.trailing_zeros() as usize;
                exits &= exits - 1;

                let next = (tile as usize).wrapping_add_signed(offsets[step]);
                let cost = cost
                    .saturating_add([STRAIGHT, DIAGONAL][step / 4] as u32)
                    .min(FARTHEST);
                if cost < costs[next] {
                    costs[next] = cost;
                    queues[step / 4].push_back((cost, next as u32));
                }
            }
        }
    }
}
