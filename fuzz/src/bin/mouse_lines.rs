//! Fuzzes the commands that a micromouse may send.

#![no_main]

use parlour_core::Size;
use parlour_judge::fuzzing::hear_lines;
use parlour_judge::referee::MouseReferee;
use parlour_maze::mouse::{Finish, Mouse, contest_maze};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mouse = Mouse::new(contest_maze(Size::new(6, 4), 1).unwrap(), Finish::Centre).unwrap();
    let referee = MouseReferee::new(mouse).with_sketch();
    hear_lines(referee, String::from_utf8_lossy(bytes).lines());
});
