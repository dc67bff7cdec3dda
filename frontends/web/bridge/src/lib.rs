//! This crate serves Parlour's own web site and is not offered to others, so any release may change
//! it.
//!
//! It hands the games of `parlour_play` to JavaScript, and has no rules of its own. Each page has a
//! module, which turns the page's commands into the game's, and the game's view into plain data.
//! The TypeScript types of that data are generated from the Rust ones.
#![cfg_attr(
    not(feature = "engine"),
    allow(
        dead_code,
        unused_imports,
        reason = "one game uses only some of what is shared"
    )
)]

mod address;
#[cfg(feature = "animals")]
mod animals;
#[cfg(feature = "engine")]
mod bots;
#[cfg(feature = "engine")]
mod data;
#[cfg(feature = "pacman")]
mod editor;
mod host;
mod keys;
#[cfg(feature = "maze")]
mod maze;
mod maze_scene;
#[cfg(feature = "robots")]
mod mouse;
#[cfg(feature = "robots")]
mod navigate;
mod opened_maze;
#[cfg(feature = "pacman")]
mod pacman;
#[cfg(feature = "print")]
mod print;
mod shared;
#[cfg(feature = "slide")]
mod slide;
#[cfg(feature = "solver")]
mod solver;
#[cfg(feature = "robots")]
mod watch;
#[cfg(any(feature = "print", feature = "solver"))]
mod worker;
