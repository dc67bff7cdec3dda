//! The moves that a game reports, and the picture that follows them.

use parlour_core::Direction::{self, Left, Right};
use parlour_core::{Point, Size};
use parlour_slide::{
    Action, Board, BoardError, Frame, GameState, Phase, Shuffle, TileMove, TiledPicture,
};
use proptest::prelude::*;

/// A picture in which no two pixels are alike.
fn picture(cells: Size) -> Frame {
    Frame::from_fn(cells, |pixel| (pixel.y << 12 | pixel.x) as u32)
}

fn drawn_afresh(board: &Board, is_whole: bool) -> TiledPicture {
    TiledPicture::new(picture(board.size()), board, is_whole).unwrap()
}

fn any_game() -> impl Strategy<Value = GameState> {
    let shuffle = prop_oneof![Just(Shuffle::Classic), Just(Shuffle::Uniform)];
    (2..5_usize, 2..4_usize, shuffle, any::<u64>()).prop_map(|(width, height, shuffle, seed)| {
        GameState::shuffled(Size::new(width, height), shuffle, seed).unwrap()
    })
}

fn any_action() -> impl Strategy<Value = Action> {
    prop_oneof![
        8 => (0..4_usize).prop_map(|index| Action::Slide(Direction::ALL[index])),
        8 => (0..5_usize, 0..4_usize).prop_map(|(x, y)| Action::Touch(Point::new(x, y))),
        3 => Just(Action::Undo),
        2 => Just(Action::Redo),
        1 => Just(Action::Rewind),
    ]
}

/// Lets any scramble or rewind finish, and then carries out `action`. Returns all that moved.
fn play(state: &mut GameState, action: Action) -> Vec<TileMove> {
    let mut moved: Vec<TileMove> = std::iter::from_fn(|| state.advance()).collect();
    moved.extend(state.apply(action));
    moved
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(48))]

    #[test]
    fn the_reported_moves_are_all_that_happens_to_the_board(
        mut state in any_game(),
        actions in prop::collection::vec(any_action(), 1..60),
    ) {
        let size = state.board().size();
        let mut tiles = state.board().tiles().to_vec();

        for action in actions {
            for moved in play(&mut state, action) {
                let (from, to) = (size.index_of(moved.from), size.index_of(moved.to));
                prop_assert_eq!(size.step(moved.from, moved.direction), Some(moved.to));
                prop_assert_eq!((tiles[from], tiles[to]), (moved.tile, 0));
                tiles.swap(from, to);
            }
            prop_assert_eq!(state.board().tiles(), &tiles);
        }
    }

    #[test]
    fn a_picture_that_follows_a_game_is_the_same_as_one_drawn_afresh(
        mut state in any_game(),
        steps in prop::collection::vec((any_action(), any::<bool>()), 1..30),
    ) {
        let mut tiled = drawn_afresh(state.board(), state.is_whole());

        // A front end may let several moves pass between two frames.
        for (action, is_shown) in steps {
            play(&mut state, action);
            if is_shown {
                tiled.show(state.board(), state.is_whole());
                let expected = drawn_afresh(state.board(), state.is_whole());
                prop_assert_eq!(tiled.frame(), expected.frame());
            }
        }
    }
}

#[test]
fn a_touch_reports_its_tiles_from_the_blank_outwards() {
    let mut state = GameState::from_board("1 2 3/4 5 0/7 8 6".parse().unwrap()).unwrap();
    let mut apply = |action| -> Vec<(u8, Direction)> {
        let moved = state.apply(action).iter();
        moved.map(|moved| (moved.tile, moved.direction)).collect()
    };

    assert_eq!(apply(Action::Slide(Left)), []);
    assert_eq!(
        apply(Action::Touch(Point::new(0, 1))),
        [(5, Right), (4, Right)]
    );
    assert_eq!(apply(Action::Undo), [(4, Left)]);
    assert_eq!(apply(Action::Redo), [(4, Right)]);
    assert_eq!(apply(Action::Rewind), []);
    assert_eq!(state.phase(), Phase::Rewinding);
}

#[test]
fn the_missing_tile_comes_and_goes_without_a_move() {
    let goal = Board::goal(Size::new(3, 2)).unwrap();
    let mut tiled = drawn_afresh(&goal, false);
    let with_a_gap = tiled.frame().clone();
    assert_ne!(&with_a_gap, tiled.picture());

    tiled.show(&goal, true);
    assert_eq!(tiled.frame(), tiled.picture());
    tiled.show(&goal, false);
    assert_eq!(tiled.frame(), &with_a_gap);
}

#[test]
fn a_picture_of_another_size_is_refused() {
    let board = Board::goal(Size::new(3, 2)).unwrap();
    let tiled = TiledPicture::new(picture(Size::new(2, 3)), &board, false);
    assert!(matches!(tiled, Err(BoardError::PictureSize { .. })));
}
