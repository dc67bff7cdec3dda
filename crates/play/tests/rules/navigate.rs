//! Watching a navigator, and steering by hand.

use parlour_core::Direction::{Down, Left, Up};
use parlour_navigate::Outcome;
use parlour_play::bots;
use parlour_play::navigate::{Command, NavigateGame};

use crate::error_of;
use crate::time::Wait;

fn moves(game: &NavigateGame) -> usize {
    game.view().run.moves().len()
}

fn message(game: &NavigateGame) -> String {
    game.view().message.unwrap().text
}

#[test]
fn sweep_reaches_the_target_within_half_a_minute() {
    for number in 0..200 {
        let mut game = NavigateGame::numbered(number).unwrap();
        game.wait(29.0);
        assert_eq!(game.view().run.outcome(), Some(Outcome::Reached));
    }
}

#[test]
fn another_navigator_starts_the_same_maze_again() {
    let mut game = NavigateGame::numbered(7).unwrap();
    game.wait(1.0);
    game.apply(Command::NextBot).unwrap();

    let watch = game.view().watch;
    assert_eq!((watch.bot.to_string().as_str(), watch.seed), ("random", 7));
    assert_eq!(moves(&game), 0);
}

#[test]
fn the_game_is_held_while_a_number_is_typed() {
    let mut game = NavigateGame::numbered(7).unwrap();
    game.apply(Command::AskNumber).unwrap();
    game.wait(1.0);
    assert_eq!(moves(&game), 0);

    assert_eq!(
        error_of(game.answer_number(Some("x"))),
        "`x` is not a whole number"
    );
    assert_eq!(game.view().watch.seed, 7);
    for typed in [" 123", ""] {
        game.wait(1.0);
        game.answer_number(Some(typed)).unwrap();
        assert_eq!((game.view().watch.seed, moves(&game)), (123, 0));
    }
}

#[test]
fn steering_by_hand_keeps_the_rules_until_it_is_handed_back() {
    let mut game = NavigateGame::numbered(7).unwrap();
    game.apply(Command::Steer(Left)).unwrap();
    game.wait(1.0);
    assert_eq!(message(&game), "A navigator cannot move left.");

    game.apply(Command::Steer(Down)).unwrap();
    assert_eq!(message(&game), "Illegal move: that is a wall.");
    game.apply(Command::Steer(Up)).unwrap();
    assert_eq!((moves(&game), game.view().run.illegal_moves()), (1, 1));

    game.apply(Command::Playback(bots::Command::Pause)).unwrap();
    game.wait(1.0);
    assert_eq!(moves(&game), 21);
}

#[test]
fn steering_after_the_bot_has_finished_starts_the_maze_again() {
    let mut game = NavigateGame::numbered(7).unwrap();
    game.wait(29.0);
    game.apply(Command::Steer(Up)).unwrap();
    assert_eq!((moves(&game), game.view().run.outcome()), (1, None));
}

#[test]
fn a_bookmark_brings_back_the_moves_of_the_bot_and_of_the_player() {
    let mut game = NavigateGame::numbered(7).unwrap();
    game.wait(1.0);
    for way in [Up, Down, Down] {
        game.apply(Command::Steer(way)).unwrap();
    }

    let mut again = NavigateGame::numbered(7).unwrap();
    again.return_to(game.bookmark());
    again.wait(1.0);
    assert_eq!(again.view().run.moves(), game.view().run.moves());
    assert!(again.view().is_by_hand);
}

#[test]
fn a_turn_shows_what_was_sensed_before_its_move() {
    let mut game = NavigateGame::numbered(7).unwrap();
    let (at_start, way) = (game.view().turn(), game.view().open_ways()[0]);
    assert_eq!(at_start.choice, None);
    assert!(at_start.senses.contains(&(way.name(), true)));

    game.apply(Command::Steer(way)).unwrap();
    let turn = game.view().turn();
    assert_eq!(
        (turn.senses, turn.choice),
        (at_start.senses, Some(way.name()))
    );
}
