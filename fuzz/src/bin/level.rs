//! Fuzzes Pac-Man's levels. A level that is read must be the same after it is written and read
//! again. If the check calls it playable, it must play without a panic.

#![no_main]

use parlour_core::Direction;
use parlour_pacman::{Action, Difficulty, Format, Game, Level, LevelFile, Playlist};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Ok(LevelFile { level, .. }) = LevelFile::read(bytes) else {
        return;
    };
    let mut written = Vec::new();
    level.write(&mut written, Format::Pac).unwrap();
    assert_eq!(Level::read(written.as_slice()).unwrap(), level);

    if level.check().is_playable() {
        let difficulty = Difficulty::ALL[bytes.len() % 4];
        let mut game = Game::new(&Playlist::new([level]).unwrap(), difficulty, 1);
        for &byte in bytes.iter().cycle().take(150) {
            game.apply(Action::Steer(Direction::ALL[usize::from(byte) % 4]));
            game.run_to_next_cell();
        }
    }
});
