//! The names of the moves, and the JSON that the `serde` feature writes and reads.

use parlour_core::Size;
use parlour_navigate::{Action, Course, MoveType, Outcome};
use serde_json::{from_value, json};

#[test]
fn a_move_has_one_name_everywhere() {
    let moves = [
        MoveType::None,
        MoveType::Right,
        MoveType::Up,
        MoveType::Down,
    ];
    for (move_type, name) in moves.into_iter().zip(["none", "right", "up", "down"]) {
        assert_eq!(move_type.to_string(), name);
        assert_eq!(name.to_uppercase().parse(), Ok(move_type));
        assert_eq!(json!(Action::Move(move_type)), json!({"move": name}));
    }
    assert_eq!(
        "left".parse::<MoveType>().unwrap_err().to_string(),
        "`left` is not one of none, right, up, down"
    );
    assert_eq!(json!(Outcome::OutOfTurns), "out-of-turns");
}

#[test]
fn a_course_is_its_number_and_its_size() {
    let course = Course::new(7, Size::new(12, 8)).unwrap();
    let written = json!({"number": 7, "size": {"width": 12, "height": 8}});
    assert_eq!(json!(course), written);
    assert_eq!(from_value::<Course>(written).unwrap(), course);

    let too_small = from_value::<Course>(json!({"number": 7, "size": Size::new(6, 8)}));
    assert!(
        too_small
            .unwrap_err()
            .to_string()
            .contains("outside the limit")
    );
}
