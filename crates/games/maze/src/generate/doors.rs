//! Opens an entrance and an exit in a finished maze.

use std::ops::ControlFlow;

use parlour_core::{BitGrid, Point, Size};

use crate::Step;
use crate::step::Observer;

/// Opens the way up from the first cell, and the way down from the last. A maze with a mask may not
/// reach the border, so a door can be several tiles long.
pub(super) fn open(tiles: &mut BitGrid, observer: &mut impl Observer) -> ControlFlow<()> {
    let size = tiles.size();
    let mut floor = size.points().filter(|&tile| !tiles.get(tile));
    let Some(first) = floor.next() else {
        return ControlFlow::Continue(());
    };
    let last = floor.next_back().unwrap_or(first);

    let entrance = (0..first.y).map(|y| Point::new(first.x, y));
    let exit = (last.y + 1..size.height).map(|y| Point::new(last.x, y));
    for tile in entrance.chain(exit) {
        tiles.set(tile, false);
        observer(Step::Open(tile))?;
    }
    ControlFlow::Continue(())
}

/// Row `y` of a maze of `tiles` that has no mask, with its door opened. Only the first row and the
/// last have one.
pub(super) fn in_row(row: &[u32], y: usize, tiles: Size) -> Option<BitGrid> {
    let x = match y {
        0 => 1,
        _ if y == tiles.height - 1 => tiles.width - 2,
        _ => return None,
    };
    let mut row = BitGrid::from_words(Size::new(tiles.width, 1), row.to_vec());
    row.set(Point::new(x, 0), false);
    Some(row)
}
