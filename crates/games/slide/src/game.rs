use std::cmp::Ordering::{Equal, Greater, Less};

use parlour_core::{Direction, Point, Rng};

use crate::shuffle::scramble;
use crate::{Board, BoardError, Frame, Shuffle, WHITE};

/// What a player can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Move a tile that way.
    Slide(Direction),
    /// Move the tile in this cell towards the blank in its row or column, with all those between,
    /// at a move each. Touching the blank is [`Action::Undo`].
    Touch(Point),
    /// Take back the last move.
    Undo,
    /// Make again the last move that was taken back, unless another has been made since.
    Redo,
    /// Begin to take back every move, and then the scramble.
    Rewind,
}

/// Where a game stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Phase {
    /// The opening moves are being made, one per [`Game::advance`].
    Scrambling,
    /// It is the player's turn.
    Playing,
    /// The player has made the picture whole.
    Solved,
    /// Moves are being taken back, one per [`Game::advance`].
    Rewinding,
    /// A rewind has made the picture whole.
    Rewound,
}

/// A puzzle in play: the board, its picture and the moves so far.
#[derive(Clone, Debug)]
pub struct Game {
    board: Board,
    first_board: Board,
    frame: Frame,
    picture: Frame,
    phase: Phase,
    scramble: Vec<Direction>,
    /// How many of the scramble's moves stand on the board.
    scrambled: usize,
    /// All of the player's moves. Rewind needs them even when undo no longer reaches them.
    history: Vec<Direction>,
    undoable: usize,
    /// The moves that were taken back, the latest last.
    undone: Vec<Direction>,
}

impl Game {
    /// How many moves undo reaches back.
    pub const UNDO_LIMIT: usize = 1000;

    /// A game that is mixed up by `shuffle`. It never starts solved.
    ///
    /// # Errors
    ///
    /// If `picture` is not cut to the size of a board.
    pub fn shuffled(picture: Frame, shuffle: Shuffle, seed: u64) -> Result<Self, BoardError> {
        let size = picture.cells();
        if shuffle == Shuffle::Uniform {
            return Self::from_board(picture, shuffle.board(size, seed)?);
        }
        let goal = Board::goal(size)?;
        let scramble = scramble(&goal, &mut Rng::new(seed));
        Ok(Self::new(picture, goal, scramble, Phase::Scrambling))
    }

    /// A game that starts from `board` at once.
    ///
    /// # Errors
    ///
    /// If the board cannot be solved, or `picture` is cut to another size.
    pub fn from_board(picture: Frame, board: Board) -> Result<Self, BoardError> {
        check_fit(&picture, &board)?;
        if !board.is_solvable() {
            return Err(BoardError::Unsolvable);
        }
        let phase = if board.is_solved() {
            Phase::Solved
        } else {
            Phase::Playing
        };
        Ok(Self::new(picture, board, Vec::new(), phase))
    }

    fn new(picture: Frame, board: Board, scramble: Vec<Direction>, phase: Phase) -> Self {
        let mut first_board = board.clone();
        for &direction in &scramble {
            first_board.slide(direction);
        }

        let mut game = Self {
            board,
            first_board,
            frame: picture.clone(),
            picture,
            phase,
            scramble,
            scrambled: 0,
            history: Vec::new(),
            undoable: 0,
            undone: Vec::new(),
        };
        game.lay_out();
        game
    }

    /// Carries out `action`, where the phase allows it.
    pub fn apply(&mut self, action: Action) {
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
                self.frame.fill_cell(blank, WHITE);
            }
            _ => {}
        }
    }

    /// Makes the next move of a scramble or a rewind, and returns whether there was one.
    pub fn advance(&mut self) -> bool {
        match self.phase {
            Phase::Scrambling => self.scramble_one(),
            Phase::Rewinding => self.rewind_one(),
            _ => return false,
        }
        true
    }

    /// Goes on with another picture.
    ///
    /// # Errors
    ///
    /// If it is cut to another size than the board.
    pub fn set_picture(&mut self, picture: Frame) -> Result<(), BoardError> {
        check_fit(&picture, &self.board)?;
        self.picture = picture;
        self.lay_out();
        Ok(())
    }

    /// Which tile is where.
    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board on which the player's moves begin, after any scramble.
    pub fn first_board(&self) -> &Board {
        &self.first_board
    }

    /// The pixels as they lie now.
    pub fn frame(&self) -> &Frame {
        &self.frame
    }

    /// The whole picture.
    pub fn picture(&self) -> &Frame {
        &self.picture
    }

    /// Where the game stands.
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// Whether the missing tile is in its place, which ends play.
    pub fn is_whole(&self) -> bool {
        matches!(self.phase, Phase::Solved | Phase::Rewound)
    }

    /// The player's moves, less those taken back.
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
        if self.shift(direction) {
            if self.undone.pop() != Some(direction) {
                self.undone.clear();
            }
            self.history.push(direction);
            self.undoable = (self.undoable + 1).min(Self::UNDO_LIMIT);
            if self.board.is_solved() {
                self.finish(Phase::Solved);
            }
        }
    }

    fn undo(&mut self) {
        if self.undoable > 0
            && let Some(direction) = self.history.pop()
        {
            self.undoable -= 1;
            self.undone.push(direction);
            self.shift(direction.opposite());
        }
    }

    fn scramble_one(&mut self) {
        self.shift(self.scramble[self.scrambled]);
        self.scrambled += 1;
        if self.scrambled == self.scramble.len() {
            self.phase = Phase::Playing;
        }
    }

    fn rewind_one(&mut self) {
        let last = self.history.pop().unwrap_or_else(|| {
            self.scrambled -= 1;
            self.scramble[self.scrambled]
        });
        self.shift(last.opposite());

        match self.rewind_length() {
            0 if self.board.is_solved() => self.finish(Phase::Rewound),
            0 => self.phase = Phase::Playing,
            _ => {}
        }
    }

    /// The one place where a tile moves, on the board and in the frame together.
    fn shift(&mut self, direction: Direction) -> bool {
        let to = self.board.blank();
        let moved = self.board.slide(direction);
        if moved {
            let from = self.board.blank();
            self.frame.copy_cell(to, from);
            self.frame.fill_cell(from, WHITE);
        }
        moved
    }

    /// Brings in the missing tile. The others stay as the moves left them.
    fn finish(&mut self, phase: Phase) {
        let blank = self.board.blank();
        self.frame.take_cell(blank, &self.picture, blank);
        self.phase = phase;
    }

    fn lay_out(&mut self) {
        let size = self.board.size();
        for (index, cell) in size.points().enumerate() {
            let home = size.point_at(self.board.home_of(index));
            self.frame.take_cell(cell, &self.picture, home);
        }
        if !self.is_whole() {
            self.frame.fill_cell(self.board.blank(), WHITE);
        }
    }
}

fn check_fit(picture: &Frame, board: &Board) -> Result<(), BoardError> {
    if picture.cells() == board.size() {
        Ok(())
    } else {
        Err(BoardError::PictureSize {
            board: board.size(),
            picture: picture.cells(),
        })
    }
}
