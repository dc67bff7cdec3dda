//! Makes one row at a time, and remembers only which cells of that row are already connected.

use std::io;
use std::ops::ControlFlow;

use parlour_core::{Point, Size};

use super::buffered_rng::BufferedRng;
use super::cells::{CELLS_PER_WORD, Cells, tile_words, words_per_row};
use crate::maze::tile_of;
use crate::step::Observer;
use crate::{MazeError, Step, WriteError};

pub(super) fn carve(
    cells: &mut Cells,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    let mut rows = RowMaker::new(cells.size());
    (0..cells.size().height).try_for_each(|y| rows.make(y, cells.row_mut(y), random, observer))
}

/// Passes each row of tiles to `write` as it is made, and keeps none of them.
pub(super) fn stream(
    size: Size,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
    mut write: impl FnMut(&[u32]) -> io::Result<()>,
) -> Result<(), WriteError> {
    let mut rows = RowMaker::new(size);
    let solid = vec![u32::MAX; words_per_row(size)];
    let (mut cell_row, mut tile_row) = (solid.clone(), solid.clone());

    for y in 0..size.height {
        cell_row.copy_from_slice(&solid);
        if rows.make(y, &mut cell_row, random, observer).is_break() {
            return Err(WriteError::Generate(MazeError::Cancelled));
        }
        for half in 0..2 {
            tile_row.clear();
            tile_row.extend(cell_row.iter().map(|&word| tile_words(word)[half]));
            write(&tile_row)?;
        }
    }
    Ok(write(&solid)?)
}

/// The columns of the current row, in sets that are already connected. Each set is a circular
/// linked list, in order from left to right. Passages cannot cross, so columns `x` and `x + 1` are
/// in the same set exactly when `after[x]` is `x + 1`.
struct RowMaker {
    size: Size,
    before: Vec<usize>,
    after: Vec<usize>,
    is_open_above: Vec<bool>,
}

impl RowMaker {
    fn new(size: Size) -> Self {
        Self {
            size,
            before: (0..size.width).collect(),
            after: (0..size.width).collect(),
            is_open_above: vec![false; size.width],
        }
    }

    /// Opens walls in `row`, whose cells start with all of them standing.
    fn make(
        &mut self,
        y: usize,
        row: &mut [u32],
        random: &mut BufferedRng,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        let is_last = y + 1 == self.size.height;
        let mut is_open_left = false;

        for x in 0..self.size.width {
            let is_open_above = self.is_open_above[x];
            let openings = u32::from(is_open_left) << 1 | u32::from(is_open_above);
            row[x / CELLS_PER_WORD] &= !(openings << (30 - 2 * (x % CELLS_PER_WORD)));

            let tile = tile_of(Point::new(x, y));
            if is_open_above {
                observer(Step::Open(Point::new(tile.x, tile.y - 1)))?;
            }
            if is_open_left {
                observer(Step::Open(Point::new(tile.x - 1, tile.y)))?;
            }
            observer(Step::Open(tile))?;

            is_open_left =
                (x + 1 < self.size.width) & (self.after[x] != x + 1) & (random.coin() | is_last);
            if is_open_left {
                self.link(self.before[x + 1], self.after[x]);
                self.link(x, x + 1);
            }

            // A cell that is alone in its set must open downwards, or the set would be cut off.
            let is_shut_below = (self.after[x] != x) & random.coin() & !is_last;
            if is_shut_below {
                self.link(self.before[x], self.after[x]);
                self.link(x, x);
            }
            self.is_open_above[x] = !is_shut_below;
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn link(&mut self, first: usize, second: usize) {
        self.after[first] = second;
        self.before[second] = first;
    }
}
