//! Levels in links and in chosen files, and an editor that carries on after a reload.

use parlour_core::{Point, Size};
use parlour_pacman::{Cell, Format, Level, Playlist, generate};
use parlour_play::keys::Key;
use parlour_play::pacman::editor::verdict::Verdict;
use parlour_play::pacman::editor::{Command, LevelEditor, NEW_SIZES};
use parlour_play::pacman::level_link::{MAX_SAFE_LENGTH, decode, encode};
use parlour_play::stored::LevelFolder;
use parlour_play::testing::TestPlatform;

use crate::error_of;

const FROZEN_LINK: &str = include_str!("../frozen/level-link-1.txt");
const FROZEN_LEVEL: &str = "Zoë <zoe@example.com>\nTiny\n3\n7\nqwwwwwe\napssSga\nzwwwwwc\n";

fn editing(test: &TestPlatform) -> LevelEditor {
    LevelEditor::open(&test.platform(), test.levels(), None, false).unwrap()
}

fn level_of(editor: &LevelEditor) -> Level {
    editor.view().editor.level().clone()
}

fn paint(editor: &mut LevelEditor, x: usize, y: usize) {
    editor.apply(Command::Paint {
        at: Point::new(x, y),
        is_erasing: false,
        is_drag: false,
    });
}

#[test]
fn a_link_of_version_1_opens_even_from_a_sentence() {
    let (start, end) = FROZEN_LINK.trim().split_at(20);
    for word in [FROZEN_LINK, &format!("{start}\n{}).", end.to_uppercase())] {
        assert_eq!(decode(word).unwrap().to_string(), FROZEN_LEVEL);
    }
}

#[test]
fn a_link_is_short_plain_and_holds_the_whole_level() {
    for level in Playlist::built_in().levels() {
        let word = encode(level).unwrap();
        assert!(word.len() < MAX_SAFE_LENGTH / 4, "{word}");
        assert!(
            word.bytes()
                .all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
        );
        assert_eq!(decode(&word).unwrap(), *level);
    }
    let largest = generate(Size::new(Level::MAX_SIDE - 1, Level::MAX_SIDE), 1).unwrap();
    assert_eq!(decode(&encode(&largest).unwrap()).unwrap(), largest);
}

#[test]
fn a_cut_or_changed_link_never_gives_another_level() {
    let word = FROZEN_LINK.trim();
    for place in 0..word.len() {
        assert!(error_of(decode(&word[..place])).contains("cut short"));

        for symbol in ('a'..='z').chain('0'..='9') {
            let changed = format!("{}{symbol}{}", &word[..place], &word[place + 1..]);
            if let Ok(level) = decode(&changed) {
                assert_eq!(level.to_string(), FROZEN_LEVEL, "{changed}");
            }
        }
    }
    assert!(error_of(decode(&word.replacen('1', "2", 1))).contains("newer Parlour"));
}

#[test]
fn unsaved_work_outlasts_every_way_of_opening_a_map() {
    let ways: [fn(&mut LevelEditor); 3] = [
        |editor| editor.open_link(FROZEN_LINK).unwrap(),
        |editor| editor.open_file("map.txt", b"#P.#\n####\n####").unwrap(),
        |editor| editor.start_blank(NEW_SIZES[0].1).unwrap(),
    ];
    for open in ways {
        let mut editor = editing(&TestPlatform::default());
        paint(&mut editor, 3, 3);
        let work = level_of(&editor);

        assert!(editor.open_link("1abc").is_err());
        assert!(editor.open_file("a.pac", b"\x89PNG").is_err());
        assert_eq!(level_of(&editor), work);

        open(&mut editor);
        assert_ne!(level_of(&editor), work);
        editor.run("recover").unwrap();
        assert_eq!(level_of(&editor), work);
    }
}

#[test]
fn a_reload_carries_on_and_leaves_no_second_draft() {
    let test = TestPlatform::default();
    let mut editor = editing(&test);
    editor.run("w mine").unwrap();
    editor.press(Key::Char('m'));
    editor.apply(Command::PickBrush(Cell::GHOST));
    paint(&mut editor, 3, 3);
    let work = level_of(&editor);

    for _ in 0..3 {
        let snapshot = editor.snapshot().unwrap();
        editor.close().unwrap();
        editor = editing(&test);
        editor.restore(&snapshot).unwrap();
    }
    let view = editor.view();
    assert!(view.editor.is_modified() && view.editor.is_mirroring());
    assert_eq!((view.editor.level(), view.brush), (&work, Cell::GHOST));

    editor.press(Key::Char('u'));
    assert_eq!(level_of(&editor).check().ghosts, 0);
    editor.press(Key::Ctrl('r'));
    assert_eq!(level_of(&editor), work);

    editor.run("w").unwrap();
    assert_eq!(
        *editor.view().message,
        Ok("Saved levels/mine.pac".to_owned())
    );
    assert!(!editor.can_recover());
}

#[test]
fn a_reload_shows_what_another_editor_has_saved() {
    let test = TestPlatform::default();
    let mut first = editing(&test);
    first.run("w mine").unwrap();
    let snapshot = first.snapshot().unwrap();

    test.storage.put("levels/mine.pac", FROZEN_LEVEL);
    let mut reloaded = editing(&test);
    reloaded.restore(&snapshot).unwrap();
    assert_eq!(level_of(&reloaded).title(), "Tiny");
}

#[test]
fn walls_join_until_an_exact_piece_is_picked() {
    let mut editor = editing(&TestPlatform::default());
    editor.start_blank(Size::new(1, 3)).unwrap();
    editor.apply(Command::PickJoiningWall);
    paint(&mut editor, 0, 0);
    paint(&mut editor, 0, 1);
    editor.apply(Command::PickBrush(Cell::WALL));
    paint(&mut editor, 0, 2);
    assert!(level_of(&editor).to_string().ends_with("a\na\nw\n"));
}

#[test]
fn the_verdict_names_the_next_step_and_marks_the_warnings() {
    let verdict = |map: &str| Verdict::of(&map.parse().unwrap());
    assert_eq!(verdict("%..%").headline.text, "Put Pac-Man on the map");
    assert!(!verdict("%P%.%").is_playable);

    let ready = verdict("%P.%.%");
    assert_eq!((ready.is_playable, ready.warnings.len()), (true, 1));
    assert_eq!(ready.marks, [Point::new(4, 0)]);
}

#[test]
fn a_folder_that_stands_alone_takes_only_names_that_suit_any_system() {
    let test = TestPlatform::default();
    let folder = LevelFolder::alone(test.file("levels"));
    let mut editor = LevelEditor::open(&test.platform(), folder.clone(), None, false).unwrap();

    for name in ["../up", "a/b", "a\\b", ".hidden", "what?", &"x".repeat(300)] {
        editor.run(&format!("w {name}")).unwrap();
        assert!(editor.view().message.is_err(), "{name}");
    }
    editor.run("w Zoë's maze").unwrap();
    assert_eq!(folder.names(), ["Zoë's maze.pac"]);
}

#[test]
fn an_exported_file_is_named_after_the_map() {
    let mut editor = editing(&TestPlatform::default());
    editor.open_link(FROZEN_LINK).unwrap();
    let exported = editor.export(Format::Pac).unwrap();
    assert_eq!(exported, ("tiny.pac".to_owned(), FROZEN_LEVEL.into()));

    editor.run("w v1.2").unwrap();
    assert_eq!(editor.export(Format::Lay).unwrap().0, "v1.2.lay");
}
