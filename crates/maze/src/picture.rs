//! Finds the tiles in a picture of a maze.
//!
//! Where many walls begin or end at the same column, there is a line of the grid. Each kind of grid is
//! fitted to those lines, and is believed only if nearly all the tiles that it gives are of one colour.

mod axis;

use std::ops::Range;

use parlour_core::{BitGrid, Point, Size};

use self::axis::Axis;
use crate::{Maze, MazeError};

/// A grid is wrong if more of its tiles than this, in a hundred, are partly dark and partly light.
const MOST_MIXED_PERCENT: usize = 4;

/// How a picture's pixels became tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Reduction {
    /// It is drawn in cells, whose walls may be of any thickness.
    Cells,
    /// It is drawn in equal blocks.
    Blocks,
    /// No grid fits it, so each pixel is a tile.
    Pixels,
}

impl Maze {
    /// The maze in a picture that has a 1 for each `dark` pixel. Any margin is cropped.
    ///
    /// # Errors
    ///
    /// If the picture is all light or all dark, or the maze is too large.
    pub fn from_picture(dark: &BitGrid) -> Result<(Self, Reduction), MazeError> {
        let picture = cropped(dark).filter(|picture| picture.count_ones() < picture.size().area());
        let picture = picture.ok_or(MazeError::BlankPicture)?;
        let axes = [Axis::across(&picture), Axis::across(&picture.transposed())];

        // Faint lines are first taken for noise or rounded corners, and then at their word.
        for faint_percent in [6, 15, 30, 0] {
            let lines = axes.each_ref().map(|axis| axis.lines(faint_percent));

            if let [Some(columns), Some(rows)] = lines.each_ref().map(axis::Lines::as_cells)
                && let Some(tiles) = sample(&picture, &columns, &rows)
            {
                return Ok((Self::new(tiles)?, Reduction::Cells));
            }
            if let Some([columns, rows]) = axis::as_blocks(&lines)
                && let Some(tiles) = sample(&picture, &columns, &rows)
            {
                return Ok((Self::new(tiles)?, Reduction::Blocks));
            }
        }
        Ok((Self::new(picture)?, Reduction::Pixels))
    }
}

/// The smallest rectangle that holds all the ones.
fn cropped(dark: &BitGrid) -> Option<BitGrid> {
    let used_rows = |grid: &BitGrid| {
        let mut rows =
            (0..grid.size().height).filter(|&y| grid.row(y).iter().any(|&word| word != 0));
        let first = rows.next()?;
        Some(first..rows.next_back().unwrap_or(first) + 1)
    };
    let (rows, columns) = (used_rows(dark)?, used_rows(&dark.transposed())?);

    let size = Size::new(columns.len(), rows.len());
    let mut picture = BitGrid::new(size);
    picture.copy_rect(
        Point::default(),
        dark,
        Point::new(columns.start, rows.start),
        size,
    );
    Some(picture)
}

/// The tiles whose middles are these spans of pixels, unless too many of them are mixed.
fn sample(picture: &BitGrid, columns: &[Range<usize>], rows: &[Range<usize>]) -> Option<BitGrid> {
    let size = Size::new(columns.len(), rows.len());
    let mut tiles = BitGrid::new(size);
    let mut mixed = 0;

    for tile in size.points() {
        let (across, down) = (&columns[tile.x], &rows[tile.y]);
        let pixels = down
            .clone()
            .flat_map(|y| across.clone().map(move |x| Point::new(x, y)));
        let (dark, all) = (
            pixels.filter(|&pixel| picture.get(pixel)).count(),
            across.len() * down.len(),
        );
        tiles.set(tile, 2 * dark >= all);

        // A wide tile may have a speck in it. In a thin one, any gap could be a door.
        let specks = if across.len().min(down.len()) >= 3 {
            all / 16
        } else {
            0
        };
        mixed += usize::from(dark.min(all - dark) > specks);
        if 100 * mixed > MOST_MIXED_PERCENT * size.area() {
            return None;
        }
    }

    // The picture has a wall at each of its edges. A grid that lacks one has taken thin walls for blur.
    let is_whole = cropped(&tiles).is_some_and(|cropped| cropped.size() == size);
    (is_whole && size.width.min(size.height) >= 3).then_some(tiles)
}
