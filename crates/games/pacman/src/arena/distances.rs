//! Walking distances through the maze, which the ghosts use on Hard and Insane.

use std::collections::VecDeque;

use parlour_core::{Direction, Point};

use super::{Arena, Spot};
use crate::{Level, Target, Ways};

/// A level with up to this many cells gets a table of all distances, which takes up to 2 MiB.
const MAX_TABLE_CELLS: usize = 1024;
const MAX_CELLS: usize = Level::MAX_SIDE * Level::MAX_SIDE;
/// How far along a corridor Insane ghosts look for its end.
const MAX_CORRIDOR_CELLS: usize = 32;

#[derive(Debug)]
pub(crate) struct Distances {
    /// For each cell, the nearest cell that Pac-Man can reach. A ghost whose target is in a wall
    /// aims at that cell instead.
    nearest_reachable: Vec<Spot>,
    /// The steps between every pair of cells. It is `None` for a large level, which is searched
    /// each time instead.
    table: Option<Vec<Vec<u16>>>,
    /// For each cell and direction, the first junction or dead end that way.
    corridor_ends: Vec<[Spot; 4]>,
}

impl Distances {
    pub(super) fn new(arena: &Arena) -> Self {
        let row = |spot: Spot| {
            let is_walkable = !arena.level.cell(arena.tile(spot).point()).is_wall();
            if is_walkable {
                arena.steps_from([spot])
            } else {
                Vec::new()
            }
        };
        Self {
            nearest_reachable: nearest_reachable(arena),
            table: (arena.size().area() <= MAX_TABLE_CELLS)
                .then(|| arena.spots().map(row).collect()),
            corridor_ends: arena
                .spots()
                .map(|spot| Direction::ALL.map(|way| corridor_end(spot, way, arena)))
                .collect(),
        }
    }

    /// The first junction or dead end along `way` from `start`.
    #[inline]
    pub fn corridor_end(&self, start: Spot, way: Direction) -> Spot {
        self.corridor_ends[start.index()][way.index()]
    }

    /// Picks the direction in `ways` that gives the shortest walk from `from` to `target`. In a
    /// tie, the first one wins.
    pub fn best_way(
        &self,
        arena: &Arena,
        from: Spot,
        ways: Ways,
        target: Target,
    ) -> Option<Direction> {
        let size = arena.size();
        let clamp = |value: i32, side: usize| (value.max(0) as usize).min(side - 1);
        let inside = Point::new(clamp(target.x, size.width), clamp(target.y, size.height));
        let goal = self.nearest_reachable[size.index_of(inside)];

        match &self.table {
            Some(table) => {
                let steps = &table[goal.index()];
                ways.cheapest(|way| steps[arena.tile(from).next(way).index()].into())
            }
            None => search(arena, from, ways, goal).or(ways.first()),
        }
    }
}

fn corridor_end(mut spot: Spot, mut way: Direction, arena: &Arena) -> Spot {
    for _ in 0..MAX_CORRIDOR_CELLS {
        spot = arena.tile(spot).next(way);
        let onward = arena.tile(spot).ways.without(way.opposite());
        match onward.first() {
            Some(only) if onward.len() == 1 => way = only,
            _ => break,
        }
    }
    spot
}

fn nearest_reachable(arena: &Arena) -> Vec<Spot> {
    let size = arena.size();
    let mut nearest = vec![None; size.area()];
    let reachable = arena.level.reachable();
    let mut pending: VecDeque<_> = reachable.ones().map(|point| (point, point)).collect();

    while let Some((point, source)) = pending.pop_front() {
        let known = &mut nearest[size.index_of(point)];
        if known.is_none() {
            *known = Some(Spot::at(source, size));
            let around = Direction::ALL
                .into_iter()
                .filter_map(|way| size.step(point, way));
            pending.extend(around.map(|next| (next, source)));
        }
    }
    nearest
        .into_iter()
        .map(|spot| spot.unwrap_or(arena.spawn))
        .collect()
}

/// Searches breadth-first from `goal` until it reaches a cell next to `from` in one of `ways`, and
/// returns that direction.
///
/// Its 136 KiB of working space are on the stack, so that a tick allocates no memory and a game has
/// nothing large to copy. It is never inlined, because its caller would then reserve that stack
/// space on small levels too.
#[inline(never)]
fn search(arena: &Arena, from: Spot, ways: Ways, goal: Spot) -> Option<Direction> {
    let mut queue = [Spot::default(); MAX_CELLS];
    let mut seen = [0_u64; MAX_CELLS / 64];
    let is_seen =
        |seen: &[u64], spot: Spot| seen[spot.index() / 64] >> (spot.index() % 64) & 1 == 1;
    let mark = |seen: &mut [u64], spot: Spot| seen[spot.index() / 64] |= 1 << (spot.index() % 64);

    queue[0] = goal;
    mark(&mut seen, goal);
    let mut ring = 0..1;

    while !ring.is_empty() {
        let met = ways
            .iter()
            .find(|&way| is_seen(&seen, arena.tile(from).next(way)));
        if met.is_some() {
            return met;
        }

        let mut end = ring.end;
        for index in ring.clone() {
            for next in arena.neighbours(queue[index]) {
                if !is_seen(&seen, next) {
                    mark(&mut seen, next);
                    queue[end] = next;
                    end += 1;
                }
            }
        }
        ring = ring.end..end;
    }
    None
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::generate;

    #[test]
    fn the_search_agrees_with_the_table() {
        let arena = Arena::new(generate(Level::STANDARD_SIZE, 1).unwrap()).unwrap();
        let with_table = Distances::new(&arena);
        let without = Distances {
            table: None,
            ..Distances::new(&arena)
        };
        assert!(with_table.table.is_some());

        // The targets reach beyond each edge of the level.
        let targets = (-6..34).flat_map(|x| (-4..26).map(move |y| Target::new(x, y)));
        for (target, from) in targets.zip(Vec::from_iter(arena.spots()).into_iter().cycle()) {
            let ways = arena.tile(from).ways;
            assert_eq!(
                with_table.best_way(&arena, from, ways, target),
                without.best_way(&arena, from, ways, target)
            );
        }
    }
}
