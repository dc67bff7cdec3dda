//! A navigator in its maze, as plain data.

use parlour_core::{Direction, Point, Size};
use parlour_navigate::{Outcome, Run};
use serde::Serialize;
use tsify::Tsify;

/// How many of the latest moves are drawn as a tail behind the navigator.
const TAIL_MOVES: usize = 14;

/// The board alone, which is also shown for a bot and on the home page.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NavigateScene {
    size: Size,
    /// A character for each tile, row by row: `#` is a wall, `o` has been visited, and `.` has not.
    tiles: String,
    start: Point,
    target: Point,
    /// The latest tiles that the navigator has stood on. The first is where it stands now.
    tail: Vec<Point>,
    moves: usize,
    illegal_moves: usize,
    /// The way to the wall that it has just run into.
    bump: Option<Direction>,
    has_arrived: bool,
}

impl NavigateScene {
    pub fn of(run: &Run) -> Self {
        let (course, maze) = (run.course(), run.course().maze());
        let character = |tile: Point| match maze.is_wall(tile) {
            true => '#',
            false if run.trail().get(tile) => 'o',
            false => '.',
        };

        let mut latest = run.moves().iter().rev().take(TAIL_MOVES);
        let before = |&tile: &Point| maze.step(tile, latest.next()?.opposite());
        Self {
            size: maze.size(),
            tiles: maze.size().points().map(character).collect(),
            start: course.start(),
            target: course.target(),
            tail: std::iter::successors(Some(run.position()), before).collect(),
            moves: run.moves().len(),
            illegal_moves: run.illegal_moves(),
            bump: run.bump(),
            has_arrived: run.outcome() == Some(Outcome::Reached),
        }
    }
}
