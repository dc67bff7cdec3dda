#![doc = include_str!("../README.md")]

mod board;
mod frame;
mod game;
mod game_state;
mod optimal;
mod orientation;
mod picture;
mod quick;
mod reading;
mod routines;
mod shuffle;
mod solution;
mod tiled_picture;

pub use board::{
    Board, BoardError, BoardList, BoardListError, GoalChoice, Puzzle, ReadOptions, read_boards,
};
pub use frame::{CELL_PIXELS, Frame, WHITE};
pub use game::Game;
pub use game_state::{Action, GameState, Phase, TileMove};
pub use optimal::{Solver, TableKind, TableSet};
pub use picture::Picture;
pub use quick::{QuickSolver, solve_quickly};
pub use routines::Routines;
pub use shuffle::Shuffle;
pub use solution::{Goal, SearchProgress, Solution, SolveError};
pub use tiled_picture::TiledPicture;
