//! The level editor's screen. Its commands are tested with the library's model.

use std::fs;

use parlour_play::pacman::editor::LevelEditor;

use super::Rig;
use crate::disk::{Folders, file};
use crate::screens::EditorScreen;
use crate::ui::{Button, Input, Place};

fn editor_in(folders: &Folders, name: Option<&str>, swaps_bars: bool) -> EditorScreen {
    let levels = folders.levels(None).folder();
    EditorScreen::new(LevelEditor::open(&folders.platform(), levels, name, swaps_bars).unwrap())
}

fn editing(swaps_bars: bool) -> Rig {
    Rig::new(|folders| editor_in(&folders, None, swaps_bars))
}

/// A second editor with the same data folder.
fn beside(first: &Rig, name: Option<&str>) -> Rig {
    Rig::new(|_| editor_in(&first.folders(), name, false))
}

/// The map, as the rows of its file.
fn rows(rig: &mut Rig) -> Vec<String> {
    rig.press(":w out⏎");
    let text = fs::read_to_string(rig.home.path().join("pacman/levels/out.pac")).unwrap();
    text.lines().skip(4).map(str::to_owned).collect()
}

#[test]
fn editor() {
    let mut rig = editing(false);
    rig.press(":generate 1⏎:t Mine⏎:a A <a@example.org>⏎:w mine⏎");
    insta::assert_snapshot!(rig.text());
    insta::assert_snapshot!(rig.press(":help⏎").text());
}

#[test]
fn a_message_swallows_no_key_and_esc_runs_nothing() {
    let mut rig = editing(false);
    rig.press(":n a 1 3⏎:nonsense⏎")
        .shows("Error")
        .press("s")
        .lacks("Error");
    rig.press(":q⎋lS");
    assert_eq!(rows(&mut rig), ["sS "]);
}

#[test]
fn swapped_bars_change_only_those_four_keys() {
    let mut rig = editing(true);
    rig.press(":n a 1 6⏎wlxlaldlWlq").shows("w│");
    assert_eq!(rows(&mut rig), ["adwxWq"]);
}

#[test]
fn the_mouse_paints_erases_and_picks_from_the_legend() {
    let mut rig = editing(false);
    let corner = rig.press(":n a 2 4⏎").place_of("+ + + +");
    let cell = |x: i32, y| Place::new(corner.x + 2 * x + 1, corner.y + y);

    rig.send(Input::Click(cell(0, 0), Button::Left))
        .send(Input::Drag(cell(3, 0), Button::Left));
    rig.send(Input::Click(cell(1, 0), Button::Right));
    rig.click_on("power")
        .send(Input::Click(cell(2, 1), Button::Left));
    assert_eq!(rows(&mut rig), ["w ww", "  S "]);

    rig.press("uuu");
    assert_eq!(rows(&mut rig), ["    ", "    "]);
}

#[test]
fn commands_have_history_and_completion() {
    let mut rig = editing(false);
    rig.press(":w apple⏎:w apricot⏎");
    rig.press(":r ap⇥")
        .shows(":r apple.pac")
        .press("⇥")
        .shows(":r apricot.pac")
        .press("⎋");
    rig.press(":autor⇥")
        .shows(":autoremove")
        .press("↑↑↑")
        .shows(":w apple ")
        .press("↓↓")
        .shows(":autoremove");
}

#[test]
fn a_trial_comes_back_to_the_map() {
    let mut rig = editing(false);
    rig.press(":n a 1 5⏎wlplslwls:play⏎→")
        .wait(2.0)
        .shows("Score 10");
    rig.press("qq").shows("Map title").shows("Unsaved");
    assert!(rig.data().replays().latest().is_err());
}

#[test]
fn work_is_on_disk_soon_after_each_change_until_it_is_saved() {
    let mut rig = editing(false);
    rig.press(":n a 1 2⏎pls").wait(0.5);
    assert_eq!(rig.stack.wake_after(), None);

    let folder = rig.home.path().join("pacman/drafts");
    let draft = &file::visible_in(&folder).unwrap()[0];
    assert!(fs::read_to_string(draft).unwrap().contains(r"\nps\n"));

    rig.press(":w⏎");
    assert_eq!(fs::read_dir(folder).unwrap().count(), 0);
}

#[test]
fn repeating_recover_goes_through_all_dropped_work() {
    let mut rig = editing(false);
    rig.press(":n one 1 1⏎s:n two 1 1⏎S:n three 1 1⏎f")
        .wait(1.0);

    for name in ["two.pac", "three.pac", "one.pac"] {
        rig.press(":recover⏎").shows(name);
    }
    rig.press(":recover⏎").shows("no older");
    assert_eq!(rows(&mut rig), ["s"]);
}

#[test]
fn a_drag_from_off_the_map_starts_where_it_enters() {
    let mut rig = editing(false);
    let corner = rig.press(":n a 1 4⏎").place_of("+ + + +");
    rig.press("p")
        .click_on("pellet")
        .send(Input::Drag(corner.moved(6, 0), Button::Left));
    assert_eq!(rows(&mut rig), ["p  s"]);
}

#[test]
fn recover_passes_over_what_another_editor_has_open() {
    let mut first = editing(false);
    first.press(":n dropped 1 1⏎s:n open 1 1⏎S").wait(1.0);

    let mut second = beside(&first, None);
    second.press(":recover⏎").shows("Recovered dropped.pac");
    second.press(":recover⏎").shows("no older");
}

#[test]
fn two_editors_on_one_file_lose_neither_map() {
    for name in ["shared.pac", "shared.lay"] {
        let mut first = editing(false);
        first.press(&format!(":n {name} 1 3⏎a:w⏎"));
        let mut second = beside(&first, Some(name));

        first.press("ls:w⏎").shows("Saved").lacks(":recover");
        second.press("llS:w⏎").shows(":recover brings back");
        second.press("p:w⏎").shows("Saved").lacks(":recover");

        first.press(":recover⏎");
        assert!(rows(&mut first)[0].ends_with("s "));
    }
}

#[test]
fn dropped_work_that_cannot_be_stored_lasts_until_the_editor_closes() {
    let mut rig = editing(false);
    fs::create_dir(rig.home.path().join("pacman")).unwrap();
    fs::write(rig.home.path().join("pacman/drafts"), "").unwrap();

    rig.press(":n one 1 1⏎s:n two 1 1⏎").shows("could not keep");
    rig.press(":recover⏎");
    assert_eq!(rows(&mut rig), ["s"]);
}

#[test]
fn a_file_that_cannot_be_read_is_kept_beside_its_replacement() {
    let mut rig = editing(false);
    let path = rig.home.path().join("pacman/levels/old.pac");
    file::create_folder_of(&path).unwrap();

    let saves = [
        ("w", "original"),
        ("w!", "original-2"),
        ("wq", "original-3"),
    ];
    for (command, extension) in saves {
        fs::write(&path, command).unwrap();
        rig.press(&format!(":{command} old⏎"))
            .shows(&format!("old.pac.{extension}"));
    }
    for (command, extension) in saves {
        let kept = fs::read_to_string(path.with_added_extension(extension));
        assert_eq!(kept.unwrap(), command);
    }

    fs::write(&path, "%%%%%\n%P=.%\n%%%%%\n").unwrap();
    rig.press(":r old.pac⏎").shows("warning: line 2: `=`");
}
