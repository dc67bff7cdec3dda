//! `parlour-maze` 0.1.0

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::{self, Read, Write};
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_core::text::TextError;
use parlour_core::{BitGrid, Direction, Point, Size};
use parlour_maze::classic::{BIG_MAZE, BIG_PATH, MERGED_PATH, TILES, tour};
use parlour_maze::mouse::{
    Command, CommandError, Effort, Finish, Heading, Measure, Mouse, Reply, Sketch, Stat, Stroke,
    Tally, centre_cells, contest_maze,
};
use parlour_maze::{
    Algorithm, Combination, DiagonalRoute, Drawing, Format, Generator, MAX_CELLS, MAX_SIDE, Maze,
    MazeError, Path, Pathfinder, Query, ReadError, ReadOptions, Reduction, Route, Search, Solver,
    Stats, Step, Walk, WalkAction, WriteError, combinations, distances, generate, read_scenario,
    solve, solve_diagonally,
};

use crate::AutoTraits;

const _: usize = MAX_CELLS;
const _: usize = MAX_SIDE;
const _: [i32; 32] = BIG_MAZE;
const _: [i32; 32] = BIG_PATH;
const _: [i32; 14] = MERGED_PATH;
const _: [[[u8; 8]; 8]; 4] = TILES;

functions! {
    fn combinations<'a>(
        tiles: &'a [Maze],
        path: Option<&'a Path>,
    ) -> Result<impl Iterator<Item = Combination>, MazeError>;
    fn distances(maze: &Maze, start: Point) -> Vec<Option<u32>>;
    fn generate(cells: Size, seed: u64) -> Result<Maze, MazeError>;
    fn read_scenario(reader: impl Read) -> Result<Vec<Query>, ReadError>;
    fn solve(maze: &Maze, start: Point, goals: &[Point]) -> Result<Option<Route>, MazeError>;
    fn solve_diagonally(
        maze: &Maze,
        start: Point,
        goals: &[Point],
    ) -> Result<Option<DiagonalRoute>, MazeError>;
}

functions! {
    fn tour() -> impl Display;
}

functions! {
    fn centre_cells(cells: Size) -> Vec<Point>;
    fn contest_maze(cells: Size, seed: u64) -> Result<Maze, MazeError>;
}

implements!(Algorithm: Copy, Debug, Default, Display, Eq, Hash, AutoTraits);
variants!(Algorithm {
    Backtracker,
    Kruskal,
    Prim,
    Wilson,
    Eller,
    Sidewinder,
    HuntAndKill,
    Division,
    ..
});
const _: &[Algorithm] = Algorithm::ALL;
methods!(impl Algorithm {
    const fn name(self) -> &'static str;
});

implements!(Combination: Clone, Debug, Display, AutoTraits);
fields! { Combination { tiles: [usize; 4], maze: Maze, fits: bool, .. } }

implements!(DiagonalRoute: Clone, Debug, Eq, AutoTraits);
methods!(impl DiagonalRoute {
    fn start(&self) -> Point;
    fn goal(&self) -> Point;
    fn length(&self) -> f64;
    fn tiles(&self) -> impl Iterator<Item = Point>;
    fn to_path(&self) -> Path;
});

