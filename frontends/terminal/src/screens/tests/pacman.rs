//! Pac-Man's menu, game and replay.

use std::fs;

use parlour_pacman::{Difficulty, Playlist, Recording};
use parlour_play::Platform;
use parlour_play::pacman::game::PacmanGame;
use parlour_play::pacman::menu::PacmanMenu;
use parlour_play::pacman::replay::ReplayViewer;
use parlour_play::stored::HighScore;
use parlour_play::testing::TestPlatform;
use ratatui::style::Color;

use super::TestWindow;
use crate::screens::{GameScreen, MenuScreen, ReplayScreen};
use crate::ui::{ColourDepth, Input, Key, palette};

const CORNER: &str = "%%%%%%%\n%P... %\n%%%%%.%\n%%%%%%%";
const TRAP: &str = "%%%%%%%%%%%%%\n%P.       G.%\n%%%%%%%%%%%%%";

fn playing(layout: &str) -> TestWindow {
    let playlist = Playlist::new([layout.parse().unwrap()]).unwrap();
    TestWindow::new(|folders| {
        GameScreen::new(PacmanGame::new(
            &folders.platform(),
            &playlist,
            Difficulty::Normal,
            1,
        ))
    })
}

fn built_in(depth: ColourDepth) -> TestWindow {
    TestWindow::in_colour(depth, |folders| {
        GameScreen::new(PacmanGame::new(
            &folders.platform(),
            &Playlist::built_in(),
            Difficulty::Normal,
            1,
        ))
    })
}

fn title() -> TestWindow {
    TestWindow::new(|folders| {
        let folder = folders.levels(None).folder();
        folder
            .write("corner.lay", &CORNER.parse().unwrap())
            .unwrap();
        folder.write("empty.lay", &"%P %".parse().unwrap()).unwrap();
        MenuScreen::new(PacmanMenu::new(&folders.platform(), folder, Some(1)))
    })
}

/// Twenty minutes of standing still on a level of 20,000 cells.
fn long_recording() -> Recording {
    let layout = format!("P{}\n", ".".repeat(199)).repeat(100);
    let playlist = Playlist::new([layout.parse().unwrap()]).unwrap();
    let mut recording = Recording::new(&playlist, Difficulty::Normal, 1);
    for _ in 0..72_000 {
        recording.tick();
    }
    recording
}

#[test]
fn menu() {
    insta::assert_snapshot!(title().wait(1.0).text());
}

#[test]
fn targets() {
    insta::assert_snapshot!(built_in(ColourDepth::None).press("←t").wait(3.0).text());
}

/// A large window as letters, a pixel each, for the colours that matter.
#[test]
fn sprites() {
    let mut window = built_in(ColourDepth::True);
    window.size = (160, 48);
    let frame = window.press("←").wait(2.0).frame();

    let key = [
        (palette::YELLOW, 'Y'),
        (palette::RED, 'R'),
        (palette::PINK, 'P'),
        (palette::CYAN, 'C'),
        (palette::ORANGE, 'O'),
        (palette::WHITE, 'w'),
    ];
    let letter = |colour: Color| {
        let Color::Rgb(red, green, blue) = colour else {
            return '?';
        };
        let colour = palette::Rgb(red, green, blue);
        let other = if colour.brightness() > 70 { '#' } else { ' ' };
        key.iter()
            .find(|(known, _)| *known == colour)
            .map_or(other, |&(_, letter)| letter)
    };

    let mut picture = String::new();
    for y in 26..66 {
        let cells = (34..86).map(|x| &frame[(x, y / 2)]);
        let row: String = cells
            .map(|cell| letter(if y % 2 == 0 { cell.fg } else { cell.bg }))
            .collect();
        picture += row.trim_end();
        picture.push('\n');
    }
    insta::assert_snapshot!(picture);
}

#[test]
fn the_menu_offers_the_players_levels() {
    let mut window = title();
    window
        .click_on("empty.lay")
        .shows("empty.lay is not playable")
        .press("⎋");
    window
        .press("→")
        .click_on("corner.lay")
        .shows("Hard")
        .press("→")
        .wait(3.0)
        .shows("Score 30");
}

#[test]
fn the_keys_cheat_save_and_load() {
    let mut window = playing(CORNER);
    window
        .press("→")
        .wait(3.0)
        .lacks("Paused")
        .press("q")
        .shows("Paused");
    assert_eq!(window.stack.wake_after(), None);

    window
        .press("↑↑↓↓←←→→←→")
        .shows("Lives 33")
        .press("sfirst⏎")
        .shows("Saved as first");
    window
        .press("↑↑↓↓←→←→bar")
        .shows("God mode")
        .press("↓")
        .wait(1.0)
        .shows("Score 40");
    window
        .press("⎋l")
        .click_on("first")
        .shows("Paused")
        .shows("Score 30")
        .shows("Lives 33")
        .lacks("God mode");
}

