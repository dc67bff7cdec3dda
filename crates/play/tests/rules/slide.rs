//! Slide's clock, hints, solver and records.

use std::time::Duration;

use parlour_core::Direction::{self, Down, Left, Right, Up};
use parlour_core::{Point, Size};
use parlour_play::slide::{Command, Look, SlideGame, Start};
use parlour_play::stored::SlideRecord;
use parlour_play::testing::TestPlatform;
use parlour_slide::{Action, Board, Goal, Phase, Picture, Shuffle, Solver};
use proptest::prelude::*;
use proptest::sample::select;

use crate::time::Wait;
use crate::{error_of, text_of};

/// It is 31 moves from the goal, which is as far as any 3x3 board can be.
const HARDEST: &str = "8 6 7/2 5 4/3 0 1";
const RECORDS: &str = "slide/records.json";

fn from_board(test: &TestPlatform, board: &str) -> SlideGame {
    let start = Start::Board(board.parse().unwrap());
    SlideGame::new(&test.platform(), start, Look::default()).unwrap()
}

fn shuffled(test: &TestPlatform, side: usize, shuffle: Shuffle, seed: u64) -> SlideGame {
    let start = Start::Shuffled {
        size: Size::new(side, side),
        shuffle,
        seed,
    };
    SlideGame::new(&test.platform(), start, Look::default()).unwrap()
}

fn shortest_solution(board: &Board) -> Vec<Direction> {
    let solver = Solver::new(board.size()).unwrap();
    solver.solve(board, Goal::BlankLast).unwrap().moves
}

/// Solves the puzzle at one move a second. Returns the number of moves, and the last move's result.
fn solve_by_hand(game: &mut SlideGame) -> (usize, anyhow::Result<()>) {
    let moves = shortest_solution(game.view().state.board());
    let result = moves.iter().try_for_each(|&way| {
        game.wait(1.0);
        game.apply(Command::Slide(way)).map(drop)
    });
    (moves.len(), result)
}

fn let_the_solver_answer(test: &TestPlatform, game: &mut SlideGame) {
    test.worker.finish();
    game.advance(Duration::ZERO);
}

fn records(test: &TestPlatform) -> Vec<SlideRecord> {
    test.platform().data.slide_records().read().unwrap()
}

#[test]
fn the_clock_runs_from_the_first_move_to_the_last() {
    let mut game = shuffled(&TestPlatform::default(), 3, Shuffle::Uniform, 4);
    game.wait(30.0);
    assert_eq!(game.view().time, Duration::ZERO);
    assert_eq!(game.wake_after(), None);

    let (moves, _) = solve_by_hand(&mut game);
    game.wait(30.0);
    assert_eq!(game.view().time, Duration::from_secs(moves as u64 - 1));
}

#[test]
fn each_size_and_shuffle_has_its_own_record() {
    let test = TestPlatform::default();
    let mut game = shuffled(&test, 3, Shuffle::Uniform, 4);
    let (moves, _) = solve_by_hand(&mut game);
    assert_eq!(game.view().headline.text, "Solved! A new record");
    assert_eq!(records(&test)[0].best_time(), game.view().time);

    let commands = [
        Command::NewGame,
        Command::NextShuffle,
        Command::NextShuffle,
        Command::Resize(1),
    ];
    let best_moves = commands.map(|command| {
        game.apply(command).unwrap();
        game.view().record.map(|record| record.best_moves)
    });
    assert_eq!(best_moves, [Some(moves), None, Some(moves), None]);
}

#[test]
fn matching_a_record_does_not_beat_it() {
    let test = TestPlatform::default();
    let headlines = [(); 2].map(|()| {
        let mut game = shuffled(&test, 3, Shuffle::Uniform, 4);
        solve_by_hand(&mut game).1.unwrap();
        game.view().headline.text
    });
    assert_eq!(headlines, ["Solved! A new record", "Solved!"]);
    assert_eq!(records(&test)[0].games, 2);
}

