#![doc = include_str!("../README.md")]

mod ending;
pub mod maze;
pub mod mouse;
pub mod navigate;
pub mod pacman;
#[cfg(feature = "serde")]
mod shapes;
pub mod slide;

pub use ending::Ending;
