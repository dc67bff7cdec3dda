//! Maze, its watch and Navigate, each played to its end.

use parlour_core::{Direction, Size};
use parlour_maze::{Algorithm, Solver, Walk, generate};
use parlour_play::maze::walk::MazeWalk;
use parlour_play::maze::watch::{MazeWatch, Subject};
use parlour_play::navigate::NavigateGame;

use super::TestWindow;
use crate::screens::{MazeScreen, NavigateScreen, WatchScreen};
use crate::seed;
use crate::ui::{Input, Key};

fn navigating(number: u64) -> TestWindow {
    TestWindow::new(|_| NavigateScreen::new(NavigateGame::numbered(number).unwrap()))
}

#[test]
fn maze_with_a_detour() {
    let maze = "@@@@@@@\n@S  @ @\n@ @ @ @\n@ @  G@\n@@@@@@@"
        .parse()
        .unwrap();
    let mut window = TestWindow::new(|_| {
        MazeScreen::new(MazeWalk::named(
            seed::source(),
            "small.txt".to_owned(),
            Walk::new(maze).unwrap(),
        ))
    });

    window
        .wait(9.0)
        .press("↓↓↓↑↑")
        .wait(61.5)
        .press("D")
        .wait(9.0);
    insta::assert_snapshot!(window.text());
    assert_eq!(window.stack.wake_after(), None);
    window.press("r").shows("Steps 0    Time 0:00");
}

#[test]
fn the_walker_stays_in_sight_in_a_large_maze() {
    let cells = Size::new(50, 20);
    let route = Walk::new(generate(cells, 1).unwrap())
        .unwrap()
        .shortest()
        .clone();
    let mut window =
        TestWindow::new(|_| MazeScreen::new(MazeWalk::fresh(seed::source(), cells, 1).unwrap()));

    window.shows("▼");
    for &way in route.moves() {
        window.send(Input::Key(Key::Arrow(way))).shows("●");
    }
    window.shows("the shortest way there is");
}

#[test]
fn fog_lifts_as_one_walks_and_a_hint_shows_through_it() {
    let mut window = TestWindow::new(|_| {
        MazeScreen::new(
            MazeWalk::fresh(seed::source(), Size::new(9, 4), 1)
                .unwrap()
                .foggy(true),
        )
    });
    insta::assert_snapshot!(window.press("SDi").text());
    window.press("f").lacks("░").press("r").lacks("Hints");
}

fn watching(algorithm: Algorithm, solver: Solver) -> TestWindow {
    let subject = Subject::Made {
        cells: Size::new(12, 5),
        algorithm,
        braid: 0.0,
        seed: 1,
    };
    TestWindow::new(|_| WatchScreen::new(MazeWatch::new(seed::source(), subject, solver).unwrap()))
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
fn a_step_back_undoes_a_step_on() {
    let mut window = watching(Algorithm::Division, Solver::DeadEndFilling);
    window.press(" ");
    while !window.text().contains("Found") {
        let before = window.text();
        assert_ne!(window.press("→").text(), before);
        assert_eq!(window.press("←").text(), before);
        window.press("→→→→→→→");
    }
    window
        .press("s")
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
fn the_navigator_can_be_paused_stepped_hurried_and_replaced() {
    let mut window = navigating(7);
    window
        .press(" ")
        .wait(1.0)
        .shows("Paused")
        .press("ss")
        .shows("Moves 2");
    window.press("+ ").wait(0.5).shows("Moves 22");
    window.press("b").shows("Navigator random").shows("Moves 0");
    window
        .press("n")
        .shows("Maze 8")
        .press("m123⏎")
        .shows("Maze 123");
    window
        .press("mx⏎")
        .shows("not a whole number")
        .press("⎋")
        .shows("Maze 123");
}

#[test]
fn steering_by_hand_keeps_the_rules() {
    let mut window = navigating(7);
    window
        .press("←")
        .shows("cannot move left")
        .wait(1.0)
        .shows("Moves 0");
    window.press("↓").shows("Illegal 1").shows("╳");
    window
        .send(Input::Key(Key::Arrow(Direction::Up)))
        .shows("Moves 1");
}
