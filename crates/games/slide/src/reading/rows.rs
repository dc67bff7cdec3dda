//! Sorts pieces of text into rows, and the titles and remarks that stand around them.
//!
//! A mistyped row must not be taken for a title. The rows that remain might then be solved as if
//! they were the whole input.

use std::mem;

use super::symbols::{self, Cells};
use super::wrapping::{Gap, Piece, Pieces};
use super::{LineError, Role, scramble};
use crate::BoardError;

/// After a word, fewer cells than this are part of the title, as in `Puzzle 7`. The smallest board
/// has four.
const MIN_CELLS_AFTER_WORD: usize = 4;

/// A number in a title, such as a year or a course number, has at most this many digits.
const MAX_TITLE_DIGITS: usize = 5;

#[derive(Clone)]
pub(super) enum Content {
    Cells(Cells),
    Scramble,
}

#[derive(Clone)]
pub(super) struct Row {
    pub line: usize,
    pub text: String,
    pub content: Content,
    pub role: Role,
    pub gap_before: Gap,
    pub gap_after: Gap,
    pub bytes_left: usize,
}

#[derive(Clone)]
pub(super) struct Rows<'a> {
    pieces: Pieces<'a>,
    /// What the titles since the last row have said.
    role: Role,
    is_after_title: bool,
    /// The line of the last label, such as `goal =`. It is cleared when the text after the label is
    /// read.
    label_line: Option<usize>,
    opens_with_title: bool,
    has_rows: bool,
    has_cells: bool,
    /// The error for a line that mixes words and numbers. It is dropped if a row follows, since the
    /// line was then a title.
    pending_error: Option<LineError>,
}

impl Iterator for Rows<'_> {
    type Item = Result<Row, LineError>;

    fn next(&mut self) -> Option<Self::Item> {
        while let Some(piece) = self.pieces.next() {
            match self.row_of(piece) {
                Ok(None) => self.is_after_title = true,
                row => return row.transpose(),
            }
        }
        let unclosed = self.pieces.unclosed_comment.take();
        let error = unclosed.map(|line| not_a_tile(line, "/*"));
        error.or(self.pending_error.take()).map(Err)
    }
}

impl<'a> Rows<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            pieces: Pieces::new(text),
            role: Role::Untitled,
            is_after_title: false,
            label_line: None,
            opens_with_title: false,
            has_rows: false,
            has_cells: false,
            pending_error: None,
        }
    }

    /// Makes a row of `piece`. Returns `None` if it is a title or a remark.
    fn row_of(&mut self, mut piece: Piece) -> Result<Option<Row>, LineError> {
        // Binary data is refused here. Otherwise it could be read as titles, with a stray letter as
        // a scramble.
        let is_binary = |word: &&str| word.contains(char::is_control);
        if let Some(word) = symbols::words(&piece.text).find(is_binary) {
            return Err(not_a_tile(piece.line, word));
        }
        let is_value = self.label_line.take() == Some(piece.line);
        let (title, rest) = split_title(&piece.text);

        if piece.is_label && !has_many_numbers(&piece.text) {
            self.note_title(&piece.text, true);
            self.label_line = Some(piece.line);
            return Ok(None);
        }
        let role = match title {
            "" => self.role,
            _ => self.role.followed_by(Role::of(title, false)),
        };

        let content = match Cells::of(rest) {
            _ if is_scramble(&piece, rest, role) => {
                (!self.is_solution(&piece, role)).then_some(Content::Scramble)
            }
            _ if is_value && is_remark(&piece.text, role) => None,
            Ok(cells) if title.is_empty() || !ends_title(rest, &cells, role) => {
                Some(Content::Cells(cells))
            }
            Ok(cells) if cells.count > 0 && role == Role::Size => Some(Content::Cells(cells)),
            Err(word) if is_mostly_numbers(rest) => return Err(not_a_tile(piece.line, word)),
            _ => return self.accept_title(&piece, is_value).map(|()| None),
        };
        let Some(content) = content else {
            self.role = Role::Untitled;
            return Ok(None);
        };

        self.has_rows = true;
        self.has_cells |=
            matches!(&content, Content::Cells(cells) if cells.count > 2) && role != Role::Size;
        (self.role, self.pending_error) = (Role::Untitled, None);
        if mem::take(&mut self.is_after_title) {
            piece.gap_before = Gap::Wide;
        }
        piece.text.drain(..title.len());

        Ok(Some(Row {
            line: piece.line,
            text: piece.text,
            content,
            role,
            gap_before: piece.gap_before,
            gap_after: piece.gap_after,
            bytes_left: self.pieces.bytes_left(),
        }))
    }

    /// Whether `moves` are the solution of a board, and not a scramble. They are if they have a
    /// title such as `Solution:`, and come after a board or on one line with other labels.
    fn is_solution(&self, moves: &Piece, role: Role) -> bool {
        let is_next_field = |next: Piece| next.is_label && next.line == moves.line;
        ![Role::Untitled, Role::Start].contains(&role)
            && (self.has_cells || self.pieces.clone().next().is_some_and(is_next_field))
    }

    fn note_title(&mut self, title: &str, is_label: bool) {
        self.role = self.role.followed_by(Role::of(title, is_label));
        self.opens_with_title |= !self.has_rows;
    }

    /// Accepts `piece` as a title, or returns an error. If the text did not start with a title,
    /// words that appear later are more likely to be a mistake.
    fn accept_title(&mut self, piece: &Piece, is_value: bool) -> Result<(), LineError> {
        let text = &piece.text;
        let error = || {
            let mut words = symbols::words(text);
            let word = words.find(|word| symbols::symbol(word).is_none());
            not_a_tile(piece.line, word.unwrap_or(text))
        };
        if is_value && piece.gap_after >= Gap::Line {
            // In "Goal: the fewest moves", the label is about those words, and not about the next
            // board.
            self.role = Role::Unknown;
            return Ok(());
        }
        self.note_title(text, false);

        let is_code = is_value || [piece.gap_before, piece.gap_after].contains(&Gap::Bracket);
        let is_expected = self.opens_with_title || self.role > Role::Board;
        let is_after_slash = piece.gap_before == Gap::Slash && !self.is_after_title;
        if !self.has_rows || is_code {
            Ok(())
        } else if is_expected && !is_after_slash {
            if text.contains(|character: char| character.is_ascii_digit()) {
                self.pending_error = Some(error());
            }
            Ok(())
        } else {
            Err(error())
        }
    }
}

