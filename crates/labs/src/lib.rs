#![doc = include_str!("../README.md")]
#![expect(missing_docs, reason = "it is not offered to others")]

mod autograder;
mod bots;
mod check;
mod class;
mod feedback;
mod findings;
mod gradebook;
mod lab;
mod marks;
pub mod output;
mod picture;
mod rubric;
mod scratch;
mod tools;
mod work;

pub use autograder::{Program, gradescope_autograder};
pub use bots::BotProject;
pub use check::Checker;
pub use class::{Class, Student};
pub use feedback::Block;
pub use findings::Findings;
pub use gradebook::{Filled, Gradebook};
pub use lab::Lab;
pub use marks::{Graded, Mark, Marks, Points};
pub use picture::Picture;
pub use rubric::Rubric;
pub use scratch::{Confinement, Scratch, abandon_work};
pub use work::Work;
