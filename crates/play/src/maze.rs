//! Walking a maze, watching one being made and solved, editing its bits, and solving a maze file.

pub mod bits;
mod explain;
#[cfg(feature = "pictures")]
pub mod file;
#[cfg(feature = "pictures")]
mod file_format;
mod floor;
mod marks;
#[cfg(feature = "pictures")]
pub mod solve;
mod timeline;
pub mod walk;
pub mod watch;
mod words;

use parlour_core::Size;

pub use self::explain::Explanation;
#[cfg(feature = "pictures")]
pub use self::file_format::FileFormat;
pub use self::floor::Place;
pub use self::marks::{Mark, SET_COLOURS};
pub use self::timeline::{Part, Timeline};
pub use self::words::fit_in_words;

/// The sizes in cells that a list offers for a fresh maze.
pub const SIZES: [Size; 9] = [
    Size::new(5, 5),
    Size::new(8, 8),
    Size::new(12, 12),
    Size::new(16, 16),
    Size::new(22, 16),
    Size::new(32, 24),
    Size::new(50, 40),
    Size::new(80, 60),
    Size::new(200, 150),
];
