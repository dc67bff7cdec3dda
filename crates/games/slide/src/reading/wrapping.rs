//! Removes everything that surrounds the boards in a text: comments, brackets, quotes and the marks
//! between rows.
//!
//! What is left is a series of pieces, each of which may be a row, a label or a title.

use std::mem;

use super::symbols::{self, BARS};

const OPENERS: [char; 3] = ['[', '(', '{'];
const CLOSERS: [char; 3] = [']', ')', '}'];
const QUOTES: [char; 7] = ['"', '\'', '`', '“', '”', '‘', '’'];

/// The most bytes, including spaces, in a cell that has its own quotes or brackets, such as
/// `[ 7 ]`.
const MAX_WRAPPED_CELL: usize = 8;
/// After `//` or `/*`, a word must come within this many bytes for it to count as a comment.
const MAX_COMMENT_LEAD: usize = 40;

/// What lies between two pieces. A later variant separates them more strongly.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Gap {
    /// A `/` between rows, or a `;` or `|` that is used in the same way.
    Slash,
    Bracket,
    Line,
    /// An empty line, a title, or the end of a nested list.
    Wide,
}

pub(super) struct Piece {
    pub line: usize,
    /// The piece's text. It contains line ends only if it is a bracketed list that runs over
    /// several lines.
    pub text: String,
    pub gap_before: Gap,
    pub gap_after: Gap,
    /// Whether `:` or `=` follows it.
    pub is_label: bool,
}

enum Token<'a> {
    Character(char),
    /// A cell that had quotes or brackets of its own.
    Cell(&'a str),
    Gap(Gap),
    Comment,
}

#[derive(Clone)]
pub(super) struct Pieces<'a> {
    rest: &'a str,
    line: usize,
    gap: Gap,
    is_line_empty: bool,
    is_quoted: bool,
    is_after_closer: bool,
    /// Whether the reader is inside brackets that contain no other brackets. Such a list continues
    /// past the end of a line.
    is_in_flat_list: bool,
    /// The line of a `/*` comment that is never closed.
    pub unclosed_comment: Option<usize>,
}

impl Iterator for Pieces<'_> {
    type Item = Piece;

    fn next(&mut self) -> Option<Piece> {
        while !self.rest.is_empty() {
            let (first_line, text, gap_after) = self.take_text();
            if let Some(line) = first_line {
                let after = self.rest.trim_start_matches(' ');
                return Some(Piece {
                    line,
                    text,
                    gap_before: mem::replace(&mut self.gap, gap_after),
                    gap_after,
                    is_label: gap_after <= Gap::Bracket && after.starts_with([':', '=']),
                });
            }
            // Text without a letter or a digit is a ruled line, or the commas between rows.
            self.gap = self.gap.max(gap_after);
        }
        None
    }
}

impl<'a> Pieces<'a> {
    pub fn new(text: &'a str) -> Self {
        Self {
            rest: text,
            line: 1,
            gap: Gap::Wide,
            is_line_empty: true,
            is_quoted: false,
            is_after_closer: false,
            is_in_flat_list: false,
            unclosed_comment: None,
        }
    }

    pub fn bytes_left(&self) -> usize {
        self.rest.len()
    }

    /// Takes the text up to the next gap. Returns the line of its first letter or digit, the text,
    /// and the gap.
    fn take_text(&mut self) -> (Option<usize>, String, Gap) {
        let mut text = String::new();
        let mut first_line = None;
        let (mut field_start, mut words) = (0, 0);

        // The last call left a label's `:` or `=` in place so that `next` could see it. Skip it
        // now.
        self.rest = self.rest.strip_prefix([':', '=']).unwrap_or(self.rest);
        let gap = loop {
            let start = text.len();
            match self.take_token(text.ends_with(char::is_alphanumeric)) {
                Token::Gap(gap) => break gap,
                Token::Comment => {}
                Token::Cell(cell) => text.extend([" ", cell, " "]),
                Token::Character(character) if character == ';' || BARS.contains(&character) => {
                    // In `1 2; 3 0` such a mark ends a row, but in `1; 2; 3; 0` it only ends a
                    // cell.
                    let is_last =
                        self.rest.trim_start_matches(' ').starts_with('\n') || self.rest.is_empty();
                    let ends_list = symbols::words(&text[field_start..]).nth(1).is_some();
                    if ends_list && (self.is_in_flat_list || !is_last) {
                        break Gap::Slash;
                    }
                    text.push(character);
                    field_start = text.len();
                }
                Token::Character(character) => {
                    if symbols::is_separator(character) && text.ends_with(symbols::is_in_word) {
                        words += 1;
                        if words == 1 && symbols::is_whole_board(text.trim_start()) {
                            break Gap::Bracket;
                        }
                    }
                    text.push(character);
                }
            }
            if first_line.is_none() && text[start..].contains(char::is_alphanumeric) {
                first_line = Some(self.line);
                self.is_after_closer = false;
            }
        };
        (first_line, text, gap)
    }

