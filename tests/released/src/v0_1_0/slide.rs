//! `parlour-slide` 0.1.0

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Read;
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_core::text::TextError;
use parlour_core::{Direction, Point, Rng, Size};
use parlour_slide::{
    Action, Board, BoardError, BoardListError, CELL_PIXELS, Frame, Game, Goal, Phase, Picture,
    QuickSolver, Routines, SearchProgress, Shuffle, Solution, SolveError, Solver, TableSet, WHITE,
    read_boards, solve_quickly,
};

use crate::AutoTraits;

const _: usize = CELL_PIXELS;
const _: u32 = WHITE;

functions! {
    fn read_boards(reader: impl Read) -> Result<Vec<(usize, Board)>, BoardListError>;
    fn solve_quickly(board: &Board, goal: Goal) -> Result<Solution, SolveError>;
}

implements!(Action: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Action { Slide(Direction), Touch(Point), Undo, Redo, Rewind, .. } }

implements!(Board: Clone, Debug, Display, Eq, FromStr<Err = BoardError>, Hash, AutoTraits);
const _: usize = Board::MAX_SIDE;
methods!(impl Board {
    fn goal(size: Size) -> Result<Board, BoardError>;
    fn from_tiles(size: Size, tiles: &[usize]) -> Result<Board, BoardError>;
    fn random(size: Size, rng: &mut Rng) -> Result<Board, BoardError>;
    fn size(&self) -> Size;
    fn tiles(&self) -> &[u8];
    fn blank(&self) -> Point;
    fn is_solved(&self) -> bool;
    fn is_solvable(&self) -> bool;
    fn mover(&self, direction: Direction) -> Option<Point>;
    fn slide(&mut self, direction: Direction) -> bool;
});

implements!(BoardError: Clone, Eq, Error, AutoTraits);
variants!(BoardError {
    BadSize(Size),
    TooManyTiles(usize),
    NotATile(String),
    NotSquare(usize),
    RaggedRow { row: usize, found: usize, expected: usize, .. },
    WrongTiles { size: Size, missing: Vec<usize>, doubled: Vec<usize>, too_large: Vec<usize>, .. },
    Unsolvable,
    PictureSize { board: Size, picture: Size, .. },
    ..
});

implements!(BoardListError: Error, From<TextError>, Send, Sync, Unpin);
variants!(BoardListError {
    Text(TextError),
    Empty,
    Board { line: usize, error: BoardError, .. },
    ..
});

implements!(Frame: Clone, Debug, Eq, AutoTraits);
methods!(impl Frame {
    fn from_fn(cells: Size, pixel_at: impl FnMut(Point) -> u32) -> Frame;
    fn using(self, routines: Routines) -> Frame;
    fn routines(&self) -> Routines;
    fn cells(&self) -> Size;
    fn size(&self) -> Size;
    fn pixels(&self) -> &[u32];
    fn copy_cell(&mut self, to: Point, from: Point);
    fn fill_cell(&mut self, cell: Point, pixel: u32);
});

implements!(Game: Clone, Debug, AutoTraits);
const _: usize = Game::UNDO_LIMIT;
methods!(impl Game {
    fn shuffled(picture: Frame, shuffle: Shuffle, seed: u64) -> Result<Game, BoardError>;
    fn from_board(picture: Frame, board: Board) -> Result<Game, BoardError>;
    fn apply(&mut self, action: Action);
    fn advance(&mut self) -> bool;
    fn set_picture(&mut self, picture: Frame) -> Result<(), BoardError>;
    fn board(&self) -> &Board;
    fn first_board(&self) -> &Board;
    fn frame(&self) -> &Frame;
    fn picture(&self) -> &Frame;
    fn phase(&self) -> Phase;
    fn is_whole(&self) -> bool;
    fn moves(&self) -> &[Direction];
    fn way_back(&self) -> Option<Vec<Direction>>;
    fn rewind_length(&self) -> usize;
});

implements!(Goal: Copy, Debug, Default, Eq, Hash, AutoTraits);
variants! { Goal { BlankLast, BlankFirst } }
const _: &[Goal] = Goal::ALL;
methods!(impl Goal {
    fn name(self) -> &'static str;
    fn is_reachable_from(self, board: &Board) -> bool;
});

implements!(Phase: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Phase { Scrambling, Playing, Solved, Rewinding, Rewound, .. } }

implements!(Picture: Copy, Debug, Eq, Hash, AutoTraits);
variants! { Picture { Balloon, Sunset, Planet, Lighthouse, .. } }
const _: &[Picture] = Picture::ALL;
methods!(impl Picture {
    fn name(self) -> &'static str;
    fn paint(self, cells: Size) -> Frame;
});

implements!(QuickSolver: Debug, AutoTraits);
methods!(impl QuickSolver {
    fn new(board: &Board, goal: Goal) -> Result<QuickSolver, SolveError>;
    fn solution(&self) -> Solution;
    fn improve(
        &mut self,
        observer: impl FnMut(SearchProgress) -> ControlFlow<()>,
    ) -> ControlFlow<()>;
});

implements!(Routines: Copy, Debug, Eq, AutoTraits);
const _: Routines = Routines::PORTABLE;
methods!(impl Routines {
    fn fastest() -> Routines;
    fn name(self) -> &'static str;
});

implements!(SearchProgress: Copy, Debug, Eq, AutoTraits);
fields! { SearchProgress { nodes: u64, at_least: usize, .. } }

implements!(Shuffle: Copy, Debug, Default, Eq, Hash, AutoTraits);
variants! { Shuffle { Classic, Uniform, .. } }
const _: &[Shuffle] = Shuffle::ALL;
methods!(impl Shuffle {
    fn name(self) -> &'static str;
    fn board(self, size: Size, seed: u64) -> Result<Board, BoardError>;
});

implements!(Solution: Clone, Debug, Eq, AutoTraits);
fields! { Solution { moves: Vec<Direction>, is_optimal: bool, nodes: u64, .. } }
methods!(impl Solution {
    fn letters(&self) -> String;
});

implements!(SolveError: Clone, Eq, Error, AutoTraits);
variants!(SolveError {
    Unsolvable,
    BadSize(Size),
    OtherSize { board: Size, solver: Size, .. },
    DamagedTables,
    Cancelled,
    ..
});

implements!(Solver: Debug, Send, Sync, Unpin);
const _: usize = Solver::MAX_CELLS;
methods!(impl Solver {
    fn new(size: Size) -> Result<Solver, SolveError>;
    fn build(
        size: Size,
        set: TableSet,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Solver, SolveError>;
    fn from_tables(
        size: Size,
        set: TableSet,
        tables: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Solver, SolveError>;
    fn tables(&self) -> &[u8];
    fn size(&self) -> Size;
    fn table_set(&self) -> TableSet;
    fn solve(&self, board: &Board, goal: Goal) -> Result<Solution, SolveError>;
    fn solve_with(
        &self,
        board: &Board,
        goal: Goal,
        observer: impl Fn(SearchProgress) -> ControlFlow<()> + Sync,
    ) -> Result<Solution, SolveError>;
});

implements!(TableSet: Copy, Debug, Default, Eq, Hash, AutoTraits);
variants! { TableSet { Small, Large, .. } }
const _: &[TableSet] = TableSet::ALL;
methods!(impl TableSet {
    fn name(self) -> &'static str;
});
