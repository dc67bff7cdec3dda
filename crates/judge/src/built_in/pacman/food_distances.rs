//! For each cell, the steps to the nearest food. When a pellet is eaten, only the cells that had it
//! as their nearest food are worked out again.

use std::collections::VecDeque;

use super::map::{Food, Map, NEVER};

pub(super) struct FoodDistances {
    steps: Vec<u32>,
}

impl FoodDistances {
    pub fn new(map: &Map) -> Self {
        let mut food_distances = Self {
            steps: vec![NEVER; map.cell_count()],
        };
        let food = (0..map.cell_count()).filter(|&cell| map.food(cell) != Food::None);
        food_distances.spread(food.map(|cell| (0, cell)).collect(), map);
        food_distances
    }

    pub fn steps(&self, cell: usize) -> u32 {
        self.steps[cell]
    }

    pub fn note_eaten(&mut self, cell: usize, map: &Map) {
        if self.steps[cell] != 0 {
            return;
        }

        // Working outwards from the eaten cell, forget the distance of each cell that no longer has
        // a neighbour nearer to food.
        let mut lost = vec![(cell, 0)];
        self.steps[cell] = NEVER;
        let mut done = 0;
        while let Some(&(cell, steps)) = lost.get(done) {
            for (_, next) in map.exits(cell) {
                if self.steps[next] == steps + 1 && self.nearest_beside(next, map) > steps {
                    self.steps[next] = NEVER;
                    lost.push((next, steps + 1));
                }
            }
            done += 1;
        }

        let from_beside = |&(cell, _): &(usize, u32)| {
            Some((self.nearest_beside(cell, map).checked_add(1)?, cell))
        };
        let mut sources = Vec::from_iter(lost.iter().filter_map(from_beside));
        sources.sort_unstable();
        self.spread(sources.into(), map);
    }

    fn nearest_beside(&self, cell: usize, map: &Map) -> u32 {
        let beside = map.exits(cell).map(|(_, next)| self.steps[next]);
        beside.min().unwrap_or(NEVER)
    }

    /// Spreads distances by a breadth-first search. `sources` holds sorted pairs of a distance and
    /// a cell, and each joins the search when the search reaches that distance.
    fn spread(&mut self, mut sources: VecDeque<(u32, usize)>, map: &Map) {
        let mut pending = VecDeque::new();
        loop {
            let is_due = |source: &mut _| pending.front().is_none_or(|next| *source <= *next);
            let next = sources.pop_front_if(is_due);
            let Some((steps, cell)) = next.or_else(|| pending.pop_front()) else {
                return;
            };

            if steps < self.steps[cell] {
                self.steps[cell] = steps;
                pending.extend(map.exits(cell).map(|(_, next)| (steps + 1, next)));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::{Point, Size};
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(30))]

        #[test]
        fn after_each_pellet_the_distances_are_as_fresh_ones(
            rows in prop::collection::vec("(%|\\.| | ){11}", 8),
            cells in Just(Vec::from_iter(Size::new(11, 8).points())).prop_shuffle(),
        ) {
            let is_floor = |at: &Point| rows[at.y].as_bytes()[at.x] != b'%';
            let mut map = Map::new(&rows);
            let mut distances = FoodDistances::new(&map);

            for at in cells.into_iter().filter(is_floor) {
                map.eat(at);
                distances.note_eaten(map.cell(at), &map);
                prop_assert_eq!(&distances.steps, &FoodDistances::new(&map).steps);
            }
        }
    }
}
