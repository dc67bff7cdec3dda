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

use super::Rig;
use crate::screens::{GameScreen, MenuScreen, ReplayScreen};
use crate::ui::{ColourDepth, Input, Key, palette};

const CORNER: &str = "%%%%%%%\n%P... %\n%%%%%.%\n%%%%%%%";
const TRAP: &str = "%%%%%%%%%%%%%\n%P.       G.%\n%%%%%%%%%%%%%";

fn playing(layout: &str) -> Rig {
    let playlist = Playlist::new([layout.parse().unwrap()]).unwrap();
    Rig::new(|folders| {
        GameScreen::new(PacmanGame::new(
            &folders.platform(),
            &playlist,
            Difficulty::Normal,
            1,
        ))
    })
}

fn built_in(depth: ColourDepth) -> Rig {
    Rig::in_colour(depth, |folders| {
        GameScreen::new(PacmanGame::new(
            &folders.platform(),
            &Playlist::built_in(),
            Difficulty::Normal,
            1,
        ))
    })
}

fn title() -> Rig {
    Rig::new(|folders| {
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
    let mut rig = built_in(ColourDepth::True);
    rig.size = (160, 48);
    let frame = rig.press("←").wait(2.0).frame();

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
    let mut rig = title();
    rig.click_on("empty.lay")
        .shows("empty.lay is not playable")
        .press("⎋");
    rig.press("→")
        .click_on("corner.lay")
        .shows("Hard")
        .press("→")
        .wait(3.0)
        .shows("Score 30");
}

#[test]
fn a_save_resumes_paused_with_its_cheats() {
    let mut rig = playing(CORNER);
    rig.press("→")
        .wait(3.0)
        .lacks("Paused")
        .press("q")
        .shows("Paused");
    assert_eq!(rig.stack.wake_after(), None);

    rig.press("↑↑↓↓←←→→←→")
        .shows("Lives 33")
        .press("sfirst⏎")
        .shows("Saved as first");
    rig.press("↑↑↓↓←→←→bar")
        .shows("God mode")
        .press("↓")
        .wait(1.0)
        .shows("Score 40");
    rig.press("⎋l")
        .click_on("first")
        .shows("Paused")
        .shows("Score 30")
        .shows("Lives 33")
        .lacks("God mode");
    assert!(
        rig.data()
            .saves()
            .find("first")
            .unwrap()
            .read(|reader| Recording::read(reader))
            .unwrap()
            .game()
            .is_cheated()
    );
}

#[test]
fn a_damaged_save_is_reported_and_the_game_goes_on() {
    let mut rig = playing(CORNER);
    rig.press("⎋s⏎");
    let path = rig.home.path().join("pacman/saves/quicksave.json");
    fs::write(&path, "{").unwrap();

    rig.press("l⏎")
        .shows("damaged")
        .press("⎋⎋r→")
        .wait(3.0)
        .shows("Score 30");
    assert_eq!(fs::read_to_string(path).unwrap(), "{");
}

#[test]
fn game_over_leads_to_a_name_the_table_and_the_replay() {
    let mut rig = playing(TRAP);
    rig.press("→");
    while !rig.wait(0.1).text().contains("GAME OVER") {
        assert!(rig.stack.wake_after().is_some());
    }

    rig.press("dd⏎")
        .wait(1.0)
        .lacks("Name")
        .wait(1.0)
        .shows("Name")
        .press("Zoë⏎");
    insta::assert_snapshot!(rig.text());

    rig.press("r")
        .shows("Score 0")
        .press("→→→→")
        .shows("The end")
        .shows("Score 10");
    rig.press("←,").shows("Paused").shows("Lives 2");
    rig.press("q⏎")
        .shows("Lives 3")
        .shows("Score 0")
        .shows("High score 10");
}

#[test]
fn being_stopped_keeps_the_game_or_its_score() {
    let mut in_play = playing(CORNER);
    in_play.press("→").wait(3.0).stack.close().unwrap();
    assert_eq!(
        in_play
            .data()
            .saves()
            .find("autosave")
            .unwrap()
            .read(|reader| Recording::read(reader))
            .unwrap()
            .game()
            .score(),
        30
    );

    let mut at_the_prompt = playing(TRAP);
    at_the_prompt
        .press("→")
        .wait(30.0)
        .press("Zo")
        .stack
        .close()
        .unwrap();
    assert_eq!(at_the_prompt.data().scores().read().unwrap()[0].name, "Zo");
}

#[test]
fn a_game_that_never_began_leaves_nothing() {
    let mut rig = playing(CORNER);
    rig.wait(1.0).stack.close().unwrap();
    assert_eq!(rig.data().saves().list(), []);
    assert!(rig.data().replays().latest().is_err());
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
fn the_pause_menu_is_deaf_while_it_is_hidden() {
    let mut rig = playing(CORNER);
    rig.press("⎋t↑⏎").shows("Paused");
    assert!(rig.stack.is_open());
}

#[test]
fn quitting_leaves_a_replay_but_no_autosave() {
    let mut rig = playing(CORNER);
    rig.press("→").wait(3.0).press("qq");

    let replay = rig.data().replays().latest().unwrap();
    assert_eq!(
        replay
            .read(|reader| Recording::read(reader))
            .unwrap()
            .game()
            .score(),
        30
    );
    assert_eq!(rig.data().saves().list(), []);
}

#[test]
fn a_wide_level_scrolls_and_keeps_the_score_in_sight() {
    let wall = "%".repeat(100);
    let mut rig = playing(&format!("{wall}\n%P{}. o%\n{wall}", " ".repeat(94)));
    rig.lacks("●")
        .shows("Lives 3")
        .press("→")
        .wait(14.3)
        .shows("Score 10")
        .lacks("READY");
    assert!(rig.place_of("│").x > 70);
}

#[test]
fn a_slow_load_shows_its_progress_and_can_be_cancelled() {
    let test = TestPlatform::default();
    let Platform { data, .. } = test.platform();
    data.saves().write("long", &long_recording()).unwrap();
    data.replays().add(&long_recording()).unwrap();
    test.worker.loads_slowly.set(true);

    let menu = PacmanMenu::new(&test.platform(), test.levels(), None);
    let mut rig = Rig::new(|_| MenuScreen::new(menu));
    rig.click_on("Load")
        .press("⏎")
        .shows("Catching up")
        .press("⎋")
        .lacks("Loading");

    rig.click_on("Last replay").press("⏎").shows("Catching up");
    test.worker.finish();
    rig.wait(0.1)
        .shows("Press Enter")
        .press("⏎")
        .shows("0:00 / 20:00");

    rig.press("q").click_on("Load").press("⏎");
    test.worker.finish();
    rig.wait(0.1)
        .shows("Press Enter")
        .press("⏎")
        .shows("Paused");
}

#[test]
fn a_far_seek_is_spread_over_frames() {
    let mut rig = Rig::new(|_| ReplayScreen::new(ReplayViewer::new(&long_recording())));
    rig.send(Input::Key(Key::End))
        .shows("Winding")
        .shows("0:16 / 20:00");
    rig.press(" ")
        .wait(1.0)
        .shows("Paused")
        .shows("0:16 / 20:00");

    rig.send(Input::Key(Key::End)).wait(1.0).shows("The end");
    rig.send(Input::Key(Key::Home))
        .send(Input::Key(Key::End))
        .shows("The end");
}

#[test]
fn saving_says_when_the_name_is_taken() {
    let mut rig = playing(CORNER);
    rig.press("⎋s")
        .lacks("replaces")
        .press("⏎s")
        .shows("replaces");
    rig.press("quick")
        .lacks("replaces")
        .press("save")
        .shows("replaces");
}

#[test]
fn a_score_outlasts_a_damaged_table() {
    let mut rig = playing(TRAP);
    let table = rig.home.path().join("pacman/scores.json");
    rig.press("→").wait(30.0);
    fs::write(&table, "{").unwrap();

    rig.press("Zoë⏎").shows("the score is kept").press("⎋q");
    assert_eq!(fs::read_to_string(&table).unwrap(), "{");

    fs::remove_file(table).unwrap();
    let scores = rig.data().scores().read().unwrap();
    assert_eq!((scores.len(), scores[0].name.as_str()), (1, "Zoë"));
}

#[test]
fn a_score_that_cannot_be_written_waits_for_another_try() {
    let mut rig = playing(TRAP);
    let obstacle = rig.home.path().join("pacman");
    fs::write(&obstacle, "").unwrap();
    rig.press("→").wait(30.0).press("Zoë⏎").shows("Error");

    fs::remove_file(obstacle).unwrap();
    rig.press("⎋⏎").shows("High scores").shows("Zoë").press("q");
    assert!(rig.data().replays().latest().is_ok());
}

#[test]
fn the_columns_of_the_table_stay_apart() {
    let mut rig = title();
    let entry = HighScore {
        name: "象".repeat(32),
        score: 123_456_780,
        difficulty: "insane".to_owned(),
        level: 1234,
        cheated: true,
    };
    rig.data().scores().add(&entry).unwrap();
    rig.click_on("High scores")
        .shows("…   123456780  Insane  level 1234  cheated");
}
