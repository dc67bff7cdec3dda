//! Slide, with the solver's help and without.

use std::time::Duration;
use std::{fs, thread};

use parlour_core::{Direction, Size};
use parlour_play::slide::{Look, SlideGame, Start};
use parlour_slide::{Game, Goal, Picture, Shuffle, Solver};

use super::Rig;
use crate::screens::SlideScreen;
use crate::ui::{Button, Input, Key};

/// It is 31 moves from the goal, as far as any 3x3 board.
const HARDEST: &str = "8 6 7/2 5 4/3 0 1";

fn sliding(start: Start) -> Rig {
    let look = Look {
        has_photo: false,
        picture: Some(Picture::Balloon),
        has_numbers: true,
    };
    Rig::new(|folders| {
        SlideScreen::new(
            SlideGame::new(&folders.platform(), start, look).unwrap(),
            None,
        )
    })
}

fn from_board(board: &str) -> Rig {
    sliding(Start::Board(board.parse().unwrap()))
}

fn shuffled(side: usize, shuffle: Shuffle, seed: u64) -> Rig {
    let size = Size::new(side, side);
    sliding(Start::Shuffled {
        size,
        shuffle,
        seed,
    })
}

/// Solves the game that [`shuffled`] makes of `seed`, at a move a second.
fn solve_by_hand(rig: &mut Rig, seed: u64) -> usize {
    let size = Size::new(3, 3);
    let game = Game::shuffled(Picture::Balloon.paint(size), Shuffle::Uniform, seed).unwrap();
    let solution = Solver::new(size)
        .unwrap()
        .solve(game.board(), Goal::BlankLast)
        .unwrap();
    for &way in &solution.moves {
        rig.wait(1.0).send(Input::Key(Key::Arrow(way)));
    }
    solution.moves.len()
}

#[test]
fn by_key_and_click() {
    let mut rig = from_board("1 2 3 4/5 6 7 8/9 10 11 0/13 14 15 12");
    insta::assert_snapshot!(rig.text());

    let blank_after_a_move = rig.place_of(" 11 ");
    rig.press("→").shows("Moves 1");
    rig.send(Input::Click(blank_after_a_move, Button::Left))
        .shows("Moves 0");
    rig.press("y").shows("Moves 1").press("u").wait(1.0);
    rig.click_on(" 13 ").shows("Moves 0").lacks("Solved");
    rig.click_on(" 9 ").shows("Moves 3").press("←←←").wait(1.0);

    rig.click_on(" 12 ")
        .shows("Solved")
        .press("→u")
        .shows("Moves 7");
    rig.comes_to_show("Yours 7, fewest possible 1").wait(1.0);
    assert_eq!(rig.stack.wake_after(), None);
}

#[test]
fn a_tile_glides_to_its_cell() {
    let mut rig = from_board(HARDEST);
    let start = rig.place_of(" 3 ").x;
    let midway = rig.press("→").wait(0.03).place_of(" 3 ").x;
    let end = rig.wait(0.2).place_of(" 3 ").x;
    assert!(start < midway && midway < end, "{start} {midway} {end}");
}

#[test]
fn the_rewind_button_undoes_a_long_game_in_seconds() {
    let mut rig = shuffled(4, Shuffle::Classic, 1);
    rig.shows("Scrambling").wait(3.0).lacks("Scrambling");

    for way in [Direction::Left, Direction::Right].repeat(700) {
        rig.stack.handle(Input::Key(Key::Arrow(way)));
    }
    rig.shows("Moves 1400")
        .click_on("Rewind")
        .wait(1.0)
        .shows("Rewinding");
    rig.wait(4.2).shows("Back at the start").shows("Moves 0");
}

#[test]
fn a_hint_names_the_move_and_the_distance_stays() {
    let mut rig = from_board("1 2 3/4 0 6/7 5 8");
    rig.lacks("to go").press("h").comes_to_show("2 moves to go");
    insta::assert_snapshot!(rig.text());

    rig.press("↑").shows("1 move to go").lacks("Hint:");
    rig.press("→").comes_to_show("  2 moves to go");
    rig.click_on("Hint").shows("slide 7 left");
}

#[test]
fn a_hint_comes_while_the_player_keeps_moving() {
    for side in [3, 6] {
        let mut rig = shuffled(side, Shuffle::Uniform, 2);
        rig.press("h");
        let has_come = "←↑→↓".chars().cycle().take(20_000).any(|key| {
            thread::sleep(Duration::from_millis(2));
            rig.press(&key.to_string())
                .wait(0.02)
                .text()
                .contains("Hint:")
        });
        assert!(has_come);
    }
}

