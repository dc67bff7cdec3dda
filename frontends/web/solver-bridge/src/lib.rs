//! This crate serves Parlour's own web site and is not offered to others, so any release may change
//! it.
//!
//! It hands the maze solver of `parlour_play` to a worker. It is a WebAssembly module of its own,
//! so that only a player who opens a maze file has to download the picture decoders.

// These files are the main bridge's. Depending on that crate would bring all its games in too.
#[allow(dead_code, reason = "the main bridge uses the rest")]
#[path = "../../bridge/src/address.rs"]
mod address;
#[allow(dead_code, reason = "the main bridge uses the rest")]
#[path = "../../bridge/src/maze/scene.rs"]
mod scene;
#[allow(dead_code, reason = "the main bridge uses the rest")]
#[path = "../../bridge/src/shared.rs"]
mod shared;

mod solver;
mod view;
