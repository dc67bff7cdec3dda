//! Pac-Man in a front end that can be restarted at any moment.

use std::time::Duration;

use parlour_core::Direction::Right;
use parlour_pacman::{Game, Playlist, Recording};
use parlour_play::pacman::game::Command::{AcceptName, Again, Quit, Resume, Steer, Watch};
use parlour_play::pacman::game::{self, Mode, PacmanGame};
use parlour_play::pacman::loader;
use parlour_play::pacman::replay::{self, State};
use parlour_play::pacman::session::{Command, NewGame, Screen, Session, Start};
use parlour_play::testing::TestPlatform;

use crate::error_of;
use crate::pacman::{CORNER, TRAP};

fn start(test: &TestPlatform, start: Start) -> anyhow::Result<Session> {
    Session::start(&test.platform(), &test.levels(), start)
}

fn on_levels(names: &[&str]) -> Start {
    Start::New(NewGame {
        levels: names.iter().map(|&name| name.to_owned()).collect(),
        ..NewGame::default()
    })
}

fn apply(session: &mut Session, command: game::Command) {
    session.apply(Command::Game(command)).unwrap();
}

fn wait(session: &mut Session, seconds: u32) {
    for _ in 0..10 * seconds {
        session.advance(Duration::from_millis(100)).unwrap();
    }
}

fn going_right(test: &TestPlatform, layout: &str, seconds: u32) -> Session {
    test.storage.put("levels/mine.lay", layout);
    let mut session = start(test, on_levels(&["mine"])).unwrap();
    apply(&mut session, Steer(Right));
    wait(&mut session, seconds);
    session
}

/// Does what a web page does when it is reloaded.
fn restarted(test: &TestPlatform, mut session: Session) -> Session {
    session.keep().unwrap();
    let text = serde_json::to_string(&session.snapshot().unwrap()).unwrap();
    Session::restore(&test.platform(), serde_json::from_str(&text).unwrap()).unwrap()
}

fn game_of(session: &Session) -> &PacmanGame {
    match session.screen() {
        Screen::Game(game) => game,
        _ => panic!("no game is shown"),
    }
}

fn state_of(session: &Session) -> Game {
    game_of(session).view().game.clone()
}

/// How many saves, replays and high scores there are.
fn stored(test: &TestPlatform) -> [usize; 3] {
    let data = test.platform().data;
    let scores = data.scores().read().unwrap();
    [
        data.saves().list().len(),
        data.replays().list().len(),
        scores.len(),
    ]
}

#[test]
fn a_restart_comes_back_paused_and_a_game_has_one_autosave() {
    let test = TestPlatform::default();
    let mut session = going_right(&test, CORNER, 2);
    for _ in 0..3 {
        let before = state_of(&session);
        session = restarted(&test, session);
        assert_eq!(state_of(&session), before);
        assert!(matches!(game_of(&session).view().mode, Mode::Paused { .. }));
        assert_eq!(stored(&test), [1, 0, 0]);

        apply(&mut session, Resume);
        wait(&mut session, 1);
    }

    session = restarted(&test, session);
    apply(&mut session, Quit);
    apply(&mut session, game::Command::CancelName);
    assert!(matches!(session.screen(), Screen::Gone));
    assert_eq!(stored(&test), [0, 1, 1]);
}

#[test]
fn a_save_can_be_practised_from() {
    let test = TestPlatform::default();
    going_right(&test, CORNER, 3).close().unwrap();

    let session = start(&test, Start::Practise("autosave".to_owned())).unwrap();
    assert_eq!(state_of(&session).score(), 30);
    assert_eq!(game_of(&session).view().practice_speed, Some(100));
}

#[test]
fn a_score_is_entered_once_whenever_the_restarts_come() {
    let test = TestPlatform::default();
    let mut session = restarted(&test, going_right(&test, TRAP, 60));
    assert!(matches!(game_of(&session).view().mode, Mode::Naming { .. }));
    assert_eq!(stored(&test), [1, 1, 0]);

    apply(&mut session, AcceptName);
    session = restarted(&test, session);
    let Mode::Ended {
        table: Some((_, place)),
    } = game_of(&session).view().mode
    else {
        panic!("the table should be shown");
    };
    assert_eq!(*place, Some(0));

    apply(&mut session, Again);
    assert_eq!(stored(&test), [0, 1, 1]);
}

#[test]
fn two_games_keep_their_own_autosaves() {
    let test = TestPlatform::default();
    let [mut first, mut second] = [2, 3].map(|seconds| going_right(&test, CORNER, seconds));
    for _ in 0..2 {
        for session in [&mut first, &mut second] {
            wait(session, 2);
            session.keep().unwrap();
        }
    }
    assert_eq!(stored(&test), [2, 0, 0]);

    apply(&mut second, Quit);
    let name = test.platform().data.saves().latest_autosave().unwrap();
    let mut loaded = start(&test, Start::Load(name)).unwrap();
    assert_eq!(state_of(&loaded), state_of(&first));

    // Only looking at an autosave does not use it up.
    apply(&mut loaded, Quit);
    assert_eq!(stored(&test), [1, 1, 0]);
}