#[test]
fn game_over_leads_to_a_name_the_table_and_the_replay() {
    let mut window = playing(TRAP);
    window.press("→");
    while !window.wait(0.1).text().contains("GAME OVER") {
        assert!(window.stack.wake_after().is_some());
    }

    window
        .press("dd⏎")
        .wait(1.0)
        .lacks("Name")
        .wait(1.0)
        .shows("Name")
        .press("Zoë⏎");
    let stored = window.data().scores().read().unwrap()[0].date.unwrap();
    let today = &window.folders().platform().calendar.local(stored)[..10];
    insta::assert_snapshot!(window.text().replace(today, "YYYY-MM-DD"));

    window
        .press("r")
        .shows("Score 0")
        .press("→→→→")
        .shows("The end")
        .shows("Score 10");
    window.press("←,").shows("Paused").shows("Lives 2");
    window
        .press("q⏎")
        .shows("Lives 3")
        .shows("Score 0")
        .shows("High score 10");
}

#[test]
fn esc_at_the_name_keeps_the_score() {
    playing(TRAP)
        .press("→")
        .wait(30.0)
        .press("⎋")
        .shows("High scores")
        .shows("Anonymous");
}

#[test]
fn the_pause_menu_takes_no_input_while_it_is_hidden() {
    let mut window = playing(CORNER);
    window.press("⎋t↑⏎").shows("Paused");
    assert!(window.stack.is_open());
}

#[test]
fn a_wide_level_scrolls_and_keeps_the_score_in_sight() {
    let wall = "%".repeat(100);
    let mut window = playing(&format!("{wall}\n%P{}. o%\n{wall}", " ".repeat(94)));
    window
        .lacks("●")
        .shows("Lives 3")
        .press("→")
        .wait(14.3)
        .shows("Score 10")
        .lacks("READY");
    assert!(window.place_of("│").x > 70);
}

#[test]
fn a_slow_load_shows_its_progress_and_can_be_cancelled() {
    let test = TestPlatform::default();
    let Platform { data, .. } = test.platform();
    data.saves().write("long", &long_recording()).unwrap();
    data.replays().add(&long_recording()).unwrap();
    test.worker.loads_slowly.set(true);

    let menu = PacmanMenu::new(&test.platform(), test.levels(), None);
    let mut window = TestWindow::new(|_| MenuScreen::new(menu));
    window
        .click_on("Load")
        .press("⏎")
        .shows("Catching up")
        .press("⎋")
        .lacks("Loading");

    window.click_on("Replays").press("⏎").shows("Catching up");
    test.worker.finish();
    window
        .wait(0.1)
        .shows("Press Enter")
        .press("⏎")
        .shows("0:00 / 20:00");

    window.press("q").click_on("Load").press("⏎");
    test.worker.finish();
    window
        .wait(0.1)
        .shows("Press Enter")
        .press("⏎")
        .shows("Paused");
}

#[test]
fn a_replay_shows_how_far_it_has_wound() {
    let mut window = TestWindow::new(|_| ReplayScreen::new(ReplayViewer::new(&long_recording())));
    window
        .send(Input::Key(Key::End))
        .shows("Winding")
        .shows("0:16 / 20:00");
    window
        .press(" ")
        .wait(1.0)
        .shows("Paused")
        .shows("0:16 / 20:00");

    window.send(Input::Key(Key::End)).wait(1.0).shows("The end");
}

#[test]
fn saving_says_when_the_name_is_taken() {
    let mut window = playing(CORNER);
    window
        .press("⎋s")
        .lacks("replaces")
        .press("⏎s")
        .shows("replaces");
    window
        .press("quick")
        .lacks("replaces")
        .press("save")
        .shows("replaces");
}

#[test]
fn a_score_that_cannot_be_written_waits_for_another_try() {
    let mut window = playing(TRAP);
    let obstacle = window.home.path().join("pacman");
    fs::write(&obstacle, "").unwrap();
    window.press("→").wait(30.0).press("Zoë⏎").shows("Error");

    fs::remove_file(obstacle).unwrap();
    window
        .press("⎋⏎")
        .shows("High scores")
        .shows("Zoë")
        .press("q");
    assert!(window.data().replays().latest().is_ok());
}

#[test]
fn the_columns_of_the_table_stay_apart() {
    let mut window = title();
    let entry = HighScore {
        name: "象".repeat(32),
        score: 123_456_780,
        difficulty: "insane".to_owned(),
        level: 1234,
        cheated: true,
        ..HighScore::default()
    };
    window.data().scores().add(&entry, 1).unwrap();
    window
        .click_on("High scores")
        .shows("…   123456780  level 1234  Insane      cheated");
}
