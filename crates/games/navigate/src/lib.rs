//! A lab for a first course: write the few lines that steer through a maze.
//!
//! A [`Navigator`] senses only its own tile and cannot move left. Every [`Course`] is fair, since no
//! move can cut it off from the target, and none is trivial, since each needs both up and down.
//!
//! ```
//! use parlour_navigate::{Course, Outcome, Run, Sweep};
//!
//! let mut run = Run::new(Course::new(7, Course::DEFAULT_SIZE)?);
//! assert_eq!(run.finish(&mut Sweep::default()), Outcome::Reached);
//! assert_eq!(run.illegal_moves(), 0);
//! # Ok::<(), parlour_navigate::SizeError>(())
//! ```
//!
//! `cargo run --example my_navigator` runs a navigator that is there to be changed.

mod built_in;
mod course;
mod layout;
mod navigator;
mod run;
#[cfg(feature = "serde")]
mod serialize;

pub use built_in::{Random, Sweep};
pub use course::{Course, SizeError};
pub use navigator::{MazeMove, MoveType, Navigator};
pub use run::{Action, Outcome, Run};