#[test]
fn the_solver_plays_the_fewest_moves_and_stops_at_a_key() {
    let mut rig = from_board(HARDEST);
    rig.press("s").comes_to_show("Solving").wait(1.0).press("u");
    let stopped = rig.wait(0.2).text();
    assert!(stopped.contains("Moves 5") && rig.wait(9.0).text().contains("Moves 5"));

    rig.click_on("Solve").comes_to_show("Solving").wait(9.0);
    rig.shows("Solved")
        .comes_to_show("Took 31, fewest possible 31");
}

#[test]
fn a_large_board_is_solved_too_and_sets_no_record() {
    let mut rig = shuffled(7, Shuffle::Classic, 3);
    rig.press("s").wait(3.0).comes_to_show("Solving").wait(16.0);
    rig.shows("Solved").shows("A helped game sets none");
    assert_eq!(rig.data().slide_records().read().unwrap(), []);
}

#[test]
fn the_clock_starts_on_the_first_move_and_a_record_is_kept() {
    let mut rig = shuffled(3, Shuffle::Uniform, 4);
    rig.wait(30.0).shows("Time 0:00").shows("No record yet");
    assert_eq!(rig.stack.wake_after(), None);

    let moves = solve_by_hand(&mut rig, 4);
    rig.wait(30.0).comes_to_show("fewest possible");
    insta::assert_snapshot!(rig.text());

    let record = rig
        .data()
        .slide_records()
        .find(Size::new(3, 3), Shuffle::Uniform);
    let record = record.unwrap().unwrap();
    assert_eq!(
        (record.best_moves, record.best_time().as_secs()),
        (moves, moves as u64 - 1)
    );
    rig.press("r").shows(&format!("Best {moves} moves"));
    rig.press("m").shows("classic").shows("No record yet");
    rig.press("m+").shows("4x4, uniform").shows("No record yet");
}

#[test]
fn a_hint_or_a_rewind_forfeits_the_record() {
    for help in ["h", "←→↑↓b"] {
        let mut rig = shuffled(3, Shuffle::Uniform, 4);
        rig.press(help).wait(2.0);
        solve_by_hand(&mut rig, 4);
        rig.shows("Solved").shows("A helped game sets none");
        assert_eq!(rig.data().slide_records().read().unwrap(), []);
    }
}

#[test]
fn a_result_waits_for_records_that_cannot_be_written() {
    // The first is a file where the folder should be, and the second a damaged store.
    for obstacle in ["slide", "slide/records.json"] {
        let mut rig = shuffled(3, Shuffle::Uniform, 4);
        let obstacle = rig.home.path().join(obstacle);
        fs::create_dir_all(obstacle.parent().unwrap()).unwrap();
        fs::write(&obstacle, "{ damaged").unwrap();

        let moves = solve_by_hand(&mut rig, 4);
        rig.shows("not in the records yet")
            .press(" ")
            .shows("Solved")
            .press("r");
        assert_eq!(fs::read_to_string(&obstacle).unwrap(), "{ damaged");

        fs::remove_file(obstacle).unwrap();
        rig.stack.close().unwrap();
        let records = rig.data().slide_records().read().unwrap();
        assert_eq!((records[0].games, records[0].best_moves), (1, moves));
    }
}

#[test]
fn a_result_that_can_never_be_written_is_spelled_out_on_leaving() {
    let mut rig = shuffled(3, Shuffle::Uniform, 4);
    fs::write(rig.home.path().join("slide"), "").unwrap();

    let moves = solve_by_hand(&mut rig, 4);
    assert_eq!(
        rig.stack.close().unwrap_err().to_string(),
        format!(
            "the records lack your 3x3 uniform game of {moves} moves in 0:{}.00",
            moves - 1
        )
    );
}

#[test]
fn a_seed_keeps_its_picture() {
    for (seed, name) in (4..).zip(["Balloon", "Sunset", "Planet", "Lighthouse"]) {
        let start = Start::Shuffled {
            size: Size::new(2, 2),
            shuffle: Shuffle::Classic,
            seed,
        };
        Rig::new(|folders| {
            SlideScreen::new(
                SlideGame::new(&folders.platform(), start, Look::default()).unwrap(),
                None,
            )
        })
        .shows(name);
    }
}
