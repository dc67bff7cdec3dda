//! Drawing a route on the picture that its maze came from.

mod middle;

use std::collections::HashMap;
use std::io::{self, Write};

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageError, Rgb, RgbImage};
use imageproc::pixelops::interpolate;
use parlour_core::{Point, UnknownName};
use strum::{Display, EnumString, VariantNames};

use crate::PictureError;
use crate::geometry::{Bounds, Place, image_size};
use crate::reading::{Layout, Reading};
use crate::tiles;

/// The colours of the route and its ends. The start is green and the goal is red, as in the
/// pictures that Parlour reads.
const ROUTE_COLOUR: Rgb<u8> = Rgb([30, 110, 255]);
const START_COLOUR: Rgb<u8> = Rgb([0, 175, 70]);
const GOAL_COLOUR: Rgb<u8> = Rgb([235, 30, 40]);

const JPEG_QUALITY: u8 = 90;

/// The kind of file that [`write_overlay`](crate::FoundMaze::write_overlay) writes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum OverlayFormat {
    /// Exact, and best for drawings.
    Png,
    /// Small, and best for photographs.
    Jpeg,
}

impl OverlayFormat {
    /// The format of a file with this extension, which is `png`, `jpg` or `jpeg` in any letter
    /// case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "png" => Some(Self::Png),
            "jpg" | "jpeg" => Some(Self::Jpeg),
            _ => None,
        }
    }
}

pub(crate) fn write(
    out: impl Write,
    picture: &RgbImage,
    reading: &Reading,
    route: &[Point],
    format: OverlayFormat,
) -> Result<(), PictureError> {
    let mut canvas = picture.clone();
    draw(&mut canvas, reading, route);

    let written = match format {
        OverlayFormat::Png => {
            let encoder = PngEncoder::new_with_quality(out, CompressionType::Fast, FilterType::Up);
            canvas.write_with_encoder(encoder)
        }
        OverlayFormat::Jpeg => {
            canvas.write_with_encoder(JpegEncoder::new_with_quality(out, JPEG_QUALITY))
        }
    };
    written.map_err(|error| match error {
        ImageError::IoError(error) => error.into(),
        error => io::Error::other(error).into(),
    })
}

/// The line that stands for `route` in the picture. It keeps to the middle of the passages.
pub(crate) fn line(reading: &Reading, route: &[Point]) -> Vec<Place> {
    let is_wide = match reading.layout {
        Layout::Outline => true,
        Layout::Pixels => reading.passage >= 4.0 && !tiles::has_narrow_passages(&reading.walls),
        Layout::Cells | Layout::Blocks => false,
    };
    if is_wide {
        let corner = reading.placement.middle(Point::default());
        let line = middle::centred(&reading.walls, route, reading.passage);
        line.into_iter().map(|place| place + corner).collect()
    } else {
        Vec::from_iter(route.iter().map(|&tile| reading.placement.middle(tile)))
    }
}

/// The width of a passage, which sets the size of the line and its dots. In a map's open spaces, a
/// line in proportion to the real passage would be far too thick.
pub(crate) fn passage(picture: &RgbImage, reading: &Reading) -> f32 {
    let extent = Bounds::whole(image_size(picture)).extent();
    reading.passage.min(extent / 12.0)
}

fn draw(canvas: &mut RgbImage, reading: &Reading, route: &[Point]) {
    let line = line(reading, route);
    let (Some(&start), Some(&goal)) = (line.first(), line.last()) else {
        return;
    };

    let passage = passage(canvas, reading);
    stroke(canvas, &line, (0.18 * passage).max(0.5), ROUTE_COLOUR);
    for (end, colour) in [(start, START_COLOUR), (goal, GOAL_COLOUR)] {
        stroke(canvas, &[end, end], (0.34 * passage).max(0.5), colour);
    }
}

/// Draws a smooth line with round ends and joints.
fn stroke(canvas: &mut RgbImage, line: &[Place], radius: f32, colour: Rgb<u8>) {
    let size = image_size(canvas);
    // The pixels at the line's edge are blended once, at the end. Blending them for each segment
    // would darken the places where segments overlap.
    let mut edge = HashMap::<Point, f32>::new();

    for pair in line.windows(2) {
        let Some(bounds) = Bounds::around([pair[0].pixel(), pair[1].pixel()]) else {
            continue;
        };
        for pixel in bounds.grown(radius as usize + 2, size).pixels(1) {
            let cover = radius + 0.5 - Place::from(pixel).distance_to_segment(pair[0], pair[1]);
            if cover >= 1.0 {
                canvas.put_pixel(pixel.x as u32, pixel.y as u32, colour);
            } else if cover > 0.0 {
                let most = edge.entry(pixel).or_default();
                *most = most.max(cover);
            }
        }
    }
    for (pixel, cover) in edge {
        let under = canvas.get_pixel_mut(pixel.x as u32, pixel.y as u32);
        if *under != colour {
            *under = interpolate(colour, *under, cover);
        }
    }
}
