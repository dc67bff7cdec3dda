//! Mazes in the shape of a picture.
//!
//! A whole rectangular maze is made first. The shape is cut out of it, and the pieces that this
//! leaves are joined up again. So every algorithm can fill a shape, even one that works by rows or
//! rooms, and its mazes keep their look.

use std::ops::ControlFlow;

use parlour_core::{BitGrid, Direction, DisjointSets, Point};

use super::buffered_rng::BufferedRng;
use super::cells::{CellSet, Cells};
use crate::step::Observer;
use crate::{MazeError, Step};

const ONWARD: [Direction; 2] = [Direction::Down, Direction::Right];

/// The largest connected set of cells whose middles fall on ones of `mask`.
pub(super) fn largest_shape(cells: &Cells, mask: &BitGrid) -> Result<CellSet, MazeError> {
    let (size, source) = (cells.size(), mask.size());
    let stretch = |at: usize, cells: usize, pixels: usize| {
        ((2 * at + 1) as u64 * pixels as u64 / (2 * cells) as u64) as usize
    };

    let mut shape = CellSet::empty(cells);
    for point in size.points() {
        if mask.get(Point::new(
            stretch(point.x, size.width, source.width),
            stretch(point.y, size.height, source.height),
        )) {
            shape.insert(cells.at(point));
        }
    }

    let mut islands = regions(cells, &shape, |cell, way| {
        shape.contains(cells.next(cell, way))
    });
    let members = cells.all().filter(|&cell| shape.contains(cell));
    let in_largest = members
        .max_by_key(|&cell| islands.size_of(cell))
        .ok_or(MazeError::EmptyMask)?;

    let largest = islands.root(in_largest);
    cells
        .all()
        .filter(|&cell| islands.root(cell) != largest)
        .for_each(|cell| shape.remove(cell));
    Ok(shape)
}

pub(super) fn cut_out(
    cells: &mut Cells,
    shape: &CellSet,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    for cell in cells.all().filter(|&cell| !shape.contains(cell)) {
        observer(Step::Close(cells.tile(cell)))?;
        for way in Direction::ALL {
            if !cells.has_wall(cell, way) {
                cells.close(cell, way, observer)?;
            }
        }
    }

    let mut pieces = regions(cells, shape, |cell, way| !cells.has_wall(cell, way));
    let mut between_pieces = Vec::new();
    for cell in cells.all().filter(|&cell| shape.contains(cell)) {
        for way in ONWARD {
            let next = cells.next(cell, way);
            if shape.contains(next) && pieces.root(cell) != pieces.root(next) {
                between_pieces.push((cell, way));
            }
        }
    }

    random.rng.shuffle(&mut between_pieces);
    for (cell, way) in between_pieces {
        if pieces.join(cell, cells.next(cell, way)) {
            cells.open(cell, way, observer)?;
        }
    }
    ControlFlow::Continue(())
}

fn regions(
    cells: &Cells,
    shape: &CellSet,
    is_joined: impl Fn(usize, Direction) -> bool,
) -> DisjointSets {
    let mut regions = DisjointSets::new(cells.count());
    for cell in cells.all().filter(|&cell| shape.contains(cell)) {
        for way in ONWARD.into_iter().filter(|&way| is_joined(cell, way)) {
            regions.join(cell, cells.next(cell, way));
        }
    }
    regions
}
