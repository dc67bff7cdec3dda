//! Slide's speed mode, its list of solves, and the replay that marks lost ground.

use std::time::Duration;

use parlour_core::{Direction, Point, Rng, Size};
use parlour_play::Activity;
use parlour_play::keys::{Key, KeyTable};
use parlour_play::slide::history::{self, average, best_average};
use parlour_play::slide::replay::{self, SlideReplay};
use parlour_play::slide::{Command, Look, SlideGame, Solve, Start};
use parlour_play::stored::SlideResult;
use parlour_play::testing::TestPlatform;
use parlour_slide::{Board, Goal, Phase, Shuffle, Solver};

use crate::time::Wait;
use crate::{error_of, opened, text_of};

fn racing(test: &TestPlatform) -> SlideGame {
    let start = Start::Shuffled {
        size: Size::new(3, 3),
        shuffle: Shuffle::Uniform,
        seed: 4,
    };
    let game = SlideGame::new(&test.platform(), start, Look::default());
    game.unwrap().in_speed_mode()
}

fn shortest(board: &Board) -> Vec<Direction> {
    let solver = Solver::new(board.size()).unwrap();
    solver.solve(board, Goal::BlankLast).unwrap().moves
}

/// A solve that ends with these random moves undone, so that it wanders on its way.
fn wandering(size: Size, length: usize, rng: &mut Rng) -> Solve {
    let (mut board, mut letters) = (Board::goal(size).unwrap(), Vec::new());
    while letters.len() < length {
        let way = Direction::ALL[rng.below(4)];
        if board.slide(way) {
            letters.push(way.opposite().letter());
        }
    }
    Solve::read(board, &String::from_iter(letters.iter().rev()), "").unwrap()
}

fn reviewed(solve: Solve) -> SlideReplay {
    let test = TestPlatform::default();
    let mut replay = SlideReplay::new(&test.platform(), solve, None);
    test.worker.finish();
    replay.advance(Duration::ZERO);
    replay
}

#[test]
fn no_single_key_forfeits_a_solve_in_the_speed_mode() {
    let letters = (' '..='~').map(Key::Char);
    for key in letters.chain([Key::Esc, Key::Enter, Key::Backspace, Key::Tab]) {
        let test = TestPlatform::default();
        let mut game = racing(&test);
        let first = game.view().state.board().clone();
        game.apply(Command::Slide(shortest(&first)[0])).unwrap();

        if let Some(command) = game.keys().command(key) {
            assert!(
                matches!(game.apply(command), Ok(parlour_play::Next::Stay)),
                "{key:?}"
            );
        }
        let view = game.view();
        assert!(
            view.state.first_board() == &first && !view.was_helped,
            "{key:?}"
        );
        assert!(
            view.is_speed_mode && !view.state.moves().is_empty(),
            "{key:?}"
        );
    }
}

#[test]
fn space_twice_gives_up_and_once_is_enough_between_solves() {
    let mut game = racing(&TestPlatform::default());
    let board = |game: &SlideGame| game.view().state.first_board().clone();
    let first = board(&game);
    game.apply(Command::NewGame).unwrap();
    let second = board(&game);
    assert_ne!(first, second);

    let moves = shortest(&second);
    for command in [
        Command::Slide(moves[0]),
        Command::NewGame,
        Command::Slide(moves[1]),
        Command::NewGame,
    ] {
        game.apply(command).unwrap();
    }
    assert_eq!(board(&game), second);
    assert_eq!(game.view().headline.text, "Once more gives up this solve");

    game.apply(Command::NewGame).unwrap();
    assert_ne!(board(&game), second);
}

#[test]
fn the_blank_follows_the_pointer_once_that_has_been_on_it() {
    let start = Start::Board("1 2 3/4 0 6/7 5 8".parse().unwrap());
    let game = SlideGame::new(&TestPlatform::default().platform(), start, Look::default());
    let mut game = game.unwrap().in_speed_mode();
    let mut hover = |x, y| {
        game.apply(Command::Hover(Point::new(x, y))).unwrap();
        (game.view().state.moves().len(), game.view().state.phase())
    };

    assert_eq!(
        [hover(0, 1), hover(1, 1), hover(1, 1)],
        [(0, Phase::Playing); 3]
    );
    assert_eq!(
        [hover(1, 2), hover(1, 2), hover(0, 0)],
        [(1, Phase::Playing); 3]
    );
    assert_eq!(hover(2, 2), (2, Phase::Solved));
}

