//! A game of Pac-Man: its cheats, its saves, its high score and its replay.

use std::time::Duration;

use parlour_core::Direction::{Down, Left, Right, Up};
use parlour_pacman::{Difficulty, Phase, Playlist, Recording};
use parlour_play::Activity;
use parlour_play::keys::Key;
use parlour_play::pacman::game::{Command, Mode, PacmanGame};
use parlour_play::pacman::loader;
use parlour_play::pacman::sprites::{self, Sprite};
use parlour_play::platform::{Location, Storage};
use parlour_play::testing::TestPlatform;

use crate::time::Wait;
use crate::{error_of, opened, text_of};

/// Pac-Man scores 30 by going right, and then waits at the corner.
pub const CORNER: &str = "%%%%%%%\n%P... %\n%%%%%.%\n%%%%%%%";
/// Pac-Man scores 10 by going right, and then loses every life.
pub const TRAP: &str = "%%%%%%%%%%%%%\n%P.       G.%\n%%%%%%%%%%%%%";
const SCORES: &str = "pacman/scores.json";

fn playing(test: &TestPlatform, layout: &str) -> PacmanGame {
    let playlist = Playlist::new([layout.parse().unwrap()]).unwrap();
    PacmanGame::new(&test.platform(), &playlist, Difficulty::Normal, 1)
}

pub fn going_right(test: &TestPlatform, layout: &str, seconds: f64) -> PacmanGame {
    let mut game = playing(test, layout);
    game.apply(Command::Steer(Right)).unwrap();
    game.wait(seconds);
    game
}

pub fn apply_all(game: &mut PacmanGame, commands: &[Command]) {
    for &command in commands {
        game.apply(command).unwrap();
    }
}

fn score_in(file: anyhow::Result<Location>) -> u64 {
    let recording = file.unwrap().read(|reader| Recording::read(reader));
    recording.unwrap().game().score()
}

fn names_in_the_table(test: &TestPlatform) -> Vec<String> {
    let table = test.platform().data.scores().read().unwrap();
    table.into_iter().map(|entry| entry.name).collect()
}

#[test]
fn no_time_passes_in_a_pause() {
    let mut game = going_right(&TestPlatform::default(), CORNER, 1.0);
    game.pause();
    assert_eq!(game.wake_after(), None);

    game.wait(60.0);
    assert_eq!(game.view().game.ticks(), 60);
}

#[test]
fn each_event_is_in_the_view_for_one_frame() {
    let mut game = going_right(&TestPlatform::default(), CORNER, 0.0);
    let mut pellets = 0;
    for _ in 0..30 {
        game.advance(Duration::from_millis(100));
        pellets += usize::from(game.view().events.ate_pellet);
    }
    assert_eq!(pellets, 3);
}

#[test]
fn a_save_resumes_paused_with_its_cheats() {
    let mut game = going_right(&TestPlatform::default(), CORNER, 3.0);
    for way in [Up, Up, Down, Down, Left, Left, Right, Right, Left, Right] {
        game.read_key(Key::Arrow(way));
    }
    apply_all(&mut game, &[Command::Pause, Command::Save]);
    game.set_name("first");
    apply_all(&mut game, &[Command::AcceptName, Command::Resume]);

    game.apply(Command::Steer(Down)).unwrap();
    game.wait(1.0);
    assert_eq!(game.view().game.score(), 40);

    apply_all(&mut game, &[Command::Pause, Command::Load]);
    let picked = game.apply(Command::Loading(loader::Command::Pick(0)));
    let Activity::PacmanGame(loaded) = opened(picked) else {
        panic!("a game should have opened");
    };
    let view = loaded.view();
    assert!(matches!(view.mode, Mode::Paused { .. }) && view.game.is_cheated());
    assert_eq!((view.game.score(), view.game.lives()), (30, 33));
}

#[test]
fn saving_says_when_the_name_is_taken() {
    let mut game = playing(&TestPlatform::default(), CORNER);
    apply_all(&mut game, &[Command::Pause, Command::Save]);
    apply_all(&mut game, &[Command::AcceptName, Command::Save]);

    let are_taken = ["", "quick", "quicksave"].map(|name| {
        game.set_name(name);
        matches!(game.view().mode, &Mode::Saving { is_name_taken } if is_name_taken)
    });
    assert_eq!(are_taken, [true, false, true]);
}

