#![doc = include_str!("../README.md")]

mod ending;
pub mod maze;
pub mod mouse;
pub mod navigate;
pub mod pacman;
#[cfg(feature = "serde")]
mod serde_forms;
pub mod slide;

pub use ending::Ending;
