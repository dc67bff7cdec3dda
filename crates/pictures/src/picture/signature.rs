//! Telling a picture's format from its first bytes.

use image::ImageFormat;

use crate::PictureError;

/// How many bytes from the start of a file [`is_picture`] needs.
pub const SIGNATURE_BYTES: usize = 32;

/// Whether a file that begins with `start` should be given to
/// [`Picture::read`](crate::Picture::read).
///
/// That includes HEIC, AVIF, JPEG XL and PDF. They cannot be read, but the error then names the
/// format. It leaves out the black and white Netpbm formats, P1 and P4, which `parlour_maze` reads.
pub fn is_picture(start: &[u8]) -> bool {
    !matches!(format_of(start), Err(PictureError::NotAPicture))
}

pub(super) fn format_of(start: &[u8]) -> Result<ImageFormat, PictureError> {
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Pnm, Tiff, WebP};

    if let Some(name) = other_format(start) {
        return Err(PictureError::OtherFormat(name));
    }
    match image::guess_format(start) {
        Ok(format @ (Png | Jpeg | Gif | Bmp | WebP | Tiff)) => Ok(format),
        Ok(Pnm) if is_grey_or_colour_netpbm(start) => Ok(Pnm),
        _ => Err(PictureError::NotAPicture),
    }
}

/// Whether `start` is a Netpbm header. A size or a comment must follow the `P2`, since a text file
/// might begin with those two characters.
fn is_grey_or_colour_netpbm(start: &[u8]) -> bool {
    let [b'P', b'2' | b'3' | b'5' | b'6', rest @ ..] = start else {
        return false;
    };
    let header = rest.trim_ascii_start();
    header.len() < rest.len() && matches!(header.first(), Some(b'0'..=b'9' | b'#'))
}

fn other_format(start: &[u8]) -> Option<&'static str> {
    if start.starts_with(b"%PDF-") {
        return Some("a PDF document");
    }
    if start.starts_with(b"\xFF\x0A") || start.starts_with(b"\0\0\0\x0CJXL ") {
        return Some("a JPEG XL picture");
    }

    let brands = start.get(4..)?.strip_prefix(b"ftyp")?.as_chunks::<4>().0;
    let has = |wanted: &[&[u8; 4]]| brands.iter().any(|brand| wanted.contains(&brand));
    if has(&[b"avif", b"avis"]) {
        Some("an AVIF picture")
    } else {
        has(&[b"heic", b"heix", b"hevc", b"mif1", b"msf1"]).then_some("a HEIC picture")
    }
}
