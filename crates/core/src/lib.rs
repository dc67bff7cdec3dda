//! What the Parlour games have in common: positions, a grid of bits, a seeded random generator
//! and a forgiving text decoder.
//!
//! ```
//! use parlour_core::{BitGrid, Direction, Point, Rng, Size};
//!
//! let size = Size::new(8, 8);
//! let mut visited = BitGrid::new(size);
//! let mut rng = Rng::new(7);
//!
//! let mut here = Point::new(4, 4);
//! for _ in 0..20 {
//!     visited.set(here, true);
//!     let direction = Direction::ALL[rng.below(4)];
//!     here = size.step(here, direction).unwrap_or(here);
//! }
//! assert!(visited.count_ones() > 1);
//! ```

mod bit_grid;
mod border;
mod direction;
#[cfg(feature = "serde")]
pub mod envelope;
pub mod foreign;
mod geometry;
mod rng;
pub mod text;
mod unknown_name;

pub use bit_grid::BitGrid;
pub use direction::Direction;
pub use geometry::{ParseGeometryError, Point, Size};
pub use rng::Rng;
pub use unknown_name::UnknownName;