#[test]
fn a_damaged_save_is_reported_and_the_game_goes_on() {
    let test = TestPlatform::default();
    test.storage.put("pacman/saves/old.json", "{");
    let mut game = going_right(&test, CORNER, 0.0);

    apply_all(&mut game, &[Command::Pause, Command::Load]);
    let picked = game.apply(Command::Loading(loader::Command::Pick(0)));
    assert!(error_of(picked).contains("damaged"));

    let cancel = Command::Loading(loader::Command::Cancel);
    apply_all(&mut game, &[cancel, Command::Resume]);
    game.wait(3.0);
    assert_eq!(game.view().game.score(), 30);
    assert_eq!(text_of(&test, "pacman/saves/old.json"), "{");
}

#[test]
fn being_stopped_leaves_an_autosave() {
    let test = TestPlatform::default();
    going_right(&test, CORNER, 3.0).close().unwrap();
    assert_eq!(score_in(test.platform().data.saves().find("autosave")), 30);
}

#[test]
fn quitting_leaves_a_replay_but_no_autosave() {
    let test = TestPlatform::default();
    let mut game = going_right(&test, CORNER, 3.0);
    game.apply(Command::Quit).unwrap();
    game.close().unwrap();

    let data = test.platform().data;
    assert_eq!(score_in(data.replays().latest()), 30);
    assert_eq!(data.saves().list(), []);
}

#[test]
fn a_game_that_never_began_leaves_nothing() {
    let test = TestPlatform::default();
    let mut game = playing(&test, CORNER);
    game.wait(1.0);
    game.close().unwrap();
    assert_eq!(test.file("").list(), []);
}

#[test]
fn game_over_waits_a_moment_and_then_asks_for_a_name() {
    let mut game = going_right(&TestPlatform::default(), TRAP, 0.0);
    while matches!(game.view().mode, Mode::Playing) {
        game.wait(0.1);
    }
    game.apply(Command::AcceptName).unwrap();
    game.wait(1.0);
    assert!(matches!(game.view().mode, Mode::GameOver { .. }));
    game.wait(1.0);
    assert!(matches!(game.view().mode, Mode::Naming { place: 0 }));

    game.apply(Command::AcceptName).unwrap();
    let Activity::PacmanGame(again) = opened(game.apply(Command::Again)) else {
        panic!("a game should have opened");
    };
    let view = again.view();
    assert_eq!((view.game.score(), view.best), (0, Some(10)));
}

#[test]
fn a_high_score_is_entered_once_however_its_naming_ends() {
    let endings: [(&[Command], &str); 3] = [
        (&[Command::AcceptName], "Zoë"),
        (&[Command::CancelName], "Anonymous"),
        (&[], "Zoë"),
    ];
    for (commands, name) in endings {
        let test = TestPlatform::default();
        let mut game = going_right(&test, TRAP, 30.0);
        game.set_name(" Zoë ");
        apply_all(&mut game, commands);

        game.close().unwrap();
        assert_eq!(names_in_the_table(&test), [name]);
    }
}

#[test]
fn a_score_outlasts_a_damaged_table() {
    let test = TestPlatform::default();
    let mut game = going_right(&test, TRAP, 30.0);
    test.storage.put(SCORES, "{");

    game.set_name("Zoë");
    assert!(error_of(game.apply(Command::AcceptName)).contains("the score is kept"));
    game.close().unwrap();
    assert_eq!(text_of(&test, SCORES), "{");

    test.storage.remove(SCORES).unwrap();
    assert_eq!(names_in_the_table(&test), ["Zoë"]);
}

#[test]
fn a_score_and_a_replay_wait_until_there_is_room_for_them() {
    let test = TestPlatform::default();
    test.storage.set_full(true);
    let mut game = going_right(&test, TRAP, 30.0);
    game.set_name("Zoë");
    assert!(game.apply(Command::AcceptName).is_err());

    test.storage.set_full(false);
    game.apply(Command::AcceptName).unwrap();
    game.close().unwrap();
    assert_eq!(names_in_the_table(&test), ["Zoë"]);
    assert_eq!(score_in(test.platform().data.replays().latest()), 10);
}

#[test]
fn a_death_freezes_then_hides_the_ghosts_and_ends_in_a_burst() {
    let mut game = going_right(&TestPlatform::default(), TRAP, 0.0);
    while game.view().game.phase() != Phase::Dying {
        game.wait(0.01);
    }

    let mut shown = Vec::new();
    while game.view().game.phase() == Phase::Dying {
        let now = game.view().game;
        let pacman = match sprites::pacman_sprite(now) {
            Some(Sprite::Pacman { .. }) => "Pac-Man",
            Some(_) => "burst",
            None => "nothing",
        };
        shown.push((pacman, sprites::are_ghosts_visible(now)));
        game.wait(0.01);
    }

    shown.dedup();
    let expected = [
        ("Pac-Man", true),
        ("Pac-Man", false),
        ("burst", false),
        ("nothing", false),
    ];
    assert_eq!(shown, expected);
}