#[test]
fn a_solve_is_stored_and_replayed_at_its_own_pace() {
    let test = TestPlatform::default();
    let mut game = racing(&test);
    let moves = shortest(game.view().state.board());
    for (index, &way) in moves.iter().enumerate() {
        game.wait(if index == 2 { 1.5 } else { 0.5 });
        game.apply(Command::Slide(way)).unwrap();
    }
    let seconds = (moves.len() + 1) as f64 / 2.0;
    assert_eq!(game.view().pace(), Some(moves.len() as f64 / seconds));

    game.apply(Command::NewGame).unwrap();
    let Activity::SlideReplay(mut replay) = opened(game.apply(Command::Replay)) else {
        panic!("that is no replay");
    };
    let mut made_after = |seconds| {
        replay.wait(seconds);
        replay.view().made
    };
    assert_eq!(
        [0.8, 0.5, 1.0, 0.5, 99.0].map(&mut made_after),
        [1, 2, 2, 3, moves.len()]
    );

    let Activity::SlideSolves(mut list) = opened(game.apply(Command::Solves)) else {
        panic!("that is no list");
    };
    list.apply(history::Command::Export).unwrap();
    let row = format!("3x3,uniform,1,second 1,{seconds:.3},{},", moves.len());
    assert!(
        text_of(&test, "slide/solves.csv")
            .lines()
            .nth(1)
            .unwrap()
            .starts_with(&row)
    );
}

#[test]
fn averages_leave_out_the_best_and_the_worst_twentieth() {
    let records = TestPlatform::default().platform().data.slide_records();
    let solve = wandering(Size::new(2, 2), 1, &mut Rng::new(1));
    let results = (1..=101_u64).map(|number| SlideResult {
        shuffle: Shuffle::Uniform,
        solve: solve.clone(),
        time: Duration::from_secs(if number > 96 { 1000 } else { number }),
        finished: number,
    });
    records.add(&Vec::from_iter(results)).unwrap();

    let solves = &records.read().unwrap()[0].solves;
    let seconds = |time: Option<Duration>| time.map(|time| time.as_secs_f64());
    assert_eq!(seconds(average(solves, 100)), Some(51.5));
    assert_eq!(seconds(average(&solves[..97], 5)), Some(95.0));
    assert_eq!(seconds(best_average(solves, 12)), Some(6.5));
    assert_eq!(average(&solves[..11], 12), None);
}

#[test]
fn each_distance_is_what_solving_that_board_afresh_gives() {
    let rng = &mut Rng::new(1);
    for size in [Size::new(3, 3), Size::new(2, 4), Size::new(4, 3)] {
        let solver = Solver::new(size).unwrap();
        let mut replay = reviewed(wandering(size, 120, rng));

        for made in 0..=120 {
            replay.apply(replay::Command::Seek(made));
            let view = replay.view();
            let fewest = solver
                .solve(view.board, Goal::BlankLast)
                .unwrap()
                .moves
                .len();
            assert_eq!(
                view.review.distance(made),
                Some(fewest),
                "{size}, move {made}"
            );
        }
        let review = replay.view().review;
        assert_eq!(
            120,
            review.distance(0).unwrap() + 2 * review.losses().count()
        );
    }
}

#[test]
fn a_move_that_loses_ground_is_shown_with_a_better_one() {
    let board = "1 2 3/4 0 6/7 5 8".parse().unwrap();
    let mut replay = reviewed(Solve::read(board, "u r l2", "").unwrap());
    replay.apply(replay::Command::NextLoss);

    let view = replay.view();
    assert_eq!((view.made, view.is_playing), (1, false));
    assert_eq!(view.comment().text, "7 right loses ground. Best: 8 left");
    assert_eq!(
        view.review.summary(),
        "1 of 4 moves lost ground. 2 would have done."
    );
}

#[test]
fn a_large_board_is_judged_from_where_its_last_corner_begins() {
    let mut board = Board::goal(Size::new(9, 9)).unwrap();
    let scramble = "DRUDDDDDDDDR".chars().filter_map(Direction::from_letter);
    scramble.for_each(|way| assert!(board.slide(way)));

    let replay = reviewed(Solve::read(board, "L U8 D L U", "").unwrap());
    let review = replay.view().review;
    assert_eq!((review.first_move(), review.distance(1)), (2, None));
    assert_eq!(
        review.summary(),
        "1 of the last 10 moves lost ground. 8 would have done."
    );
}

#[test]
fn moves_that_are_no_solve_are_refused() {
    let cases = [
        ("U X", "", "is not one of the moves"),
        (
            "U99999999999999999999999",
            "",
            "at move 2, no tile can go up",
        ),
        ("U", "", "do not solve the board"),
        (" ", "", "no moves"),
        ("UL", "0", "times do not fit"),
    ];
    for (moves, gaps, cause) in cases {
        let error = error_of(Solve::read(
            "1 2 3/4 0 6/7 5 8".parse().unwrap(),
            moves,
            gaps,
        ));
        assert!(error.contains(cause), "{error}");
    }
}
