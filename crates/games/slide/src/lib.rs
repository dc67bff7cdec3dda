//! The sliding 15-puzzle, played on a picture.
//!
//! A [`Board`] says which tile is where. A [`Frame`] holds the picture's pixels, which really move
//! through [`Frame::copy_cell`] and [`Frame::fill_cell`]. A [`Game`] keeps the two in step, with
//! undo and rewind. A move's direction is always the way that the **tile** goes.
//!
//! ```
//! use parlour_core::Direction;
//! use parlour_slide::{Action, Board, Game, Phase, Picture};
//!
//! let board: Board = "1 2 3/4 5 6/7 0 8".parse()?;
//! let picture = Picture::Balloon.paint(board.size());
//! let mut game = Game::from_board(picture.clone(), board)?;
//!
//! game.apply(Action::Slide(Direction::Left));
//! assert_eq!((game.phase(), game.moves().len()), (Phase::Solved, 1));
//! assert_eq!(game.frame(), &picture);
//! # Ok::<(), parlour_slide::BoardError>(())
//! ```
//!
//! A [`Solver`] finds the fewest moves for boards of up to 16 cells, and [`solve_quickly`] a short
//! solution for larger ones.
//!
//! ```
//! use parlour_slide::{Board, Goal, Solver};
//!
//! let board: Board = "1 2 3/4 0 6/7 5 8".parse()?;
//! let solution = Solver::new(board.size())?.solve(&board, Goal::BlankLast)?;
//! assert_eq!(solution.letters(), "UL");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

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
