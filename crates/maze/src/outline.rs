//! The outermost tiles of a grid, which say much about what the rest of it means.

use parlour_core::{Point, Size};

use crate::Maze;

/// Each tile of the border once, clockwise from the top left.
pub(crate) fn border(size: Size) -> impl Iterator<Item = Point> + Clone {
    let (right, bottom) = (size.width - 1, size.height - 1);
    let is_thick = right > 0 && bottom > 0;

    let out = (0..=right).map(|x| Point::new(x, 0));
    let down = (1..=bottom).map(move |y| Point::new(right, y));
    let back = (0..right).rev().map(move |x| Point::new(x, bottom));
    let up = (1..bottom).rev().map(|y| Point::new(0, y));
    out.chain(down)
        .chain(back.chain(up).filter(move |_| is_thick))
}

pub(crate) fn is_on_border(size: Size, tile: Point) -> bool {
    [0, size.width - 1].contains(&tile.x) || [0, size.height - 1].contains(&tile.y)
}

/// Whether a wall runs all round the grid, but for a few doors.
pub(crate) fn is_framed(size: Size, is_wall: impl Fn(Point) -> bool) -> bool {
    let gaps = border(size).filter(|&tile| !is_wall(tile)).count();
    let length = border(size).count();
    let has_two_wide_doors =
        || 5 * gaps <= length && openings(size, |tile| !is_wall(tile)).len() <= 2;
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

/// The open tiles of the border, with those that lie side by side taken together.
pub(crate) fn openings(size: Size, is_open: impl Fn(Point) -> bool) -> Vec<Vec<Point>> {
    let tiles: Vec<Point> = border(size).collect();
    let first_wall = tiles.iter().position(|&tile| !is_open(tile)).unwrap_or(0);

    // Starting at a wall keeps an opening round the top left corner in one piece.
    let turned = [&tiles[first_wall..], &tiles[..first_wall]].concat();
    turned
        .split(|&tile| !is_open(tile))
        .filter(|opening| !opening.is_empty())
        .map(<[Point]>::to_vec)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_border_has_each_outer_tile_once() {
        for size in Size::new(5, 5).points() {
            let size = Size::new(size.x + 1, size.y + 1);
            let mut tiles: Vec<Point> = border(size).collect();
            tiles.sort_by_key(|tile| (tile.y, tile.x));

            let outer = size.points().filter(|&tile| is_on_border(size, tile));
            assert_eq!(tiles, Vec::from_iter(outer), "{size}");
        }
    }

    #[test]
    fn an_opening_may_turn_a_corner() {
        let found = openings(Size::new(4, 4), |tile| tile.x + tile.y <= 1 || tile.x == 3);
        assert_eq!(Vec::from_iter(found.iter().map(Vec::len)), [4, 3]);
    }
}
