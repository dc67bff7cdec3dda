//! The names of the options, and the JSON that the `serde` feature writes and reads.

use std::fmt::{Debug, Display};
use std::str::FromStr;

use parlour_core::{Direction, Point, UnknownName};
use parlour_slide::{
    Action, Board, GameState, Goal, GoalChoice, Picture, ReadOptions, Shuffle, TableSet,
    solve_quickly,
};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, from_value, json};

#[track_caller]
fn assert_json<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: &T, expected: Value) {
    assert_eq!(json!(value), expected);
    assert_eq!(&from_value::<T>(expected).unwrap(), value);
}

#[track_caller]
fn assert_named<T>(all: &[T], name_of: fn(T) -> &'static str, names: &[&str])
where
    T: Copy + Debug + Display + PartialEq + FromStr<Err = UnknownName>,
    T: Serialize + DeserializeOwned,
{
    assert_eq!(all.len(), names.len());
    for (&option, &name) in all.iter().zip(names) {
        assert_eq!((name_of(option), &*option.to_string()), (name, name));
        assert_eq!(name.to_uppercase().parse(), Ok(option));
        assert_json(&option, json!(name));
    }
    assert_eq!("other".parse::<T>().unwrap_err().choices(), names);
}

#[test]
fn an_option_has_one_name_everywhere() {
    assert_named(Goal::ALL, Goal::name, &["last", "first"]);
    assert_named(Shuffle::ALL, Shuffle::name, &["classic", "uniform"]);
    assert_named(TableSet::ALL, TableSet::name, &["small", "large"]);
    let pictures = ["balloon", "sunset", "planet", "lighthouse"];
    assert_named(Picture::ALL, Picture::name, &pictures);
}

#[test]
fn a_board_is_its_size_and_its_tiles() {
    let board: Board = "1 2 3/0 4 5".parse().unwrap();
    let expected = json!({"size": {"width": 3, "height": 2}, "tiles": [1, 2, 3, 0, 4, 5]});
    assert_json(&board, expected);
}

#[test]
fn a_wrong_board_is_refused() {
    for (width, tiles, reason) in [
        (2, json!([1, 1, 3, 0]), "doubled: 1"),
        (2, json!([1, 2, 0]), "missing: 3"),
        (2, json!([1, 2, 3, 0, 4]), "too large: 4"),
        (1, json!([1, 0]), "outside the limit"),
        (usize::MAX, json!([]), "outside the limit"),
    ] {
        let board = json!({"size": {"width": width, "height": 2}, "tiles": tiles});
        let error = from_value::<Board>(board).unwrap_err().to_string();
        assert!(error.contains(reason), "{error}");
    }
}

#[test]
fn a_game_can_be_played_through_json() {
    assert_json(&Action::Undo, json!("undo"));
    assert_json(&Action::Slide(Direction::Up), json!({"slide": "up"}));
    let touch = Action::Touch(Point::new(1, 1));
    assert_json(&touch, json!({"touch": {"x": 1, "y": 1}}));

    let mut state = GameState::from_board("1 2/0 3".parse().unwrap()).unwrap();
    let solution = solve_quickly(state.board(), Goal::BlankLast).unwrap();
    assert_json(
        &solution,
        json!({"moves": ["left"], "is_optimal": true, "nodes": solution.nodes}),
    );
    assert_json(
        &state.apply(touch)[0],
        json!({"tile": 3, "direction": "left", "from": {"x": 1, "y": 1}, "to": {"x": 0, "y": 1}}),
    );
    assert_json(&state.phase(), json!("solved"));
}

#[test]
fn read_options_may_be_left_out() {
    let options: ReadOptions = from_value(json!({"goal": "spiral"})).unwrap();
    assert_eq!(
        (options.size, options.goal),
        (None, Some(GoalChoice::Spiral))
    );
    assert_json(
        &ReadOptions::usual_goal(),
        json!({"size": null, "goal": {"in-order": "last"}}),
    );
}
