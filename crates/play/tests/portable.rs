//! A short visit to each game. `.ci/wasm` also runs these tests as WebAssembly, where asking for the
//! time, a thread or a file would fail.

use std::time::Duration;

use parlour_core::{Direction, Size};
use parlour_pacman::Recording;
use parlour_play::animals::classic::ClassicGame;
use parlour_play::animals::conversation::Command::{No, Yes};
use parlour_play::maze::walk::{self, MazeWalk};
use parlour_play::navigate::NavigateGame;
use parlour_play::pacman::editor::LevelEditor;
use parlour_play::pacman::game::PacmanGame;
use parlour_play::pacman::menu::{self, Choice, PacmanMenu};
use parlour_play::slide::{self, Look, SlideGame, Start};
use parlour_play::testing::TestPlatform;
use parlour_play::words::Tone;
use parlour_play::{Activity, Next};
use parlour_slide::{Phase, Shuffle};

const FRAME: Duration = Duration::from_millis(100);

#[test]
fn a_maze_is_walked_against_the_clock() {
    let seeds = TestPlatform::default().platform().seeds;
    let mut game = MazeWalk::fresh(seeds, Size::new(5, 5), 1).unwrap();
    let route: Vec<Direction> = game.view().walk.shortest().moves().to_vec();

    for &way in &route {
        game.advance(FRAME);
        game.apply(walk::Command::Step(way)).unwrap();
    }
    assert_eq!(game.view().message.tone, Tone::Won);
    assert_eq!(game.view().time, FRAME * (route.len() as u32 - 1));
}

#[test]
fn a_navigator_is_watched_to_its_target() {
    let mut game = NavigateGame::numbered(7).unwrap();
    while game.wake_after().is_some() {
        game.advance(FRAME);
    }
    assert_eq!(game.view().message.unwrap().tone, Tone::Won);
}

#[test]
fn the_worker_solves_a_puzzle() {
    let test = TestPlatform::default();
    let start = Start::Shuffled {
        size: Size::new(3, 2),
        shuffle: Shuffle::Uniform,
        seed: 1,
    };
    let mut game = SlideGame::new(&test.platform(), start, Look::default()).unwrap();

    game.apply(slide::Command::Solve).unwrap();
    while game.wake_after().is_some() {
        test.worker.finish();
        game.advance(FRAME);
    }
    assert_eq!(game.view().state.phase(), Phase::Solved);
}

#[test]
fn a_game_of_pacman_is_stored_and_loaded_as_the_last_replay() {
    let test = TestPlatform::default();
    let playlist = parlour_pacman::Playlist::built_in();
    let mut game = PacmanGame::new(&test.platform(), &playlist, Default::default(), 1);
    for _ in 0..50 {
        game.advance(FRAME);
    }
    game.close().unwrap();

    let autosave = test.platform().data.saves().find("autosave").unwrap();
    let saved = autosave.read(|reader| Recording::read(reader)).unwrap();
    assert_eq!(saved.game().ticks(), 300);

    let mut menu = PacmanMenu::new(&test.platform(), test.levels(), None);
    let choices = menu.view().choices;
    menu.highlight(
        choices
            .iter()
            .position(|each| *each == Choice::Replays)
            .unwrap(),
    );
    menu.apply(menu::Command::Pick).unwrap();
    let latest = menu::Command::Loading(parlour_play::pacman::loader::Command::Pick(0));
    let Ok(Next::Open(activity)) = menu.apply(latest) else {
        panic!("the replay should have opened");
    };
    assert!(matches!(*activity, Activity::Replay(viewer) if viewer.view().length == 300));
}

#[test]
fn dropped_work_is_recovered_by_the_next_editor() {
    let test = TestPlatform::default();
    let open = || LevelEditor::open(&test.platform(), test.levels(), None, false).unwrap();

    let mut first = open();
    first.run("generate 1").unwrap();
    first.run("q").unwrap();
    first.close().unwrap();

    let mut second = open();
    assert_ne!(second.view().editor.level(), first.view().editor.level());
    second.run("recover").unwrap();
    assert_eq!(second.view().editor.level(), first.view().editor.level());
}

#[test]
fn the_owl_remembers_a_lesson() {
    let file = TestPlatform::default().platform().data.animal_tree();
    let mut game = ClassicGame::open(file.clone()).unwrap();
    game.apply(Yes).unwrap();
    game.apply(No).unwrap();
    game.say("cow".to_owned()).unwrap();
    game.say("Moo?".to_owned()).unwrap();
    game.apply(Yes).unwrap();

    let mut tomorrow = ClassicGame::open(file).unwrap();
    tomorrow.apply(Yes).unwrap();
    assert_eq!(tomorrow.view().speech.question, "Moo?");
}
