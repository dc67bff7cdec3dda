//! Decoding picture files.

mod ending;
mod signature;

use std::fmt;
use std::io::{Cursor, ErrorKind, Read};

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{DynamicImage, GenericImageView, ImageDecoder, ImageError, ImageReader};
use parlour_core::{BitGrid, Point, Size};

pub use self::signature::{SIGNATURE_BYTES, is_picture};
use crate::geometry::image_size;
use crate::threshold::{self, Thresholded};
use crate::{FindOptions, FoundMaze, PictureError};

/// The most pixels in a picture that is read or written.
pub const MAX_PIXELS: u64 = 300_000_000;
/// The most bytes that are read from a file. It is enough for the largest picture with no
/// compression.
const MAX_FILE_BYTES: u64 = 5 * MAX_PIXELS;
/// A file that claims more pixels for each byte than this must be cut short. PNG's compression
/// packs at most 1032 bytes into one, and each of those holds at most 8 pixels.
const MAX_PIXELS_PER_BYTE: u64 = 10_000;
/// WebP can compress a plain drawing even further, so any file may claim this many pixels.
const MAX_UNQUESTIONED_PIXELS: u64 = 30_000_000;

/// A decoded picture, turned upright.
#[derive(Clone)]
pub struct Picture {
    pub(crate) pixels: DynamicImage,
}

impl Picture {
    /// Reads a PNG, JPEG, GIF, BMP, WebP, TIFF, or grey or colour Netpbm file.
    ///
    /// # Errors
    ///
    /// If it is none of those, or is damaged, cut short or over [`MAX_PIXELS`].
    pub fn read(mut reader: impl Read) -> Result<Self, PictureError> {
        // The first bytes tell the format, so an endless stream of anything else is refused at
        // once.
        let mut bytes = Vec::new();
        let mut start = reader.by_ref().take(SIGNATURE_BYTES as u64);
        start.read_to_end(&mut bytes)?;
        let format = signature::format_of(&bytes)?;
        if let Some((width, height)) = bmp_size(&bytes) {
            count_pixels(width, height)?;
        }

        reader.take(MAX_FILE_BYTES).read_to_end(&mut bytes)?;
        if !ending::is_whole(&bytes, format) {
            return Err(ends_early());
        }
        let file_bytes = bytes.len() as u64;

        let mut decoder = ImageReader::with_format(Cursor::new(bytes), format)
            .into_decoder()
            .map_err(explained)?;
        let (width, height) = decoder.dimensions();
        // The decoder allocates every pixel that the header claims, so a false claim is refused
        // first.
        let max_pixels = (file_bytes * MAX_PIXELS_PER_BYTE).max(MAX_UNQUESTIONED_PIXELS);
        if count_pixels(width, height)? > max_pixels {
            return Err(PictureError::CutShort(format!(
                "{file_bytes} bytes cannot hold the {width}x{height} pixels that its header gives"
            )));
        }

        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let mut pixels = DynamicImage::from_decoder(decoder).map_err(explained)?;
        pixels.apply_orientation(orientation);
        Ok(Self { pixels })
    }

    /// The width and height in pixels.
    pub fn size(&self) -> Size {
        Size::new(self.pixels.width() as usize, self.pixels.height() as usize)
    }

    /// Finds the maze in the picture. The result keeps the picture, so that a route can be drawn on
    /// it.
    ///
    /// # Errors
    ///
    /// If there is no maze, or it cannot be read for certain. If only its ends cannot be found, the
    /// error comes later, from [`FoundMaze::ends`].
    pub fn find_maze(self, options: FindOptions) -> Result<FoundMaze, PictureError> {
        FoundMaze::new(self, options)
    }

    /// A grid with 1 for each pixel that is nearer the picture's dark tone than its light one.
    /// Transparent counts as light.
    pub fn dark_pixels(&self) -> BitGrid {
        Thresholded::of(&threshold::on_paper(self.pixels.clone(), u8::MAX)).dark
    }

    /// A grid with 1 for each pixel of the thing that is pictured. If that is cut out, with a
    /// transparent background, it may have any colours. Otherwise it is the [dark
    /// pixels](Self::dark_pixels).
    pub fn silhouette(&self) -> BitGrid {
        let size = self.size();
        if self.pixels.has_alpha() {
            let is_opaque = |at: Point| self.pixels.get_pixel(at.x as u32, at.y as u32)[3] >= 128;
            let opaque = BitGrid::from_fn(size, is_opaque);
            // Less transparency than this is only a rounded corner or a soft edge.
            if opaque.count_ones() <= size.area() / 10 * 9 {
                return opaque;
            }
        }
        self.dark_pixels()
    }

