//! Walking a maze, and watching one being made and solved.

mod timeline;
pub mod walk;
pub mod watch;

pub use self::timeline::{Mark, Part, Timeline};