#[test]
fn a_hint_or_a_rewind_forfeits_the_record() {
    for help in [Command::Hint, Command::Move(Action::Rewind)] {
        let test = TestPlatform::default();
        let mut game = shuffled(&test, 3, Shuffle::Uniform, 4);
        for way in [Left, Right, Up, Down] {
            game.apply(Command::Slide(way)).unwrap();
        }
        game.apply(help).unwrap();
        game.wait(2.0);

        solve_by_hand(&mut game).1.unwrap();
        assert_eq!(game.view().state.phase(), Phase::Solved);
        assert!(game.view().was_helped);
        assert_eq!(records(&test), []);
    }
}

#[test]
fn a_result_waits_until_there_is_room_for_it() {
    let test = TestPlatform::default();
    let mut game = shuffled(&test, 3, Shuffle::Uniform, 4);
    test.storage.set_full(true);

    let (moves, result) = solve_by_hand(&mut game);
    assert!(error_of(result).contains("not in the records yet"));
    game.apply(Command::NewGame).unwrap();
    assert_eq!(
        game.close().unwrap_err().to_string(),
        format!(
            "the records lack your 3x3 uniform game of {moves} moves in 0:{}.00",
            moves - 1
        )
    );

    test.storage.set_full(false);
    game.close().unwrap();
    let record = &records(&test)[0];
    assert_eq!((record.games, record.best_moves), (1, moves));
}

#[test]
fn damaged_records_are_not_written_over() {
    let test = TestPlatform::default();
    test.storage.put(RECORDS, "{ damaged");
    let mut game = shuffled(&test, 3, Shuffle::Uniform, 4);

    assert!(error_of(solve_by_hand(&mut game).1).contains("damaged"));
    assert!(game.close().is_err());
    assert_eq!(text_of(&test, RECORDS), "{ damaged");
}

#[test]
fn a_hint_lasts_one_move_and_the_distance_stays() {
    let test = TestPlatform::default();
    let mut game = from_board(&test, "1 2 3/4 0 6/7 5 8");
    game.apply(Command::Hint).unwrap();
    assert_eq!(game.view().headline.text, "Thinking…");

    let_the_solver_answer(&test, &mut game);
    assert_eq!(game.view().hint, Some((Point::new(1, 2), Up)));
    assert_eq!(game.view().distance, "2 moves to go");

    game.apply(Command::Slide(Up)).unwrap();
    assert_eq!(game.view().hint, None);
    assert_eq!(game.view().distance, "1 move to go");

    game.apply(Command::Slide(Right)).unwrap();
    assert_eq!(game.view().distance, "At most 2 moves to go");
    let_the_solver_answer(&test, &mut game);
    assert_eq!(game.view().distance, "2 moves to go");
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(16))]

    #[test]
    fn a_hint_comes_however_the_player_moves_during_the_search(
        moves in prop::collection::vec(select(&[Up, Left, Down, Right]), 0..12),
    ) {
        let test = TestPlatform::default();
        let mut game = from_board(&test, HARDEST);
        game.apply(Command::Hint).unwrap();
        for way in moves {
            game.apply(Command::Slide(way)).unwrap();
        }

        let_the_solver_answer(&test, &mut game);
        prop_assert!(game.view().hint.is_some());

        let_the_solver_answer(&test, &mut game);
        let fewest = shortest_solution(game.view().state.board()).len();
        prop_assert_eq!(game.view().distance, format!("{fewest} moves to go"));
    }
}

#[test]
fn the_solver_plays_the_fewest_moves_and_stops_when_the_player_moves() {
    let test = TestPlatform::default();
    let mut game = from_board(&test, HARDEST);
    game.apply(Command::Solve).unwrap();
    let_the_solver_answer(&test, &mut game);
    game.wait(1.0);

    game.apply(Command::Move(Action::Undo)).unwrap();
    game.wait(9.0);
    assert_eq!(game.view().state.moves().len(), 5);

    game.apply(Command::Solve).unwrap();
    let_the_solver_answer(&test, &mut game);
    game.wait(9.0);
    let_the_solver_answer(&test, &mut game);
    assert_eq!(game.view().distance, "Took 31, fewest possible 31");
    assert_eq!(game.wake_after(), None);
}

