//! A page as PNG.

use std::io::Write;

use kurbo::BezPath;
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Pixmap, Stroke, Transform};

use super::skia_path;
use crate::PrintError;
use crate::page::{Element, Page};
use crate::paper::INCH;

const DOTS_PER_INCH: f64 = 300.0;
const INCHES_PER_METRE: f64 = 1000.0 / 25.4;
/// A poster is drawn this many rows at a time, which limits the memory that it needs.
const BAND_ROWS: u32 = 2048;

impl Page {
    /// The page as a grey PNG, which records its resolution so that it prints at the right size.
    pub fn to_png(&self) -> Result<Vec<u8>, PrintError> {
        let mut file = Vec::new();
        match self.write_png(&mut file) {
            Ok(()) => Ok(file),
            Err(error) => Err(PrintError::Encoding(error.to_string())),
        }
    }

    fn write_png(&self, out: impl Write) -> Result<(), png::EncodingError> {
        let scale = DOTS_PER_INCH / INCH;
        let [width, height] = self.size().map(|side| (side * scale).round() as u32);
        let per_metre = (DOTS_PER_INCH * INCHES_PER_METRE).round() as u32;

        let mut encoder = png::Encoder::new(out, width, height);
        encoder.set_color(png::ColorType::Grayscale);
        encoder.set_pixel_dims(Some(png::PixelDimensions {
            xppu: per_metre,
            yppu: per_metre,
            unit: png::Unit::Meter,
        }));
        let mut file = encoder.write_header()?;
        let mut rows = file.stream_writer()?;

        for top in (0..height).step_by(BAND_ROWS as usize) {
            let band = Pixmap::new(width, BAND_ROWS.min(height - top));
            let mut band = band.ok_or(png::EncodingError::LimitsExceeded)?;
            let transform = Transform::from_scale(scale as f32, scale as f32);
            self.paint(&mut band, transform.post_translate(0.0, -(top as f32)));
            rows.write_all(&Vec::from_iter(
                band.pixels().iter().map(|pixel| pixel.red()),
            ))?;
        }
        rows.finish()?;
        file.finish()
    }

    fn paint(&self, pixels: &mut Pixmap, transform: Transform) {
        let fill = |pixels: &mut Pixmap, path: &BezPath| {
            if let Some(path) = skia_path(path) {
                pixels.fill_path(&path, &Paint::default(), FillRule::Winding, transform, None);
            }
        };
        pixels.fill(Color::WHITE);

        for element in &self.elements {
            match element {
                Element::Line { path, width, grey } => {
                    let mut paint = Paint::default();
                    paint.set_color_rgba8(*grey, *grey, *grey, u8::MAX);
                    let stroke = Stroke {
                        width: *width as f32,
                        line_cap: LineCap::Round,
                        line_join: LineJoin::Round,
                        ..Stroke::default()
                    };
                    if let Some(path) = skia_path(path) {
                        pixels.stroke_path(&path, &paint, &stroke, transform, None);
                    }
                }
                Element::Area(path) => fill(pixels, path),
                Element::Text(text) => fill(pixels, &text.outline()),
            }
        }
    }
}
