//! A page as a list of shapes, from which every format is drawn.

use kurbo::{Affine, BezPath, Point, Size};

use crate::font::Lettering;

/// Lengths are in points, from the top left of the page.
#[derive(Clone, Debug)]
pub struct Page {
    pub(crate) size: Size,
    /// What is on it, such as "Mazes 1 to 4".
    pub(crate) name: String,
    pub(crate) elements: Vec<Element>,
}

/// The brightness of ink, from 0 for black to 255 for white.
pub type Grey = u8;
pub const BLACK: Grey = 0;
/// How far the curves that draw a circle may stray from it.
pub const TOLERANCE: f64 = 0.01;

#[derive(Clone, Debug)]
pub enum Element {
    /// A line with round ends and round joins.
    Line {
        path: BezPath,
        width: f64,
        grey: Grey,
    },
    /// A solid black area.
    Area(BezPath),
    Text(Text),
}

/// A line of black text.
#[derive(Clone, Debug)]
pub struct Text {
    pub lettering: Lettering,
    /// The left end of the baseline.
    pub origin: Point,
    pub size: f64,
}

impl Page {
    pub(crate) fn new(size: Size, name: String) -> Self {
        let elements = Vec::new();
        Self {
            size,
            name,
            elements,
        }
    }

    /// The width and the height.
    pub fn size(&self) -> [f64; 2] {
        [self.size.width, self.size.height]
    }

    /// What is on it, such as "Mazes 1 to 4".
    pub fn name(&self) -> &str {
        &self.name
    }

    pub(crate) fn line(&mut self, path: BezPath, width: f64, grey: Grey) {
        self.elements.push(Element::Line { path, width, grey });
    }

    pub(crate) fn area(&mut self, path: BezPath) {
        self.elements.push(Element::Area(path));
    }

    /// Writes `text` with the share `anchor` of its width to the left of `at`. So 0.5 centres it.
    pub(crate) fn text(&mut self, text: &str, size: f64, at: Point, anchor: f64) {
        let lettering = Lettering::new(text);
        let origin = at - (anchor * lettering.width() * size, 0.0);
        self.elements.push(Element::Text(Text {
            lettering,
            origin,
            size,
        }));
    }
}

impl Text {
    pub fn outline(&self) -> BezPath {
        Affine::translate(self.origin.to_vec2())
            * Affine::scale(self.size)
            * self.lettering.outline(0.0)
    }
}
