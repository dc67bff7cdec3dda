#![doc = include_str!("../README.md")]

mod booklet;
mod carve;
mod draw;
mod error;
mod font;
mod format;
mod grading;
mod grid;
mod mould;
mod options;
mod page;
mod paper;
mod passages;
mod puzzle;
mod stencil;
mod tiling;
mod walk;

pub use self::booklet::Booklet;
pub use self::error::PrintError;
pub use self::format::Format;
pub use self::grid::Grid;
pub use self::options::{Levels, MAX_COUNT, Options, Outline, PER_PAGE};
pub use self::page::Page;
pub use self::paper::Paper;
pub use self::puzzle::{Puzzle, Record};
pub use self::stencil::Shape;
pub use self::walk::Walk;
