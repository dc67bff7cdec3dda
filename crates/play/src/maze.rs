//! Walking a maze, watching one being made and solved, editing its bits, and solving a maze file.

pub mod bits;
#[cfg(feature = "pictures")]
pub mod file;
#[cfg(feature = "pictures")]
mod file_format;
mod floor;
#[cfg(feature = "pictures")]
pub mod solve;
mod timeline;
pub mod walk;
pub mod watch;
mod words;

#[cfg(feature = "pictures")]
pub use self::file_format::FileFormat;
pub use self::floor::Place;
pub use self::timeline::{Mark, Part, Timeline};
pub use self::words::fit_in_words;
