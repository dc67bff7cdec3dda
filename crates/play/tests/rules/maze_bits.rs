//! Editing the classic maze by its tiles and by its integers.

use parlour_core::{Direction, Point, Size};
use parlour_maze::classic::BIG_MAZE;
use parlour_play::maze::bits::{Command, Line, MazeBits};

use crate::error_of;

#[test]
fn a_tile_is_one_bit_of_its_row_and_the_leftmost_is_the_sign() {
    let mut bits = MazeBits::default();
    assert_eq!(bits.view().rows, BIG_MAZE);

    bits.apply(Command::ToggleAt(Point::new(31, 0))).unwrap();
    assert_eq!((bits.view().rows[0], bits.view().worth), (-2, 1));

    bits.apply(Command::Choose(Point::new(0, 31))).unwrap();
    bits.apply(Command::Move(Direction::Left)).unwrap();
    bits.apply(Command::Toggle).unwrap();
    let view = bits.view();
    assert_eq!(
        (view.rows[31], view.bit, view.worth),
        (i32::MAX, 31, i32::MIN)
    );
}

#[test]
fn a_stroke_of_paint_is_undone_all_at_once() {
    let mut bits = MazeBits::default();
    bits.apply(Command::ToggleAt(Point::new(31, 0))).unwrap();
    for x in [30, 29, 30, 99] {
        bits.apply(Command::PaintAt(Point::new(x, 0))).unwrap();
    }
    assert_eq!(bits.view().rows[0], -8);

    bits.apply(Command::Undo).unwrap();
    assert!(bits.view().is_classic && !bits.view().can_undo);
}

#[test]
fn a_row_takes_any_spelling_of_an_integer_and_nothing_else() {
    let mut bits = MazeBits::default();
    for (typed, row) in [
        ("0xFF", 255),
        (" 4294967295 ", -1),
        ("0b101", 5),
        ("10", 10),
        ("0", 0),
    ] {
        bits.set_row(3, typed).unwrap();
        assert_eq!(bits.view().rows[3], row, "{typed}");
    }
    for typed in ["", "wall", "4294967296", "1, 2"] {
        assert!(
            error_of(bits.set_row(3, typed)).contains("integer"),
            "{typed}"
        );
    }
    assert_eq!(bits.view().rows[3], 0);
}

#[test]
fn the_message_follows_the_line_that_is_shown() {
    let mut bits = MazeBits::default();
    assert_eq!(bits.view().message.text, "The path fits this maze.");
    bits.set_row(4, "-1").unwrap();
    assert_eq!(bits.view().message.text, "The path meets a wall at 28,4.");

    bits.apply(Command::ShowLine(Line::Shortest)).unwrap();
    assert!(bits.view().message.text.starts_with("No route leads"));
    bits.apply(Command::Clear).unwrap();
    assert_eq!(
        bits.view().message.text,
        "The shortest route from 1,1 to 30,30 is 58 steps."
    );
}

#[test]
fn a_maze_of_another_size_comes_back_from_its_file() {
    let mut bits = MazeBits::default();
    bits.apply(Command::Choose(Point::new(20, 20))).unwrap();
    bits.open(b"@@@@\n@  @\n@@@@").unwrap();
    assert_eq!(bits.view().chosen, Point::new(3, 2));
    assert!(error_of(bits.set_row(1, "16")).contains("does not fit in 4 bits"));

    let mut again = MazeBits::default();
    again.open(&bits.file().unwrap()).unwrap();
    assert_eq!(again.view().maze.size(), Size::new(4, 3));
    assert_eq!(again.view().rows, [15, 9, 15]);
}

#[test]
fn a_file_that_is_refused_changes_nothing() {
    let mut bits = MazeBits::default();
    assert!(error_of(bits.open("@".repeat(33).as_bytes())).contains("limit of 32x32"));
    assert!(error_of(bits.open(b"{255, 129, 255}")).ends_with("begin it with /* width 8 */"));
    assert!(bits.view().is_classic);
}

#[test]
fn a_snapshot_keeps_what_can_be_undone() {
    let mut bits = MazeBits::of_ints("7,5,7", None).unwrap();
    bits.apply(Command::ToggleAt(Point::new(2, 1))).unwrap();

    let mut again = MazeBits::restore(bits.snapshot()).unwrap();
    assert_eq!(again.view().rows, [7, 4, 7]);
    assert_eq!(
        again.view().explanation(),
        "Tile 2,1 is bit 0, which is worth 1."
    );
    again.apply(Command::Undo).unwrap();
    assert_eq!(again.view().rows, [7, 5, 7]);
    assert!(!again.view().can_undo);
}
