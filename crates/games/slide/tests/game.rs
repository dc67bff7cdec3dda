//! The rules of play, down to the pixels.

use parlour_core::Direction::{self, Down, Left, Right, Up};
use parlour_core::{Point, Rng, Size};
use parlour_slide::{Action, Board, BoardError, CELL_PIXELS, Frame, Game, Phase, Shuffle, WHITE};

const NEARLY: &str = "1 2 3/4 5 0/7 8 6";

/// A picture in which no two pixels are alike.
fn picture(cells: Size) -> Frame {
    Frame::from_fn(cells, |pixel| (pixel.y << 12 | pixel.x) as u32)
}

fn from_board(text: &str) -> Game {
    let board: Board = text.parse().unwrap();
    Game::from_board(picture(board.size()), board).unwrap()
}

fn scrambled(cells: Size, seed: u64) -> Game {
    let mut game = Game::shuffled(picture(cells), Shuffle::Classic, seed).unwrap();
    while game.advance() {}
    game
}

fn play_randomly(game: &mut Game, moves: usize) {
    let mut rng = Rng::new(9);
    while game.moves().len() < moves {
        game.apply(Action::Slide(Direction::ALL[rng.below(4)]));
        assert_eq!(game.phase(), Phase::Playing);
    }
}

#[test]
fn a_game_starts_from_the_board_that_its_shuffle_names() {
    for (seed, side) in (0..12).zip([2, 3, 4].into_iter().cycle()) {
        let size = Size::new(side, side);
        assert_eq!(
            scrambled(size, seed).board(),
            &Shuffle::Classic.board(size, seed).unwrap()
        );
    }
}

#[test]
fn a_scramble_is_30_to_59_moves_that_never_undo_or_solve() {
    // On 2x2 every twelfth move solves the board again.
    for (seed, side) in (0..120).zip([2, 4].into_iter().cycle()) {
        let mut game =
            Game::shuffled(picture(Size::new(side, side)), Shuffle::Classic, seed).unwrap();
        let mut blanks = vec![game.board().blank()];
        while game.advance() {
            blanks.push(game.board().blank());
        }

        assert!((30..=59).contains(&(blanks.len() - 1)));
        assert!(blanks.windows(3).all(|three| three[0] != three[2]));
        assert!(!game.board().is_solved());
        assert_eq!((game.phase(), game.moves().len()), (Phase::Playing, 0));
    }
}

#[test]
fn the_frame_always_shows_the_board() {
    let cells = Size::new(5, 3);
    let mut game = scrambled(cells, 2);
    play_randomly(&mut game, 50);

    let whole = picture(cells);
    let expected = Frame::from_fn(cells, |pixel| {
        let cell = Point::new(pixel.x / CELL_PIXELS, pixel.y / CELL_PIXELS);
        let Some(home) = game.board().tiles()[cells.index_of(cell)].checked_sub(1) else {
            return WHITE;
        };
        let home = cells.point_at(home.into());
        let x = home.x * CELL_PIXELS + pixel.x % CELL_PIXELS;
        let y = home.y * CELL_PIXELS + pixel.y % CELL_PIXELS;
        whole.pixels()[whole.size().index_of(Point::new(x, y))]
    });
    assert_eq!(game.frame(), &expected);
}

#[test]
fn touching_moves_a_neighbour_and_the_blank_undoes() {
    let mut game = from_board(NEARLY);
    game.apply(Action::Touch(Point::new(0, 0)));
    game.apply(Action::Slide(Left));
    assert_eq!(game.moves().len(), 0);

    game.apply(Action::Touch(Point::new(1, 1)));
    assert_eq!(
        (game.board().to_string().as_str(), game.moves().len()),
        ("1 2 3/4 0 5/7 8 6", 1)
    );

    game.apply(Action::Touch(Point::new(1, 1)));
    game.apply(Action::Undo);
    assert_eq!(
        (game.board().to_string().as_str(), game.moves().len()),
        (NEARLY, 0)
    );
}

