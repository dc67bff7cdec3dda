//! A level as a bot knows it, with its cells numbered in reading order.

use std::collections::VecDeque;

use parlour_core::{Direction, Point, Size};

/// The steps to a cell that cannot be reached.
pub(super) const NEVER: u32 = u32::MAX;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Food {
    None,
    Pellet,
    Power,
}

pub(super) struct Map {
    size: Size,
    /// The cell in each direction, through tunnels. A wall leads back to the same cell.
    next: Vec<[usize; 4]>,
    food: Vec<Food>,
}

impl Map {
    pub fn new(rows: &[String]) -> Self {
        let size = Size::new(rows.first().map_or(0, String::len), rows.len());
        let symbol = |point: Point| rows[point.y].as_bytes()[point.x];
        let next = |point, way| {
            let next = size.wrapping_step(point, way);
            size.index_of(if symbol(next) == b'%' { point } else { next })
        };
        let food = |point| match symbol(point) {
            b'.' => Food::Pellet,
            b'o' => Food::Power,
            _ => Food::None,
        };

        Self {
            size,
            next: size
                .points()
                .map(|point| Direction::ALL.map(|way| next(point, way)))
                .collect(),
            food: size.points().map(food).collect(),
        }
    }

    pub fn cell_count(&self) -> usize {
        self.next.len()
    }

    pub fn cell(&self, point: Point) -> usize {
        self.size.index_of(point)
    }

    pub fn food(&self, cell: usize) -> Food {
        self.food[cell]
    }

    /// Returns what was there.
    pub fn eat(&mut self, point: Point) -> Food {
        std::mem::replace(&mut self.food[self.size.index_of(point)], Food::None)
    }

    pub fn next(&self, cell: usize, way: Direction) -> usize {
        self.next[cell][way.index()]
    }

    pub fn exits(&self, cell: usize) -> impl Iterator<Item = (Direction, usize)> {
        Direction::ALL
            .into_iter()
            .zip(self.next[cell])
            .filter(move |&(_, next)| next != cell)
    }

    /// The exits for one who came along `heading`, and turns back only in a dead end.
    pub fn ways_on(
        &self,
        cell: usize,
        heading: Direction,
    ) -> impl Iterator<Item = (Direction, usize)> {
        let is_dead_end = self.exits(cell).count() == 1;
        self.exits(cell)
            .filter(move |&(way, _)| is_dead_end || way != heading.opposite())
    }

    pub fn coordinates(&self, cell: usize) -> (i32, i32) {
        let Point { x, y } = self.size.point_at(cell);
        (x as i32, y as i32)
    }

    /// The steps from the nearest of `sources` to each cell.
    pub fn steps_from(&self, sources: impl Iterator<Item = usize>) -> Vec<u32> {
        let mut steps = vec![NEVER; self.cell_count()];
        let pending = VecDeque::from_iter(sources);
        for &source in &pending {
            steps[source] = 0;
        }
        self.spread(steps, pending)
    }

    /// The steps to each cell for a ghost in `cell`, which turns back only if it must.
    pub fn ghost_steps(&self, cell: usize, heading: Option<Direction>) -> Vec<u32> {
        let back = heading
            .map(Direction::opposite)
            .filter(|_| self.exits(cell).count() > 1);
        let onward = self.exits(cell).filter(|&(way, _)| Some(way) != back);
        let pending: VecDeque<usize> = onward.map(|(_, next)| next).collect();

        let mut steps = vec![NEVER; self.cell_count()];
        steps[cell] = 0;
        for &next in &pending {
            steps[next] = 1;
        }
        self.spread(steps, pending)
    }

    fn spread(&self, mut steps: Vec<u32>, mut pending: VecDeque<usize>) -> Vec<u32> {
        while let Some(cell) = pending.pop_front() {
            for next in self.next[cell] {
                if steps[next] == NEVER {
                    steps[next] = steps[cell] + 1;
                    pending.push_back(next);
                }
            }
        }
        steps
    }
}
