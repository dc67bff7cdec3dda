//! For each cell, the steps to the nearest target if no unseen wall is there.
//!
//! A new wall or target changes little near the mouse, so the flood is mended and not poured again,
//! and only up to the mouse's own level. This is Lifelong Planning A* without a heuristic.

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
    /// Those that it was last aimed at, some of which may have been dropped.
    targets: Vec<Point>,
    /// The cells whose levels do not fit their neighbours', by the lower of what they are and should be.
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

    /// Mends the flood as far as `cell`, and gives its level.
    pub fn steps_from(&mut self, cell: Point, known: &KnownMaze) -> Option<u32> {
        let index = self.cells.index_of(cell);
        while let Some(&Reverse((lowest, _))) = self.stale.peek()
            && lowest <= self.levels[index]
        {
            self.mend_lowest(known);
        }
        Some(self.levels[index]).filter(|&level| level != UNREACHED)
    }

    /// Whether `cell` is nearer to a target than `other`, which is no further than the flood was mended.
    pub fn is_below(&self, cell: Point, other: Point) -> bool {
        self.levels[self.cells.index_of(cell)] < self.levels[self.cells.index_of(other)]
    }

    fn mend_lowest(&mut self, known: &KnownMaze) {
        let Some(Reverse((lowest, index))) = self.stale.pop() else {
            return;
        };
        let cell = self.cells.point_at(index);
        let (level, due) = (self.levels[index], self.level_due(cell, known));
        if level == due || level.min(due) != lowest {
            return;
        }

        // One that is too low is drained first, since its neighbours may owe their levels to it.
        self.levels[index] = if due < level { due } else { UNREACHED };
        for cell in known.neighbours(cell).chain([cell]) {
            self.review(cell, known);
        }
    }

    fn review(&mut self, cell: Point, known: &KnownMaze) {
        let index = self.cells.index_of(cell);
        let (level, due) = (self.levels[index], self.level_due(cell, known));
        if level != due {
            self.stale.push(Reverse((level.min(due), index)));
        }
    }

    fn level_due(&self, cell: Point, known: &KnownMaze) -> u32 {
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

    use parlour_core::Rng;

    use super::*;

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

    #[test]
    fn a_mended_flood_is_as_a_fresh_one() {
        let size = Size::new(8, 6);
        let cells = Vec::from_iter(size.points());
        for seed in 0..30 {
            let mut rng = Rng::new(seed);
            let (mut known, mut flood) = (KnownMaze::new(size), Flood::new(size));
            let mut targets = Vec::new();

            for (count, edge) in known
                .edges_in_random_order(&mut rng)
                .into_iter()
                .enumerate()
            {
                if count % 9 == 0 {
                    targets = Vec::from_iter((0..3).map(|_| *rng.choose(&cells).unwrap()));
                    flood.aim_at(targets.clone(), &known);
                }
                known.record(edge, true, &mut VecDeque::new());
                flood.note_wall(edge, &known);

                let from = *rng.choose(&cells).unwrap();
                let steps = plain_steps(&known, from, &targets);
                assert_eq!(flood.steps_from(from, &known), steps);
                for next in known.neighbours(from) {
                    let is_nearer = plain_steps(&known, next, &targets) < steps;
                    assert_eq!(flood.is_below(next, from), is_nearer);
                }
            }
        }
    }
}
