//! The editor's files and its command line. Its edits are tested with the library's model.

use parlour_core::{Direction, Size};
use parlour_pacman::{Cell, Level};
use parlour_play::keys::Key;
use parlour_play::pacman::editor::{Command, LevelEditor, command_line};
use parlour_play::pacman::game;
use parlour_play::testing::TestPlatform;
use parlour_play::{Activity, Next};

use crate::time::Wait;
use crate::{opened, text_of};

fn editing(test: &TestPlatform, name: Option<&str>) -> LevelEditor {
    LevelEditor::open(&test.platform(), test.levels(), name, false).unwrap()
}

fn press(editor: &mut LevelEditor, keys: &str) {
    for key in keys.chars() {
        editor.press(Key::Char(key));
    }
}

/// Runs a command, and returns its message or its error.
fn run(editor: &mut LevelEditor, line: &str) -> String {
    editor.run(line).unwrap();
    let (Ok(message) | Err(message)) = editor.view().message;
    message.clone()
}

/// Starts a new map of one row, and presses `keys` on it.
fn draw(editor: &mut LevelEditor, name: &str, width: usize, keys: &str) -> String {
    let message = run(editor, &format!("n {name} 1 {width}"));
    press(editor, keys);
    message
}

/// The map's last row, as it stands in a file.
fn row(editor: &LevelEditor) -> String {
    let level: &Level = editor.view().editor.level();
    level.to_string().lines().last().unwrap().to_owned()
}

#[test]
fn swapped_bars_change_only_those_four_keys() {
    let test = TestPlatform::default();
    let mut editor = LevelEditor::open(&test.platform(), test.levels(), None, true).unwrap();
    draw(&mut editor, "a", 6, "wlxlaldlWlq");
    assert_eq!(row(&editor), "adwxWq");
}

#[test]
fn a_new_map_must_fit_the_window() {
    let mut editor = editing(&TestPlatform::default(), None);
    editor.set_window(Size::new(40, 20));
    assert!(draw(&mut editor, "a", 41, "").contains("20 rows and 40 columns"));
    assert!(draw(&mut editor, "a", 40, "").starts_with("Started"));
}

#[test]
fn the_last_cell_put_becomes_the_brush() {
    let mut editor = editing(&TestPlatform::default(), None);
    draw(&mut editor, "a", 4, "Sl ");
    assert_eq!(Some(editor.view().brush), Cell::from_char('S'));
}

