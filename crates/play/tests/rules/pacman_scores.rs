//! Pac-Man's tables of scores, its lists of recordings, and its practice games.

use parlour_core::Direction::Right;
use parlour_pacman::{Difficulty, Phase, Playlist, Recording};
use parlour_play::Next;
use parlour_play::pacman::game::{Command, Mode, PacmanGame};
use parlour_play::pacman::picker::Picker;
use parlour_play::pacman::score_board::ScoreTable;
use parlour_play::stored::Shelf;
use parlour_play::testing::TestPlatform;

use crate::pacman::{CORNER, TRAP, apply_all, going_right};
use crate::time::Wait;

fn quit_as(game: &mut PacmanGame, name: &str) {
    apply_all(game, &[Command::Pause, Command::Quit]);
    assert!(matches!(game.view().mode, Mode::Naming { .. }));
    game.set_name(name);
    game.apply(Command::AcceptName).unwrap();
    game.close().unwrap();
}

fn scores_by_table(test: &TestPlatform) -> Vec<Vec<u64>> {
    let tables = ScoreTable::all(&test.platform()).unwrap();
    let scores = |table: &ScoreTable| table.lines.iter().map(|line| line.entry.score).collect();
    tables.iter().map(scores).collect()
}

#[test]
fn quitting_enters_the_score_with_its_date_and_its_replay() {
    let test = TestPlatform::default();
    quit_as(&mut going_right(&test, CORNER, 5.0), "Ada");

    let (platform, tables) = (test.platform(), ScoreTable::all(&test.platform()).unwrap());
    let line = &tables[0].lines[0];
    assert_eq!(
        (&*tables[0].name, &*line.entry.name),
        ("Untitled, Normal", "Ada")
    );
    assert!(line.entry.date.is_some() && platform.data.saves().list().is_empty());

    let replays = platform.data.replays();
    let file = replays.find(line.replay.as_ref().unwrap()).unwrap();
    let recording = file.read(|reader| Recording::read(reader)).unwrap();
    assert_eq!((recording.game().score(), replays.list().len()), (30, 1));
}

#[test]
fn quitting_without_a_name_keeps_the_score_and_without_a_score_asks_nothing() {
    let test = TestPlatform::default();
    let mut game = going_right(&test, CORNER, 5.0);
    apply_all(&mut game, &[Command::Pause, Command::Quit]);
    assert!(matches!(game.apply(Command::CancelName), Ok(Next::Leave)));

    let mut game = going_right(&test, CORNER, 0.1);
    game.apply(Command::Pause).unwrap();
    assert!(matches!(game.apply(Command::Quit), Ok(Next::Leave)));
    assert_eq!(scores_by_table(&test), [[30]]);
}

#[test]
fn a_game_that_goes_on_from_a_save_has_only_one_score() {
    let test = TestPlatform::default();
    let mut game = going_right(&test, "%%%%%%%\n%.P.. %\n%%%%%.%\n%%%%%%%", 5.0);
    let saved = game.recording().clone();
    quit_as(&mut game, "Ada");

    let mut game = PacmanGame::resume(&test.platform(), saved);
    apply_all(
        &mut game,
        &[Command::Resume, Command::Steer(Right.opposite())],
    );
    game.wait(2.0);
    quit_as(&mut game, "Ada");
    assert_eq!(scores_by_table(&test), [[30]]);
}

#[test]
fn other_levels_and_other_difficulties_have_tables_of_their_own() {
    let test = TestPlatform::default();
    for number in 0..10 {
        quit_as(&mut going_right(&test, CORNER, 5.0), &number.to_string());
    }
    let best = |game: &PacmanGame| game.view().best;
    assert_eq!(best(&going_right(&test, CORNER, 0.0)), Some(30));

    let playlist = Playlist::new([CORNER.parse().unwrap()]).unwrap();
    assert_eq!(
        best(&PacmanGame::new(
            &test.platform(),
            &playlist,
            Difficulty::Hard,
            1
        )),
        Some(0)
    );

    let mut trapped = going_right(&test, TRAP, 60.0);
    assert!(matches!(trapped.view().mode, Mode::Naming { place: 0 }));
    trapped.close().unwrap();
    assert_eq!(scores_by_table(&test), [vec![10], vec![30; 10]]);
}

#[test]
fn recordings_are_listed_with_their_scores_and_deleted_only_when_asked_twice() {
    let test = TestPlatform::default();
    let (platform, game) = (test.platform(), going_right(&test, CORNER, 5.0));
    test.storage.put("pacman/saves/broken.json", "{");
    for name in ["one", "two"] {
        platform.data.saves().write(name, game.recording()).unwrap();
    }

    test.worker.loads_slowly.set(true);
    let mut picker = Picker::new(&platform, Shelf::Saves);
    while picker.wake_after().is_some() {
        test.worker.finish();
        picker.update();
    }
    let summaries = Vec::from_iter(picker.lines().iter().map(|line| line.summary.as_str()));
    assert_eq!(
        summaries,
        ["30 points, level 1", "30 points, level 1", "cannot be read"]
    );

    for (place, left) in [(0, 3), (1, 3), (0, 3), (0, 2)] {
        picker.delete(place).unwrap();
        assert_eq!(platform.data.saves().list().len(), left);
    }
    assert!(platform.data.saves().find("two").is_err());
}

#[test]
fn a_rewind_undoes_a_death_and_waits_for_the_player() {
    let test = TestPlatform::default();
    let mut game = going_right(&test, TRAP, 0.0).practising();
    while game.view().game.phase() != Phase::GameOver {
        game.wait(0.1);
    }
    game.apply(Command::Rewind).unwrap();
    let (ticks, lives) = (game.view().game.ticks(), game.view().game.lives());
    assert!(lives > 0 && matches!(game.view().mode, Mode::Playing));

    game.wait(5.0);
    apply_all(&mut game, &[Command::Speed(-2), Command::Steer(Right)]);
    game.wait(0.21);
    assert_eq!(game.view().game.ticks(), ticks + 6);

    apply_all(&mut game, &[Command::Rewind; 30]);
    assert_eq!(game.view().game.ticks(), 0);
}

#[test]
fn a_practice_game_stores_nothing() {
    let test = TestPlatform::default();
    for seconds in [4.0, 60.0] {
        let mut game = going_right(&test, TRAP, 0.0).practising();
        game.wait(seconds);
        apply_all(
            &mut game,
            &[Command::Pause, Command::Save, Command::AcceptName],
        );
        assert_eq!(game.view().game.score(), 10);
        game.close().unwrap();
    }
    assert!(test.platform().data.files().is_empty());
}
