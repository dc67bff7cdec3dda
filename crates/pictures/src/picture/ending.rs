//! Noticing a file that is cut short. The JPEG and WebP decoders would fill in the rest without an
//! error.

use image::ImageFormat;

/// Whether the file has all the data that its structure calls for. Extra bytes after that are
/// allowed.
pub(super) fn is_whole(file: &[u8], format: ImageFormat) -> bool {
    match format {
        ImageFormat::Jpeg => reaches_end_of_jpeg(file),
        ImageFormat::WebP => holds_its_riff_chunk(file),
        _ => true,
    }
}

/// Whether the file has JPEG's end marker. Segments are skipped by their lengths, since one may
/// hold a thumbnail that has an end marker of its own.
fn reaches_end_of_jpeg(file: &[u8]) -> bool {
    const END_OF_IMAGE: u8 = 0xD9;

    let mut rest = file;
    while let Some(at) = rest.iter().position(|&byte| byte == 0xFF) {
        rest = &rest[at + 1..];
        match *rest {
            [END_OF_IMAGE, ..] => return true,
            // These markers have no length after them, so there is nothing to skip. They include an
            // escaped 0xFF, padding, restart markers and the start of the image.
            [0x00 | 0x01 | 0xD0..=0xD8 | 0xFF, ..] => {}
            [_, high, low, ..] => {
                let length = usize::from(u16::from_be_bytes([high, low]));
                rest = rest.get(1 + length..).unwrap_or_default();
            }
            _ => break,
        }
    }
    false
}

fn holds_its_riff_chunk(file: &[u8]) -> bool {
    let chunk = file.get(4..).and_then(<[u8]>::split_first_chunk);
    chunk.is_some_and(|(length, body)| body.len() as u64 >= u64::from(u32::from_le_bytes(*length)))
}
