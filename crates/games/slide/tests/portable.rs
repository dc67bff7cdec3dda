//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use std::ops::ControlFlow::{Break, Continue};

use parlour_core::{Rng, Size};
use parlour_slide::{Board, Frame, Game, Goal, QuickSolver, Shuffle, Solver};

#[test]
fn a_seed_means_the_same_for_good() {
    let picture = Frame::from_fn(Size::new(4, 4), |_| 0);
    let mut game = Game::shuffled(picture, Shuffle::Classic, 1).unwrap();
    while game.advance() {}
    assert_eq!(
        game.board().to_string(),
        "13 0 10 7/2 5 1 15/14 6 11 3/9 12 8 4"
    );

    for (shuffle, size, seed, board) in [
        (
            Shuffle::Classic,
            Size::new(5, 3),
            u64::MAX,
            "3 2 1 5 9/12 0 7 8 10/11 6 13 4 14",
        ),
        (
            Shuffle::Uniform,
            Size::new(4, 4),
            1,
            "12 4 1 10/9 5 11 6/3 0 13 14/8 2 7 15",
        ),
        (
            Shuffle::Uniform,
            Size::new(3, 5),
            u64::MAX,
            "6 10 14/8 13 2/9 12 1/3 5 4/7 0 11",
        ),
    ] {
        assert_eq!(shuffle.board(size, seed).unwrap().to_string(), board);
    }
}

#[test]
fn a_random_board_means_the_same_for_good() {
    let board = Board::random(Size::new(4, 4), &mut Rng::new(1)).unwrap();
    assert_eq!(board.to_string(), "12 4 1 10/9 5 11 6/3 0 13 14/8 2 7 15");
}

#[test]
fn the_tables_and_the_optimal_solution_are_the_same_with_or_without_threads() {
    let board: Board = "11 0 12 5 6 10 1/7 8 13 4 2 9 3".parse().unwrap();
    let solver = Solver::new(board.size()).unwrap();
    let checksum = &solver.tables()[24..28];
    assert_eq!(checksum, [65, 241, 5, 132]);

    let solution = solver.solve(&board, Goal::BlankLast).unwrap();
    assert!(solution.nodes > 200_000, "too easy to be shared out");
    assert_eq!(
        solution.letters(),
        "ULLLLDRRULLDLURRDLURRDLURRRRDLLLLURRRDLLLLLURRRRRRDLLLLLURRRRDLLLLULDRURRRDLLLULDRUL"
    );
}

#[test]
fn the_quick_solver_takes_the_same_steps_on_every_machine() {
    let board = Board::random(Size::new(6, 5), &mut Rng::new(1)).unwrap();
    let mut solver = QuickSolver::new(&board, Goal::BlankLast).unwrap();
    let _ = solver.improve(|progress| match progress.nodes {
        0..50_000 => Continue(()),
        _ => Break(()),
    });
    let solution = solver.solution();
    assert_eq!((solution.moves.len(), solution.nodes), (182, 50_081));
}