fn load_latest_save(session: &mut Session) {
    session.pause();
    apply(session, game::Command::Load);
    apply(session, game::Command::Loading(loader::Command::Pick(0)));
}

#[test]
fn loading_a_games_own_autosave_does_not_use_it_up() {
    let test = TestPlatform::default();
    let mut session = going_right(&test, CORNER, 3);
    session.keep().unwrap();
    let kept = state_of(&session);
    wait(&mut session, 1);

    load_latest_save(&mut session);
    assert_eq!(state_of(&session), kept);
    session.close().unwrap();
    assert_eq!(stored(&test), [1, 1, 0]);
}

#[test]
fn a_score_that_was_left_without_a_name_is_asked_about_when_it_is_loaded() {
    let test = TestPlatform::default();
    going_right(&test, TRAP, 60).keep().unwrap();

    let mut session = going_right(&test, CORNER, 0);
    load_latest_save(&mut session);
    assert!(matches!(game_of(&session).view().mode, Mode::Naming { .. }));
}

#[test]
fn an_autosave_is_brought_up_to_date_in_its_own_file() {
    let test = TestPlatform::default();
    let [mut first, mut second] = [2, 3].map(|seconds| going_right(&test, CORNER, seconds));
    first.keep().unwrap();
    second.keep().unwrap();

    // A browser that is short of room then keeps the earlier version, and no other is touched.
    wait(&mut first, 2);
    first.keep().unwrap();
    let loaded = start(&test, Start::Load("autosave 2".to_owned())).unwrap();
    assert_eq!(state_of(&loaded), state_of(&first));
}

#[test]
fn a_trial_is_still_a_trial_after_a_restart() {
    let test = TestPlatform::default();
    let trial = PacmanGame::trial(&test.platform(), &Playlist::built_in());
    let mut session = Session::of_game(&test.platform(), trial);
    wait(&mut session, 4);

    let before = state_of(&session);
    session = restarted(&test, session);
    assert_eq!(state_of(&session), before);
    apply(&mut session, Quit);
    assert_eq!(stored(&test), [0, 0, 0]);
}

#[test]
fn a_replay_comes_back_paused_at_its_tick_with_its_game_behind_it() {
    let test = TestPlatform::default();
    let mut session = going_right(&test, TRAP, 60);
    apply(&mut session, AcceptName);
    apply(&mut session, Watch);
    wait(&mut session, 2);

    session = restarted(&test, session);
    let Screen::Replay(viewer) = session.screen() else {
        panic!("the replay should be shown");
    };
    let view = viewer.view();
    assert_eq!((view.state, view.game.ticks()), (State::Paused, 120));

    let leave = Command::Replay(replay::Command::Quit);
    session.apply(leave).unwrap();
    assert!(matches!(game_of(&session).view().mode, Mode::Ended { .. }));
}

#[test]
fn a_file_goes_on_unless_its_game_is_over() {
    let test = TestPlatform::default();
    let open = |text: String| {
        let (name, bytes) = ("given.json".to_owned(), text.into_bytes());
        start(
            &test,
            Start::File {
                name,
                bytes,
                is_to_watch: false,
            },
        )
    };
    let [unfinished, finished] =
        [2, 60].map(|seconds| going_right(&test, TRAP, seconds).recording_text().unwrap());

    let saved = Recording::read(unfinished.as_bytes()).unwrap();
    assert_eq!(state_of(&open(unfinished).unwrap()), *saved.game());
    assert!(matches!(
        open(finished).unwrap().screen(),
        Screen::Replay(_)
    ));
    assert!(error_of(open("{}".to_owned())).starts_with("given.json: it is damaged"));
}

#[test]
fn a_slow_load_opens_by_itself() {
    let test = TestPlatform::default();
    going_right(&test, CORNER, 3).close().unwrap();
    test.worker.loads_slowly.set(true);

    let mut session = start(&test, Start::Load("autosave".to_owned())).unwrap();
    assert!(matches!(session.screen(), Screen::Loading(_)));
    test.worker.finish();
    wait(&mut session, 1);
    assert_eq!(state_of(&session).score(), 30);
}

#[test]
fn levels_are_named_as_on_the_command_line() {
    let test = TestPlatform::default();
    test.storage.put("levels/mine.lay", CORNER);
    let titles = |start_with: Start| {
        let game = state_of(&start(&test, start_with).unwrap());
        Vec::from_iter(
            game.playlist()
                .levels()
                .map(|level| level.title().to_owned()),
        )
    };

    assert_eq!(
        titles(on_levels(&["wine-cellar", "mine"])),
        ["Wine Cellar", ""]
    );
    let from_the_last = NewGame {
        first: Some("clock-tower".to_owned()),
        ..NewGame::default()
    };
    assert_eq!(
        titles(Start::New(from_the_last))[..2],
        ["Clock Tower", "Front Parlour"]
    );
    assert!(error_of(start(&test, on_levels(&["attic"]))).contains("no level called"));
}
