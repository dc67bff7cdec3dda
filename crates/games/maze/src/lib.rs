#![doc = include_str!("../README.md")]

pub mod classic;
mod diagonal;
mod difficulty;
mod ends;
mod error;
mod format;
mod generate;
mod maze;
mod merge;
pub mod mouse;
mod outline;
mod path;
mod picture;
#[cfg(test)]
#[path = "../tests/random/mod.rs"]
mod random;
mod reading;
mod route;
mod scenario;
mod solve;
mod stats;
mod step;
#[cfg(feature = "serde")]
mod unchecked;
mod walk;

pub use diagonal::{DiagonalRoute, Pathfinder, Search, solve_diagonally, solve_diagonally_with};
pub use difficulty::Difficulty;
pub use error::MazeError;
pub use format::{Drawing, Format, ReadError, ReadOptions, WriteError};
pub use generate::{Algorithm, Generator, MAX_CELLS, generate};
pub use maze::{MAX_SIDE, Maze};
pub use merge::{Combination, combinations};
pub use path::Path;
pub use picture::{Reduction, Tiling};
pub use reading::{Hints, Reading};
pub use route::Route;
pub use scenario::{Query, read_scenario};
pub use solve::{Solver, distances, solve};
pub use stats::Stats;
pub use step::Step;
pub use walk::{Walk, WalkAction};
