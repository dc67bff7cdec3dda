//! Picture files: the one decoder, and what Slide and Maze each make of a picture.

pub mod for_maze;
pub mod for_slide;

use std::io::{Cursor, Read};

use anyhow::{Context, Result, ensure};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader};

/// Enough of a file to tell whether it is a picture.
pub const SIGNATURE_BYTES: u64 = 32;

const MOST_PIXELS: u64 = 300_000_000;
/// Enough for the largest picture with no compression.
const MOST_FILE_BYTES: u64 = 5 * MOST_PIXELS;

/// The format of the picture that starts so, if it is one that can be read.
pub fn format_of(start: &[u8]) -> Option<ImageFormat> {
    const READABLE: [ImageFormat; 4] = [
        ImageFormat::Png,
        ImageFormat::Jpeg,
        ImageFormat::Gif,
        ImageFormat::Bmp,
    ];
    image::guess_format(start)
        .ok()
        .filter(|format| READABLE.contains(format))
}

/// Reads a picture, and turns it upright.
fn decode(reader: &mut dyn Read) -> Result<DynamicImage> {
    // The first bytes tell the format, so an endless stream of anything else is refused at once.
    let mut bytes = Vec::new();
    reader.take(SIGNATURE_BYTES).read_to_end(&mut bytes)?;
    let format = format_of(&bytes).context("it is not a PNG, JPEG, GIF or BMP picture")?;
    reader.take(MOST_FILE_BYTES).read_to_end(&mut bytes)?;

    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .context("it is damaged")?;
    let (width, height) = decoder.dimensions();
    let pixels = u64::from(width) * u64::from(height);
    ensure!(pixels > 0, "it has no pixels");
    ensure!(
        pixels <= MOST_PIXELS,
        "{width}x{height} is over the limit of 300 million pixels"
    );

    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).context("it is damaged")?;
    picture.apply_orientation(orientation);
    Ok(picture)
}
