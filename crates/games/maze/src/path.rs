use parlour_core::{BitGrid, Point, Size};

use crate::{Maze, MazeError};

/// A grid with 1 on the tiles of a path.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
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

    /// The path with one integer for each row, laid out as for [`Maze::from_ints`].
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

    /// The same path in a smaller grid of `size`, without the rows above and the columns on the
    /// left.
    ///
    /// A [`Reading`](crate::Reading) drops a maze's indent and its blank first lines. Use this to
    /// drop the same margin from a path that was drawn in that maze. The result is `None` if a part
    /// of the path would be lost.
    pub fn without_margin(&self, size: Size) -> Option<Self> {
        let corner = Point::new(
            self.size().width.checked_sub(size.width)?,
            self.size().height.checked_sub(size.height)?,
        );

        let mut tiles = BitGrid::new(size);
        tiles.copy_rect(Point::default(), &self.tiles, corner, size);
        (tiles.count_ones() == self.tiles.count_ones()).then_some(Self { tiles })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn dot(size: Size, x: usize, y: usize) -> Path {
        Path::of_tiles(size, [Point::new(x, y)].into_iter())
    }

    #[test]
    fn a_margin_comes_off_only_if_the_path_is_not_in_it() {
        let (outer, inner) = (Size::new(5, 4), Size::new(3, 3));

        assert_eq!(
            dot(outer, 2, 2).without_margin(inner),
            Some(dot(inner, 0, 1))
        );
        assert_eq!(dot(outer, 1, 2).without_margin(inner), None);
        assert_eq!(dot(outer, 2, 0).without_margin(inner), None);
        assert_eq!(dot(inner, 1, 1).without_margin(outer), None);
    }
}
