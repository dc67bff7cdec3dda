//! The level editor's screen. Its commands and files are tested in the libraries.

use std::fs;

use parlour_play::pacman::editor::LevelEditor;

use super::TestWindow;
use crate::disk::{Folders, file};
use crate::screens::EditorScreen;
use crate::ui::{Button, Input, Place};

fn editor_in(folders: &Folders, name: Option<&str>, swaps_bars: bool) -> EditorScreen {
    let levels = folders.levels(None).folder();
    EditorScreen::new(LevelEditor::open(&folders.platform(), levels, name, swaps_bars).unwrap())
}

fn editing(swaps_bars: bool) -> TestWindow {
    TestWindow::new(|folders| editor_in(&folders, None, swaps_bars))
}

/// The map, as the rows of its file.
fn rows(window: &mut TestWindow) -> Vec<String> {
    window.press(":w out⏎");
    let text = fs::read_to_string(window.home.path().join("pacman/levels/out.pac")).unwrap();
    text.lines().skip(4).map(str::to_owned).collect()
}

#[test]
fn editor() {
    let mut window = editing(false);
    window.press(":generate 1⏎:t Mine⏎:a A <a@example.org>⏎:w mine⏎");
    // The message gives the whole path, which differs from run to run.
    let saved = window.home.path().join("pacman/levels/mine.pac");
    window.size.0 = 250;
    window.shows(&format!("Saved {}", saved.display()));
    window.size.0 = 80;
    insta::assert_snapshot!(window.press("⎋").text());
    insta::assert_snapshot!(window.press(":help⏎").text());
}

#[test]
fn a_message_swallows_no_key_and_esc_runs_nothing() {
    let mut window = editing(false);
    window
        .press(":n a 1 3⏎:nonsense⏎")
        .shows("Error")
        .press("s")
        .lacks("Error");
    window.press(":q⎋lS");
    assert_eq!(rows(&mut window), ["sS "]);
}

#[test]
fn swapped_bars_change_only_those_four_keys() {
    let mut window = editing(true);
    window.press(":n a 1 6⏎wlxlaldlWlq").shows("w│");
    assert_eq!(rows(&mut window), ["adwxWq"]);
}

#[test]
fn the_mouse_paints_erases_and_picks_from_the_legend() {
    let mut window = editing(false);
    let corner = window.press(":n a 2 4⏎").place_of("+ + + +");
    let cell = |x: i32, y| Place::new(corner.x + 2 * x + 1, corner.y + y);

    window
        .send(Input::Click(cell(0, 0), Button::Left))
        .send(Input::Drag(cell(3, 0), Button::Left));
    window.send(Input::Click(cell(1, 0), Button::Right));
    window
        .click_on("power")
        .send(Input::Click(cell(2, 1), Button::Left));
    assert_eq!(rows(&mut window), ["w ww", "  S "]);

    window.press("uuu");
    assert_eq!(rows(&mut window), ["    ", "    "]);
}

#[test]
fn commands_have_history_and_completion() {
    let mut window = editing(false);
    window.press(":w apple⏎:w apricot⏎");
    window
        .press(":r ap⇥")
        .shows(":r apple.pac")
        .press("⇥")
        .shows(":r apricot.pac")
        .press("⎋");
    window
        .press(":autor⇥")
        .shows(":autoremove")
        .press("↑↑↑")
        .shows(":w apple ")
        .press("↓↓")
        .shows(":autoremove");
}

#[test]
fn a_trial_comes_back_to_the_map() {
    let mut window = editing(false);
    window
        .press(":n a 1 5⏎wlplslwls:play⏎→")
        .wait(2.0)
        .shows("Score 10");
    window.press("qq").shows("Map title").shows("Unsaved");
    assert!(window.data().replays().latest().is_err());
}

#[test]
fn work_is_on_disk_soon_after_each_change_until_it_is_saved() {
    let mut window = editing(false);
    window.press(":n a 1 2⏎pls").wait(0.5);
    assert_eq!(window.stack.wake_after(), None);

    let folder = window.home.path().join("pacman/drafts");
    let draft = &file::visible_in(&folder).unwrap()[0];
    assert!(fs::read_to_string(draft).unwrap().contains(r"\nps\n"));

    window.press(":w⏎");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn a_drag_from_off_the_map_starts_where_it_enters() {
    let mut window = editing(false);
    let corner = window.press(":n a 1 4⏎").place_of("+ + + +");
    window
        .press("p")
        .click_on("pellet")
        .send(Input::Drag(corner.moved(6, 0), Button::Left));
    assert_eq!(rows(&mut window), ["p  s"]);
}

#[test]
fn a_file_that_cannot_be_read_is_kept_beside_its_replacement() {
    let mut window = editing(false);
    let path = window.home.path().join("pacman/levels/old.pac");
    file::create_folder_of(&path).unwrap();

    let saves = [
        ("w", "original"),
        ("w!", "original-2"),
        ("wq", "original-3"),
    ];
    for (command, extension) in saves {
        fs::write(&path, command).unwrap();
        window
            .press(&format!(":{command} old⏎"))
            .shows(&format!("old.pac.{extension}"));
    }
    for (command, extension) in saves {
        let kept = fs::read_to_string(path.with_added_extension(extension));
        assert_eq!(kept.unwrap(), command);
    }

    fs::write(&path, "%%%%%\n%P=.%\n%%%%%\n").unwrap();
    window.press(":r old.pac⏎").shows("warning: line 2: `=`");
}
