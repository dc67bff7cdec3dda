//! A picture whose cells can be copied and filled.

use std::fmt;

use parlour_core::{Point, Size};

use crate::Routines;

/// The pixels on a side of a tile.
pub const CELL_PIXELS: usize = 60;

/// The colour of the empty cell that a moving tile leaves behind.
pub const WHITE: u32 = 0xFFFF_FFFF;

/// A picture of `0xAARRGGBB` pixels, cut into cells of [`CELL_PIXELS`] a side.
///
/// Frames are equal when their pixels are, whichever [`Routines`] they use.
#[derive(Clone)]
pub struct Frame {
    cells: Size,
    pixels: Vec<u32>,
    routines: Routines,
}

impl Frame {
    /// Makes a frame that is `cells` in size, calling `pixel_at` for each pixel's colour. It uses
    /// the fastest routines.
    pub fn from_fn(cells: Size, pixel_at: impl FnMut(Point) -> u32) -> Self {
        Self {
            cells,
            pixels: pixel_size(cells).points().map(pixel_at).collect(),
            routines: Routines::fastest(),
        }
    }

    /// Returns the same frame, set to copy and fill its cells with `routines`.
    #[must_use]
    pub fn using(self, routines: Routines) -> Self {
        Self { routines, ..self }
    }

    /// The routines that move this frame's cells.
    pub fn routines(&self) -> Routines {
        self.routines
    }

    /// The width and height in cells.
    pub fn cells(&self) -> Size {
        self.cells
    }

    /// The width and height in pixels.
    pub fn size(&self) -> Size {
        pixel_size(self.cells)
    }

    /// The pixels in reading order.
    pub fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    /// Copies the cell at `from` over the cell at `to`.
    ///
    /// # Panics
    ///
    /// If either is outside the frame.
    pub fn copy_cell(&mut self, to: Point, from: Point) {
        let (to, from, stride) = (self.offset(to), self.offset(from), self.size().width);
        self.routines.copy_cell(&mut self.pixels, to, from, stride);
    }

    /// Fills the cell at `cell` with `pixel`.
    ///
    /// # Panics
    ///
    /// If it is outside the frame.
    pub fn fill_cell(&mut self, cell: Point, pixel: u32) {
        let (offset, stride) = (self.offset(cell), self.size().width);
        self.routines
            .fill_cell(&mut self.pixels, offset, pixel, stride);
    }

    /// Copies a cell out of another frame of the same size.
    pub(crate) fn take_cell(&mut self, to: Point, source: &Self, from: Point) {
        let (to, from, stride) = (self.offset(to), source.offset(from), self.size().width);
        for row in (0..CELL_PIXELS).map(|y| y * stride) {
            let pixels = &source.pixels[from + row..][..CELL_PIXELS];
            self.pixels[to + row..][..CELL_PIXELS].copy_from_slice(pixels);
        }
    }

    fn offset(&self, cell: Point) -> usize {
        assert!(
            self.cells.contains(cell),
            "cell {cell} is outside {}",
            self.cells
        );
        self.size()
            .index_of(Point::new(cell.x * CELL_PIXELS, cell.y * CELL_PIXELS))
    }
}

fn pixel_size(cells: Size) -> Size {
    let pixels = |cells: usize| cells.saturating_mul(CELL_PIXELS);
    Size::new(pixels(cells.width), pixels(cells.height))
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells && self.pixels == other.pixels
    }
}

impl Eq for Frame {}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Frame")
            .field("cells", &self.cells)
            .field("routines", &self.routines)
            .finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::Rng;

    use super::*;

    /// The whole frame is compared, pixel by pixel, so that a write outside the cell is caught.
    #[test]
    fn every_form_changes_its_cell_and_nothing_else() {
        let mut rng = Rng::new(1);
        let cell_of = |pixel: Point| Point::new(pixel.x / CELL_PIXELS, pixel.y / CELL_PIXELS);

        for routines in [Routines::PORTABLE, Routines::fastest()] {
            for cells in [Size::new(4, 4), Size::new(2, 3), Size::new(5, 2)] {
                let before = Frame::from_fn(cells, |_| rng.next_u64() as u32).using(routines);
                let old = |pixel| before.pixels()[before.size().index_of(pixel)];

                for to in cells.points() {
                    let from = cells.point_at(rng.below(cells.area()));
                    let colour = rng.next_u64() as u32;
                    let with_cell = |inside: &dyn Fn(usize, usize) -> u32| {
                        Frame::from_fn(cells, |pixel| match cell_of(pixel) == to {
                            true => inside(pixel.x % CELL_PIXELS, pixel.y % CELL_PIXELS),
                            false => old(pixel),
                        })
                    };

                    let mut copied = before.clone();
                    copied.copy_cell(to, from);
                    let source = |x, y| {
                        old(Point::new(
                            from.x * CELL_PIXELS + x,
                            from.y * CELL_PIXELS + y,
                        ))
                    };
                    assert_eq!(copied, with_cell(&source), "copy {from} to {to}");

                    let mut filled = before.clone();
                    filled.fill_cell(to, colour);
                    assert_eq!(filled, with_cell(&|_, _| colour), "fill {to}");
                }
            }
        }
    }

    #[test]
    #[should_panic(expected = "cell 2,0 is outside 2x2")]
    fn a_cell_outside_the_frame_never_reaches_the_assembly() {
        Frame::from_fn(Size::new(2, 2), |_| 0).fill_cell(Point::new(2, 0), WHITE);
    }
}
