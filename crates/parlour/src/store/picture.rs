//! Picture files: the one decoder, and what Slide and Maze each make of a picture.

pub mod for_maze;
pub mod for_slide;

use std::io::{Cursor, Read};

use anyhow::{Context, Result, anyhow, ensure};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader};

/// Enough of a file to tell whether it is a picture.
pub const SIGNATURE_BYTES: u64 = 32;

const MOST_PIXELS: u64 = 300_000_000;
/// Enough for the largest picture with no compression.
const MOST_FILE_BYTES: u64 = 5 * MOST_PIXELS;
/// No format packs pixels this tightly. The nearest is PNG, at 1032 bytes of 8 pixels to a byte.
const MOST_PIXELS_A_BYTE: u64 = 10_000;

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
    if let Some((width, height)) = bmp_size(&bytes) {
        count_pixels(width, height)?;
    }
    reader.take(MOST_FILE_BYTES).read_to_end(&mut bytes)?;
    let file_bytes = bytes.len() as u64;

    let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
        .into_decoder()
        .map_err(explained)?;
    let (width, height) = decoder.dimensions();
    let pixels = count_pixels(width, height)?;
    // Decoding starts by making room for every pixel that the header claims.
    ensure!(
        pixels <= file_bytes * MOST_PIXELS_A_BYTE,
        "it is cut short: {file_bytes} bytes cannot hold the {width}x{height} pixels that its header gives"
    );

    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut picture = DynamicImage::from_decoder(decoder).map_err(explained)?;
    picture.apply_orientation(orientation);
    Ok(picture)
}

fn count_pixels(width: u32, height: u32) -> Result<u64> {
    let pixels = u64::from(width) * u64::from(height);
    ensure!(pixels > 0, "it has no pixels");
    ensure!(
        pixels <= MOST_PIXELS,
        "{width}x{height} is over the limit of 300 million pixels"
    );
    Ok(pixels)
}

/// The size of a BMP that starts so. Its decoder would call a huge one damaged, and not say how huge.
fn bmp_size(start: &[u8]) -> Option<(u32, u32)> {
    // The one shorter header has sides of 16 bits.
    const USUAL_HEADER_BYTES: u32 = 40;

    let field =
        |at: usize| Some(i32::from_le_bytes(*start.get(at..)?.first_chunk()?).unsigned_abs());
    let is_usual_bmp = start.starts_with(b"BM") && field(14)? >= USUAL_HEADER_BYTES;
    field(18).zip(field(22)).filter(|_| is_usual_bmp)
}

fn explained(error: ImageError) -> anyhow::Error {
    let explanation = match error {
        ImageError::Limits(_) => "it is too large; the limit is 300 million pixels",
        ImageError::Unsupported(_) => "it cannot be read; save it as a PNG",
        _ => "it is damaged",
    };
    // The error repeats its own cause, so it is not kept as a chain.
    anyhow!("{explanation}: {error}")
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A PNG of this size whose pixels are missing.
    fn hollow_png(width: u32, height: u32) -> Vec<u8> {
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgba);

        let mut writer = encoder.write_header().unwrap();
        writer.write_chunk(png::chunk::IDAT, &[0x78, 0x9c]).unwrap();
        drop(writer);
        file
    }

    #[test]
    fn a_huge_bmp_is_told_the_limit() {
        let fields = [54, 0, 54, 40, 100_000, -100_000].map(i32::to_le_bytes);
        let file = [b"BM", fields.as_flattened()].concat();
        assert_eq!(
            decode(&mut &file[..]).unwrap_err().to_string(),
            "100000x100000 is over the limit of 300 million pixels"
        );
    }

    #[test]
    fn a_header_is_not_taken_at_its_word() {
        for (side, cause) in [
            (17_000, "cannot hold the 17000x17000 pixels"),
            (18_000, "300 million pixels"),
            (2_000_000_000, "300 million pixels"),
        ] {
            let error = decode(&mut &hollow_png(side, side)[..]).unwrap_err();
            assert!(error.to_string().contains(cause), "{side}: {error}");
        }
    }
}
