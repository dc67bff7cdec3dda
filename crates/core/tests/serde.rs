//! The JSON that the `serde` feature writes and reads.

use parlour_core::{BitGrid, Direction, Point, Size};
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

#[test]
fn a_grid_is_its_size_and_its_words() {
    let grid = BitGrid::filled(Size::new(33, 1));
    let written = json!({"size": {"width": 33, "height": 1}, "words": [u32::MAX, 1_u32 << 31]});
    assert_eq!(json!(grid), written);
    assert_eq!(from_value::<BitGrid>(written).unwrap(), grid);
}

#[test]
fn a_grid_needs_all_its_words_and_drops_its_padding() {
    let read = |width: usize, height: usize, words: &[u32]| {
        from_value::<BitGrid>(json!({"size": Size::new(width, height), "words": words}))
    };
    assert!(read(33, 1, &[0]).is_err());
    assert!(read(usize::MAX, usize::MAX, &[]).is_err());
    assert_eq!(read(3, 1, &[u32::MAX]).unwrap().count_ones(), 3);
    assert_eq!(read(0, usize::MAX, &[]).unwrap().count_ones(), 0);
}
