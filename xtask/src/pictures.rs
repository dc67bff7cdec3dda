//! Paints Slide's built-in pictures, which a phone would take seconds to do at this size.

use std::fs;
use std::path::Path;

use anyhow::Result;
use image::{Rgb, RgbImage, imageops};
use jpeg_encoder::{ColorType, Encoder};
use parlour_core::Size;
use parlour_slide::{CELL_PIXELS, Picture};

/// A picture is painted this large and then shrunk, which smooths its edges.
const PAINTED_SIDE: usize = 2880;
/// The end of each file's name, and the pixels on its side.
const SIZES: [(&str, u16); 3] = [("", 1440), ("-medium", 420), ("-small", 144)];
const QUALITY: u8 = 85;

pub fn paint(folder: &Path) -> Result<()> {
    fs::create_dir_all(folder)?;
    for &picture in Picture::ALL {
        let painted = image_of(picture);
        for (ending, side) in SIZES {
            let shrunk = imageops::thumbnail(&painted, side.into(), side.into());
            let mut bytes = Vec::new();
            // The `image` crate's own encoder makes files that are twice as large.
            let mut encoder = Encoder::new(&mut bytes, QUALITY);
            encoder.set_optimized_huffman_tables(true);
            encoder.encode(&shrunk, side, side, ColorType::Rgb)?;
            fs::write(folder.join(format!("{picture}{ending}.jpg")), bytes)?;
        }
    }
    Ok(())
}

pub fn are_in(folder: &Path) -> bool {
    let count = folder.read_dir().map_or(0, Iterator::count);
    count == Picture::ALL.len() * SIZES.len()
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
