//! Fuzzes a solve of a sliding puzzle: a board, its moves and their times, one to a line. A solve
//! must read back as it is written.

#![no_main]

use parlour_play::slide::Solve;

libfuzzer_sys::fuzz_target!(|text: &str| {
    let mut lines = text.lines();
    let [board, moves, gaps] = [(); 3].map(|()| lines.next().unwrap_or_default());
    let Ok(board) = board.parse() else { return };
    let Ok(solve) = Solve::read(board, moves, gaps) else {
        return;
    };

    let again = Solve::read(solve.board().clone(), &solve.letters(), &solve.gaps());
    assert_eq!(again.unwrap(), solve);
});
