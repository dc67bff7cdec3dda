//! Mazes at one bit a tile, where 1 is a wall.
//!
//! A [`Maze`] can be read and written in several [`Format`]s, merged with three others, generated
//! from a seed, solved and walked. A [`Path`] is a second grid with 1 on the path.
//!
//! ```
//! use parlour_core::Size;
//! use parlour_maze::{Maze, generate, solve};
//!
//! let maze: Maze = "@@@@@\n@S@G@\n@   @\n@@@@@".parse()?;
//! let (start, goals) = maze.ends().expect("the maze has open tiles");
//! let route = solve(&maze, start, &goals).expect("there is a way through");
//! assert_eq!(route.letters(), "DRRU");
//! assert!(maze.fits(&route.to_path())?);
//!
//! let fresh = generate(Size::new(10, 5), 42)?;
//! assert_eq!(fresh.size(), Size::new(21, 11));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

pub mod classic;
mod ends;
mod error;
mod format;
mod generate;
mod maze;
mod merge;
mod path;
mod solve;
mod walk;

pub use error::MazeError;
pub use format::{Drawing, Format, ReadError, ReadOptions, WriteError};
pub use generate::{MAX_CELLS, generate, generate_observed};
pub use maze::{MAX_SIDE, Maze};
pub use merge::{Combination, combinations};
pub use path::Path;
pub use solve::{Cancelled, Route, solve, solve_observed};
pub use walk::{Walk, WalkAction};
