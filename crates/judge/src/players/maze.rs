use std::collections::VecDeque;

use parlour_core::{BitGrid, Direction, Point, Rng, Size};
use parlour_maze::{Maze, solve};

use super::{Player, RANDOM_MOVES};
use crate::protocol::{self, Bare, Incoming, MazeStart, point};

/// With dice it wanders, and without it takes a shortest route.
pub(super) struct Walker {
    dice: Option<Rng>,
    answer: String,
}

impl Walker {
    pub fn new(dice: Option<Rng>) -> Self {
        Self {
            dice,
            answer: String::new(),
        }
    }

    fn plan(&mut self, MazeStart { rows, start, goal }: &MazeStart) -> Option<String> {
        let size = Size::new(rows.iter().map(String::len).max()?, rows.len());
        let is_wall = |tile: Point| rows[tile.y].as_bytes().get(tile.x) == Some(&b'@');
        let maze = Maze::new(BitGrid::from_fn(size, is_wall)).ok()?;
        let (mut at, goal) = (point(*start), point(*goal));

        let Some(dice) = &mut self.dice else {
            return Some(solve(&maze, at, &[goal]).ok()??.letters());
        };
        let mut letters = String::new();
        while at != goal && letters.len() < RANDOM_MOVES {
            let step = |way| Some((way, maze.step(at, way)?));
            let &(way, next) =
                dice.choose(&Vec::from_iter(Direction::ALL.into_iter().filter_map(step)))?;
            letters.push(way.letter());
            at = next;
        }
        Some(letters)
    }
}

impl Player for Walker {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        match protocol::read::<_, Bare>(line) {
            Some(Incoming::Start(start)) => self.answer = self.plan(&start).unwrap_or_default(),
            Some(Incoming::Turn(_)) => say.push_back(std::mem::take(&mut self.answer)),
            None => {}
        }
    }
}
