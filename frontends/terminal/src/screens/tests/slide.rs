//! Slide, with the solver's help and without.

use std::fs;

use parlour_core::Size;
use parlour_play::slide::{Look, SlideGame, Start};
use parlour_slide::{Game, Goal, Picture, Shuffle, Solver};

use super::TestWindow;
use crate::screens::SlideScreen;
use crate::ui::{Button, Input, Key};

fn sliding(start: Start) -> TestWindow {
    let look = Look {
        picture: Some(Picture::Balloon),
        has_numbers: true,
        ..Look::default()
    };
    TestWindow::new(|folders| {
        SlideScreen::new(
            SlideGame::new(&folders.platform(), start, look).unwrap(),
            None,
        )
    })
}

fn from_board(board: &str) -> TestWindow {
    sliding(Start::Board(board.parse().unwrap()))
}

fn shuffled(side: usize, shuffle: Shuffle, seed: u64) -> TestWindow {
    let size = Size::new(side, side);
    sliding(Start::Shuffled {
        size,
        shuffle,
        seed,
    })
}

/// Solves the game that [`shuffled`] makes of `seed`, at a move a second.
fn solve_by_hand(window: &mut TestWindow, seed: u64) -> usize {
    let size = Size::new(3, 3);
    let game = Game::shuffled(Picture::Balloon.paint(size), Shuffle::Uniform, seed).unwrap();
    let solution = Solver::new(size)
        .unwrap()
        .solve(game.board(), Goal::BlankLast)
        .unwrap();
    for &way in &solution.moves {
        window.wait(1.0).send(Input::Key(Key::Arrow(way)));
    }
    solution.moves.len()
}

#[test]
fn by_key_and_click() {
    let mut window = from_board("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
    insta::assert_snapshot!(window.text());

    let blank_after_a_move = window.place_of(" 11 ");
    window.press("→").shows("Moves 1");
    window
        .send(Input::Click(blank_after_a_move, Button::Left))
        .shows("Moves 0");
    window.press("y").shows("Moves 1").press("u").wait(1.0);
    window.click_on(" 13 ").shows("Moves 0").lacks("Solved");
    window
        .click_on(" 9 ")
        .shows("Moves 3")
        .press("←←←")
        .wait(1.0);

    window
        .click_on(" 12 ")
        .shows("Solved")
        .press("→u")
        .shows("Moves 7");
    window.comes_to_show("Yours 7, fewest possible 1").wait(1.0);
    assert_eq!(window.stack.wake_after(), None);
}

#[test]
fn a_tile_glides_to_its_cell() {
    let mut window = from_board("8 6 7/2 5 4/3 0 1");
    let start = window.place_of(" 3 ").x;
    let midway = window.press("→").wait(0.03).place_of(" 3 ").x;
    let end = window.wait(0.2).place_of(" 3 ").x;
    assert!(start < midway && midway < end, "{start} {midway} {end}");
}

#[test]
fn a_hint_names_the_move_and_the_distance_stays() {
    let mut window = from_board("1 2 3/4 0 6/7 5 8");
    window
        .lacks("to go")
        .press("h")
        .comes_to_show("2 moves to go");
    insta::assert_snapshot!(window.text());

    window.press("↑").shows("1 move to go").lacks("Hint:");
    window.press("→").comes_to_show("  2 moves to go");
    window.click_on("Hint").shows("slide 7 left");
}

#[test]
fn the_clock_starts_on_the_first_move_and_a_record_is_kept() {
    let mut window = shuffled(3, Shuffle::Uniform, 4);
    window.wait(30.0).shows("Time 0:00").shows("No record yet");
    assert_eq!(window.stack.wake_after(), None);

    let moves = solve_by_hand(&mut window, 4);
    window.wait(30.0).comes_to_show("fewest possible");
    insta::assert_snapshot!(window.text());

    window.press("r").shows(&format!("Best {moves} moves"));
    window.press("m").shows("classic").shows("No record yet");
    window
        .press("m+")
        .shows("4x4, uniform")
        .shows("No record yet");
}

#[test]
fn the_buttons_rewind_and_solve() {
    let mut window = shuffled(3, Shuffle::Classic, 1);
    window.shows("Scrambling").wait(3.0).lacks("Scrambling");
    window.click_on("Rewind").shows("Rewinding");
    window.wait(5.0).shows("Back at the start");

    let mut window = shuffled(3, Shuffle::Uniform, 4);
    window.click_on("Solve").comes_to_show("Solving").wait(9.0);
    window.shows("Solved").shows("A helped game sets none");
}

#[test]
fn a_failed_save_is_shown_at_once_and_reported_again_on_leaving() {
    let mut window = shuffled(3, Shuffle::Uniform, 4);
    // This file stands where the records' folder should be.
    fs::write(window.home.path().join("slide"), "").unwrap();

    solve_by_hand(&mut window, 4);
    window
        .shows("not in the records yet")
        .press(" ")
        .shows("Solved");
    let error = window.press("q").stack.close().unwrap_err().to_string();
    assert!(error.starts_with("the records lack your 3x3"), "{error}");
}

#[test]
fn every_number_of_the_largest_board_is_in_sight_in_the_smallest_window() {
    let mut window = shuffled(16, Shuffle::Uniform, 1);
    insta::assert_snapshot!(window.press("c").text());
}

#[test]
fn a_speed_solve_is_made_with_the_mouse_and_then_listed_and_replayed() {
    let mut window = shuffled(3, Shuffle::Uniform, 4);
    solve_by_hand(&mut window, 4);
    window.press("t").shows("3x3, uniform shuffle, 1 game");
    window.press("⏎").comes_to_show("lost ground");
    window
        .press("qe")
        .shows("solves.csv")
        .press("qf")
        .shows("Your first move starts");

    let blank = window.place_of("◆");
    let beside = if window.place_of("Moves").x - blank.x < 25 {
        -16
    } else {
        16
    };
    window.send(Input::Hover(blank)).shows("Your first move");
    window
        .send(Input::Hover(blank.moved(beside, 0)))
        .press(" ")
        .shows("Once more");
}

#[test]
fn a_replay_marks_the_move_that_lost_ground() {
    let mut window = from_board("1 2 3/4 0 6/7 5 8");
    window.press("↑→←←v").comes_to_show("2 would have done");
    insta::assert_snapshot!(window.press("↓").text());
}