implements!(Drawing<'static>: Copy, Debug, Display, AutoTraits);
methods!(
    impl<'a> Drawing<'a> {
        fn write(&self, writer: impl Write, format: Format) -> Result<(), WriteError>;
    }
);

implements!(Format: Copy, Debug, Display, Eq, Hash, AutoTraits);
variants! { Format { Ints, Bits, Text, Pbm, Svg, MovingAi, Mouse, Num, Maz, .. } }
const _: &[Format] = Format::ALL;
methods!(impl Format {
    const fn name(self) -> &'static str;
    const fn extension(self) -> &'static str;
    fn from_name(name: &str) -> Option<Format>;
});

implements!(Generator: Clone, Debug, AutoTraits);
methods!(impl Generator {
    fn new(cells: Size, seed: u64) -> Generator;
    fn algorithm(self, algorithm: Algorithm) -> Generator;
    fn braid(self, share: f64) -> Generator;
    fn mask(self, mask: BitGrid) -> Generator;
    fn generate(&self) -> Result<Maze, MazeError>;
    fn generate_observed(
        &self,
        observer: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<Maze, MazeError>;
    fn streams_to(&self, format: Format) -> bool;
    fn write(
        &self,
        writer: impl Write,
        format: Format,
        observer: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<(), WriteError>;
});

implements!(Maze: Clone, Debug, Display, Eq, FromStr<Err = ReadError>, AutoTraits);
methods!(impl Maze {
    fn ends(&self) -> Option<(Point, Vec<Point>)>;
    fn with_path<'a>(&'a self, path: &'a Path) -> Result<Drawing<'a>, MazeError>;
    fn read(reader: impl Read, options: ReadOptions) -> Result<Maze, ReadError>;
    fn write(&self, writer: impl Write, format: Format) -> Result<(), WriteError>;
    fn new(walls: BitGrid) -> Result<Maze, MazeError>;
    fn from_rows(rows: &[impl AsRef<[u8]>]) -> Result<Maze, MazeError>;
    fn from_ints(rows: &[i32], width: usize) -> Result<Maze, MazeError>;
    fn to_ints(&self) -> Result<Vec<i32>, MazeError>;
    fn size(&self) -> Size;
    fn walls(&self) -> &BitGrid;
    fn is_wall(&self, point: Point) -> bool;
    fn is_open(&self, point: Point) -> bool;
    fn step(&self, from: Point, direction: Direction) -> Option<Point>;
    fn neighbours(&self, tile: Point) -> impl Iterator<Item = Point>;
    fn start(&self) -> Option<Point>;
    fn goals(&self) -> &[Point];
    fn with_marks(self, start: Option<Point>, goals: &[Point]) -> Result<Maze, MazeError>;
    fn is_goal(&self, point: Point) -> bool;
    fn fits(&self, path: &Path) -> Result<bool, MazeError>;
    fn first_collision(&self, path: &Path) -> Result<Option<Point>, MazeError>;
    fn is_micromouse(&self) -> bool;
    fn cells(&self) -> Result<Size, MazeError>;
    fn merge(quarters: [&Maze; 4]) -> Result<Maze, MazeError>;
    fn from_picture(dark: &BitGrid) -> Result<(Maze, Reduction), MazeError>;
    fn stats(&self) -> Stats;
});

implements!(MazeError: Clone, Eq, Error, AutoTraits);
variants!(MazeError {
    BadSize(Size),
    BadCellCount(Size),
    SizesDiffer(Size, Size),
    TooSmallToMerge(Size),
    RaggedRow { row: usize, found: usize, expected: usize, .. },
    NotABit(Point),
    RowTooWide { row: usize, width: usize, .. },
    TooWideForInts(usize),
    InWall(Point),
    Outside(Point, Size),
    NotCellSized(Size),
    NotCells(Point),
    NotContestSized(Size),
    BadContestSize(Size),
    BadBraid,
    EmptyMask,
    BlankPicture,
    NoMazeInPicture,
    NoEnds,
    NoRoute(Point, Point),
    Cancelled,
    ..
});

implements!(Path: Clone, Debug, Eq, AutoTraits);
methods!(impl Path {
    fn read(reader: impl Read, options: ReadOptions) -> Result<Path, ReadError>;
    fn new(tiles: BitGrid) -> Path;
    fn from_ints(rows: &[i32], width: usize) -> Result<Path, MazeError>;
    fn size(&self) -> Size;
    fn tiles(&self) -> &BitGrid;
    fn contains(&self, point: Point) -> bool;
});

implements!(Pathfinder<'static>: Debug, AutoTraits);
methods!(
    impl<'a> Pathfinder<'a> {
        fn new(maze: &'a Maze, queries: usize) -> Pathfinder<'a>;
        fn search(&self) -> Search<'_>;
    }
);

implements!(Query: Clone, Debug, PartialEq, AutoTraits);
fields! { Query { line: usize, map_size: Size, start: [i64; 2], goal: [i64; 2], length: f64, .. } }
methods!(impl Query {
    fn ends(&self) -> Option<(Point, Point)>;
});

implements!(ReadError: Error, From<MazeError>, From<TextError>, Send, Sync, Unpin);
variants!(ReadError {
    Text(TextError),
    Empty,
    Syntax { line: usize, problem: String, .. },
    Malformed(String),
    Maze(MazeError),
    ..
});

implements!(ReadOptions: Copy, Debug, Default, Eq, AutoTraits);
fields! { ReadOptions { format: Option<Format>, width: Option<usize>, .. } }

implements!(Reduction: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Reduction { Cells, Blocks, Pixels, .. } }

implements!(Route: Clone, Debug, Eq, AutoTraits);
methods!(impl Route {
    fn start(&self) -> Point;
    fn goal(&self) -> Point;
    fn moves(&self) -> &[Direction];
    fn letters(&self) -> String;
    fn tiles(&self) -> impl Iterator<Item = Point>;
    fn to_path(&self) -> Path;
});

implements!(Search<'static>: Debug, AutoTraits);
methods!(
    impl<'a> Search<'a> {
        fn route(&mut self, start: Point, goal: Point) -> Result<Option<DiagonalRoute>, MazeError>;
    }
);

implements!(Solver: Copy, Debug, Default, Display, Eq, Hash, AutoTraits);
variants! { Solver { BreadthFirst, DepthFirst, AStar, WallFollower, DeadEndFilling, .. } }
const _: &[Solver] = Solver::ALL;
methods!(impl Solver {
    const fn name(self) -> &'static str;
    fn solve(self, maze: &Maze, start: Point, goals: &[Point]) -> Result<Option<Route>, MazeError>;
    fn solve_observed(
        self,
        maze: &Maze,
        start: Point,
        goals: &[Point],
        observer: impl FnMut(Step) -> ControlFlow<()>,
    ) -> Result<Option<Route>, MazeError>;
});

implements!(Stats: Copy, Debug, Default, Eq, AutoTraits);
fields! { Stats { open: usize, components: usize, dead_ends: usize, loops: usize, .. } }
methods!(impl Stats {
    fn is_perfect(&self) -> bool;
});

implements!(Step: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Step { Clear, Open(Point), Close(Point), Visit(Point), Abandon(Point), .. } }

implements!(Walk: Clone, Debug, AutoTraits);
methods!(impl Walk {
    fn new(maze: Maze) -> Result<Walk, MazeError>;
    fn apply(&mut self, action: WalkAction);
    fn maze(&self) -> &Maze;
    fn position(&self) -> Point;
    fn trail(&self) -> &BitGrid;
    fn seen(&self) -> &BitGrid;
    fn hint(&self) -> Option<Route>;
    fn steps(&self) -> usize;
    fn has_arrived(&self) -> bool;
    fn shortest(&self) -> &Route;
});

implements!(WalkAction: Copy, Debug, Eq, Hash, AutoTraits);
variants! { WalkAction { Step(Direction), Run(Direction), Restart, .. } }

implements!(WriteError: Error, From<MazeError>, From<io::Error>, Send, Sync, Unpin);
variants!(WriteError {
    Io(io::Error),
    Unfit(MazeError),
    NoPath(Format),
    Generate(MazeError),
    ..
});

implements!(Command: Clone, Debug, Eq, FromStr<Err = CommandError>, AutoTraits);
variants!(Command {
    MazeWidth,
    MazeHeight,
    Wall { turn: i8, half_steps: u32 },
    Forward { half_steps: u32 },
    Turn(i8),
    WasReset,
    AckReset,
    GetStat(Stat),
    Draw(Stroke),
    ..
});

implements!(CommandError: Clone, Eq, Error, AutoTraits);

implements!(Effort: Copy, Debug, Default, PartialEq, AutoTraits);
fields! { Effort { distance: u64, turns: u64, effective_distance: f64, .. } }
methods!(impl Effort {
    fn of_move(half_steps: u32) -> f64;
    fn cost(self) -> f64;
});

implements!(Finish: Copy, Debug, Default, Display, Eq, Hash, AutoTraits);
variants! { Finish { Centre, Marked, .. } }
const _: &[Finish] = Finish::ALL;
methods!(impl Finish {
    const fn name(self) -> &'static str;
});

implements!(Heading: Copy, Debug, Hash, Ord, AutoTraits);
variants! { Heading { North, NorthEast, East, SouthEast, South, SouthWest, West, NorthWest } }
const _: [Heading; 8] = Heading::ALL;
methods!(impl Heading {
    fn index(self) -> usize;
    fn turned(self, eighths: i8) -> Heading;
    fn step(self, place: Point) -> Point;
});

implements!(Measure: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Measure { Distance, Turns, EffectiveDistance, .. } }

implements!(Mouse: Clone, Debug, AutoTraits);
methods!(impl Mouse {
    fn new(maze: Maze, finish: Finish) -> Result<Mouse, MazeError>;
    fn obey(&mut self, command: &Command) -> Option<Reply>;
    fn press_reset(&mut self);
    fn is_reset_pending(&self) -> bool;
    fn cells(&self) -> Size;
    fn place(&self) -> Point;
    fn heading(&self) -> Heading;
    fn tally(&self) -> &Tally;
    fn finish_cells(&self) -> &[Point];
    fn ignores_marks(&self) -> bool;
    fn can_finish(&self) -> bool;
    fn is_blocked(&self, place: Point) -> bool;
});

implements!(Reply: Copy, Debug, Display, PartialEq, AutoTraits);
variants! { Reply { Ack, Crash, Truth(bool), Number(f64), .. } }

implements!(Sketch: Clone, Debug, AutoTraits);
methods!(impl Sketch {
    fn new(cells: Size) -> Sketch;
    fn draw(&mut self, stroke: &Stroke);
    fn has_wall(&self, place: Point) -> bool;
    fn colour(&self, cell: Point) -> Option<char>;
    fn has_text(&self) -> bool;
    fn text(&self, cell: Point) -> &str;
});

implements!(Stat: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Stat { Score, Total(Measure), BestRun(Measure), CurrentRun(Measure), .. } }

implements!(Stroke: Clone, Debug, Eq, AutoTraits);
variants!(Stroke {
    SetWall(Point, Heading),
    ClearWall(Point, Heading),
    SetColour(Point, char),
    ClearColour(Point),
    SetText(Point, String),
    ClearText(Point),
    ClearAllColours,
    ClearAllTexts,
    ..
});

implements!(Tally: Clone, Debug, Default, PartialEq, AutoTraits);
fields! { Tally { total: Effort, current_run: Effort, best_run: Option<Effort>, .. } }
methods!(impl Tally {
    fn score(&self) -> f64;
});
