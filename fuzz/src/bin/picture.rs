//! Fuzzes the search for tiles in a picture. The picture is read as PBM, a format so simple that
//! changing a byte changes a few pixels.

#![no_main]

use parlour_maze::{Maze, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Ok(pixels) = Maze::read(bytes, ReadOptions::default()) {
        let _ = Maze::from_picture(pixels.walls());
    }
});
