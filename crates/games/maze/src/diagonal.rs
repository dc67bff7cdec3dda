//! Shortest routes with diagonal steps, which cost √2 and never cut a corner.

mod dead_ends;
mod flood;
mod graph;
mod landmarks;
mod nodes;
mod queue;
mod route;
mod search;
#[cfg(test)]
mod tests;
mod wall_lines;

use std::fmt;
use std::ops::ControlFlow;

use parlour_core::{BitGrid, Point};

use self::dead_ends::DeadEnds;
use self::graph::Graph;
use self::landmarks::Landmarks;
pub use self::route::DiagonalRoute;
pub use self::search::Search;
use self::search::Unfinished;
use self::wall_lines::WallLines;
use crate::{Maze, MazeError};

/// The costs of a straight step and a diagonal one. They are integers, so that routes of equal
/// length have exactly equal costs. Their ratio is √2 to one part in 10⁸.
const STRAIGHT: u64 = 5741;
const DIAGONAL: u64 = 8119;

/// With fewer queries than this, filling dead ends and placing landmarks costs more than it saves.
const MANY_QUERIES: usize = 50;
/// A map with more tiles than this is searched without filling dead ends or placing landmarks.
/// Those take about 70 bytes for each tile, which is 300 MB at this limit.
const MAX_TILES_TO_PREPARE: usize = 1 << 22;
/// The number of landmarks is `queries * corners / (open tiles * this)`. A landmark takes longer to
/// place where there are more open tiles, and saves more where there are more queries and corners.
const SAVING_PER_LANDMARK: usize = 8;

/// The most memory that one search's nodes may use. A huge map is allowed a quarter of a byte for
/// each tile, if that is more. Past the limit, the search in [`flood`] is used instead. It is
/// slower on open maps but needs little memory.
const MAX_NODE_BYTES: usize = 64 << 20;
/// The same limit for a search that answers many queries. The nodes of any map that is small enough
/// to be prepared fit in half of it.
const MAX_NODE_BYTES_FOR_MANY: usize = 320 << 20;

/// Progress is reported in thousandths. The first tenth is for jump point search, and the rest is
/// for the flood.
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

/// As [`solve_diagonally`], but calls `observer` with the work done so far and the most that there
/// can be. The observer can cancel the search.
///
/// # Errors
///
/// If an end is in a wall or outside the maze, or `observer` cancels by returning `Break`.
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
            let max_bytes = pathfinder.max_node_bytes as u64;
            let observer = |bytes| tell(PARTS_FOR_JUMPING * bytes as u64 / max_bytes);

            match pathfinder.search().jump(start, goal, observer) {
                Ok(route) => return Ok(route),
                Err(Unfinished::Cancelled) => return Err(MazeError::Cancelled),
                Err(Unfinished::OutOfMemory) => {}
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
    rows: WallLines,
    columns: WallLines,
    dead_ends: Option<DeadEnds>,
    landmarks: Option<Landmarks>,
    max_node_bytes: usize,
}

impl<'a> Pathfinder<'a> {
    /// Prepares `maze` for about this many `queries`.
    ///
    /// For 50 queries or more, it fills in the dead ends, and measures every tile's distance from a
    /// few far-apart tiles. That takes time once, and makes each query faster. The routes are just
    /// as short either way.
    pub fn new(maze: &'a Maze, queries: usize) -> Self {
        if queries < MANY_QUERIES || maze.size().area() > MAX_TILES_TO_PREPARE {
            return Self::over(maze, maze.walls(), queries);
        }

        let (mut graph, mut walls) = (Graph::new(maze), maze.walls().clone());
        let dead_ends = DeadEnds::fill(&mut graph, &mut walls);

        let open = walls.size().area() - walls.count_ones();
        let saving = queries.saturating_mul(graph.corners());
        let count = (saving / (SAVING_PER_LANDMARK * open).max(1)).min(landmarks::MAX_LANDMARKS);

        Self {
            dead_ends: Some(dead_ends),
            landmarks: (count > 0).then(|| Landmarks::new(&graph, count)),
            ..Self::over(maze, &walls, queries)
        }
    }

    fn over(maze: &'a Maze, walls: &BitGrid, queries: usize) -> Self {
        let max_bytes = match queries {
            0 | 1 => MAX_NODE_BYTES,
            _ => MAX_NODE_BYTES_FOR_MANY,
        };
        // The transposed copy is freed before the rows are made, so less memory is in use at once.
        let columns = WallLines::new(&walls.transposed());
        Self {
            maze,
            rows: WallLines::new(walls),
            columns,
            max_node_bytes: max_bytes.max(maze.size().area() / 4),
            dead_ends: None,
            landmarks: None,
        }
    }

    /// A new [`Search`], which answers one query after another.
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
