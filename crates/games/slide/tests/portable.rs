//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_core::{Rng, Size};
use parlour_slide::{Board, Frame, Game, Shuffle};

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
