use parlour_core::{BitGrid, Direction, Point};

use crate::maze::square_around;
use crate::{Maze, MazeError, Route, solve};

/// How many tiles a walker sees along a straight passage.
const SIGHT: usize = 12;

/// What a walker can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum WalkAction {
    /// Go one tile.
    Step(Direction),
    /// Follow the passage, round its corners, to the next junction, dead end or goal.
    Run(Direction),
    /// Go back to the start and forget the trail.
    Restart,
}

/// The state of a player's walk through a maze: where they are, have been and have seen.
#[derive(Clone, Debug)]
pub struct Walk {
    /// The maze, with both ends marked.
    maze: Maze,
    shortest: Route,
    start: Point,
    position: Point,
    trail: BitGrid,
    seen: BitGrid,
    steps: usize,
}

impl Walk {
    /// A walk between the [`Maze::ends`].
    ///
    /// # Errors
    ///
    /// If there is nowhere to go, or no way to get there.
    pub fn new(maze: Maze) -> Result<Self, MazeError> {
        let (start, goals) = maze.ends().ok_or(MazeError::NoEnds)?;
        if goals.contains(&start) {
            return Err(MazeError::NoEnds);
        }
        let shortest = solve(&maze, start, &goals)?.ok_or(MazeError::NoRoute(start, goals[0]))?;

        let mut walk = Self {
            trail: BitGrid::new(maze.size()),
            seen: BitGrid::new(maze.size()),
            maze: maze.with_marks(Some(start), &goals)?,
            shortest,
            start,
            position: start,
            steps: 0,
        };
        walk.restart();
        Ok(walk)
    }

    /// Carries out `action`. A move into a wall does nothing. Once the walker is at a goal, only a
    /// restart has any effect.
    pub fn apply(&mut self, action: WalkAction) {
        match action {
            WalkAction::Step(direction) => {
                self.step(direction);
            }
            WalkAction::Run(direction) => self.run(direction),
            WalkAction::Restart => self.restart(),
        }
    }

    /// The maze, with its start and goals marked.
    pub fn maze(&self) -> &Maze {
        &self.maze
    }

    /// Where the walker stands.
    pub fn position(&self) -> Point {
        self.position
    }

    /// Every tile stood on so far.
    pub fn trail(&self) -> &BitGrid {
        &self.trail
    }

    /// Every tile that the walker has had in sight: along each straight passage, and beside it.
    pub fn seen(&self) -> &BitGrid {
        &self.seen
    }

    /// A shortest way to a goal from where the walker stands.
    pub fn hint(&self) -> Option<Route> {
        solve(&self.maze, self.position, self.maze.goals())
            .ok()
            .flatten()
    }

    /// The number of tiles walked.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// Whether the walker is at a goal.
    pub fn has_arrived(&self) -> bool {
        self.maze.is_goal(self.position)
    }

    /// A shortest way from the start.
    pub fn shortest(&self) -> &Route {
        &self.shortest
    }

    fn step(&mut self, direction: Direction) -> bool {
        match self.maze.step(self.position, direction) {
            Some(next) if !self.has_arrived() => {
                self.position = next;
                self.trail.set(next, true);
                self.steps += 1;
                self.look_around();
                true
            }
            _ => false,
        }
    }

    fn run(&mut self, mut direction: Direction) {
        while self.step(direction) {
            let back = direction.opposite();
            let mut onward = Direction::ALL
                .into_iter()
                .filter(|&way| way != back && self.maze.step(self.position, way).is_some());

            match (onward.next(), onward.next()) {
                (Some(only), None) => direction = only,
                _ => return,
            }
        }
    }

    fn restart(&mut self) {
        self.position = self.start;
        self.steps = 0;
        self.trail.clear();
        self.trail.set(self.start, true);
        self.seen.clear();
        self.look_around();
    }

    fn look_around(&mut self) {
        for direction in Direction::ALL {
            let ahead =
                std::iter::successors(Some(self.position), |&tile| self.maze.step(tile, direction));
            for tile in ahead.take(SIGHT) {
                for near in square_around(tile, self.maze.size()) {
                    self.seen.set(near, true);
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use Direction::{Down, Left, Right, Up};

    use super::*;

    fn walk() -> Walk {
        let text = "@@@@@@@\n@S@ @G@\n@     @\n@@@@@@@";
        Walk::new(text.parse().unwrap()).unwrap()
    }

    #[test]
    fn a_wall_costs_no_step() {
        let mut walk = walk();
        walk.apply(WalkAction::Step(Up));
        walk.apply(WalkAction::Step(Down));
        assert_eq!((walk.position(), walk.steps()), (Point::new(1, 2), 1));
    }

    #[test]
    fn a_run_turns_corners_and_stops_at_junctions_and_the_goal() {
        let mut walk = walk();
        walk.apply(WalkAction::Run(Down));
        assert_eq!(walk.position(), Point::new(3, 2));

        walk.apply(WalkAction::Run(Right));
        walk.apply(WalkAction::Step(Left));
        walk.apply(WalkAction::Step(Down));
        assert!(walk.has_arrived());
        assert_eq!(walk.steps(), walk.shortest().moves().len());
    }

    #[test]
    fn a_restart_forgets_everything() {
        let mut walk = walk();
        walk.apply(WalkAction::Run(Down));
        walk.apply(WalkAction::Restart);
        assert_eq!((walk.position(), walk.steps()), (Point::new(1, 1), 0));
        assert_eq!(walk.trail().count_ones(), 1);
    }

    #[test]
    fn a_maze_without_a_way_through_is_refused() {
        let error = |text: &str| Walk::new(text.parse().unwrap()).unwrap_err();
        assert_eq!(
            error("S@G"),
            MazeError::NoRoute(Point::new(0, 0), Point::new(2, 0))
        );
        assert_eq!(error("@ @"), MazeError::NoEnds);
    }
}
