//! Fuzzes decoding a picture file, finding its maze, and drawing the route on it.

#![no_main]

use parlour_maze::solve;
use parlour_pictures::{FindOptions, OverlayFormat, Picture};

/// A larger picture takes longer and reaches no more code.
const MAX_PIXELS: usize = 250_000;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let picture = Picture::read(bytes).ok();
    let Some(picture) = picture.filter(|picture| picture.size().area() <= MAX_PIXELS) else {
        return;
    };
    let mut options = FindOptions::default();
    options.invert = bytes.len().is_multiple_of(5);

    if let Ok(found) = picture.find_maze(options)
        && let Ok((start, goals)) = found.ends(None, None)
        && let Some(route) = solve(found.maze(), start, &goals).expect("the ends are open tiles")
    {
        let drawn = found.write_overlay(std::io::sink(), route.tiles(), OverlayFormat::Png);
        drawn.expect("a sink takes anything");
    }
});
