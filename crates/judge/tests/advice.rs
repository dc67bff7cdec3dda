//! What a student is told about a bot that is late, or does not link, and whose time is counted.

#![cfg(all(unix, feature = "processes"))]

use std::fs;
use std::time::Duration;

use parlour_core::Size;
use parlour_judge::referee::{MouseReferee, NavigateReferee};
use parlour_judge::{
    Bot, Build, Game, Language, Limits, Match, Outcome, Progress, Referee, Verdict, command_line,
    starter,
};
use parlour_maze::mouse::{Finish, Mouse, contest_maze};
use parlour_navigate::Course;

fn start<R: Referee>(referee: R, script: &str, turn_ms: u64) -> Match<R> {
    let bot: Bot = command_line(["sh", "-c", script]).parse().unwrap();
    let limits = Limits::turn(Duration::from_millis(turn_ms));
    Match::start(referee, &bot, 1, limits).unwrap()
}

fn navigate() -> NavigateReferee {
    NavigateReferee::new(Course::new(1, Size::new(7, 7)).unwrap())
}

fn mouse() -> MouseReferee {
    let maze = contest_maze(Size::new(4, 4), 1).unwrap();
    MouseReferee::new(Mouse::new(maze, Finish::Centre).unwrap())
}

#[track_caller]
fn assert_blames_a_loop(outcome: &Outcome) {
    let detail = outcome.detail.to_lowercase();
    assert!(
        detail.contains("endless loop") && !detail.contains("flush"),
        "{detail}"
    );
}

#[cfg(target_os = "linux")]
#[test]
fn an_endless_loop_is_not_told_to_flush_even_in_a_child() {
    let script = "(while :; do :; done) & wait";
    assert_blames_a_loop(&start(navigate(), script, 1).finish());
    assert_blames_a_loop(&start(mouse(), script, 1).finish());
}

#[test]
fn a_mouse_that_asks_for_ever_is_not_told_to_flush() {
    let script = "echo turnLeft; while read reply; do echo wallFront; done";
    assert_blames_a_loop(&start(mouse(), script, 1000).finish());
}

#[test]
fn a_slow_judge_does_not_make_a_mouse_late() {
    // One write holds it all, so that the mouse's part is done before the judge dawdles.
    let lines = format!("turnLeft\\n{}turnLeft\\n", "clearAllText\\n".repeat(20));
    let mut game = start(mouse(), &format!("printf '{lines}'; sleep 600"), 10);
    assert_eq!(game.step(Duration::MAX), Progress::Moved);

    while game.step(Duration::ZERO) == Progress::Waiting {
        std::thread::sleep(Duration::from_millis(2));
    }
    assert_eq!(game.referee().mouse().tally().total.turns, 2);
}

/// Builds the C++ starter of `game` together with one more file.
fn build_with(game: Game, source: &str) -> Build {
    let folder = tempfile::tempdir().unwrap();
    for file in starter(game, Language::Cpp) {
        fs::write(folder.path().join(file.name), file.text).unwrap();
    }
    fs::write(folder.path().join("more.cpp"), source).unwrap();

    let command = format!("{} more.cpp", Language::Cpp.build_command().unwrap());
    Build::run(&command, folder.path(), Duration::MAX)
}

#[test]
#[ignore = "needs g++; .ci/run runs it"]
fn two_files_can_include_each_header() {
    for (game, header) in [
        (Game::Navigate, "maze2.h"),
        (Game::Mouse, "mms.h"),
        (Game::Pacman, "parlour.h"),
    ] {
        let build = build_with(game, &format!("#include \"{header}\"\n"));
        assert_eq!(build, Build::default());
    }
}

#[test]
#[ignore = "needs g++; .ci/run runs it"]
fn a_link_error_names_what_is_missing() {
    let build = build_with(Game::Mouse, "int Absent(); int value = Absent();\n");
    let failure = build.failure.unwrap();
    assert_eq!(failure.verdict, Verdict::Crashed);
    assert!(failure.detail.contains("Absent"), "{failure:?}");
}
