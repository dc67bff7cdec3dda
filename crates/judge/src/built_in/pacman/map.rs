//! A level as a bot knows it, with its cells numbered in reading order.

use parlour_core::{Direction, Point, Size};
use parlour_pacman::Target;

/// The steps to a cell that cannot be reached.
pub(super) const NEVER: u32 = u32::MAX;

/// A level with at most this many floor cells is searched whole. On a larger one, each search stops
/// after `MAX_CELLS_IN_SIGHT` cells.
const MAX_WHOLE_FLOOR: usize = 2500;
const MAX_CELLS_IN_SIGHT: usize = 256;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Food {
    None,
    Pellet,
    Power,
}

pub(super) struct Map {
    size: Size,
    /// The next cell in each direction, including through tunnels. Where a wall is in the way, it
    /// is the same cell.
    next: Vec<[usize; 4]>,
    food: Vec<Food>,
    /// The most cells that one search looks at.
    pub sight: usize,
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

        let floor = size.points().filter(|&point| symbol(point) != b'%').count();

        Self {
            size,
            sight: if floor <= MAX_WHOLE_FLOOR {
                usize::MAX
            } else {
                MAX_CELLS_IN_SIGHT
            },
            next: size
                .points()
                .map(|point| Direction::ALL.map(|way| next(point, way)))
                .collect(),
            food: size.points().map(food).collect(),
        }
    }

    pub fn is_wholly_in_sight(&self) -> bool {
        self.sight == usize::MAX
    }

    pub fn size(&self) -> Size {
        self.size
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

    /// Removes the food at `point`, and returns what it was.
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

    /// The exits for an actor that came along `heading`, and turns back only in a dead end.
    pub fn ways_on(
        &self,
        cell: usize,
        heading: Direction,
    ) -> impl Iterator<Item = (Direction, usize)> {
        let is_dead_end = self.exits(cell).count() == 1;
        self.exits(cell)
            .filter(move |&(way, _)| is_dead_end || way != heading.opposite())
    }

    pub fn coordinates(&self, cell: usize) -> Target {
        let Point { x, y } = self.size.point_at(cell);
        Target::new(x as i32, y as i32)
    }
}
