//! The JSON that the `serde` feature writes and reads.

use parlour_core::{Direction, Point, Size};
use serde_json::{from_value, json};

#[test]
fn points_and_sizes_are_objects_with_named_fields() {
    let point = json!({"x": 3, "y": 0});
    assert_eq!(json!(Point::new(3, 0)), point);
    assert_eq!(from_value::<Point>(point).unwrap(), Point::new(3, 0));

    let size = json!({"width": 20, "height": 10});
    assert_eq!(json!(Size::new(20, 10)), size);
    assert_eq!(from_value::<Size>(size).unwrap(), Size::new(20, 10));
}

#[test]
fn a_direction_is_its_name() {
    for direction in Direction::ALL {
        let name = json!(direction.name());
        assert_eq!(json!(direction), name);
        assert_eq!(from_value::<Direction>(name).unwrap(), direction);
    }
}

#[test]
fn wrong_values_are_refused() {
    assert!(from_value::<Point>(json!({"x": -1, "y": 0})).is_err());
    assert!(from_value::<Size>(json!({"width": 20})).is_err());
    assert!(from_value::<Direction>(json!("north")).is_err());
}
