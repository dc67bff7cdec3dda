//! The exact distances from a few far-apart tiles, called landmarks, to all the others.
//!
//! They give A* a better estimate. If one tile is 10 from a landmark and another is 50 from it, the
//! two are at least 40 apart. In a maze, that is usually much more than a straight line suggests.

use std::collections::VecDeque;

use super::graph::{Graph, with_diagonals};
use super::nodes::Tile;
use super::{DIAGONAL, STRAIGHT};

pub(super) const MAX_LANDMARKS: usize = 8;
const UNREACHED: u32 = u32::MAX;
/// Any greater distance is stored as this value. An estimate may then be too low, but never too
/// high, so A* still finds a shortest route.
const MAX_DISTANCE: u32 = u32::MAX - 1;

/// For each of the eight steps, the straight steps that may follow it. Those in `AHEAD` always may.
/// Those in `SIDES` may only where a wall at that side has just ended.
const AHEAD: [u8; 8] = [
    0b0001, 0b0010, 0b0100, 0b1000, 0b0011, 0b0110, 0b1100, 0b1001,
];
const SIDES: [u8; 8] = [0b1010, 0b0101, 0b1010, 0b0101, 0, 0, 0, 0];

/// A tile's distance from each landmark.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(super) struct LandmarkDistances([u32; MAX_LANDMARKS]);

impl LandmarkDistances {
    /// Whether the landmarks can reach only one of the two tiles, so that no route joins them.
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
    distances: Vec<LandmarkDistances>,
}

impl Landmarks {
    /// Places `count` landmarks in the largest region, each as far as it can be from those before
    /// it.
    pub fn new(graph: &Graph, count: usize) -> Self {
        let mut to_nearest = costs_in_largest_region(graph);
        let mut costs = vec![to_nearest.clone()];

        while costs.len() < count {
            // Adding one wraps `UNREACHED` round to 0, so an unreached tile is never the farthest.
            let most = to_nearest
                .iter()
                .map(|cost| cost.wrapping_add(1))
                .max()
                .unwrap_or(0);
            let farthest = to_nearest
                .iter()
                .position(|cost| cost.wrapping_add(1) == most)
                .unwrap_or(0);

            let mut from_farthest = vec![UNREACHED; graph.exits.len()];
            spread(graph, farthest, &mut from_farthest);
            for (nearest, &cost) in to_nearest.iter_mut().zip(&from_farthest) {
                *nearest = cost.min(*nearest);
            }
            costs.push(from_farthest);
        }

        let distances_of = |tile| {
            LandmarkDistances(std::array::from_fn(|landmark| {
                costs.get(landmark).map_or(0, |costs| costs[tile])
            }))
        };
        Self {
            stride: graph.size.width,
            distances: (0..graph.exits.len()).map(distances_of).collect(),
        }
    }

    #[inline]
    pub fn distances(&self, tile: Tile) -> &LandmarkDistances {
        &self.distances[tile.y as usize * self.stride + tile.x as usize]
    }
}

/// The costs from the first tile of the largest connected region. That tile is at the region's
/// edge, so it makes a good first landmark.
fn costs_in_largest_region(graph: &Graph) -> Vec<u32> {
    let mut costs = vec![UNREACHED; graph.exits.len()];
    let mut regions = Vec::new();
    for tile in 0..costs.len() {
        if graph.exits[tile] != 0 && costs[tile] == UNREACHED {
            regions.push((spread(graph, tile, &mut costs), tile));
        }
    }

    // The costs in the other regions are wiped, which is less work than searching the largest
    // again.
    regions.sort_unstable();
    regions.pop();
    let mut pending: Vec<usize> = regions.into_iter().map(|(_, tile)| tile).collect();
    while let Some(tile) = pending.pop() {
        if std::mem::replace(&mut costs[tile], UNREACHED) != UNREACHED {
            pending.extend(
                (0..4)
                    .filter(|step| graph.exits[tile] >> step & 1 == 1)
                    .map(|step| graph.next(tile, step)),
            );
        }
    }
    costs
}

/// Dijkstra's search from `source`, which returns how many tiles it reached.
///
/// Steps have just two costs, and a first-in, first-out queue for each cost is always in order, so
/// no heap is needed. As in jump point search, it follows only routes that take their diagonal
/// steps first.
fn spread(graph: &Graph, source: usize, costs: &mut [u32]) -> usize {
    let mut queues = [
        VecDeque::from([(0, source as u32, graph.exits[source])]),
        VecDeque::new(),
    ];
    let mut reached = 0;
    costs[source] = 0;

    loop {
        let [straight, diagonal] = queues
            .each_ref()
            .map(|queue| queue.front().map_or(UNREACHED, |entry| entry.0));
        let Some((cost, tile, mut steps)) = queues[usize::from(diagonal < straight)].pop_front()
        else {
            return reached;
        };
        let tile = tile as usize;
        if cost != costs[tile] {
            continue;
        }
        reached += 1;

        while steps != 0 {
            let step = steps.trailing_zeros() as usize;
            steps &= steps - 1;

            let next = graph.next(tile, step);
            let cost = cost
                .saturating_add([STRAIGHT, DIAGONAL][step / 4] as u32)
                .min(MAX_DISTANCE);
            if cost < costs[next] {
                costs[next] = cost;
                let onward = with_diagonals(
                    AHEAD[step] | SIDES[step] & graph.exits[next] & !graph.exits[tile],
                );
                queues[step / 4].push_back((cost, next as u32, onward & graph.exits[next]));
            }
        }
    }
}
