//! A game that combines the rules with a picture.

use parlour_core::Direction;

use crate::tiled_picture::check_fit;
use crate::{Action, Board, BoardError, Frame, GameState, Phase, Shuffle, TiledPicture};

/// A puzzle in play on a picture: a [`GameState`], and a [`TiledPicture`] that follows it.
#[derive(Clone, Debug)]
pub struct Game {
    state: GameState,
    tiled: TiledPicture,
}

impl Game {
    /// How many moves in a row can be undone.
    pub const UNDO_LIMIT: usize = GameState::MAX_UNDOS;

    /// A game that is mixed up by `shuffle`. It never starts solved.
    ///
    /// # Errors
    ///
    /// If `picture` is not cut to the size of a board.
    pub fn shuffled(picture: Frame, shuffle: Shuffle, seed: u64) -> Result<Self, BoardError> {
        let state = GameState::shuffled(picture.cells(), shuffle, seed)?;
        Self::new(picture, state)
    }

    /// A game that starts from `board` at once.
    ///
    /// # Errors
    ///
    /// If the board cannot be solved, or `picture` is cut to another size.
    pub fn from_board(picture: Frame, board: Board) -> Result<Self, BoardError> {
        // The size is checked first, so a board that is also unsolvable gets the error about its
        // size.
        check_fit(&picture, &board)?;
        Self::new(picture, GameState::from_board(board)?)
    }

    fn new(picture: Frame, state: GameState) -> Result<Self, BoardError> {
        let tiled = TiledPicture::new(picture, state.board(), state.is_whole())?;
        Ok(Self { state, tiled })
    }

    /// Carries out `action`, where the phase allows it. To learn which tiles an action moves, use
    /// [`GameState::apply`].
    pub fn apply(&mut self, action: Action) {
        self.state.apply(action);
        self.update_frame();
    }

    /// Makes the next move of a scramble or a rewind, and returns whether there was one.
    pub fn advance(&mut self) -> bool {
        let moved = self.state.advance();
        self.update_frame();
        moved.is_some()
    }

    /// Changes the picture without restarting the game.
    ///
    /// # Errors
    ///
    /// If the picture is not cut to the size of the board.
    pub fn set_picture(&mut self, picture: Frame) -> Result<(), BoardError> {
        self.tiled.set_picture(picture)
    }

    /// Which tile is where.
    pub fn board(&self) -> &Board {
        self.state.board()
    }

    /// The board on which the player's moves begin, after any scramble.
    pub fn first_board(&self) -> &Board {
        self.state.first_board()
    }

    /// The pixels, with the tiles where the board has them.
    pub fn frame(&self) -> &Frame {
        self.tiled.frame()
    }

    /// The whole picture.
    pub fn picture(&self) -> &Frame {
        self.tiled.picture()
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.state.phase()
    }

    /// Whether the picture is whole, with the missing tile shown in its place. That ends play.
    pub fn is_whole(&self) -> bool {
        self.state.is_whole()
    }

    /// The player's moves, without those that were taken back.
    pub fn moves(&self) -> &[Direction] {
        self.state.moves()
    }

    /// A solution that retraces the player's moves and the scramble, if the game opened with one.
    pub fn way_back(&self) -> Option<Vec<Direction>> {
        self.state.way_back()
    }

    /// How many moves a rewind has to take back from here.
    pub fn rewind_length(&self) -> usize {
        self.state.rewind_length()
    }

    fn update_frame(&mut self) {
        self.tiled.show(self.state.board(), self.state.is_whole());
    }
}
