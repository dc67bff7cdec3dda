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
const LETTER_SPACING: f64 = 0.1;
const LINE_SPACING: f64 = 0.14;
/// A word that is longer than this is squeezed towards it, so that it stands taller on its page.
const MAX_ROOMY_WIDTH: f64 = 4.0;
const MIN_SQUEEZE: f64 = 0.8;
/// The smallest font, in cells, at which capitals can be read, and at which small letters can.
const MIN_CAPITALS_SIZE: f64 = 14.0;
const MIN_TEXT_SIZE: f64 = 16.0;
/// A picture is not recognised with fewer cells than this along its longer side.
const MIN_MASK_CELLS: f64 = 14.0;

/// A shape is wide if its width is more than this many times its height.
const MIN_WIDE_ASPECT: f64 = 1.5;

pub struct Stencil {
    /// The shape touches all four edges.
    pixels: BitGrid,
    /// If so, only the right half is looked at, so that rounding cannot make the halves differ.
    is_symmetric: bool,
    /// The least height, in cells, at which the shape can be recognised.
    pub min_height: f64,
    /// Whether it is several lines of text.
    has_lines: bool,
}

impl Stencil {
    pub fn of(outline: &Outline) -> Result<Self, PrintError> {
        match outline {
            Outline::Shape(shape) => Ok(Self {
                pixels: filled(&shape.path()),
                is_symmetric: true,
                min_height: shape.min_height(),
                has_lines: false,
            }),
            Outline::Mask(dark) => {
                let pixels = mask::shape_in(dark).ok_or(PrintError::EmptyMask)?;
                let Size { width, height } = pixels.size();
                Ok(Self {
                    pixels,
                    is_symmetric: false,
                    min_height: MIN_MASK_CELLS * height as f64 / width.max(height) as f64,
                    has_lines: false,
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

        let squeeze = (MAX_ROOMY_WIDTH / path.control_box().width()).clamp(MIN_SQUEEZE, 1.0);
        path.apply_affine(Affine::scale_non_uniform(squeeze, 1.0));

        let is_plain = |symbol: char| symbol.is_uppercase() || !symbol.is_alphabetic();
        let min_size = match text.chars().all(is_plain) {
            true => MIN_CAPITALS_SIZE,
            false => MIN_TEXT_SIZE,
        };
        Ok(Self {
            pixels: filled(&path),
            is_symmetric: false,
            min_height: min_size * path.control_box().height(),
            has_lines: text.contains(' '),
        })
    }

    /// The width divided by the height.
    pub fn aspect(&self) -> f64 {
        self.pixels.size().width as f64 / self.pixels.size().height as f64
    }

    pub fn is_wide(&self) -> bool {
        self.aspect() > MIN_WIDE_ASPECT
    }

    /// Whether its doors are at the left and right, and not at the top and bottom. Several lines
    /// of text are crossed downwards, so that the route passes through each.
    pub fn is_sideways(&self) -> bool {
        self.is_wide() && !self.has_lines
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
