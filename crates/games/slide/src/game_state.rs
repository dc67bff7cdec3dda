//! The rules of play, without any pixels.

use std::cmp::Ordering::{Equal, Greater, Less};

use parlour_core::{Direction, Point, Rng, Size};

use crate::shuffle::scramble;
use crate::{Board, BoardError, Shuffle};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Action {
    /// Move a tile that way.
    Slide(Direction),
    /// Slide the tile in this cell, and all the tiles between it and the blank, towards the blank.
    /// Each tile counts as a move. The cell must be in the blank's row or column. Touching the
    /// blank itself is [`Action::Undo`].
    Touch(Point),
    /// Take back the last move.
    Undo,
    /// Repeat the last move that was taken back, unless a different move has been made since.
    Redo,
    /// Begin to take back every move, and then the scramble.
    Rewind,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Phase {
    /// The opening moves are being made, one per [`GameState::advance`].
    Scrambling,
    /// It is the player's turn.
    Playing,
    /// The player has made the picture whole.
    Solved,
    /// Moves are being taken back, one per [`GameState::advance`].
    Rewinding,
    /// A rewind has made the picture whole.
    Rewound,
}

/// One tile's move into the blank cell beside it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct TileMove {
    /// The number on the tile.
    pub tile: u8,
    /// The way that the tile went.
    pub direction: Direction,
    /// The cell that the tile left, which became the blank.
    pub from: Point,
    /// The cell that the tile moved into.
    pub to: Point,
}

/// A puzzle in play, without a picture: the board, the phase and the moves so far.
///
/// ```
/// use parlour_core::Point;
/// use parlour_slide::{Action, GameState, Phase};
///
/// let mut state = GameState::from_board("1 2 3/4 5 6/0 7 8".parse()?)?;
///
/// // Touching the 8 slides both tiles of the bottom row to the left.
/// let moved = state.apply(Action::Touch(Point::new(2, 2)));
/// assert_eq!((moved[0].tile, moved[1].tile), (7, 8));
/// assert_eq!(state.phase(), Phase::Solved);
/// # Ok::<(), parlour_slide::BoardError>(())
/// ```
#[derive(Clone, Debug)]
pub struct GameState {
    board: Board,
    first_board: Board,
    phase: Phase,
    scramble: Vec<Direction>,
    /// How many of the scramble's moves have been made and not yet rewound.
    scrambled: usize,
    /// All of the player's moves. A rewind needs even those that are too old to undo.
    history: Vec<Direction>,
    /// How many of the latest moves undo can still take back.
    undoable: usize,
    /// The moves that were undone, kept for redo. The most recently undone is at the end.
    undone: Vec<Direction>,
    /// What [`Self::apply`] returned last. Reusing this list saves an allocation on each move.
    moved: Vec<TileMove>,
}

impl GameState {
    /// How many moves in a row undo can take back.
    pub(crate) const MAX_UNDOS: usize = 1000;

    /// A game of `size` that is mixed up by `shuffle`. It never starts solved.
    ///
    /// # Errors
    ///
    /// As [`Board::goal`].
    pub fn shuffled(size: Size, shuffle: Shuffle, seed: u64) -> Result<Self, BoardError> {
        if shuffle == Shuffle::Uniform {
            return Self::from_board(shuffle.board(size, seed)?);
        }
        let goal = Board::goal(size)?;
        let scramble = scramble(&goal, &mut Rng::new(seed));
        Ok(Self::new(goal, scramble, Phase::Scrambling))
    }

    /// A game that starts from `board` at once.
    ///
    /// # Errors
    ///
    /// If the board cannot be solved.
    pub fn from_board(board: Board) -> Result<Self, BoardError> {
        if !board.is_solvable() {
            return Err(BoardError::Unsolvable);
        }
        let phase = if board.is_solved() {
            Phase::Solved
        } else {
            Phase::Playing
        };
        Ok(Self::new(board, Vec::new(), phase))
    }

    fn new(board: Board, scramble: Vec<Direction>, phase: Phase) -> Self {
        let mut first_board = board.clone();
        for &direction in &scramble {
            first_board.slide(direction);
        }

        Self {
            board,
            first_board,
            phase,
            scramble,
            scrambled: 0,
            history: Vec::new(),
            undoable: 0,
            undone: Vec::new(),
            moved: Vec::new(),
        }
    }