#[test]
fn a_large_board_is_solved_in_seconds_and_sets_no_record() {
    let test = TestPlatform::default();
    let mut game = shuffled(&test, 7, Shuffle::Classic, 3);
    game.apply(Command::Solve).unwrap();
    game.wait(3.0);
    let_the_solver_answer(&test, &mut game);

    game.wait(16.0);
    assert_eq!(game.view().state.phase(), Phase::Solved);
    assert_eq!(records(&test), []);
}

#[test]
fn a_long_game_is_rewound_in_five_seconds() {
    let mut game = shuffled(&TestPlatform::default(), 4, Shuffle::Classic, 1);
    assert_eq!(game.view().state.phase(), Phase::Scrambling);
    game.wait(3.0);
    for way in [Left, Right].repeat(700) {
        game.apply(Command::Slide(way)).unwrap();
    }

    game.apply(Command::Move(Action::Rewind)).unwrap();
    game.wait(4.5);
    assert_eq!(game.view().state.phase(), Phase::Rewinding);
    game.wait(0.7);
    assert_eq!(game.view().state.phase(), Phase::Rewound);
}

#[test]
fn a_seed_keeps_its_picture() {
    use Picture::{Balloon, Lighthouse, Planet, Sunset};

    let test = TestPlatform::default();
    let picture_of = |seed| shuffled(&test, 2, Shuffle::Classic, seed).view().picture;
    assert_eq!(
        [4, 5, 6, 7].map(picture_of),
        [Balloon, Sunset, Planet, Lighthouse].map(Some)
    );
}

/// Writes the game down as a web page does before a reload, and reads it back.
fn reloaded(test: &TestPlatform, game: &SlideGame) -> SlideGame {
    let text = serde_json::to_string(&game.snapshot()).unwrap();
    SlideGame::restore(&test.platform(), serde_json::from_str(&text).unwrap()).unwrap()
}

#[test]
fn a_reload_neither_counts_a_game_again_nor_forgets_a_hint() {
    let test = TestPlatform::default();
    let mut game = shuffled(&test, 3, Shuffle::Uniform, 1);
    for way in shortest_solution(game.view().state.board()) {
        game.apply(Command::Slide(way)).unwrap();
    }
    let mut game = reloaded(&test, &game);
    game.close().unwrap();
    assert_eq!(game.view().headline.text, "Solved! A new record");
    assert_eq!(game.view().record.unwrap().games, 1);

    game.apply(Command::NewGame).unwrap();
    game.apply(Command::Hint).unwrap();
    assert!(reloaded(&test, &game).view().was_helped);
}

#[test]
fn the_board_is_put_into_words_for_a_screen_reader() {
    let mut game = from_board(&TestPlatform::default(), "1 2 3/4 5 6/0 7 8");
    game.apply(Command::Slide(Down)).unwrap();
    assert_eq!(
        game.view().board_in_words(),
        "4 went down. The blank is in row 2, column 1. You can slide 4 up, 5 left, 1 down."
    );
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(100))]

    #[test]
    fn a_reloaded_game_goes_on_like_one_that_was_not(
        seed in 0..1000_u64,
        shuffle in select(Shuffle::ALL),
        actions in prop::collection::vec(
            prop_oneof![
                select(&Direction::ALL).prop_map(Action::Slide),
                select(&[Action::Undo, Action::Redo]),
            ],
            0..40,
        ),
        reload_at in 0..40_usize,
    ) {
        let test = TestPlatform::default();
        let [mut plain, mut game] = [(); 2].map(|()| shuffled(&test, 3, shuffle, seed));
        for each in [&mut plain, &mut game] {
            each.wait(5.0);
        }

        for (turn, action) in actions.into_iter().enumerate() {
            if turn == reload_at {
                game = reloaded(&test, &game);
            }
            for each in [&mut plain, &mut game] {
                each.apply(Command::Move(action)).unwrap();
                each.advance(Duration::from_millis(300));
            }
            prop_assert_eq!(game.view().state.board(), plain.view().state.board());
            prop_assert_eq!(game.view().state.moves(), plain.view().state.moves());
            prop_assert_eq!(game.view().time, plain.view().time);
        }
    }
}
