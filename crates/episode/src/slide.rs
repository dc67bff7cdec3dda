//! Solving a sliding puzzle.

use parlour_core::Direction;
use parlour_slide::{Board, BoardError};

use crate::Ending;

/// One attempt at a board.
#[derive(Clone, Debug)]
pub struct Episode {
    first_board: Board,
    board: Board,
}

impl Episode {
    /// An attempt that starts from `board`.
    ///
    /// # Errors
    ///
    /// If the board cannot be solved.
    pub fn new(board: Board) -> Result<Self, BoardError> {
        if !board.is_solvable() {
            return Err(BoardError::Unsolvable);
        }
        Ok(Self {
            first_board: board.clone(),
            board,
        })
    }

    /// Goes back to the first board.
    pub fn reset(&mut self) {
        self.board.clone_from(&self.first_board);
    }

    /// Slides a tile into the blank, and returns whether there was one to slide.
    ///
    /// `way` is the tile's direction. For example, `Left` moves the tile on the blank's right.
    pub fn step(&mut self, way: Direction) -> bool {
        self.board.slide(way)
    }

    /// The current board.
    pub fn observe(&self) -> &Board {
        &self.board
    }

    /// Returns [`Ending::Solved`] while every tile is in its place. Another step can undo that.
    pub fn ending(&self) -> Option<Ending> {
        self.board.is_solved().then_some(Ending::Solved)
    }

    /// The board that the episode started from.
    pub fn first_board(&self) -> &Board {
        &self.first_board
    }
}
