//! Finds the numbers that pandas, a Python library for tables, prints above a board's columns and
//! before its rows.

use parlour_core::Size;

use super::symbols::{self, Symbol};
use crate::Board;

const MAX_TITLE_LINES: usize = 20;

/// A text whose first row counts 0, 1, 2 and so on. That row could also be a board, or a part of
/// one.
pub(crate) struct Labelled {
    /// The text without its labels. Every row stays on the same line, so that errors name the right
    /// one.
    pub rest: String,
    /// How many columns and rows are labelled.
    pub size: Size,
    /// Whether the labels have an empty corner cell, and so cannot be tiles.
    pub is_sure: bool,
}

impl Labelled {
    pub fn find(text: &str) -> Option<Self> {
        let (place, header) =
            (text.lines().enumerate().take(MAX_TITLE_LINES)).find(|(_, line)| is_row(line))?;
        let lines = text.lines().skip(place + 1).filter(|line| is_row(line));
        let rows = Vec::from_iter(lines.take(Board::MAX_SIDE + 1));

        let words = symbols::words(header).map(|word| word.trim_matches('"'));
        let labels = words.filter(|word| !word.is_empty());
        let is_counting = (labels.clone().zip(0..)).all(|(label, number)| is(label, number));
        if !is_counting || !(1..=Board::MAX_SIDE).contains(&rows.len()) {
            return None;
        }

        let has_corner = header.starts_with(symbols::is_separator) || header.starts_with("\"\"");
        let bare_rows: Option<Vec<&str>> = (rows.iter().zip(0..))
            .map(|(row, number)| after_label(row, number).filter(|_| has_corner))
            .collect();
        let is_sure = bare_rows.is_some() && !header.starts_with(char::is_whitespace);
        let size = Size::new(labels.count(), rows.len());

        let mut kept = [""].into_iter().chain(bare_rows.unwrap_or(rows));
        let mut rest = String::new();
        for line in text.lines() {
            if is_row(line) {
                rest += kept.next()?;
            } else {
                rest += line;
            }
            rest.push('\n');
        }
        Some(Self {
            rest,
            size,
            is_sure,
        })
    }
}

/// Whether `line` has numbers, and opens with a cell rather than a title or a comment.
fn is_row(line: &str) -> bool {
    let is_cell = |word: &str| symbols::symbol(word.trim_matches('"')).is_some() || word == "\"\"";
    line.contains(char::is_numeric)
        && !line.starts_with('#')
        && symbols::words(line).next().is_some_and(is_cell)
}

fn is(label: &str, number: usize) -> bool {
    let label = label.trim_matches('"');
    label.starts_with(char::is_numeric) && symbols::symbol(label) == Some(Symbol::Number(number))
}

/// The cells of `row`, if it opens with `number`.
fn after_label(row: &str, number: usize) -> Option<&str> {
    let (label, cells) = row.trim_start().split_once(symbols::is_separator)?;
    is(label, number).then_some(cells)
}
