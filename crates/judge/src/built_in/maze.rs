use parlour_core::{BitGrid, Direction, Point, Rng, Size};
use parlour_maze::{Maze, solve};

use super::one_turn::MAX_RANDOM_MOVES;
use crate::protocol::{MazeStart, point};

/// Returns moves as letters, such as `RRD`. They are a random walk if there is an `rng`, and
/// otherwise a shortest route.
pub(super) fn plan(
    MazeStart { rows, start, goal }: &MazeStart,
    rng: Option<&mut Rng>,
) -> Option<String> {
    let size = Size::new(rows.iter().map(String::len).max()?, rows.len());
    let is_wall = |tile: Point| rows[tile.y].as_bytes().get(tile.x) == Some(&b'@');
    let maze = Maze::new(BitGrid::from_fn(size, is_wall)).ok()?;
    let (start, goal) = (point(*start), point(*goal));

    match rng {
        Some(rng) => wander(&maze, start, goal, rng),
        None => Some(solve(&maze, start, &[goal]).ok()??.letters()),
    }
}

fn wander(maze: &Maze, mut at: Point, goal: Point, rng: &mut Rng) -> Option<String> {
    let mut letters = String::new();
    while at != goal && letters.len() < MAX_RANDOM_MOVES {
        let steps: Vec<(Direction, Point)> = Direction::ALL
            .into_iter()
            .filter_map(|way| Some((way, maze.step(at, way)?)))
            .collect();
        let &(way, next) = rng.choose(&steps)?;
        letters.push(way.letter());
        at = next;
    }
    Some(letters)
}
