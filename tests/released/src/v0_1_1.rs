//! The items that release 0.1.1 added.

mod animals;
mod core;
mod episode;
mod judge;
mod maze;
mod navigate;
mod pacman;
mod pictures;
mod sandbox;
mod slide;
