#![doc = include_str!("../README.md")]

mod drawing;
mod ends;
mod error;
mod find;
mod found;
mod geometry;
mod overlay;
mod paint;
mod photo;
mod picture;
mod png;
mod reading;
mod threshold;
mod tiles;

pub use self::error::PictureError;
pub use self::found::{FindOptions, FoundMaze};
pub use self::overlay::OverlayFormat;
pub use self::picture::{MAX_PIXELS, Picture, SIGNATURE_BYTES, is_picture};
pub use self::png::write_png;
