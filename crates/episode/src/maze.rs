//! An episode in which the bot sees the whole maze and walks through it.

use parlour_core::{Direction, Point};
use parlour_maze::{Maze, MazeError, Route, solve};

use crate::Ending;

/// What a bot knows before a move, besides the [maze](Episode::maze) itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Observation {
    /// The tile that the walker is on.
    #[cfg_attr(feature = "serde", serde(with = "crate::serde_forms::point"))]
    pub at: Point,
    /// The tile to reach.
    #[cfg_attr(feature = "serde", serde(with = "crate::serde_forms::point"))]
    pub goal: Point,
    /// Whether the walker can move in each direction, in the order of [`Direction::ALL`].
    pub can_move: [bool; 4],
}

/// One walk through a maze.
#[derive(Clone, Debug)]
pub struct Episode {
    maze: Maze,
    shortest: Route,
    /// The goal is stored here, because finding the end of a route means walking all of it.
    goal: Point,
    at: Point,
}

impl Episode {
    /// Starts a walk between the [`Maze::ends`]. If there are several goals, only the nearest
    /// counts.
    ///
    /// # Errors
    ///
    /// If the maze has no start and goal, or no route between them.
    pub fn new(maze: Maze) -> Result<Self, MazeError> {
        let (start, goals) = maze.ends().ok_or(MazeError::NoEnds)?;
        let shortest = solve(&maze, start, &goals)?.ok_or(MazeError::NoRoute(start, goals[0]))?;

        Ok(Self {
            maze: maze.with_marks(None, &[])?,
            goal: shortest.goal(),
            shortest,
            at: start,
        })
    }

    /// Goes back to the start.
    pub fn reset(&mut self) {
        self.at = self.shortest.start();
    }

    /// Moves one tile, and returns whether it could. A wall or an edge leaves the walker in place.
    pub fn step(&mut self, way: Direction) -> bool {
        let next = self.maze.step(self.at, way);
        self.at = next.unwrap_or(self.at);
        next.is_some()
    }

    /// Where the walker stands.
    pub fn observe(&self) -> Observation {
        Observation {
            at: self.at,
            goal: self.goal,
            can_move: Direction::ALL.map(|way| self.maze.step(self.at, way).is_some()),
        }
    }

    /// Returns [`Ending::Solved`] while the walker is on the goal. Another step can move it off
    /// again.
    pub fn ending(&self) -> Option<Ending> {
        (self.at == self.goal).then_some(Ending::Solved)
    }

    /// The tile that the walker is on. It is quicker than a whole observation.
    pub fn position(&self) -> Point {
        self.at
    }

    /// The maze, without the marks for its start and goals.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// A shortest route from the start to the goal.
    pub fn shortest(&self) -> &Route {
        &self.shortest
    }
}
