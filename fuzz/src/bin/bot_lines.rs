//! Fuzzes the lines that a bot may answer with in the four games that take turns.

#![no_main]

use parlour_judge::fuzzing::hear_lines;
use parlour_judge::referee::{MazeReferee, NavigateReferee, PacmanReferee, SlideReferee};
use parlour_navigate::Course;
use parlour_pacman::{Difficulty, Game, Playlist};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = String::from_utf8_lossy(bytes);
    let course = Course::new(1, Course::DEFAULT_SIZE).unwrap();
    let maze = "S @\n  G".parse().unwrap();
    let board = "1 2 3/4 0 6/7 5 8".parse().unwrap();
    let game = Game::new(&Playlist::built_in(), Difficulty::Normal, 1);

    hear_lines(NavigateReferee::new(course), text.lines());
    hear_lines(MazeReferee::new(maze).unwrap(), text.lines());
    hear_lines(SlideReferee::new(board).unwrap(), text.lines());
    hear_lines(PacmanReferee::new(game), text.lines());
});
