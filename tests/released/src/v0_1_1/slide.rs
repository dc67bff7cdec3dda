//! What `parlour-slide` 0.1.1 added

use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::io::Read;
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_core::{Direction, Point, Size};
use parlour_slide::{
    Action, Board, BoardError, BoardList, BoardListError, Frame, GameState, Goal, GoalChoice,
    Phase, Picture, Puzzle, QuickSolver, ReadOptions, SearchProgress, Shuffle, Solution,
    SolveError, Solver, TableKind, TableSet, TileMove, TiledPicture,
};

use crate::AutoTraits;

const _: Size = Board::DEFAULT_SIZE;
methods!(impl Board {
    fn spiral(size: Size) -> Result<Board, BoardError>;
    fn can_reach(&self, goal: &Board) -> bool;
});

variants!(BoardError {
    Repetitive { cells: usize, different: usize, .. },
    NoBlank { row: usize, .. },
    UnclearSize(Size, Size),
    SizeLine { stated: String, size: Size, .. },
    OtherSize { size: Size, expected: Size, .. },
    NotAMove(String),
    ImpossibleMove { number: usize, step: String, size: Size, .. },
    Several(usize),
    GoalOrBoard,
    Unpaired { starts: usize, goals: usize, .. },
    GoalSize { size: Size, expected: Size, .. },
    OtherGoal,
    ..
});

implements!(BoardList: Clone, Debug, AutoTraits);
methods!(impl BoardList {
    fn read(
        reader: impl Read,
        options: ReadOptions,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<BoardList, BoardListError>;
    fn len(&self) -> usize;
    fn get(&self, index: usize) -> Option<Puzzle>;
    fn iter(&self) -> impl Iterator<Item = Puzzle>;
    fn read_as(&self) -> Option<String>;
});

variants! { BoardListError { Foreign(&'static str), TooManyTiles, Cancelled, .. } }

implements!(GameState: Clone, Debug, AutoTraits);
methods!(impl GameState {
    fn shuffled(size: Size, shuffle: Shuffle, seed: u64) -> Result<GameState, BoardError>;
    fn from_board(board: Board) -> Result<GameState, BoardError>;
    fn apply(&mut self, action: Action) -> &[TileMove];
    fn advance(&mut self) -> Option<TileMove>;
    fn board(&self) -> &Board;
    fn first_board(&self) -> &Board;
    fn phase(&self) -> Phase;
    fn is_whole(&self) -> bool;
    fn moves(&self) -> &[Direction];
    fn way_back(&self) -> Option<Vec<Direction>>;
    fn rewind_length(&self) -> usize;
});

implements!(Goal: Display, FromStr, TryFrom<&'static str>);
methods!(impl Goal {
    fn for_board(self, board: &Board) -> Board;
});

implements!(GoalChoice: Clone, Debug, Eq, AutoTraits);
variants! { GoalChoice { InOrder(Goal), Spiral, Board(Board), Second, .. } }

implements!(Picture: Display, FromStr, TryFrom<&'static str>);

implements!(Puzzle: Clone, Debug, Eq, AutoTraits);
fields! { Puzzle { line: usize, start: Board, goal: Board, .. } }

methods!(impl QuickSolver {
    fn towards(board: &Board, goal: &Board) -> Result<QuickSolver, SolveError>;
});

implements!(ReadOptions: Clone, Debug, Default, Eq, AutoTraits);
fields! { ReadOptions { size: Option<Size>, goal: Option<GoalChoice>, .. } }
methods!(impl ReadOptions {
    fn usual_goal() -> ReadOptions;
});

implements!(Shuffle: Display, FromStr, TryFrom<&'static str>);

variants! { SolveError { OtherGoal, .. } }

methods!(impl Solver {
    fn build_for(
        kind: TableKind,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Solver, SolveError>;
    fn from_tables_for(
        kind: TableKind,
        tables: impl AsRef<[u8]> + Send + Sync + 'static,
    ) -> Result<Solver, SolveError>;
    fn table_kind(&self) -> TableKind;
    fn solve_towards(
        &self,
        board: &Board,
        goal: &Board,
        observer: impl Fn(SearchProgress) -> ControlFlow<()> + Sync,
    ) -> Result<Solution, SolveError>;
});

implements!(TableKind: Copy, Debug, Eq, Hash, AutoTraits);
methods!(impl TableKind {
    fn for_goal(goal: &Board, set: TableSet) -> TableKind;
    fn size(self) -> Size;
    fn set(self) -> TableSet;
    fn blank(self) -> Point;
});

implements!(TableSet: Display, FromStr, TryFrom<&'static str>);

implements!(TileMove: Copy, Debug, Eq, Hash, AutoTraits);
fields! { TileMove { tile: u8, direction: Direction, from: Point, to: Point, .. } }

implements!(TiledPicture: Clone, Debug, AutoTraits);
methods!(impl TiledPicture {
    fn new(picture: Frame, board: &Board, is_whole: bool) -> Result<TiledPicture, BoardError>;
    fn show(&mut self, board: &Board, is_whole: bool);
    fn frame(&self) -> &Frame;
    fn picture(&self) -> &Frame;
});
