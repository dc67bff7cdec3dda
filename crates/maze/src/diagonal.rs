//! Shortest routes with diagonal steps, which cost √2 and never cut a corner.

mod branches;
mod graph;
mod landmarks;
mod nearest;
mod nodes;
mod plane;
mod queue;
mod search;

use std::f64::consts::SQRT_2;
use std::fmt;

use parlour_core::{BitGrid, Point, Size};

use self::branches::Branches;
use self::graph::Graph;
use self::landmarks::Landmarks;
use self::plane::Plane;
pub use self::search::Search;
use crate::{Maze, MazeError, Path};

/// The costs of steps, as integers so that equal routes tie. Their ratio is √2 to one part in 10⁸.
const STRAIGHT: u64 = 5741;
const DIAGONAL: u64 = 8119;

/// Fewer queries than this do not repay any preparation beyond the planes.
const MANY_QUERIES: usize = 50;
/// Preparing takes about 70 bytes a tile at its peak, which is 300 MB for a map of this many.
const MOST_TILES_TO_PREPARE: usize = 1 << 22;
/// A landmark's cost grows with the open tiles, and what it saves with the queries and the corners. One
/// is placed for each time that queries times corners is this many times the open tiles.
const SAVING_PER_LANDMARK: usize = 8;

/// A shortest route from `start` to the nearest of `goals`, if one can be reached. A diagonal step
/// costs √2 and never cuts a corner.
///
/// For many routes in one maze, a [`Pathfinder`] is faster.
///
/// # Errors
///
/// If an end is in a wall or outside the maze.
pub fn solve_diagonally(
    maze: &Maze,
    start: Point,
    goals: &[Point],
) -> Result<Option<DiagonalRoute>, MazeError> {
    maze.check_open(goals.iter().chain([&start]))?;

    let goal = match goals {
        [] => None,
        [only] => Some(*only),
        several => nearest::goal(maze, start, several),
    };
    match goal {
        Some(goal) => Pathfinder::new(maze, 1).search().route(start, goal),
        None => Ok(None),
    }
}

/// A maze made ready for jump point search. Threads can share it, each with its own [`Search`].
///
/// ```
/// use parlour_core::Point;
/// use parlour_maze::{Maze, Pathfinder};
///
/// let maze: Maze = "...@\n....\n....".parse()?;
/// let pathfinder = Pathfinder::new(&maze, 1);
/// let route = pathfinder.search().route(Point::new(0, 0), Point::new(3, 2))?;
/// assert_eq!(route.map(|route| route.length()), Some(1.0 + 2.0 * 2_f64.sqrt()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Pathfinder<'a> {
    maze: &'a Maze,
    rows: Plane,
    columns: Plane,
    branches: Option<Branches>,
    landmarks: Option<Landmarks>,
}

impl<'a> Pathfinder<'a> {
    /// Prepares `maze` for about this many `queries`.
    ///
    /// For many, it fills in the dead ends, and measures the distances to a few far-apart tiles, which
    /// tell a search much more than a straight line does. Lengths are the same either way.
    pub fn new(maze: &'a Maze, queries: usize) -> Self {
        if queries < MANY_QUERIES || maze.size().area() > MOST_TILES_TO_PREPARE {
            return Self::over(maze, maze.walls());
        }

        let (mut graph, mut walls) = (Graph::new(maze), maze.walls().clone());
        let branches = Branches::fill(&mut graph, &mut walls);

        let open = walls.size().area() - walls.count_ones();
        let saving = queries.saturating_mul(graph.corners());
        let count = (saving / (SAVING_PER_LANDMARK * open).max(1)).min(landmarks::MOST);

        Self {
            branches: Some(branches),
            landmarks: (count > 0).then(|| Landmarks::new(&graph, count)),
            ..Self::over(maze, &walls)
        }
    }

    fn over(maze: &'a Maze, walls: &BitGrid) -> Self {
        Self {
            maze,
            rows: Plane::new(walls),
            columns: Plane::new(&walls.transposed()),
            branches: None,
            landmarks: None,
        }
    }

    /// Working space for one query after another.
    pub fn search(&self) -> Search<'_> {
        Search::new(self)
    }
}

impl fmt::Debug for Pathfinder<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pathfinder")
            .field("size", &self.maze.size())
            .finish_non_exhaustive()
    }
}

/// A way through a maze that may step diagonally.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DiagonalRoute {
    size: Size,
    /// There is at least one. From each to the next, it goes diagonally until it is in line, and
    /// then straight.
    waypoints: Vec<Point>,
}

impl DiagonalRoute {
    /// Where it begins.
    pub fn start(&self) -> Point {
        self.waypoints[0]
    }

    /// Where it ends.
    pub fn goal(&self) -> Point {
        self.waypoints[self.waypoints.len() - 1]
    }

    /// Its straight steps, plus √2 for each diagonal one.
    pub fn length(&self) -> f64 {
        let (mut straight, mut diagonal) = (0, 0);
        for leg in self.waypoints.windows(2) {
            let (across, down) = (leg[0].x.abs_diff(leg[1].x), leg[0].y.abs_diff(leg[1].y));
            straight += across.abs_diff(down);
            diagonal += across.min(down);
        }
        straight as f64 + diagonal as f64 * SQRT_2
    }

    /// Every tile on the way, from the start to the goal.
    pub fn tiles(&self) -> impl Iterator<Item = Point> {
        let towards =
            |from: usize, to: usize| from + usize::from(to > from) - usize::from(to < from);
        let mut ahead = self.waypoints.iter().peekable();

        std::iter::successors(Some(self.start()), move |tile| {
            ahead.next_if_eq(&tile);
            let next = ahead.peek()?;
            Some(Point::new(towards(tile.x, next.x), towards(tile.y, next.y)))
        })
    }

    /// The tiles on the way, as a grid.
    pub fn to_path(&self) -> Path {
        Path::of_tiles(self.size, self.tiles())
    }
}
