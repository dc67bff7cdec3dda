//! This crate serves Parlour's own web site and is not offered to others, so any release may change
//! it.
//!
//! It hands the games of `parlour_play` to JavaScript, and has no rules of its own. Each page has a
//! module, which turns the page's commands into the game's, and the game's view into plain data.
//! The TypeScript types of that data are generated from the Rust ones.

mod address;
mod animals;
mod bots;
mod data;
mod editor;
mod host;
mod keys;
mod maze;
mod mouse;
mod navigate;
mod pacman;
mod shared;
mod slide;
mod watch;
