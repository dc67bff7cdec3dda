//! Fuzzes lists of boards, under each kind of option. Each board must read back as it is written,
//! and have a goal of its own size.

#![no_main]

use std::ops::ControlFlow;

use parlour_core::Size;
use parlour_slide::{Board, BoardList, GoalChoice, ReadOptions};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let mut spiral = ReadOptions::default();
    spiral.size = Some(Size::new(3, 2));
    spiral.goal = Some(GoalChoice::Spiral);
    let mut second = ReadOptions::default();
    second.goal = Some(GoalChoice::Second);

    for options in [ReadOptions::default(), spiral, second] {
        let Ok(list) = BoardList::read(bytes, options, |_, _| ControlFlow::Continue(())) else {
            continue;
        };
        assert!(list.len() > 0 && list.iter().count() == list.len());

        for puzzle in list.iter() {
            let (start, goal) = (puzzle.start, puzzle.goal);
            assert_eq!(start.to_string().parse::<Board>().unwrap(), start);
            assert_eq!(start.size(), goal.size());
            assert_eq!(start.can_reach(&goal), goal.can_reach(&start));
        }
    }
});
