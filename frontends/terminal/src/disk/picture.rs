//! Picture files, cut to fit a sliding puzzle.

use std::io::Read;

use anyhow::Result;
use parlour_core::Size;
use parlour_pictures::Picture;
use parlour_slide::{CELL_PIXELS, Frame};

/// Reads a picture, turns it upright, and crops and scales it to a board of `cells`.
pub fn read_frame(reader: &mut dyn Read, cells: Size) -> Result<Frame> {
    let size = Size::new(cells.width * CELL_PIXELS, cells.height * CELL_PIXELS);
    let pixels = Picture::read(reader)?.filling(size);
    Ok(Frame::from_fn(cells, |point| {
        opaque(pixels[size.index_of(point)])
    }))
}

/// Blends a pixel that may be transparent with a mid grey. Both dark and light drawings show on
/// grey, and it cannot be mistaken for the puzzle's blank, which is white.
fn opaque([red, green, blue, alpha]: [u8; 4]) -> u32 {
    const BACKDROP: u32 = 150;

    let alpha = u32::from(alpha);
    let over = |channel: u8| ((u32::from(channel) * alpha + BACKDROP * (255 - alpha)) / 255) as u8;
    u32::from_be_bytes([0xFF, over(red), over(green), over(blue)])
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use image::{ImageFormat, Rgb, RgbImage};

    use super::*;

    #[test]
    fn the_middle_of_a_wide_picture_is_kept() {
        let stripes = RgbImage::from_fn(90, 30, |x, _| match x {
            30..60 => Rgb([0, 200, 0]),
            _ => Rgb([255, 0, 0]),
        });

        for format in [ImageFormat::Png, ImageFormat::Bmp, ImageFormat::Gif] {
            let mut file = Cursor::new(Vec::new());
            stripes.write_to(&mut file, format).unwrap();
            let bytes = file.into_inner();

            let frame = read_frame(&mut &bytes[..], Size::new(4, 4)).unwrap();
            assert!(frame.pixels().iter().all(|&pixel| pixel == 0xFF00_C800));
            assert!(read_frame(&mut &bytes[..bytes.len() / 2], Size::new(4, 4)).is_err());
        }
    }

    #[test]
    fn an_endless_stream_is_refused() {
        let error = read_frame(&mut std::io::repeat(0), Size::new(4, 4)).unwrap_err();
        assert!(error.to_string().contains("not a PNG"));
    }
}
