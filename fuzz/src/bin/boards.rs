//! Lists of boards. Each board reads back as it is written.

#![no_main]

use parlour_slide::{Board, Goal, read_boards};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    for (_, board) in read_boards(bytes).unwrap_or_default() {
        assert_eq!(board.to_string().parse::<Board>().unwrap(), board);
        let _ = Goal::BlankFirst.is_reachable_from(&board);
    }
});
