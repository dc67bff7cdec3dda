//! The items of release 0.1.0.

mod animals;
mod core;
mod judge;
mod maze;
mod navigate;
mod pacman;
mod slide;
