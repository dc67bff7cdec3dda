//! Mazes at one bit a tile, where 1 is a wall.
//!
//! A [`Maze`] can be read and written in several [`Format`]s, made by a [`Generator`], merged with
//! three others, measured, [solved](solve()) and walked. A [`Pathfinder`] answers many queries with
//! diagonal steps. A [`Reading`] works out a maze from a file that follows no format.
//! A [`Path`] is a second grid with 1 on the path. The [`mouse`] module is a
//! micromouse simulator.
//!
//! ```
//! use parlour_core::Size;
//! use parlour_maze::{Algorithm, Generator, Maze, solve};
//!
//! let maze: Maze = "@@@@@\n@S@G@\n@   @\n@@@@@".parse()?;
//! let (start, goals) = maze.ends().expect("the maze has open tiles");
//! let route = solve(&maze, start, &goals)?.expect("there is a way through");
//! assert_eq!(route.letters(), "DRRU");
//! println!("{}", maze.with_path(&route.to_path())?);
//!
//! let fresh = Generator::new(Size::new(10, 5), 42).algorithm(Algorithm::Wilson).generate()?;
//! assert_eq!(fresh.size(), Size::new(21, 11));
//! assert!(fresh.stats().is_perfect());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod classic;
mod diagonal;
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
mod reading;
mod route;
mod scenario;
mod sets;
mod solve;
mod stats;
mod step;
#[cfg(feature = "serde")]
mod unchecked;
mod walk;

pub use diagonal::{DiagonalRoute, Pathfinder, Search, solve_diagonally, solve_diagonally_with};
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