    /// The whole picture for showing on a screen, with its size. It is shrunk if a side is over
    /// `max_side` pixels, and any transparent parts are filled as [`find_maze`](Self::find_maze)
    /// fills them. The pixels come row by row, as red, green, blue and alpha.
    pub fn preview(&self, max_side: usize) -> (Size, Vec<[u8; 4]>) {
        let max_side = u32::try_from(max_side.max(1)).unwrap_or(u32::MAX);
        let is_small = self.pixels.width().max(self.pixels.height()) <= max_side;
        let shown = threshold::opaque(match is_small {
            true => self.pixels.clone(),
            false => self.pixels.thumbnail(max_side, max_side),
        });

        let colours = shown.as_chunks().0.iter();
        let pixels = colours.map(|&[red, green, blue]| [red, green, blue, u8::MAX]);
        (image_size(&shown), pixels.collect())
    }

    /// The middle of the picture, cropped and scaled to fill `size`. The pixels come row by row, as
    /// red, green, blue and alpha.
    pub fn filling(&self, size: Size) -> Vec<[u8; 4]> {
        let picture = &self.pixels;
        let [width, height] = [size.width, size.height].map(|side| side as u32);

        // It crops before it scales. Otherwise a long thin picture would first be enlarged to a
        // huge size.
        let scale = f64::min(
            f64::from(picture.width()) / f64::from(width),
            f64::from(picture.height()) / f64::from(height),
        );
        let [kept_width, kept_height] =
            [width, height].map(|side| ((f64::from(side) * scale) as u32).max(1));
        let (left, top) = (
            (picture.width() - kept_width) / 2,
            (picture.height() - kept_height) / 2,
        );

        let cropped = picture.crop_imm(left, top, kept_width, kept_height);
        let scaled = cropped.resize_exact(width, height, FilterType::Triangle);
        scaled.into_rgba8().as_chunks().0.to_vec()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "Picture({})", self.size())
    }
}

fn count_pixels(width: u32, height: u32) -> Result<u64, PictureError> {
    let size = Size::new(width as usize, height as usize);
    match u64::from(width) * u64::from(height) {
        0 => Err(PictureError::NoPixels),
        pixels @ 1..=MAX_PIXELS => Ok(pixels),
        _ => Err(PictureError::TooLarge(size)),
    }
}

/// The size of a BMP that begins with `start`. The decoder would only call a huge BMP damaged, so
/// the size is read here to give a better error.
fn bmp_size(start: &[u8]) -> Option<(u32, u32)> {
    // An older, shorter header has sides of 16 bits. That one is left to the decoder.
    const USUAL_HEADER_BYTES: u32 = 40;

    let field =
        |at: usize| Some(i32::from_le_bytes(*start.get(at..)?.first_chunk()?).unsigned_abs());
    let is_usual_bmp = start.starts_with(b"BM") && field(14)? >= USUAL_HEADER_BYTES;
    field(18).zip(field(22)).filter(|_| is_usual_bmp)
}

fn ends_early() -> PictureError {
    PictureError::CutShort("the file ends before its picture does; copy it again".to_owned())
}

fn explained(error: ImageError) -> PictureError {
    match &error {
        ImageError::IoError(cause) if cause.kind() == ErrorKind::UnexpectedEof => ends_early(),
        ImageError::Limits(_) => PictureError::TooLargeToDecode(error.to_string()),
        ImageError::Unsupported(_) => PictureError::Unsupported(error.to_string()),
        _ => PictureError::Damaged(error.to_string()),
    }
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
    fn a_silhouette_is_what_is_opaque_or_else_what_is_dark() {
        // The left half is white with a black stripe, and the right half has this alpha.
        let pixels_in_silhouette = |alpha| {
            let pixels = image::RgbaImage::from_fn(20, 10, |x, _| match x {
                0..3 => image::Rgba([0, 0, 0, 255]),
                3..10 => image::Rgba([255; 4]),
                _ => image::Rgba([255, 255, 255, alpha]),
            });
            Picture {
                pixels: pixels.into(),
            }
            .silhouette()
            .count_ones()
        };
        assert_eq!([0, 255].map(pixels_in_silhouette), [100, 30]);
    }

    #[test]
    fn a_huge_bmp_is_told_the_limit() {
        let fields = [54, 0, 54, 40, 100_000, -100_000].map(i32::to_le_bytes);
        let file = [b"BM", fields.as_flattened()].concat();
        assert_eq!(
            Picture::read(&file[..]).unwrap_err().to_string(),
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
            let error = Picture::read(&hollow_png(side, side)[..]).unwrap_err();
            assert!(error.to_string().contains(cause), "{side}: {error}");
        }
    }
}