#[test]
fn the_command_line_has_history_and_completion() {
    use command_line::Command::{Complete, Newer, Older};

    let mut editor = editing(&TestPlatform::default(), None);
    run(&mut editor, "w apple");
    run(&mut editor, "w apricot");
    editor.apply(Command::OpenCommandLine);

    let mut line = "r ap".to_owned();
    let lines = [Complete, Complete, Older, Older, Older, Newer, Newer].map(|command| {
        if let Some(offered) = editor.command_line().apply(command, &line) {
            line = offered;
        }
        line.clone()
    });
    let expected = [
        "r apple.pac",
        "r apricot.pac",
        "w apricot",
        "w apple",
        "w apple",
        "w apricot",
        "r apricot.pac",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_trial_leaves_no_save_and_no_replay() {
    let test = TestPlatform::default();
    let mut editor = editing(&test, None);
    draw(&mut editor, "a", 5, "wlplslwls");

    let Activity::PacmanGame(mut trial) = opened(editor.run("play")) else {
        panic!("a game should have opened");
    };
    trial.apply(game::Command::Steer(Direction::Right)).unwrap();
    trial.wait(2.0);
    assert_eq!(trial.view().game.score(), 10);

    trial.close().unwrap();
    let data = test.platform().data;
    assert_eq!(data.saves().list(), []);
    assert!(data.replays().latest().is_err());
}

#[test]
fn work_survives_a_crash_soon_after_each_change() {
    let test = TestPlatform::default();
    let mut crashing = editing(&test, None);
    draw(&mut crashing, "a", 2, "pls");
    crashing.wait(0.5);
    assert_eq!(crashing.wake_after(), None);
    drop(crashing);

    let mut editor = editing(&test, None);
    run(&mut editor, "recover");
    assert_eq!(row(&editor), "ps");
}

#[test]
fn saving_takes_the_backup_away() {
    let test = TestPlatform::default();
    let drafts = test.file("pacman/drafts");
    let mut editor = editing(&test, None);
    draw(&mut editor, "a", 2, "pls");
    editor.wait(0.5);
    assert_eq!(drafts.list().len(), 1);

    run(&mut editor, "w");
    assert_eq!(drafts.list(), []);
}

#[test]
fn repeating_recover_goes_through_all_dropped_work() {
    let mut editor = editing(&TestPlatform::default(), None);
    for (name, cell) in [("one", "s"), ("two", "S"), ("three", "f")] {
        draw(&mut editor, name, 1, cell);
    }
    editor.wait(1.0);

    let rows = [(); 3].map(|()| {
        run(&mut editor, "recover");
        row(&editor)
    });
    assert_eq!(rows, ["S", "f", "s"]);
    assert!(run(&mut editor, "recover").contains("no older"));
}

#[test]
fn recover_passes_over_what_another_editor_has_open() {
    let test = TestPlatform::default();
    let mut first = editing(&test, None);
    draw(&mut first, "dropped", 1, "s");
    draw(&mut first, "open", 1, "S");
    first.wait(1.0);

    let mut second = editing(&test, None);
    assert!(run(&mut second, "recover").contains("Recovered dropped.pac"));
    assert!(run(&mut second, "recover").contains("no older"));
}

#[test]
fn two_editors_on_one_file_lose_neither_map() {
    for name in ["shared.pac", "shared.lay"] {
        let test = TestPlatform::default();
        let mut first = editing(&test, None);
        draw(&mut first, name, 3, "a");
        run(&mut first, "w");
        let mut second = editing(&test, Some(name));

        let offers_recovery = |editor: &mut LevelEditor, keys| {
            press(editor, keys);
            run(editor, "w").contains(":recover brings back")
        };
        assert!(!offers_recovery(&mut first, "ls"));
        assert!(offers_recovery(&mut second, "llS"));
        assert!(!offers_recovery(&mut second, "p"));

        run(&mut first, "recover");
        assert!(row(&first).ends_with("s "));
    }
}

#[test]
fn dropped_work_that_cannot_be_stored_lasts_until_the_editor_closes() {
    let test = TestPlatform::default();
    test.storage.set_full(true);
    let mut editor = editing(&test, None);
    draw(&mut editor, "one", 1, "s");
    assert!(draw(&mut editor, "two", 1, "").contains("could not keep"));

    run(&mut editor, "recover");
    assert_eq!(row(&editor), "s");
}

#[test]
fn a_file_that_cannot_be_read_is_kept_beside_its_replacement() {
    let test = TestPlatform::default();
    let mut editor = editing(&test, None);

    for (command, copy) in [("w", "old.pac.original"), ("w!", "old.pac.original-2")] {
        test.storage.put("levels/old.pac", command);
        assert!(run(&mut editor, &format!("{command} old")).contains(copy));
        assert_eq!(text_of(&test, &format!("levels/{copy}")), command);
    }

    // The editor stays open, since it has no other way to tell of the copy.
    test.storage.put("levels/old.pac", "wq");
    assert!(matches!(editor.run("wq old"), Ok(Next::Stay)));
    assert_eq!(text_of(&test, "levels/old.pac.original-3"), "wq");
}

#[test]
fn what_is_odd_in_a_file_is_told_when_it_is_read() {
    let test = TestPlatform::default();
    test.storage.put("levels/odd.pac", "%%%%%\n%P=.%\n%%%%%\n");
    let message = run(&mut editing(&test, None), "r odd.pac");
    assert!(message.contains("warning: line 2: `=`"), "{message}");
}

#[test]
fn only_a_bare_name_is_looked_for_in_the_working_folder() {
    let test = TestPlatform::default();
    test.storage.put("./a.lay", "%P.%");
    test.storage.put(".//maps/a.lay", "%P.%");

    let messages = ["a.lay", "/maps/a.lay"].map(|name| {
        let editor = editing(&test, Some(name));
        editor.view().message.clone().unwrap()
    });
    assert_eq!(messages, ["Read ./a.lay", "/maps/a.lay is a new file"]);
}
