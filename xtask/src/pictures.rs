//! Paints Slide's built-in pictures, which a phone would take seconds to do at this size.

use std::fs;
use std::path::Path;

use anyhow::Result;
use image::codecs::jpeg::JpegEncoder;
use image::{Rgb, RgbImage, imageops};
use parlour_core::Size;
use parlour_slide::{CELL_PIXELS, Picture};

/// A picture is painted this large and then shrunk, which smooths its edges.
const PAINTED_SIDE: usize = 2880;
/// The end of each file's name, and the pixels on its side.
const SIZES: [(&str, u32); 2] = [("", 1440), ("-small", 360)];
const QUALITY: u8 = 85;

pub fn paint(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for &picture in Picture::ALL {
        let painted = image_of(picture);
        for (ending, side) in SIZES {
            let mut bytes = Vec::new();
            imageops::thumbnail(&painted, side, side)
                .write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, QUALITY))?;
            fs::write(folder.join(format!("{picture}{ending}.jpg")), bytes)?;
        }
    }
    Ok(())
}

fn image_of(picture: Picture) -> RgbImage {
    let cells = PAINTED_SIDE / CELL_PIXELS;
    let frame = picture.paint(Size::new(cells, cells));
    RgbImage::from_fn(PAINTED_SIDE as u32, PAINTED_SIDE as u32, |x, y| {
        let pixel = frame.pixels()[y as usize * PAINTED_SIDE + x as usize];
        let [_alpha, colour @ ..] = pixel.to_be_bytes();
        Rgb(colour)
    })
}