    fn take_token(&mut self, is_in_word: bool) -> Token<'a> {
        let mut characters = self.rest.chars();
        let character = match characters.next() {
            None => return Token::Gap(Gap::Wide),
            Some(':' | '=') => return Token::Gap(Gap::Bracket),
            Some(character) => character,
        };
        let was_line_empty = self.is_line_empty;
        self.is_line_empty &= character.is_whitespace() || character == ',';
        self.rest = characters.as_str();

        match character {
            '0'..='9' | ' ' => Token::Character(character),
            '\n' => self.end_line(was_line_empty),
            '#' => self.skip_to_line_end(),
            '/' if self.rest.starts_with('/') && (was_line_empty || self.is_word_next(true)) => {
                self.skip_to_line_end()
            }
            '/' if self.rest.starts_with('*') && self.is_word_next(false) => self.skip_block(),
            '/' => Token::Gap(Gap::Slash),
            '\\' if self.rest.starts_with('n') => {
                self.rest = &self.rest[1..];
                Token::Gap(Gap::Slash)
            }
            '\\' => Token::Character(' '),
            _ if OPENERS.contains(&character) => self.open_bracket(),
            _ if CLOSERS.contains(&character) => self.close_bracket(),
            '\'' | '’' if is_in_word && !self.is_quoted => Token::Character(character),
            _ if QUOTES.contains(&character) => self.pass_quote(),
            _ => Token::Character(character),
        }
    }

    fn end_line(&mut self, was_line_empty: bool) -> Token<'a> {
        self.line += 1;
        (self.is_line_empty, self.is_quoted) = (true, false);
        if was_line_empty {
            Token::Gap(Gap::Wide)
        } else if self.is_in_flat_list {
            Token::Character('\n')
        } else {
            Token::Gap(Gap::Line)
        }
    }

    fn open_bracket(&mut self) -> Token<'a> {
        self.take_cell(&CLOSERS).unwrap_or_else(|| {
            let mut marks = self.rest.chars();
            let next = marks.find(|mark| OPENERS.contains(mark) || CLOSERS.contains(mark));
            self.is_in_flat_list = next.is_some_and(|mark| CLOSERS.contains(&mark));
            self.is_after_closer = false;
            Token::Gap(Gap::Bracket)
        })
    }

    fn close_bracket(&mut self) -> Token<'a> {
        self.is_in_flat_list = false;
        if mem::replace(&mut self.is_after_closer, true) {
            Token::Gap(Gap::Wide)
        } else {
            Token::Gap(Gap::Bracket)
        }
    }

    fn pass_quote(&mut self) -> Token<'a> {
        if !self.is_quoted
            && let Some(cell) = self.take_cell(&QUOTES)
        {
            return cell;
        }
        self.is_quoted = !self.is_quoted;
        Token::Gap(Gap::Bracket)
    }

    /// If the text up to the next of `ends` is a single cell, as in `[7]` or `"7"`, this takes it.
    /// An empty cell is the blank.
    fn take_cell(&mut self, ends: &[char]) -> Option<Token<'a>> {
        let end = start_of(self.rest, MAX_WRAPPED_CELL + 3).find(ends)?;
        let (inside, mut after) = (&self.rest[..end], self.rest[end..].chars());
        after.next();

        let cell = match inside.trim_matches(' ') {
            "" => "_",
            cell => cell,
        };
        let is_key = ends == QUOTES && after.as_str().starts_with(':');
        if is_key || symbols::symbol(cell).is_none() || symbols::is_whole_board(cell) {
            return None;
        }
        self.rest = after.as_str();
        Some(Token::Cell(cell))
    }

    /// Whether a word comes next. That tells a comment from a `/` between rows, as in `1 2/* 3`,
    /// where `*` is the blank.
    fn is_word_next(&self, is_within_line: bool) -> bool {
        let mut start = start_of(self.rest, MAX_COMMENT_LEAD);
        if is_within_line {
            start = start.lines().next().unwrap_or(start);
        }
        let mut words = start.split(|character: char| !character.is_alphanumeric());
        let first = words.find(|word| !word.is_empty()).unwrap_or_default();
        first.starts_with(char::is_alphabetic)
            && symbols::symbol(first).is_none()
            && !symbols::is_run(first)
    }

    fn skip_to_line_end(&mut self) -> Token<'a> {
        self.rest = &self.rest[self.rest.find('\n').unwrap_or(self.rest.len())..];
        Token::Comment
    }

    fn skip_block(&mut self) -> Token<'a> {
        let Some((comment, rest)) = self.rest.split_once("*/") else {
            self.unclosed_comment = Some(self.line);
            self.rest = "";
            return Token::Comment;
        };
        self.line += comment.matches('\n').count();
        self.rest = rest;
        Token::Comment
    }
}

fn start_of(text: &str, bytes: usize) -> &str {
    &text[..text.floor_char_boundary(bytes)]
}