fn not_a_tile(line: usize, word: &str) -> LineError {
    LineError(line, BoardError::NotATile(word.to_owned()))
}

/// Splits off the words that `text` opens with, as in `Start 1 2 3 0`.
fn split_title(text: &str) -> (&str, &str) {
    let is_title_word = |word: &str| {
        word.starts_with(char::is_alphabetic)
            && symbols::symbol(word).is_none()
            && !symbols::is_run(word)
            && !scramble::looks_like(word)
    };

    let mut rest = text;
    while let Some(word) = symbols::words(rest).next()
        && is_title_word(word)
    {
        rest = &rest.trim_start_matches(symbols::is_separator)[word.len()..];
    }
    text.split_at(text.len() - rest.len())
}

/// Whether `rest`, which follows some words, is the end of a title and not a row of tiles. It is in
/// `Puzzle 7` and `Homework 2024`.
fn ends_title(rest: &str, cells: &Cells, role: Role) -> bool {
    let is_one_number = is_number(rest.trim_matches(symbols::is_separator));

    cells.count < MIN_CELLS_AFTER_WORD
        || (is_one_number && cells.count <= MAX_TITLE_DIGITS && role <= Role::Board)
}

/// Whether the `rest` of `piece`, after any title, is a scramble.
fn is_scramble(piece: &Piece, rest: &str, role: Role) -> bool {
    // In prose or code, a lone letter such as the one in "(d)" is not a move.
    let is_announced = role == Role::Start;
    let stands_alone = rest.len() == piece.text.len() && piece.gap_before != Gap::Slash;
    let is_telling = role == Role::Untitled || rest.trim().len() > 1;

    scramble::looks_like(rest) && (is_announced || (stands_alone && is_telling))
}

fn is_number(word: &str) -> bool {
    word.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether `text` has more numbers than a label such as `Puzzle 7` or `int tiles[4][4]` would.
fn has_many_numbers(text: &str) -> bool {
    let words = symbols::words(text);
    words.clone().any(symbols::is_whole_board) || words.filter(|word| is_number(word)).count() > 2
}

fn is_mostly_numbers(text: &str) -> bool {
    let numbers = symbols::words(text).filter(|word| is_number(word)).count();
    let others = symbols::words(text).filter(|word| symbols::symbol(word).is_none());
    let ends_as_row = symbols::words(text).last().is_some_and(is_number);
    let digits = text.bytes().filter(u8::is_ascii_digit).count();

    // The second test finds a mistyped board that is written as one word, such as `1234o678z0`.
    (numbers > others.count() && (numbers > 2 || ends_as_row))
        || (digits > 6 && 4 * digits > 3 * text.trim().len() && !text.contains(['-', '.']))
}

/// Whether a label's value is a single item that is not meant as a board, as in `seed: 12`.
fn is_remark(value: &str, role: Role) -> bool {
    let mut words = symbols::words(value);
    let (Some(word), None) = (words.next(), words.next()) else {
        return false;
    };
    let is_board = match role {
        Role::Size => return false,
        Role::Unknown => symbols::is_whole_board(word),
        _ => symbols::is_run(word),
    };
    // A name may still be a title, as in `goal = Board(`.
    let is_name = word.starts_with(char::is_alphabetic) && symbols::symbol(word).is_none();
    !is_board && !is_name
}
