//! A picture that goes with feedback.

use std::io::Cursor;

use anyhow::Result;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Deserialize, PartialEq, Serialize)]
pub struct Picture {
    pub caption: String,
    /// A PNG file, in base 64.
    pub(crate) png: String,
}

impl Picture {
    /// The red, green and blue of a wrong pixel.
    pub const MARK: [u8; 3] = [255, 0, 255];

    pub(crate) fn new(caption: String, width: usize, pixels: &[[u8; 3]]) -> Result<Self> {
        let mut png = Vec::new();
        let mut encoder = png::Encoder::new(&mut png, width as u32, (pixels.len() / width) as u32);
        encoder.set_color(png::ColorType::Rgb);
        let mut writer = encoder.write_header()?;
        writer.write_image_data(pixels.as_flattened())?;
        writer.finish()?;

        Ok(Self {
            caption,
            png: STANDARD.encode(png),
        })
    }

    /// Its width, and its pixels in reading order.
    pub fn pixels(&self) -> Result<(usize, Vec<[u8; 3]>)> {
        let png = Cursor::new(STANDARD.decode(&self.png)?);
        let mut reader = png::Decoder::new(png).read_info()?;
        let mut bytes = vec![0; reader.output_buffer_size().unwrap_or_default()];
        let width = reader.next_frame(&mut bytes)?.width as usize;
        Ok((width, bytes.as_chunks().0.to_vec()))
    }
}
