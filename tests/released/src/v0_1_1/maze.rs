//! What `parlour-maze` 0.1.1 added

use std::fmt::{Debug, Display};
use std::io::Read;
use std::ops::{ControlFlow, Range};
use std::str::FromStr;

use parlour_core::{BitGrid, Point, Size};
use parlour_maze::mouse::{CONTEST_CELLS, Finish};
use parlour_maze::{
    Algorithm, DiagonalRoute, Difficulty, Format, Generator, Hints, Maze, MazeError, Path,
    ReadError, Reading, Reduction, Route, Solver, Tiling, solve_diagonally_with,
};

use crate::AutoTraits;

const _: Size = CONTEST_CELLS;

functions! {
    fn solve_diagonally_with(
        maze: &Maze,
        start: Point,
        goals: &[Point],
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Option<DiagonalRoute>, MazeError>;
}

implements!(Algorithm: FromStr, TryFrom<&'static str>);

implements!(Difficulty: Copy, Debug, Default, Eq, AutoTraits);
fields! { Difficulty { length: usize, forks: usize, depth: usize, .. } }
const _: usize = Difficulty::MAX_LEVEL;
methods!(impl Difficulty {
    fn of_maze(maze: &Maze, route: &Route, cell_width: usize) -> Difficulty;
    fn of_graph<Cells: IntoIterator<Item = usize>>(
        cells: usize,
        route: &[usize],
        links: impl Fn(usize) -> Cells,
    ) -> Difficulty;
    const fn effort(&self) -> usize;
    fn level(&self) -> usize;
    fn effort_of_level(level: usize) -> Option<usize>;
});

implements!(Finish: FromStr, TryFrom<&'static str>);

implements!(Format: FromStr, TryFrom<&'static str>);

methods!(impl Generator {
    fn doors(self, has_doors: bool) -> Generator;
});

implements!(Hints: Clone, Debug, Default, Eq, AutoTraits);
fields!(Hints {
    format: Option<Format>,
    width: Option<usize>,
    walls: Option<String>,
    invert: bool,
    start: Option<Point>,
    goal: Option<Point>,
    named_format: Option<Format>,
    needs_cells: bool,
    ..
});

const _: Size = Maze::DEFAULT_CELLS;

variants! { MazeError { TooManyTiles(Size), .. } }

methods!(impl Path {
    fn without_margin(&self, size: Size) -> Option<Path>;
});

variants! { ReadError { Unclear(String), .. } }

implements!(Reading: Clone, Debug, Display, AutoTraits);
methods!(impl Reading {
    fn new(reader: impl Read, hints: &Hints) -> Result<Reading, ReadError>;
    fn maze(&self) -> &Maze;
    fn into_maze(self) -> Maze;
    fn ends(&self) -> Result<(Point, Vec<Point>), ReadError>;
    fn doubt_about_walls(&self) -> Option<&str>;
});

implements!(Solver: FromStr, TryFrom<&'static str>);

implements!(Tiling: Clone, Debug, Eq, AutoTraits);
fields!(Tiling {
    maze: Maze,
    reduction: Reduction,
    columns: Vec<Range<usize>>,
    rows: Vec<Range<usize>>,
    ..
});
methods!(impl Tiling {
    fn of(dark: &BitGrid) -> Result<Tiling, MazeError>;
});
