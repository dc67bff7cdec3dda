//! An outline as pixels, whether it began as a built-in shape, a picture or a word.

mod cut;
mod mask;
mod shapes;

use kurbo::{Affine, BezPath, Point, Shape as _};
use parlour_core::{BitGrid, Size};
use tiny_skia::{FillRule, Mask, Transform};

pub use self::shapes::Shape;
use crate::font::{self, Lettering};
use crate::format::skia_path;
use crate::{Outline, PrintError};

/// The pixels along a stencil's longer side. That is more than any page has cells.
const PIXELS: usize = 800;

const MAX_TEXT_LENGTH: usize = 60;
/// These two keep the letters and the lines apart. They are shares of the font's size.
const LETTER_SPACING: f64 = 0.06;
const LINE_SPACING: f64 = 0.14;
/// The smallest font, in cells, at which capitals can be read, and at which small letters can.
const MIN_CAPITALS_SIZE: f64 = 11.0;
const MIN_TEXT_SIZE: f64 = 15.0;
/// A picture is not recognised with fewer cells than this along its longer side.
const MIN_MASK_CELLS: f64 = 14.0;

/// A shape that is wider than this for its height is crossed from left to right.
const MIN_SIDEWAYS_ASPECT: f64 = 1.5;

pub struct Stencil {
    /// The shape touches all four edges.
    pixels: BitGrid,
    /// If so, only the right half is looked at, so that rounding cannot make the halves differ.
    is_symmetric: bool,
    /// The least height, in cells, at which the shape can be recognised.
    pub min_height: f64,
    /// Whether its doors are at the left and right, and not at the top and bottom.
    pub is_sideways: bool,
}

impl Stencil {
    pub fn of(outline: &Outline) -> Result<Self, PrintError> {
        match outline {
            Outline::Shape(shape) => Ok(Self {
                pixels: filled(&shape.path()),
                is_symmetric: true,
                min_height: shape.min_height(),
                is_sideways: false,
            }),
            Outline::Mask(dark) => {
                let pixels = mask::shape_in(dark).ok_or(PrintError::EmptyMask)?;
                let Size { width, height } = pixels.size();
                Ok(Self {
                    pixels,
                    is_symmetric: false,
                    min_height: MIN_MASK_CELLS * height as f64 / width.max(height) as f64,
                    is_sideways: width as f64 > MIN_SIDEWAYS_ASPECT * height as f64,
                })
            }
            Outline::Text(text) => Self::of_text(text),
        }
    }

    fn of_text(text: &str) -> Result<Self, PrintError> {
        let text = font::checked(text, "text", MAX_TEXT_LENGTH)?;
        let mut path = BezPath::new();
        let mut top = 0.0;

        for word in text.split(' ') {
            let letters = Lettering::new(word).outline(LETTER_SPACING);
            let bounds = letters.control_box();
            path.extend(Affine::translate((-bounds.center().x, top - bounds.y0)) * letters);
            top += bounds.height() + LINE_SPACING;
        }

        let is_plain = |symbol: char| symbol.is_uppercase() || !symbol.is_alphabetic();
        let min_size = match text.chars().all(is_plain) {
            true => MIN_CAPITALS_SIZE,
            false => MIN_TEXT_SIZE,
        };
        let bounds = path.control_box();
        Ok(Self {
            pixels: filled(&path),
            is_symmetric: false,
            min_height: min_size * bounds.height(),
            // From top to bottom, the route passes through every line.
            is_sideways: !text.contains(' ')
                && bounds.width() > MIN_SIDEWAYS_ASPECT * bounds.height(),
        })
    }

    /// The width divided by the height.
    pub fn aspect(&self) -> f64 {
        self.pixels.size().width as f64 / self.pixels.size().height as f64
    }

    /// The area of the shape when its height is 1.
    pub fn area(&self) -> f64 {
        let height = self.pixels.size().height as f64;
        self.pixels.count_ones() as f64 / (height * height)
    }

    /// Whether the shape holds `point`, when its height is 1 and the middle of its top edge is the
    /// origin.
    fn covers(&self, point: Point) -> bool {
        let Size { width, height } = self.pixels.size();
        let across = match self.is_symmetric {
            true => point.x.abs(),
            false => point.x,
        };
        let (x, y) = (
            across * height as f64 + width as f64 / 2.0,
            point.y * height as f64,
        );
        let pixel = parlour_core::Point::new(x as usize, y as usize);
        x >= 0.0 && y >= 0.0 && self.pixels.get(pixel)
    }
}

/// The pixels inside `path`.
fn filled(path: &BezPath) -> BitGrid {
    let bounds = path.bounding_box();
    let scale = PIXELS as f64 / bounds.size().max_side().max(f64::EPSILON);
    let [width, height] =
        [bounds.width(), bounds.height()].map(|side| (side * scale).round().max(1.0));
    let size = Size::new(width as usize, height as usize);

    let placed = Affine::scale(scale) * Affine::translate(-bounds.origin().to_vec2()) * path;
    let (Some(mut mask), Some(path)) = (Mask::new(width as u32, height as u32), skia_path(&placed))
    else {
        return BitGrid::new(size);
    };
    mask.fill_path(&path, FillRule::Winding, false, Transform::identity());
    BitGrid::from_fn(size, |pixel| mask.data()[size.index_of(pixel)] > 0)
}
