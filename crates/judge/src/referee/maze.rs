use parlour_core::text::{MAX_LINE_BYTES, counted};
use parlour_core::{BitGrid, Direction, Point};
use parlour_episode::maze::Episode;
use parlour_maze::{Maze, MazeError, Route};

use super::move_list::{MoveList, USUAL_MAX_ANSWER_BYTES};
use super::rules::{Heard, Next, Rules, Ruling};
use crate::protocol::{self, MazeStart, position};
use crate::{Game, Referee, Verdict};

/// The bot sees a whole maze, and answers with the way through. A step is one move of that answer.
#[derive(Clone, Debug)]
pub struct MazeReferee {
    episode: Episode,
    trail: BitGrid,
    answer: MoveList,
}

impl MazeReferee {
    /// Starts a game between the [`Maze::ends`]. If there are several goals, only the nearest
    /// counts.
    ///
    /// # Errors
    ///
    /// If the maze has no start and goal, or no route between them.
    pub fn new(maze: Maze) -> Result<Self, MazeError> {
        let episode = Episode::new(maze)?;
        let mut trail = BitGrid::new(episode.maze().size());
        trail.set(episode.position(), true);

        Ok(Self {
            episode,
            trail,
            answer: MoveList::default(),
        })
    }

    /// The maze, without marks.
    pub fn maze(&self) -> &Maze {
        self.episode.maze()
    }

    /// A shortest route from the start to the goal.
    pub fn shortest(&self) -> &Route {
        self.episode.shortest()
    }

    /// The moves that have been made.
    pub fn moves(&self) -> &[Direction] {
        self.answer.played()
    }

    /// Where the moves so far have led.
    pub fn position(&self) -> Point {
        self.episode.position()
    }

    /// Every tile that has been visited so far.
    pub fn trail(&self) -> &BitGrid {
        &self.trail
    }

    /// How many moves the answer has, once it has come.
    pub fn answer_length(&self) -> Option<usize> {
        self.answer.answer_length()
    }

    fn ruling(&self) -> Ruling {
        let moves = counted(self.moves().len(), "move");
        let goal = self.shortest().goal();
        if self.episode.ending().is_some() {
            let fewest = self.shortest().moves().len();
            Ruling::new(
                Verdict::Solved,
                format!("it reached the goal in {moves}; the fewest is {fewest}"),
            )
        } else {
            let end = self.position();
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
        Some(self.shortest().moves().len())
    }
}

impl Rules for MazeReferee {
    fn write_start(&self, out: &mut Vec<u8>) {
        let start = MazeStart {
            rows: self.maze().to_string().lines().map(String::from).collect(),
            start: position(self.position()),
            goal: position(self.shortest().goal()),
        };
        protocol::write_start(out, Game::Maze, start);
    }

    fn proceed(&mut self, out: &mut Vec<u8>) -> Next {
        let next = self.answer.proceed(out, |number, way| {
            if !self.episode.step(way) {
                let detail = format!(
                    "move {number}, {} from {}, goes into a wall or out of the maze",
                    way.letter(),
                    self.episode.position()
                );
                return Err(Ruling::new(Verdict::Failed, detail));
            }
            self.trail.set(self.episode.position(), true);
            Ok(())
        });
        next.unwrap_or_else(|| Next::Over(self.ruling()))
    }

    fn hear(&mut self, line: &str, _: &mut Vec<u8>) -> Heard {
        self.answer.hear(line)
    }

    fn max_line_bytes(&self) -> usize {
        self.maze()
            .size()
            .area()
            .clamp(USUAL_MAX_ANSWER_BYTES, MAX_LINE_BYTES)
    }
}
