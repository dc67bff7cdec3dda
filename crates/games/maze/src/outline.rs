//! Checks whether a grid has an outer wall. The file readers use this as a clue to which tiles are
//! walls.

use parlour_core::{Point, Size};

use crate::Maze;

/// Whether a wall runs all round the grid, apart from a few doors.
pub(crate) fn is_framed(size: Size, is_wall: impl Fn(Point) -> bool) -> bool {
    let gaps = size.border().filter(|&tile| !is_wall(tile)).count();
    let length = size.border().count();
    let has_two_wide_doors =
        || 5 * gaps <= length && size.openings(|tile| !is_wall(tile)).len() <= 2;
    size.width.min(size.height) >= 3 && (gaps <= (length / 10).max(2) || has_two_wide_doors())
}

/// As [`is_framed`], for a maze whose walls are known.
pub(crate) fn is_walled(maze: &Maze) -> bool {
    is_framed(maze.size(), |tile| maze.is_wall(tile))
}

/// Whether the maze is a walled one with open columns on its left, as it would be if its text were
/// indented.
pub(crate) fn looks_indented(maze: &Maze) -> bool {
    let Size { width, height } = maze.size();
    let is_wall = |x, y| maze.is_wall(Point::new(x, y));

    let left = (0..width).find(|&x| (0..height).any(|y| is_wall(x, y)));
    left.filter(|&left| left > 0 && (0..width).any(|x| is_wall(x, 0)))
        .is_some_and(|left| {
            is_framed(Size::new(width - left, height), |tile| {
                is_wall(left + tile.x, tile.y)
            })
        })
}
