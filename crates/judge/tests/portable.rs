//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use std::time::Duration;

use parlour_core::Size;
use parlour_judge::referee::{
    MazeReferee, MouseReferee, NavigateReferee, PacmanReferee, SlideReferee,
};
use parlour_judge::{Bot, Limits, Match, Referee};
use parlour_maze::Generator;
use parlour_maze::mouse::{Finish, Mouse, contest_maze};
use parlour_navigate::Course;
use parlour_pacman::{Difficulty, Game, Playlist};

fn score(referee: impl Referee, bot: &str, seed: u64) -> f64 {
    let game = Match::start(referee, &Bot::built_in(bot), seed, Limits::default());
    game.unwrap().finish().score.unwrap()
}

fn contest(cells: Size, seed: u64) -> MouseReferee {
    let maze = contest_maze(cells, seed).unwrap();
    MouseReferee::new(Mouse::new(maze, Finish::Centre).unwrap())
}

#[test]
fn a_seed_gives_each_random_bot_the_same_game_for_good() {
    let course = Course::new(7, Size::new(7, 7)).unwrap();
    let maze = Generator::new(Size::new(4, 4), 7).generate().unwrap();
    let board = "0 1 2/4 5 3".parse().unwrap();
    let pacman = Game::new(&Playlist::built_in(), Difficulty::Normal, 7);

    let scores = [
        score(NavigateReferee::new(course), "random", 7),
        score(MazeReferee::new(maze).unwrap(), "random", 7),
        score(SlideReferee::new(board).unwrap(), "random", 7),
        score(PacmanReferee::new(pacman), "random", 7),
        score(contest(Size::new(6, 6), 7), "random", 7),
    ];
    assert_eq!(scores, [42.0, 50.0, 99.0, 1190.0, 106.1]);
}

#[test]
fn the_best_mouse_keeps_its_scores() {
    let scores = [1, 2, 3].map(|seed| score(contest(Size::new(16, 16), seed), "best", seed));
    assert_eq!(scores, [80.35, 117.15, 172.4]);
}

/// These two bots think on a thread where they can, and must do without one in WebAssembly.
#[test]
fn the_best_bots_of_maze_and_slide_take_the_fewest_moves() {
    let maze = MazeReferee::new("@@@@@\n@S@G@\n@   @\n@@@@@".parse().unwrap());
    let slide = SlideReferee::new("1 2 3/4 0 6/7 5 8".parse().unwrap());

    assert_eq!(score(maze.unwrap(), "best", 1), 4.0);
    assert_eq!(score(slide.unwrap(), "best", 1), 2.0);
}

/// A screen plays in this way, which must need no clock in WebAssembly.
#[test]
fn the_best_pacman_keeps_its_score_when_played_a_few_steps_at_a_time() {
    let referee = PacmanReferee::new(Game::new(&Playlist::built_in(), Difficulty::Normal, 1));
    let mut game = Match::start(referee, &Bot::built_in("best"), 1, Limits::default()).unwrap();
    while game.outcome().is_none() {
        game.take_steps(100, Duration::from_millis(5));
    }
    assert_eq!(game.referee().score(), 3780.0);
}
