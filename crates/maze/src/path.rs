use parlour_core::{BitGrid, Point, Size};

use crate::{Maze, MazeError};

/// A grid with 1 on the tiles of a path.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Path {
    tiles: BitGrid,
}

impl Path {
    /// The path over the tiles where `tiles` has a 1.
    pub fn new(tiles: BitGrid) -> Self {
        Self { tiles }
    }

    pub(crate) fn of_tiles(size: Size, points: impl Iterator<Item = Point>) -> Self {
        let mut tiles = BitGrid::new(size);
        points.for_each(|point| tiles.set(point, true));
        Self { tiles }
    }

    /// Unpacks one integer a row.
    ///
    /// # Errors
    ///
    /// As [`Maze::from_ints`].
    pub fn from_ints(rows: &[i32], width: usize) -> Result<Self, MazeError> {
        Ok(Self::new(Maze::from_ints(rows, width)?.into_walls()))
    }

    /// The width and height of the grid that the path lies in.
    pub fn size(&self) -> Size {
        self.tiles.size()
    }

    /// The path, as bits.
    pub fn tiles(&self) -> &BitGrid {
        &self.tiles
    }

    /// Whether `point` is on the path.
    #[inline]
    pub fn contains(&self, point: Point) -> bool {
        self.tiles.get(point)
    }
}
