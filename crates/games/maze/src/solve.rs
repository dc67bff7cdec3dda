//! Finding a way through, with steps up, down, left and right.

mod a_star;
mod breadth_first;
mod dead_ends;
mod depth_first;
mod wall_follower;

use std::collections::VecDeque;
use std::ops::ControlFlow;

use parlour_core::{Direction, Point, UnknownName};
use strum::{Display, EnumString, VariantNames};

use crate::step::unobserved;
use crate::{Maze, MazeError, Route, Step};

/// What a solver returns. It is `Break` if the observer cancelled, and otherwise holds the moves if
/// there is a route.
type SearchResult = ControlFlow<(), Option<Vec<Direction>>>;

/// A way of solving a maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Solver {
    /// Spreads out evenly. It finds a shortest route, and is the fastest here.
    #[default]
    BreadthFirst,
    /// Follows each passage to its end. It finds a route, if there is one.
    DepthFirst,
    /// Tries the tiles that seem nearest to the goal first. It finds a shortest route.
    AStar,
    /// Keeps its left hand on the wall. It can miss the goal in a maze with loops.
    WallFollower,
    /// Fills in dead ends, then searches what is left. It finds a shortest route.
    DeadEndFilling,
}

impl Solver {
    /// Every solver.
    pub const ALL: &[Self] = &[
        Self::BreadthFirst,
        Self::DepthFirst,
        Self::AStar,
        Self::WallFollower,
        Self::DeadEndFilling,
    ];

    /// The name, in lower case.
    pub const fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// A route from `start` to one of `goals`, if this solver finds one.
    ///
    /// # Errors
    ///
    /// If an end is in a wall or outside the maze.
    pub fn solve(
        self,
        maze: &Maze,
        start: Point,
        goals: &[Point],
    ) -> Result<Option<Route>, MazeError> {
        self.solve_observed(maze, start, goals, unobserved)
    }

    /// Solves the maze, telling `observer` of each step.
    ///
    /// # Errors
    ///
    /// If an end is in a wall or outside the maze, or `observer` cancels by returning `Break`.
    pub fn solve_observed(
        self,
        maze: &Maze,
        start: Point,
        goals: &[Point],
        mut observer: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<Option<Route>, MazeError> {
        maze.check_open(goals.iter().chain([&start]))?;
        let (goals, observer) = (&Goals::new(goals), &mut observer);

        let found = match self {
            Self::BreadthFirst => breadth_first::search(maze, start, goals, observer),
            Self::DepthFirst => depth_first::search(maze, start, goals, observer),
            Self::AStar => a_star::search(maze, start, goals, observer),
            Self::WallFollower => wall_follower::search(maze, start, goals, observer),
            Self::DeadEndFilling => dead_ends::search(maze, start, goals, observer),
        };
        let moves = found.continue_value().ok_or(MazeError::Cancelled)?;
        Ok(moves.map(|moves| Route::new(maze.size(), start, moves)))
    }
}

/// A shortest route from `start` to the nearest of `goals`, if one can be reached.
///
/// # Errors
///
/// If an end is in a wall or outside the maze.
pub fn solve(maze: &Maze, start: Point, goals: &[Point]) -> Result<Option<Route>, MazeError> {
    Solver::BreadthFirst.solve(maze, start, goals)
}

/// The number of steps from `start` to each tile, in reading order. It is `None` for a tile that
/// cannot be reached.
///
/// The result takes eight bytes for each tile. To find one route use [`solve`], which takes two
/// bits.
pub fn distances(maze: &Maze, start: Point) -> Vec<Option<u32>> {
    let size = maze.size();
    let mut distances = vec![None; size.area()];
    let mut pending = VecDeque::from_iter(maze.is_open(start).then_some((start, 0)));

    while let Some((tile, steps)) = pending.pop_front() {
        if distances[size.index_of(tile)].is_none() {
            distances[size.index_of(tile)] = Some(steps);
            pending.extend(maze.neighbours(tile).map(|next| (next, steps + 1)));
        }
    }
    distances
}

/// The tiles to reach, in reading order.
pub(crate) struct Goals(Vec<Point>);

impl Goals {
    pub fn new(goals: &[Point]) -> Self {
        let mut goals = goals.to_vec();
        goals.sort_unstable_by_key(|goal| (goal.y, goal.x));
        Self(goals)
    }

    pub fn contains(&self, tile: Point) -> bool {
        self.0
            .binary_search_by_key(&(tile.y, tile.x), |goal| (goal.y, goal.x))
            .is_ok()
    }
}
