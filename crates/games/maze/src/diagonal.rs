//! Shortest routes with diagonal steps, which cost √2 and never cut a corner.

mod branches;
mod flood;
mod graph;
mod landmarks;
mod nodes;
mod plane;
mod queue;
mod route;
mod search;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::ControlFlow;

use parlour_core::{BitGrid, Point};

use self::branches::Branches;
use self::graph::Graph;
use self::landmarks::Landmarks;
use self::plane::Plane;
pub use self::route::DiagonalRoute;
pub use self::search::Search;
use self::search::Unfinished;
use crate::{Maze, MazeError};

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

/// A search's nodes take 32 bytes a tile where they are dense. Past this much memory, or a quarter of
/// a byte for each tile of a huge maze, it gives way to the flood, which is slower on open maps but small.
const MAX_NODE_BYTES: usize = 64 << 20;
/// The same for a search that is used again. Half of it holds any map that is prepared.
const MAX_NODE_BYTES_FOR_MANY: usize = 320 << 20;

/// Progress is counted in this many parts, of which the first few are for jump point search.
const PARTS: u64 = 1000;
const PARTS_FOR_JUMPING: u64 = 100;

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
    solve_diagonally_with(maze, start, goals, |_, _| ControlFlow::Continue(()))
}

/// As [`solve_diagonally`], telling `observer` how much is done, and of what total at most.
///
/// # Errors
///
/// If an end is in a wall or outside the maze, or `observer` breaks.
pub fn solve_diagonally_with(
    maze: &Maze,
    start: Point,
    goals: &[Point],
    mut observer: impl FnMut(usize, usize) -> ControlFlow<()>,
) -> Result<Option<DiagonalRoute>, MazeError> {
    maze.check_open(goals.iter().chain([&start]))?;

    let mut last_told = None;
    let mut tell = |parts: u64| match last_told.replace(parts) == Some(parts) {
        true => ControlFlow::Continue(()),
        false => observer(parts as usize, PARTS as usize),
    };

    match *goals {
        [] => return Ok(None),
        [goal] => {
            let pathfinder = Pathfinder::new(maze, 1);
            let room = pathfinder.max_node_bytes as u64;
            let observer = |bytes| tell(PARTS_FOR_JUMPING * bytes as u64 / room);

            match pathfinder.search().jump(start, goal, observer) {
                Ok(route) => return Ok(route),
                Err(Unfinished::Cancelled) => return Err(MazeError::Cancelled),
                Err(Unfinished::OutOfRoom) => {}
            }
        }
        _ => {}
    }

    let open = (maze.size().area() - maze.walls().count_ones()) as u64;
    flood::route(maze, start, goals, |reached| {
        tell(PARTS_FOR_JUMPING + (PARTS - PARTS_FOR_JUMPING) * reached as u64 / open)
    })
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
    max_node_bytes: usize,
}

impl<'a> Pathfinder<'a> {
    /// Prepares `maze` for about this many `queries`.
    ///
    /// For many, it fills in the dead ends, and measures the distances to a few far-apart tiles, which
    /// tell a search much more than a straight line does. Lengths are the same either way.
    pub fn new(maze: &'a Maze, queries: usize) -> Self {
        if queries < MANY_QUERIES || maze.size().area() > MOST_TILES_TO_PREPARE {
            return Self::over(maze, maze.walls(), queries);
        }

        let (mut graph, mut walls) = (Graph::new(maze), maze.walls().clone());
        let branches = Branches::fill(&mut graph, &mut walls);

        let open = walls.size().area() - walls.count_ones();
        let saving = queries.saturating_mul(graph.corners());
        let count = (saving / (SAVING_PER_LANDMARK * open).max(1)).min(landmarks::MOST);

        Self {
            branches: Some(branches),
            landmarks: (count > 0).then(|| Landmarks::new(&graph, count)),
            ..Self::over(maze, &walls, queries)
        }
    }

    fn over(maze: &'a Maze, walls: &BitGrid, queries: usize) -> Self {
        let room = match queries {
            0 | 1 => MAX_NODE_BYTES,
            _ => MAX_NODE_BYTES_FOR_MANY,
        };
        // The transposed copy is gone before the rows are made, which lowers the peak.
        let columns = Plane::new(&walls.transposed());
        Self {
            maze,
            rows: Plane::new(walls),
            columns,
            max_node_bytes: room.max(maze.size().area() / 4),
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
