//! Mazes from pictures, and pictures of mazes.
//!
//! [`Picture::read`] decodes a file. [`Picture::find_maze`] finds the maze in it, whether it is a
//! clean drawing or a photograph of a page. The [`FoundMaze`] knows where each tile lies, so it can
//! draw a route on the picture. [`write_png`] draws any maze afresh.
//!
//! ```
//! use parlour_core::Size;
//! use parlour_maze::{generate, solve};
//! use parlour_pictures::{FindOptions, OverlayFormat, Picture, write_png};
//!
//! let mut file = Vec::new();
//! write_png(&mut file, &generate(Size::new(10, 5), 42)?, None, None)?;
//!
//! let found = Picture::read(&file[..])?.find_maze(FindOptions::default())?;
//! assert_eq!(found.maze().size(), Size::new(21, 11));
//!
//! let (start, goals) = found.ends(None, None)?;
//! let route = solve(found.maze(), start, &goals)?.expect("there is a way through");
//! let mut solved = Vec::new();
//! found.write_overlay(&mut solved, route.tiles(), OverlayFormat::Png)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