#[test]
fn solving_shows_the_missing_tile_and_stops_play() {
    let mut game = from_board(NEARLY);
    for action in [Action::Slide(Up), Action::Slide(Down), Action::Undo] {
        game.apply(action);
    }
    assert_eq!((game.phase(), game.moves().len()), (Phase::Solved, 1));
    assert_eq!(game.frame(), game.picture());
}

#[test]
fn undo_reaches_back_a_thousand_moves() {
    let mut game = scrambled(Size::new(4, 4), 3);
    play_randomly(&mut game, 1200);
    for _ in 0..1100 {
        game.apply(Action::Undo);
    }
    assert_eq!(game.moves().len(), 200);
}

#[test]
fn rewind_after_more_than_a_thousand_moves_ends_on_the_whole_picture() {
    let cells = Size::new(4, 4);
    let mut game = scrambled(cells, 4);
    play_randomly(&mut game, 2500);

    game.apply(Action::Rewind);
    let expected_steps = game.rewind_length();
    assert_eq!(
        std::iter::from_fn(|| game.advance().then_some(())).count(),
        expected_steps
    );
    assert_eq!((game.phase(), game.moves().len()), (Phase::Rewound, 0));
    assert_eq!(game.frame(), &picture(cells));
}

#[test]
fn rewind_ends_on_a_given_board_and_play_goes_on() {
    for moves in [&[Right, Down, Right][..], &[Up]] {
        let mut game = from_board(NEARLY);
        for &direction in moves {
            game.apply(Action::Slide(direction));
        }
        game.apply(Action::Rewind);
        while game.advance() {}

        assert_eq!(game.phase(), Phase::Playing);
        assert_eq!(game.frame(), from_board(NEARLY).frame());
    }
}

#[test]
fn an_unsolvable_board_is_refused() {
    let board: Board = "2 1/3 0".parse().unwrap();
    let error = Game::from_board(picture(board.size()), board).unwrap_err();
    assert_eq!(error, BoardError::Unsolvable);
}

#[test]
fn a_touch_further_along_slides_the_whole_run() {
    let mut game = from_board(NEARLY);
    game.apply(Action::Touch(Point::new(0, 1)));
    game.apply(Action::Touch(Point::new(9, 1)));
    assert_eq!(game.board().to_string(), "1 2 3/0 4 5/7 8 6");
    assert_eq!(game.moves(), [Right, Right]);

    game.apply(Action::Touch(Point::new(2, 1)));
    game.apply(Action::Touch(Point::new(2, 0)));
    game.apply(Action::Touch(Point::new(2, 2)));
    assert_eq!((game.phase(), game.moves().len()), (Phase::Solved, 7));
    assert_eq!(game.frame(), game.picture());
}

#[test]
fn redo_lasts_until_another_move_is_made() {
    let mut game = from_board(NEARLY);
    let mut apply = |actions: &[Action]| {
        actions.iter().for_each(|&action| game.apply(action));
        game.moves().to_vec()
    };
    let (undo, redo) = (Action::Undo, Action::Redo);

    apply(&[Action::Slide(Right), Action::Slide(Down), undo, undo]);
    assert_eq!(apply(&[redo, redo, redo]), [Right, Down]);
    assert_eq!(
        apply(&[undo, undo, Action::Slide(Right), redo]),
        [Right, Down]
    );
    assert_eq!(apply(&[undo, Action::Slide(Up), redo]), [Right, Up]);
}

#[test]
fn the_way_back_solves_a_scrambled_game() {
    let mut game = scrambled(Size::new(5, 4), 5);
    let first = game.board().clone();
    play_randomly(&mut game, 80);
    assert_eq!(game.first_board(), &first);

    let mut board = game.board().clone();
    assert!(
        game.way_back()
            .unwrap()
            .into_iter()
            .all(|way| board.slide(way))
    );
    assert!(board.is_solved());
    assert_eq!(from_board(NEARLY).way_back(), None);
}

#[test]
fn a_uniform_shuffle_never_starts_solved() {
    for seed in 0..60 {
        let game = Game::shuffled(picture(Size::new(2, 2)), Shuffle::Uniform, seed).unwrap();
        assert_eq!(game.phase(), Phase::Playing);
    }
}
