//! The editor's counts, shapes and selections, by key and by pointer.

use parlour_core::Point;
use parlour_pacman::{Cell, CellKind};
use parlour_play::keys::Key;
use parlour_play::pacman::editor::{Command, LevelEditor, Tool};
use parlour_play::testing::TestPlatform;

/// An editor with a blank map of 3 rows and 6 columns, after `keys`. `⏎` and `⎋` stand for those.
fn after(keys: &str) -> LevelEditor {
    let test = TestPlatform::default();
    let mut editor = LevelEditor::open(&test.platform(), test.levels(), None, false).unwrap();
    editor.run("n map 3 6").unwrap();
    for key in keys.chars() {
        editor.press(match key {
            '⏎' => Key::Enter,
            '⎋' => Key::Esc,
            _ => Key::Char(key),
        });
    }
    editor
}

/// The rows, with `/` between them. Any wall is `#`, and the floor is `.`.
fn map_of(editor: &LevelEditor) -> String {
    let level = editor.view().editor.level();
    let symbol = |at: Point| match level.cell(at).kind() {
        CellKind::Wall => '#',
        CellKind::Floor => '.',
        _ => level.cell(at).to_char(),
    };
    let row = |y| String::from_iter((0..6).map(|x| symbol(Point::new(x, y))));
    [0, 1, 2].map(row).join("/")
}

fn drag(editor: &mut LevelEditor, tool: Tool, path: &[(usize, usize)]) {
    editor.apply(Command::PickTool(tool));
    for (index, &(x, y)) in path.iter().enumerate() {
        editor.apply(Command::Paint {
            at: Point::new(x, y),
            is_erasing: false,
            is_drag: index > 0,
        });
    }
}

#[test]
fn keys_draw_shapes() {
    let cases = [
        ("4ls", "....s./....../......"),
        ("99l2js", "....../....../.....s"),
        ("slsls2u", "s...../....../......"),
        ("r3l2j⏎l", "####../#..#../####.."),
        ("r5l2j2h⏎u", "....../....../......"),
        ("i5ls⏎j", "ssssss/....../......"),
        ("r3lj⎋", "....../....../......"),
        ("3li2jihShb", "SSS#../SSS#../SSS#.."),
        ("v2ljs", "sss.../sss.../......"),
        ("slpvhy2j4lt", "sp..../....../....sp"),
        ("t", "....../....../......"),
    ];
    for (keys, map) in cases {
        assert_eq!(map_of(&after(keys)), map, "{keys}");
    }
}

#[test]
fn a_rectangle_of_wall_gets_its_corners() {
    let editor = after("r3l2j⏎");
    let corner = editor.view().editor.level().cell(Point::new(0, 0));
    assert_eq!(Some(corner), Cell::from_char('q'));
}

#[test]
fn a_pointer_stretches_a_shape_until_its_drag_ends() {
    let mut editor = after("");
    drag(&mut editor, Tool::Rectangle, &[(0, 0), (5, 2), (2, 2)]);
    editor.press(Key::Char('l'));
    assert_eq!(map_of(&editor), "###.../#.#.../###...");

    drag(&mut editor, Tool::Select, &[(0, 0), (1, 1)]);
    editor.apply(Command::Copy);
    assert_eq!(editor.view().tool, Tool::Paste);
    drag(&mut editor, Tool::Paste, &[(3, 0), (4, 1)]);
    assert_eq!(map_of(&editor), "###.../#.#.##/###.#.");

    editor.press(Key::Char('2'));
    editor.press(Key::Char('u'));
    assert_eq!(map_of(&editor), "....../....../......");
}

#[test]
fn saving_says_where_the_file_is() {
    let mut editor = after("");
    editor.run("w").unwrap();
    let message = editor.view().message.clone().unwrap();
    assert_eq!(message, "Saved levels/map.pac");
}
