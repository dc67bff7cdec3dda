#![doc = include_str!("../README.md")]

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