    /// Carries out `action`, where the phase allows it, and returns the tiles that moved, in order.
    ///
    /// [`Action::Rewind`] moves no tile by itself. The moves of a rewind come from
    /// [`GameState::advance`].
    pub fn apply(&mut self, action: Action) -> &[TileMove] {
        self.moved.clear();
        let blank = self.board.blank();

        match (self.phase, action) {
            (Phase::Playing, Action::Slide(direction)) => self.play(direction),
            (Phase::Playing, Action::Undo) => self.undo(),
            (Phase::Playing, Action::Touch(cell)) if cell == blank => self.undo(),
            (Phase::Playing, Action::Touch(cell)) => self.slide_run(cell),
            (Phase::Playing, Action::Redo) => {
                if let Some(&direction) = self.undone.last() {
                    self.play(direction);
                }
            }
            (Phase::Scrambling | Phase::Playing | Phase::Solved, Action::Rewind)
                if self.rewind_length() > 0 =>
            {
                self.phase = Phase::Rewinding;
                self.undoable = 0;
                self.undone.clear();
            }
            _ => {}
        }
        &self.moved
    }

    /// Makes the next move of a scramble or a rewind, and returns it. In any other phase there is
    /// no such move.
    pub fn advance(&mut self) -> Option<TileMove> {
        match self.phase {
            Phase::Scrambling => self.scramble_one(),
            Phase::Rewinding => self.rewind_one(),
            _ => None,
        }
    }

    /// Which tile is where.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board on which the player's moves begin, after any scramble.
    pub fn first_board(&self) -> &Board {
        &self.first_board
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the picture is whole, with the missing tile shown in its place. That ends play.
    pub fn is_whole(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Rewound)
    }

    /// The player's moves, without those that were taken back.
    pub fn moves(&self) -> &[Direction] {
        &self.history
    }

    /// A solution that retraces the player's moves and the scramble, if the game opened with one.
    pub fn way_back(&self) -> Option<Vec<Direction>> {
        if self.scramble.is_empty() {
            return None;
        }

        let made = self.scramble[..self.scrambled].iter().chain(&self.history);
        let mut moves = Vec::new();
        for &direction in made.rev() {
            // A move and its opposite cancel out.
            if moves.pop_if(|last| *last == direction).is_none() {
                moves.push(direction.opposite());
            }
        }
        Some(moves)
    }

    /// How many moves a rewind has to take back from here.
    pub fn rewind_length(&self) -> usize {
        self.history.len() + self.scrambled
    }

    fn slide_run(&mut self, cell: Point) {
        let blank = self.board.blank();
        let (direction, tiles) = match (cell.x.cmp(&blank.x), cell.y.cmp(&blank.y)) {
            _ if !self.board.size().contains(cell) => return,
            (Less, Equal) => (Direction::Right, blank.x - cell.x),
            (Greater, Equal) => (Direction::Left, cell.x - blank.x),
            (Equal, Less) => (Direction::Down, blank.y - cell.y),
            (Equal, Greater) => (Direction::Up, cell.y - blank.y),
            _ => return,
        };
        for _ in 0..tiles {
            self.play(direction);
        }
    }

    fn play(&mut self, direction: Direction) {
        let Some(moved) = self.shift(direction) else {
            return;
        };
        self.moved.push(moved);

        if self.undone.pop() != Some(direction) {
            self.undone.clear();
        }
        self.history.push(direction);
        self.undoable = (self.undoable + 1).min(Self::MAX_UNDOS);
        if self.board.is_solved() {
            self.phase = Phase::Solved;
        }
    }

    fn undo(&mut self) {
        if self.undoable > 0
            && let Some(direction) = self.history.pop()
        {
            self.undoable -= 1;
            self.undone.push(direction);
            let moved = self.shift(direction.opposite());
            self.moved.extend(moved);
        }
    }

    fn scramble_one(&mut self) -> Option<TileMove> {
        let moved = self.shift(self.scramble[self.scrambled]);
        self.scrambled += 1;
        if self.scrambled == self.scramble.len() {
            self.phase = Phase::Playing;
        }
        moved
    }

    fn rewind_one(&mut self) -> Option<TileMove> {
        let last = self.history.pop().unwrap_or_else(|| {
            self.scrambled -= 1;
            self.scramble[self.scrambled]
        });
        let moved = self.shift(last.opposite());

        match self.rewind_length() {
            0 if self.board.is_solved() => self.phase = Phase::Rewound,
            0 => self.phase = Phase::Playing,
            _ => {}
        }
        moved
    }

    /// Moves a tile in `direction`, if one can go that way. Every move of a game is made here.
    fn shift(&mut self, direction: Direction) -> Option<TileMove> {
        let to = self.board.blank();
        self.board.slide(direction).then(|| TileMove {
            tile: self.board.tile_at(to),
            direction,
            from: self.board.blank(),
            to,
        })
    }
}
