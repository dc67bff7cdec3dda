//! What Pac-Man's menu opens, and how a long recording is loaded and wound.

use parlour_pacman::{Difficulty, Playlist, Recording};
use parlour_play::pacman::loader;
use parlour_play::pacman::menu::{Choice, Command, Dialog, PacmanMenu};
use parlour_play::pacman::replay::{self, ReplayViewer, State};
use parlour_play::testing::TestPlatform;
use parlour_play::{Activity, Next};

use crate::pacman::CORNER;
use crate::time::Wait;
use crate::{error_of, opened};

const LONG_TICKS: u64 = 72_000;
const PICK_FIRST: Command = Command::Loading(loader::Command::Pick(0));
const GO_ON: Command = Command::Loading(loader::Command::GoOn);

/// Twenty minutes of standing still on a level of 20,000 cells.
fn long_recording() -> Recording {
    let layout = format!("P{}\n", ".".repeat(199)).repeat(100);
    let playlist = Playlist::new([layout.parse().unwrap()]).unwrap();
    let mut recording = Recording::new(&playlist, Difficulty::Normal, 1);
    for _ in 0..LONG_TICKS {
        recording.tick();
    }
    recording
}

fn menu_of(test: &TestPlatform) -> PacmanMenu {
    PacmanMenu::new(&test.platform(), test.levels(), None)
}

fn pick(menu: &mut PacmanMenu, choice: Choice) -> anyhow::Result<Next> {
    let place = menu.view().choices.iter().position(|each| *each == choice);
    menu.highlight(place.unwrap());
    menu.apply(Command::Pick)
}

#[test]
fn the_menu_plays_the_players_own_level_if_it_can_be_played() {
    let test = TestPlatform::default();
    test.storage.put("levels/corner.lay", CORNER);
    test.storage.put("levels/empty.lay", "%P %");
    let mut menu = menu_of(&test);
    let mut pick_level = |name: &str| {
        menu.apply(Command::Harder).unwrap();
        pick(&mut menu, Choice::OwnLevel(name.to_owned()))
    };

    assert!(error_of(pick_level("empty.lay")).starts_with("empty.lay is not playable"));

    let Activity::PacmanGame(game) = opened(pick_level("corner.lay")) else {
        panic!("a game should have opened");
    };
    let game = game.view().game;
    assert_eq!(game.difficulty(), Difficulty::Insane);
    assert_eq!(game.level().size(), parlour_core::Size::new(7, 4));
    assert_eq!(menu.view().demo.playlist(), game.playlist());
}

#[test]
fn a_quick_load_opens_at_once() {
    let test = TestPlatform::default();
    let replays = test.platform().data.replays();
    replays.add(&long_recording()).unwrap();

    let mut menu = menu_of(&test);
    pick(&mut menu, Choice::Replays).unwrap();
    let picked = menu.apply(PICK_FIRST);
    assert!(matches!(opened(picked), Activity::Replay(_)));
}

#[test]
fn a_slow_load_waits_for_the_player_to_go_on() {
    let test = TestPlatform::default();
    let saves = test.platform().data.saves();
    saves.write("long", &long_recording()).unwrap();
    test.worker.loads_slowly.set(true);

    let mut menu = menu_of(&test);
    pick(&mut menu, Choice::Load).unwrap();
    for command in [PICK_FIRST, GO_ON] {
        assert!(matches!(menu.apply(command), Ok(Next::Stay)));
    }

    test.worker.finish();
    menu.wait(0.1);
    assert_eq!(menu.wake_after(), None);
    let Activity::PacmanGame(game) = opened(menu.apply(GO_ON)) else {
        panic!("a game should have opened");
    };
    assert_eq!(game.view().game.ticks(), LONG_TICKS);
}

#[test]
fn a_slow_load_can_be_cancelled() {
    let test = TestPlatform::default();
    let replays = test.platform().data.replays();
    replays.add(&long_recording()).unwrap();
    test.worker.loads_slowly.set(true);

    let mut menu = menu_of(&test);
    pick(&mut menu, Choice::Replays).unwrap();
    menu.apply(PICK_FIRST).unwrap();
    assert!(
        matches!(menu.view().dialog, Some(Dialog::Loading(picker)) if picker.loader().is_some())
    );

    menu.apply(Command::Loading(loader::Command::Cancel))
        .unwrap();
    test.worker.finish();
    menu.wait(0.1);
    assert!(menu.view().dialog.is_none());
    assert!(matches!(menu.apply(GO_ON), Ok(Next::Stay)));
}

#[test]
fn a_far_seek_is_spread_over_frames() {
    use replay::Command::{Pause, Seek};

    let mut viewer = ReplayViewer::new(&long_recording());
    let place = |viewer: &ReplayViewer| (viewer.view().state, viewer.view().game.ticks());
    viewer.apply(Seek(u64::MAX));
    assert_eq!(place(&viewer), (State::Winding, 1000));

    viewer.apply(Pause);
    viewer.wait(1.0);
    assert_eq!(place(&viewer), (State::Paused, 1000));

    viewer.apply(Seek(u64::MAX));
    viewer.wait(1.0);
    assert_eq!(place(&viewer), (State::Ended, LONG_TICKS));

    // Once the end has been seen, it is reached in one frame.
    viewer.apply(Seek(0));
    viewer.apply(Seek(u64::MAX));
    assert_eq!(place(&viewer), (State::Ended, LONG_TICKS));
}

#[test]
fn the_error_for_a_damaged_version_names_its_line() {
    let test = TestPlatform::default();
    let damaged = "{\n\"format\": \"any\",\n\"version\": \"1\",\n\"rules\": 1\n}";
    test.storage.put("pacman/scores.json", damaged);
    test.storage.put("pacman/replays/last.json", damaged);

    let mut menu = menu_of(&test);
    let of_scores = error_of(pick(&mut menu, Choice::Scores));
    pick(&mut menu, Choice::Replays).unwrap();
    for error in [of_scores, error_of(menu.apply(PICK_FIRST))] {
        assert!(error.contains("at line 3"), "{error}");
    }
}
