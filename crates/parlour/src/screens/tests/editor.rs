//! The level editor's screen. Its commands are tested with the library's model.

use std::fs;

use super::Rig;
use crate::screens::EditorScreen;
use crate::store::LevelFolder;
use crate::ui::{Button, Input, Place};

fn editing(swaps_bars: bool) -> Rig {
    Rig::new(|store| {
        EditorScreen::open(
            store.clone(),
            LevelFolder::choose(None, &store),
            None,
            swaps_bars,
        )
        .unwrap()
    })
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
    assert_eq!(rig.store().replays().latest(), None);
}

#[test]
fn work_is_on_disk_soon_after_each_change_until_it_is_saved() {
    let mut rig = editing(false);
    rig.press(":n a 1 2⏎pls").wait(0.5);
    assert_eq!(rig.stack.wake_after(), None);
    assert!(
        rig.store()
            .drafts()
            .latest(&[])
            .unwrap()
            .unwrap()
            .level
            .check()
            .is_playable()
    );

    rig.press(":w⏎");
    assert_eq!(rig.store().drafts().latest(&[]).unwrap(), None);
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
