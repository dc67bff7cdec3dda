//! Finding the tiles in a picture, which comes as PBM so that the fuzzer can draw on it.

#![no_main]

use parlour_maze::{Maze, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(pixels) = Maze::read(bytes, ReadOptions::default()) {
        let _ = Maze::from_picture(pixels.walls());
    }
});
