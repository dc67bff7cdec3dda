use parlour_core::text::{MAX_LINE_BYTES, counted};
use parlour_core::{BitGrid, Direction, Point};
use parlour_maze::{Maze, MazeError, Route, solve};

use super::move_list::{MAX_ANSWER_BYTES, MoveList};
use super::rules::{Heard, Next, Rules, Ruling};
use crate::protocol::{self, MazeStart, position};
use crate::{Game, Referee, Verdict};

/// The bot sees a whole maze, and answers with the way through. A step is one move of that answer.
#[derive(Clone, Debug)]
pub struct MazeReferee {
    maze: Maze,
    shortest: Route,
    position: Point,
    trail: BitGrid,
    answer: MoveList,
}

impl MazeReferee {
    /// A game between the [`Maze::ends`]. Of several goals, only the nearest counts.
    ///
    /// # Errors
    ///
    /// If there is nowhere to go, or no way to get there.
    pub fn new(maze: Maze) -> Result<Self, MazeError> {
        let (start, goals) = maze.ends().ok_or(MazeError::NoEnds)?;
        let shortest = solve(&maze, start, &goals)?.ok_or(MazeError::NoRoute(start, goals[0]))?;
        let mut trail = BitGrid::new(maze.size());
        trail.set(start, true);

        Ok(Self {
            maze: maze.with_marks(None, &[])?,
            shortest,
            position: start,
            trail,
            answer: MoveList::default(),
        })
    }

    /// The maze, without marks.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// A shortest route from the start to the goal.
    pub fn shortest(&self) -> &Route {
        &self.shortest
    }

    /// The moves that have been made.
    pub fn moves(&self) -> &[Direction] {
        self.answer.played()
    }

    /// Where the moves so far have led.
    pub fn position(&self) -> Point {
        self.position
    }

    /// Every tile on the way there.
    pub fn trail(&self) -> &BitGrid {
        &self.trail
    }

    /// How many moves the answer has, once it has come.
    pub fn answer_length(&self) -> Option<usize> {
        self.answer.answer_length()
    }

    fn ruling(&self) -> Ruling {
        let moves = counted(self.moves().len(), "move");
        let goal = self.shortest.goal();
        if self.position == goal {
            let fewest = self.shortest.moves().len();
            Ruling::new(
                Verdict::Solved,
                format!("it reached the goal in {moves}; the fewest is {fewest}"),
            )
        } else {
            let end = self.position;
            Ruling::new(
                Verdict::Failed,
                format!("after {moves} it is at {end}, but the goal is at {goal}"),
            )
        }
    }
}

impl Referee for MazeReferee {
    fn game(&self) -> Game {
        Game::Maze
    }

    fn score(&self) -> f64 {
        self.moves().len() as f64
    }

    fn optimal(&self) -> Option<usize> {
        Some(self.shortest.moves().len())
    }
}

impl Rules for MazeReferee {
    fn write_start(&self, out: &mut Vec<u8>) {
        let start = MazeStart {
            rows: self.maze.to_string().lines().map(String::from).collect(),
            start: position(self.position),
            goal: position(self.shortest.goal()),
        };
        protocol::write_start(out, Game::Maze, start);
    }

    fn proceed(&mut self, out: &mut Vec<u8>) -> Next {
        let next = self.answer.proceed(out, |number, way| {
            let from = self.position;
            self.position = self.maze.step(from, way).ok_or_else(|| {
                let detail = format!(
                    "move {number}, {} from {from}, goes into a wall or out of the maze",
                    way.letter()
                );
                Ruling::new(Verdict::Failed, detail)
            })?;
            self.trail.set(self.position, true);
            Ok(())
        });
        next.unwrap_or_else(|| Next::Over(self.ruling()))
    }

    fn hear(&mut self, line: &str, _: &mut Vec<u8>) -> Heard {
        self.answer.hear(line)
    }

    fn max_line_bytes(&self) -> usize {
        self.maze
            .size()
            .area()
            .clamp(MAX_ANSWER_BYTES, MAX_LINE_BYTES)
    }
}
