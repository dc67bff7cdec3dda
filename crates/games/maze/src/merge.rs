use std::fmt;

use parlour_core::{BitGrid, Point, Size};

use crate::maze::{check_same_size, check_size};
use crate::{Maze, MazeError, Path};

impl Maze {
    /// Joins four mazes of one size: top left, top right, bottom left, bottom right.
    ///
    /// Each loses the row and the column that face the middle, so four of 8x8 give 14x14. Marks are
    /// not carried over.
    ///
    /// # Errors
    ///
    /// If the sizes differ, or are too small or too large to merge.
    pub fn merge(quarters: [&Self; 4]) -> Result<Self, MazeError> {
        let size = merged_size(quarters)?;
        let kept = Size::new(size.width / 2, size.height / 2);

        let mut walls = BitGrid::new(size);
        for (quarter, place) in quarters.into_iter().zip(Size::new(2, 2).points()) {
            // A quarter on the right skips its first column, and one at the bottom skips its first
            // row. So the copy starts at 0,0, 1,0, 0,1 or 1,1, which is just `place`.
            let to = Point::new(place.x * kept.width, place.y * kept.height);
            walls.copy_rect(to, quarter.walls(), place, kept);
        }
        Self::new(walls)
    }
}

fn merged_size<'a>(mazes: impl IntoIterator<Item = &'a Maze>) -> Result<Size, MazeError> {
    let mut sizes = mazes.into_iter().map(Maze::size);
    let size = sizes.next().unwrap_or_default();
    sizes.try_for_each(|other| check_same_size(size, other))?;

    if size.width < 2 || size.height < 2 {
        return Err(MazeError::TooSmallToMerge(size));
    }
    check_size(Size::new(2 * (size.width - 1), 2 * (size.height - 1)))
}

/// The message that is printed under a maze if the path fits it.
pub(crate) const FITS: &str = "The path fits this maze.";

/// One merge out of [`combinations`].
///
/// It is displayed as its tile numbers, counted from 1, then the maze, then "The path fits this
/// maze." if that is so.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Combination {
    /// For each quarter, the index of the small maze (or "tile") that was put there.
    pub tiles: [usize; 4],
    /// The merged maze.
    pub maze: Maze,
    /// Whether there is a path and it fits.
    pub fits: bool,
}

impl fmt::Display for Combination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [first, second, third, fourth] = self.tiles.map(|tile| tile + 1);
        write!(f, "{first}, {second}, {third}, {fourth}\n{}", self.maze)?;
        if self.fits {
            writeln!(f, "{FITS}")?;
        }
        Ok(())
    }
}

/// Every way to merge four of `tiles`, where a tile may be used more than once. They come in
/// counting order, with the bottom right quarter changing fastest.
///
/// # Errors
///
/// If the tiles cannot be merged, or `path` is not the size of their merge.
pub fn combinations<'a>(
    tiles: &'a [Maze],
    path: Option<&'a Path>,
) -> Result<impl Iterator<Item = Combination>, MazeError> {
    let size = merged_size(tiles)?;
    if let Some(path) = path {
        check_same_size(size, path.size())?;
    }

    let pairs = Size::new(tiles.len(), tiles.len()).points();
    let choices = pairs
        .clone()
        .flat_map(move |top| (pairs.clone()).map(move |bottom| [top.y, top.x, bottom.y, bottom.x]));

    Ok(choices.map(move |choice| {
        let maze = Maze::merge(choice.map(|tile| &tiles[tile])).expect("the sizes were checked");
        Combination {
            tiles: choice,
            fits: path.is_some_and(|path| maze.fits(path) == Ok(true)),
            maze,
        }
    }))
}

#[cfg(test)]
mod tests {
    use proptest::array::uniform4;
    use proptest::prelude::*;

    use super::*;
    use crate::random::{noise, sizes};

    #[test]
    fn unequal_and_tiny_mazes_are_refused() {
        let small = Maze::new(BitGrid::new(Size::new(1, 4))).unwrap();
        let large = Maze::new(BitGrid::new(Size::new(4, 4))).unwrap();

        assert_eq!(
            Maze::merge([&large, &large, &large, &small]),
            Err(MazeError::SizesDiffer(large.size(), small.size()))
        );
        assert_eq!(
            Maze::merge([&small; 4]),
            Err(MazeError::TooSmallToMerge(small.size()))
        );
        assert!(combinations(&[], None).is_err());
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(100))]

        #[test]
        fn merging_agrees_with_copying_every_tile(
            grids in sizes(2..=80, 2..=6).prop_flat_map(|size| uniform4(noise(Just(size), &[50]))),
        ) {
            let size = grids[0].size();
            let quarters = grids.map(|walls| Maze::new(walls).unwrap());
            let merged = Maze::merge(quarters.each_ref()).unwrap();

            let (width, height) = (size.width - 1, size.height - 1);
            assert_eq!(merged.size(), Size::new(2 * width, 2 * height));
            for point in merged.size().points() {
                let (right, lower) = (point.x / width, point.y / height);
                let source = Point::new(point.x % width + right, point.y % height + lower);
                assert_eq!(
                    merged.is_wall(point),
                    quarters[2 * lower + right].is_wall(source)
                );
            }
        }
    }
}
