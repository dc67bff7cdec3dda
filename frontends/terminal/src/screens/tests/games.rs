//! Maze, its watch and Navigate, each played to its end.

use parlour_core::{Direction, Size};
use parlour_maze::{Algorithm, Solver, Walk, generate};
use parlour_play::maze::walk::MazeWalk;
use parlour_play::maze::watch::{MazeWatch, Subject};
use parlour_play::navigate::NavigateGame;

use super::Rig;
use crate::screens::{MazeScreen, NavigateScreen, WatchScreen};
use crate::seed;
use crate::ui::{Input, Key};

fn navigating(number: u64) -> Rig {
    Rig::new(|_| NavigateScreen::new(NavigateGame::numbered(number).unwrap()))
}

#[test]
fn maze_with_a_detour() {
    let maze = "@@@@@@@\n@S  @ @\n@ @ @ @\n@ @  G@\n@@@@@@@"
        .parse()
        .unwrap();
    let mut rig = Rig::new(|_| {
        MazeScreen::new(MazeWalk::named(
            seed::source(),
            "small.txt".to_owned(),
            Walk::new(maze).unwrap(),
        ))
    });

    rig.wait(9.0).press("↓↓↓↑↑").wait(61.5).press("D").wait(9.0);
    insta::assert_snapshot!(rig.text());
    assert_eq!(rig.stack.wake_after(), None);
    rig.press("r").shows("Steps 0    Time 0:00");
}

#[test]
fn the_walker_stays_in_sight_in_a_large_maze() {
    let cells = Size::new(50, 20);
    let route = Walk::new(generate(cells, 1).unwrap())
        .unwrap()
        .shortest()
        .clone();
    let mut rig = Rig::new(|_| MazeScreen::new(MazeWalk::fresh(seed::source(), cells, 1).unwrap()));

    rig.shows("▼");
    for &way in route.moves() {
        rig.send(Input::Key(Key::Arrow(way))).shows("●");
    }
    rig.shows("the shortest way there is");
}

#[test]
fn fog_lifts_as_one_walks_and_a_hint_shows_through_it() {
    let mut rig = Rig::new(|_| {
        MazeScreen::new(
            MazeWalk::fresh(seed::source(), Size::new(9, 4), 1)
                .unwrap()
                .foggy(true),
        )
    });
    insta::assert_snapshot!(rig.press("SDi").text());
    rig.press("f").lacks("░").press("r").lacks("Hints");
}

fn watching(algorithm: Algorithm, solver: Solver) -> Rig {
    let subject = Subject::Made {
        cells: Size::new(12, 5),
        algorithm,
        braid: 0.0,
        seed: 1,
    };
    Rig::new(|_| WatchScreen::new(MazeWatch::new(seed::source(), subject, solver).unwrap()))
}

#[test]
fn watching_with_the_heat_map() {
    insta::assert_snapshot!(
        watching(Algorithm::Wilson, Solver::AStar)
            .press("⏎h")
            .text()
    );
}

#[test]
fn every_maker_and_solver_is_watched_to_the_end() {
    for (&algorithm, &solver) in Algorithm::ALL.iter().zip(Solver::ALL.iter().cycle()) {
        let mut rig = watching(algorithm, solver);
        rig.shows("Making")
            .wait(21.0)
            .shows("Found a route")
            .shows("◆");
        assert_eq!(rig.stack.wake_after(), None);
    }
}

#[test]
fn a_step_back_undoes_a_step_on() {
    let mut rig = watching(Algorithm::Division, Solver::DeadEndFilling);
    rig.press(" ");
    while !rig.text().contains("Found") {
        let before = rig.text();
        assert_ne!(rig.press("→").text(), before);
        assert_eq!(rig.press("←").text(), before);
        rig.press("→→→→→→→");
    }
    rig.press("s")
        .shows("breadth-first")
        .shows("[]")
        .press("a")
        .shows("backtracker")
        .shows("Step 0 ");
}

#[test]
fn navigate_under_way() {
    insta::assert_snapshot!(navigating(7).wait(2.0).text());
}

#[test]
fn sweep_reaches_the_target_within_half_a_minute() {
    for number in 0..200 {
        navigating(number)
            .lacks("Reached")
            .wait(29.0)
            .shows("Reached");
    }
}

#[test]
fn the_navigator_can_be_paused_stepped_hurried_and_replaced() {
    let mut rig = navigating(7);
    rig.press(" ")
        .wait(1.0)
        .shows("Paused")
        .press("ss")
        .shows("Moves 2");
    rig.press("+ ").wait(0.5).shows("Moves 22");
    rig.press("b").shows("Navigator random").shows("Moves 0");
    rig.press("n")
        .shows("Maze 8")
        .press("m123⏎")
        .shows("Maze 123");
    rig.press("mx⏎")
        .shows("not a whole number")
        .press("⎋")
        .shows("Maze 123");
}

#[test]
fn steering_by_hand_keeps_the_rules() {
    let mut rig = navigating(7);
    rig.press("←")
        .shows("cannot move left")
        .wait(1.0)
        .shows("Moves 0");
    rig.press("↓").shows("Illegal 1").shows("╳");
    rig.send(Input::Key(Key::Arrow(Direction::Up)))
        .shows("Moves 1");
}
