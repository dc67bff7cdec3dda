//! The files that a booklet can become.

#[cfg(feature = "pdf")]
pub mod pdf;
mod png;
mod svg;

use std::path::Path;

use kurbo::{BezPath, PathEl, Point};

use crate::PrintError;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// The whole booklet, in vectors.
    #[cfg(feature = "pdf")]
    Pdf,
    /// One maze, in vectors.
    Svg,
    /// One maze, at 300 dots to the inch.
    Png,
}

impl Format {
    /// The format that the ending of a file's name stands for.
    pub fn of_name(name: impl AsRef<Path>) -> Result<Self, PrintError> {
        let extension = name.as_ref().extension().unwrap_or_default();
        match extension.to_ascii_lowercase().to_str() {
            #[cfg(feature = "pdf")]
            Some("pdf") => Ok(Self::Pdf),
            Some("svg") => Ok(Self::Svg),
            Some("png") => Ok(Self::Png),
            _ => Err(PrintError::UnknownFormat),
        }
    }
}

/// Rounds to a hundredth of a point. No printer shows more, and the files are much smaller.
fn rounded(point: Point) -> (f32, f32) {
    let round = |number: f64| ((number * 100.0).round() / 100.0) as f32;
    (round(point.x), round(point.y))
}

/// Copies a path into a builder. krilla's and tiny-skia's have the same methods, but no trait.
macro_rules! build_path {
    ($builder:expr, $path:expr) => {{
        let mut builder = $builder;
        for element in $path.elements() {
            match *element {
                PathEl::MoveTo(to) => builder.move_to(rounded(to).0, rounded(to).1),
                PathEl::LineTo(to) => builder.line_to(rounded(to).0, rounded(to).1),
                PathEl::QuadTo(control, to) => {
                    let [(x1, y1), (x, y)] = [control, to].map(rounded);
                    builder.quad_to(x1, y1, x, y);
                }
                PathEl::CurveTo(first, second, to) => {
                    let [(x1, y1), (x2, y2), (x, y)] = [first, second, to].map(rounded);
                    builder.cubic_to(x1, y1, x2, y2, x, y);
                }
                PathEl::ClosePath => builder.close(),
            }
        }
        builder.finish()
    }};
}

/// An empty path gives `None`.
pub fn skia_path(path: &BezPath) -> Option<tiny_skia::Path> {
    build_path!(tiny_skia::PathBuilder::new(), path)
}

#[cfg(feature = "pdf")]
fn krilla_path(path: &BezPath) -> Option<krilla::geom::Path> {
    build_path!(krilla::geom::PathBuilder::new(), path)
}

/// The path as the `d` attribute of an SVG element.
pub fn svg_path(path: &BezPath) -> String {
    let command = |letter: char, points: &[Point]| {
        let pairs = points.iter().map(|&point| rounded(point));
        let pairs = Vec::from_iter(pairs.map(|(x, y)| format!("{x} {y}")));
        format!("{letter}{}", pairs.join(" "))
    };
    let commands = path.elements().iter().map(|element| match *element {
        PathEl::MoveTo(to) => command('M', &[to]),
        PathEl::LineTo(to) => command('L', &[to]),
        PathEl::QuadTo(control, to) => command('Q', &[control, to]),
        PathEl::CurveTo(first, second, to) => command('C', &[first, second, to]),
        PathEl::ClosePath => command('Z', &[]),
    });
    commands.collect()
}
