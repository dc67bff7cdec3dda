//! The best bots, where the maze or the level is too large for them to look at all of it.

use parlour_core::Size;
use parlour_judge::referee::{MouseReferee, PacmanReferee};
use parlour_judge::{Bot, Limits, Match, Referee, Verdict};
use parlour_maze::mouse::{Finish, Mouse, contest_maze};
use parlour_pacman::{Difficulty, Game, Playlist};

fn start<R: Referee>(referee: R) -> Match<R> {
    Match::start(referee, &Bot::built_in("best"), 1, Limits::default()).unwrap()
}

#[test]
fn the_mouse_stops_looking_in_time_to_race() {
    let maze = contest_maze(Size::new(128, 128), 1).unwrap();
    let mut game = start(MouseReferee::new(Mouse::new(maze, Finish::Centre).unwrap()));
    let outcome = game.finish();

    assert!(outcome.detail.ends_with("exited"), "{outcome:?}");
    assert_eq!(
        (outcome.score, game.referee().crashes()),
        (Some(1076.85), 0)
    );
}

#[test]
fn pacman_finds_food_that_is_far_out_of_sight() {
    let row = |inside: &str| format!("%{inside:70}%\n");
    let wall = row(&"%".repeat(70));
    let level = [
        wall.clone(),
        row(&format!("P{:>69}", ".")),
        row("").repeat(60),
        row(&format!(".{:>69}", "G")),
        wall,
    ];
    let playlist = Playlist::new([level.concat().parse().unwrap()]).unwrap();

    let mut game = start(PacmanReferee::new(Game::new(
        &playlist,
        Difficulty::Normal,
        1,
    )));
    assert_eq!(game.finish().verdict, Verdict::Solved);
}
