//! Fuzzes the reading of mazes in no known format. If a maze's start and goals are found, the
//! solver must accept them.

#![no_main]

use parlour_maze::{Hints, Reading, solve};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut hints = Hints::default();
    match bytes.len() % 8 {
        0 => hints.walls = Some("#1".to_owned()),
        1 => hints.invert = true,
        2 => hints.needs_cells = true,
        _ => {}
    }

    let Ok(reading) = Reading::new(bytes, &hints) else {
        return;
    };
    assert!(!reading.to_string().contains('\n'));
    if let Ok((start, goals)) = reading.ends() {
        solve(reading.maze(), start, &goals).unwrap();
    }
});
