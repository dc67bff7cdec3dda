//! Finding the shape in a picture.

use parlour_core::{BitGrid, Direction, Point, Size};

use super::PIXELS;

/// A shape that inks less than this share of what it encloses is a line drawing, and is filled in.
const MIN_SOLID_SHARE: f64 = 0.55;

/// The largest connected area of ones, cropped. There is none if the picture is all of one tone.
pub fn shape_in(dark: &BitGrid) -> Option<BitGrid> {
    if dark.count_ones() == dark.size().area() {
        return None;
    }
    let mut unvisited = shrunk(dark);
    let pieces = (unvisited.size().points()).map(|pixel| take_piece(&mut unvisited, pixel, true));
    let shape = cropped(&pieces.max_by_key(Vec::len)?)?;

    let solid = filled_in(&shape);
    let is_line_drawing = (shape.count_ones() as f64) < MIN_SOLID_SHARE * solid.count_ones() as f64;
    Some(if is_line_drawing { solid } else { shape })
}

/// A pixel of the smaller picture is dark if any part of it was, so that thin lines stay whole.
fn shrunk(dark: &BitGrid) -> BitGrid {
    let Size { width, height } = dark.size();
    let factor = width.max(height).div_ceil(2 * PIXELS).max(1);

    let mut small = BitGrid::new(Size::new(width.div_ceil(factor), height.div_ceil(factor)));
    for pixel in dark.ones() {
        small.set(Point::new(pixel.x / factor, pixel.y / factor), true);
    }
    small
}

/// Clears the connected area of ones that holds `start`, and returns its pixels.
fn take_piece(pixels: &mut BitGrid, start: Point, joins_corners: bool) -> Vec<Point> {
    let size = pixels.size();
    let mut piece = Vec::new();
    let mut take = |pixel: Point, piece: &mut Vec<Point>| {
        if pixels.get(pixel) {
            pixels.set(pixel, false);
            piece.push(pixel);
        }
    };

    take(start, &mut piece);
    let mut done = 0;
    while let Some(&pixel) = piece.get(done) {
        for way in Direction::ALL {
            let beside = size.step(pixel, way);
            let turned = Direction::from_index((way.index() + 1) % 4);
            let corner = beside.and_then(|beside| size.step(beside, turned));

            for next in beside.into_iter().chain(corner.filter(|_| joins_corners)) {
                take(next, &mut piece);
            }
        }
        done += 1;
    }
    piece
}

fn cropped(piece: &[Point]) -> Option<BitGrid> {
    let (columns, rows) = (piece.iter().map(|at| at.x), piece.iter().map(|at| at.y));
    let (left, top) = (columns.clone().min()?, rows.clone().min()?);

    let mut pixels = BitGrid::new(Size::new(columns.max()? - left + 1, rows.max()? - top + 1));
    for pixel in piece {
        pixels.set(Point::new(pixel.x - left, pixel.y - top), true);
    }
    Some(pixels)
}

/// The shape with all that it encloses.
fn filled_in(shape: &BitGrid) -> BitGrid {
    let size = shape.size();
    let mut holes = BitGrid::from_fn(size, |pixel| !shape.get(pixel));
    for pixel in size.border() {
        take_piece(&mut holes, pixel, false);
    }
    BitGrid::from_fn(size, |pixel| shape.get(pixel) || holes.get(pixel))
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A square ring whose outside is 40 pixels wide, and a speck far from it.
    fn ring(thickness: usize) -> BitGrid {
        BitGrid::from_fn(Size::new(100, 80), |Point { x, y }| {
            let within = |inset: usize| {
                [x, y]
                    .iter()
                    .all(|at| (10 + inset..50 - inset).contains(at))
            };
            (within(0) && !within(thickness)) || (x, y) == (95, 75)
        })
    }

    #[test]
    fn a_bold_shape_keeps_its_hole_and_loses_its_specks() {
        let shape = shape_in(&ring(10)).unwrap();
        assert_eq!(shape.size(), Size::new(40, 40));
        assert_eq!(shape.count_ones(), 40 * 40 - 20 * 20);
    }

    #[test]
    fn a_line_drawing_is_filled_in() {
        assert_eq!(shape_in(&ring(1)), Some(BitGrid::filled(Size::new(40, 40))));
    }

    #[test]
    fn a_picture_of_one_tone_has_no_shape() {
        assert_eq!(shape_in(&BitGrid::new(Size::new(9, 9))), None);
        assert_eq!(shape_in(&BitGrid::filled(Size::new(9, 9))), None);
    }
}
