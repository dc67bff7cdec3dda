//! Flood fill. A cell's level is its number of steps to the nearest target, assuming that there are
//! no walls but the known ones.
//!
//! A new wall or target changes only a few levels near the mouse. So the maze is not filled again.
//! Wrong levels are corrected, lowest first, and only up to the level of the mouse's own cell. This
//! algorithm is called Lifelong Planning A*, here without a heuristic.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parlour_core::{BitGrid, Point, Size};

use super::known_maze::KnownMaze;

/// The level of a cell from which no target can be reached.
const UNREACHED: u32 = u32::MAX;

pub(super) struct Flood {
    cells: Size,
    levels: Vec<u32>,
    is_target: BitGrid,
    /// The cells last given to `aim_at`. Some may have been dropped since.
    targets: Vec<Point>,
    /// The cells whose levels need correcting. They are ordered by their stored level or the level
    /// that their neighbours imply, whichever is lower.
    stale: BinaryHeap<Reverse<(u32, usize)>>,
}

impl Flood {
    pub fn new(cells: Size) -> Self {
        Self {
            cells,
            levels: vec![UNREACHED; cells.area()],
            is_target: BitGrid::new(cells),
            targets: Vec::new(),
            stale: BinaryHeap::new(),
        }
    }

    pub fn aim_at(&mut self, targets: Vec<Point>, known: &KnownMaze) {
        let former = std::mem::take(&mut self.targets);
        former
            .iter()
            .for_each(|&cell| self.is_target.set(cell, false));
        targets
            .iter()
            .for_each(|&cell| self.is_target.set(cell, true));

        for &cell in former.iter().chain(&targets) {
            self.review(cell, known);
        }
        self.targets = targets;
    }

    pub fn drop_target(&mut self, cell: Point, known: &KnownMaze) {
        self.is_target.set(cell, false);
        self.review(cell, known);
    }

    pub fn note_wall(&mut self, edge: Point, known: &KnownMaze) {
        for cell in KnownMaze::cells_beside(edge) {
            self.review(cell, known);
        }
    }

    /// Corrects the levels up to that of `cell`, and returns its level.
    pub fn steps_from(&mut self, cell: Point, known: &KnownMaze) -> Option<u32> {
        let index = self.cells.index_of(cell);
        while let Some(&Reverse((lowest, _))) = self.stale.peek()
            && lowest <= self.levels[index]
        {
            self.mend_lowest(known);
        }
        Some(self.levels[index]).filter(|&level| level != UNREACHED)
    }

    /// Whether `cell` is nearer to a target than `other`. The levels must have been corrected up to
    /// that of `other`.
    pub fn is_below(&self, cell: Point, other: Point) -> bool {
        self.levels[self.cells.index_of(cell)] < self.levels[self.cells.index_of(other)]
    }

    fn mend_lowest(&mut self, known: &KnownMaze) {
        let Some(Reverse((lowest, index))) = self.stale.pop() else {
            return;
        };
        let cell = self.cells.point_at(index);
        let (level, due) = (self.levels[index], self.correct_level(cell, known));
        if level == due || level.min(due) != lowest {
            return;
        }

        // A level that is too low is cleared first, since its neighbours' levels may have been
        // worked out from it.
        self.levels[index] = if due < level { due } else { UNREACHED };
        for cell in known.neighbours(cell).chain([cell]) {
            self.review(cell, known);
        }
    }

    fn review(&mut self, cell: Point, known: &KnownMaze) {
        let index = self.cells.index_of(cell);
        let (level, due) = (self.levels[index], self.correct_level(cell, known));
        if level != due {
            self.stale.push(Reverse((level.min(due), index)));
        }
    }

    fn correct_level(&self, cell: Point, known: &KnownMaze) -> u32 {
        if self.is_target.get(cell) {
            return 0;
        }
        let level = |cell| self.levels[self.cells.index_of(cell)];
        let lowest = known.neighbours(cell).map(level).min();
        lowest.unwrap_or(UNREACHED).saturating_add(1)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::VecDeque;

    use proptest::prelude::*;

    use super::super::known_maze::shuffled_edges;
    use super::*;

    const SIZE: Size = Size::new(8, 6);

    fn any_cell() -> impl Strategy<Value = Point> {
        (0..SIZE.area()).prop_map(|index| SIZE.point_at(index))
    }

    fn plain_steps(known: &KnownMaze, from: Point, targets: &[Point]) -> Option<u32> {
        let mut seen = vec![from];
        let mut pending = VecDeque::from([(from, 0)]);
        while let Some((cell, steps)) = pending.pop_front() {
            if targets.contains(&cell) {
                return Some(steps);
            }
            for next in known.neighbours(cell) {
                if !seen.contains(&next) {
                    seen.push(next);
                    pending.push_back((next, steps + 1));
                }
            }
        }
        None
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(30))]

        #[test]
        fn a_corrected_flood_is_as_a_fresh_one(
            walls in shuffled_edges(SIZE),
            cells in prop::collection::vec(prop::array::uniform4(any_cell()), 2 * SIZE.area()),
        ) {
            let (mut known, mut flood) = (KnownMaze::new(SIZE), Flood::new(SIZE));
            let mut targets = Vec::new();

            for (count, (wall, [from, new_targets @ ..])) in walls.into_iter().zip(cells).enumerate() {
                if count % 9 == 0 {
                    targets = new_targets.to_vec();
                    flood.aim_at(targets.clone(), &known);
                }
                known.record(wall, true, &mut VecDeque::new());
                flood.note_wall(wall, &known);

                let steps = plain_steps(&known, from, &targets);
                prop_assert_eq!(flood.steps_from(from, &known), steps);
                for next in known.neighbours(from) {
                    let is_nearer = plain_steps(&known, next, &targets) < steps;
                    prop_assert_eq!(flood.is_below(next, from), is_nearer);
                }
            }
        }
    }
}
