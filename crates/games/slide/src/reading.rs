//! Finds the boards in a text, however they are written.
//!
//! The text is taken apart in steps, each of which knows nothing of the next:
//!
//! 1. [`wrapping`] drops comments, brackets and quotes, and leaves pieces of text.
//! 2. [`rows`] sorts the pieces into titles, scrambles and rows of [`symbols`].
//! 3. [`grid`] gathers the rows that belong together. A board has each tile once, so the next one
//!    begins where tiles start to repeat.
//! 4. [`meaning`] finds the shape, the numbers and the blank that make a grid a board.
//!
//! Guessing is safe because few texts hold each number exactly once by accident. A guess is kept
//! only if it gives a valid board.

mod grid;
mod hole;
mod labels;
mod meaning;
mod role;
mod rows;
mod scramble;
mod size_line;
mod symbols;
mod wrapping;

use std::iter::Peekable;

use parlour_core::Size;

use self::grid::Grid;
pub(crate) use self::labels::Labelled;
pub(crate) use self::role::Role;
use self::rows::{Content, Row, Rows};
use self::size_line::SizeLine;
use self::wrapping::Gap;
use crate::{Board, BoardError, ReadOptions};

/// The size that a scramble has when nothing gives another.
const SCRAMBLE_SIZE: Size = Size::new(4, 4);

/// An error and its line.
#[derive(Clone)]
pub(crate) struct LineError(pub usize, pub BoardError);

/// Something that the text suggests but does not say, which the user is told about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Guess {
    HighestIsBlank,
    GapIsBlank,
    FirstRowIsLabels,
    Scramble(Size),
}

pub(crate) struct Found {
    pub line: usize,
    pub board: Board,
    pub role: Role,
    /// Whether the board is written on more than one line.
    pub is_laid_out: bool,
    pub guess: Option<Guess>,
    /// How many bytes of the text come after it, roughly.
    pub bytes_left: usize,
}

#[derive(Clone)]
pub(crate) struct Reader<'a> {
    rows: Peekable<Rows<'a>>,
    options: &'a ReadOptions,
    /// How many boards have been read, and the size of the last.
    count: usize,
    last_size: Option<Size>,
    /// The latest size that a size line gave, which holds for all the scrambles under it.
    stated_size: Option<Size>,
}

impl<'a> Reader<'a> {
    pub fn new(text: &'a str, options: &'a ReadOptions) -> Self {
        Self {
            rows: Rows::new(text).peekable(),
            options,
            count: 0,
            last_size: None,
            stated_size: None,
        }
    }

    /// Reads the first row as a single number, which may say how many boards follow.
    pub fn take_count(&mut self) -> Option<usize> {
        self.rows.next()?.ok()?.text.trim().parse().ok()
    }

    /// Reads the next board. A row of one or two numbers, such as `3 3`, may be a size line or the
    /// first row of the board, so both readings are tried.
    pub fn next_board(&mut self) -> Result<Option<Found>, LineError> {
        let mut size_line = SizeLine::default();
        if !matches!(self.rows.peek(), Some(Ok(row)) if SizeLine::could_be(row)) {
            return self.read_under(&size_line);
        }

        let mut ahead = self.clone();
        let mut best = self.read_under(&size_line);
        while let Some(Ok(row)) = ahead.rows.next()
            && size_line.add(&row)
        {
            let is_plain = size_line.is_unlike(ahead.peek_row());
            let mut trial = ahead.clone();
            let reading = trial.read_under(&size_line);

            // If both readings have as many tiles, prefer the new one when the old one stops in the
            // middle of a block of rows.
            let stops_short = self
                .peek_row()
                .is_some_and(|row| row.gap_before < Gap::Wide);
            let is_better = match (&reading, &best) {
                (Ok(Some(new)), Ok(Some(old))) => {
                    let [new, old] = [new, old].map(|found| found.board.tiles().len());
                    new > old || (new == old && stops_short)
                }
                (Ok(_), Err(_)) => true,
                (Err(_), Err(_)) => is_plain,
                (_, Ok(_)) => false,
            };
            if is_better {
                (best, *self) = (reading, trial);
            }
        }
        best
    }

    fn peek_row(&mut self) -> Option<&Row> {
        self.rows.peek()?.as_ref().ok()
    }

    fn read_under(&mut self, size_line: &SizeLine) -> Result<Option<Found>, LineError> {
        let Some(first) = self.rows.next().transpose()? else {
            return size_line.check_at_end(self.last_size).map(|()| None);
        };
        let (line, bytes_left) = (first.line, first.bytes_left);
        let role = first.role.max(size_line.role);
        self.count += 1;

        let (board, guess, is_laid_out) = if let Content::Scramble = first.content {
            let board = self.play(&first, size_line)?;
            let guess = Guess::Scramble(board.size());
            (board, Some(guess), false)
        } else {
            let grid = Grid::gather(first, &mut self.rows)?;
            let hints = meaning::Hints {
                size: self.options.expected_size(),
                unordered_size: size_line.size(),
                number: self.count,
            };
            let (board, guess) = meaning::board_of(&grid, hints)?;
            (board, guess, grid.is_laid_out())
        };

        let size = board.size();
        if let Some(expected) = self.options.expected_size().filter(|&other| other != size) {
            return Err(LineError(line, BoardError::OtherSize { size, expected }));
        }
        size_line.check(size, self.count)?;
        self.last_size = Some(size);

        Ok(Some(Found {
            line,
            board,
            role,
            is_laid_out,
            guess,
            bytes_left,
        }))
    }

    fn play(&mut self, row: &Row, size_line: &SizeLine) -> Result<Board, LineError> {
        self.stated_size = size_line.size().or(self.stated_size);
        let size = match (self.options.expected_size(), self.stated_size) {
            (Some(size), _) => Ok(size),
            (None, Some(size)) => meaning::unless_sides_could_swap(size),
            (None, None) => Ok(SCRAMBLE_SIZE),
        };

        size.and_then(|size| self.options.solved_board(size))
            .and_then(|solved| scramble::play(&row.text, solved))
            .map_err(|error| LineError(row.line, error))
    }
}
