use parlour_core::Direction::{self, Down, Right, Up};
use parlour_core::{BitGrid, Point, Rng, Size};
use parlour_maze::Maze;

use crate::layout;

/// A numbered maze, with a start on the left and a target on the right.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Course {
    number: u64,
    maze: Maze,
    start: Point,
    target: Point,
}

/// A size that no course can have.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error(
    "{0} is outside the limit of {min} to {max} tiles a side",
    min = Course::MIN_SIDE,
    max = Course::MAX_SIDE
)]
pub struct SizeError(Size);

impl Course {
    /// The size, in tiles, that fits an 80x24 terminal.
    pub const DEFAULT_SIZE: Size = Size::new(39, 19);
    /// The fewest tiles on a side. A smaller maze has no room for a blind alley and for a route
    /// that goes both up and down.
    pub const MIN_SIDE: usize = 7;
    /// The most tiles on a side.
    pub const MAX_SIDE: usize = 4097;

    /// Maze `number` at `size` tiles, which is the same on every platform.
    ///
    /// # Errors
    ///
    /// If a side is under [`Course::MIN_SIDE`] or over [`Course::MAX_SIDE`].
    pub fn new(number: u64, size: Size) -> Result<Self, SizeError> {
        let sides = Self::MIN_SIDE..=Self::MAX_SIDE;
        if !sides.contains(&size.width) || !sides.contains(&size.height) {
            return Err(SizeError(size));
        }

        // Every layout can be solved, but some are too easy. Those are drawn again.
        let mut rng = Rng::new(number);
        loop {
            let layout = layout::draw(size, &mut rng);
            let course = Self {
                number,
                maze: Maze::new(layout.walls).map_err(|_| SizeError(size))?,
                start: layout.start,
                target: layout.target,
            };
            if course.is_challenging() {
                return Ok(course);
            }
        }
    }

    /// The number that was given to [`Course::new`].
    pub fn number(&self) -> u64 {
        self.number
    }

    /// The walls.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where the navigator starts.
    pub fn start(&self) -> Point {
        self.start
    }

    /// Where the navigator must stop.
    pub fn target(&self) -> Point {
        self.target
    }

    fn is_challenging(&self) -> bool {
        let can_reach_target_with = |directions| self.reach(directions).get(self.target);
        let is_blind_alley = |tile: Point| {
            self.maze.neighbours(tile).count() == 1 && tile != self.start && tile != self.target
        };

        !can_reach_target_with(&[Right, Up])
            && !can_reach_target_with(&[Right, Down])
            && self.reach(&[Right, Up, Down]).ones().any(is_blind_alley)
    }

    /// The tiles that `directions` alone can reach from the start.
    fn reach(&self, directions: &[Direction]) -> BitGrid {
        let mut reached = BitGrid::new(self.maze.size());
        let mut pending = vec![self.start];

        while let Some(tile) = pending.pop() {
            if !reached.get(tile) {
                reached.set(tile, true);
                pending.extend(
                    directions
                        .iter()
                        .filter_map(|&way| self.maze.step(tile, way)),
                );
            }
        }
        reached
    }
}
