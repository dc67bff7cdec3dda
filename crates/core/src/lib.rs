#![doc = include_str!("../README.md")]

mod bit_grid;
mod border;
mod direction;
#[cfg(feature = "serde")]
pub mod envelope;
pub mod foreign;
mod geometry;
mod rng;
mod sets;
pub mod text;
mod unknown_name;

pub use bit_grid::BitGrid;
pub use direction::Direction;
pub use geometry::{ParseGeometryError, Point, Size};
pub use rng::Rng;
pub use sets::DisjointSets;
pub use unknown_name::UnknownName;
