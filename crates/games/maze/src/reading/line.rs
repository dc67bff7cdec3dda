//! One line of a file, with checks for what kind of line it is, such as a sentence or a wall.

use std::collections::{BTreeMap, BTreeSet};

use super::symbols::is_stroke;

/// Only this many characters of a line are looked at when deciding what kind of line it is.
pub(super) const SAMPLE_CHARS: usize = 200;

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    /// The line's number in the file, from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    /// The line's characters, without separators such as commas. All line-drawing characters are
    /// given as `|`.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        let characters = self.text.chars().filter(|&next| !is_separator(next));
        characters
            .take(SAMPLE_CHARS)
            .map(|next| if is_stroke(next) { '|' } else { next })
    }

    pub fn length(&self) -> usize {
        self.text.trim_matches(is_separator).chars().count()
    }

    pub fn values(&self) -> impl Iterator<Item = &str> {
        self.text
            .split(is_separator)
            .filter(|value| !value.is_empty())
    }

    /// The runs of letters that are long enough to be words, and not just a maze's symbols.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        let runs = self.text.split(|next: char| !next.is_alphabetic());
        runs.take(SAMPLE_CHARS).filter(|run| run.len() >= 3)
    }

    /// Whether it holds only numbers, perhaps written as a size or a place, such as `21x21` or
    /// `(1 1)`.
    pub fn is_numbers(&self) -> bool {
        let is_numeric = |next: char| next.is_ascii_digit() || "x×*:().".contains(next);
        self.symbols().any(|next| next.is_ascii_digit()) && self.symbols().all(is_numeric)
    }

    /// Whether both are rows of a table, with the same number of cells.
    pub fn is_shaped_like(&self, other: &Self) -> bool {
        let commas = |line: &Self| line.text.matches([',', ';']).count();
        commas(self) >= 2 && commas(self) == commas(other)
    }

    /// Whether it has only a lone letter or two, as a line with just a start or a goal does.
    pub fn is_marks(&self) -> bool {
        let is_letter = |value: &str| value.len() == 1 && value.starts_with(char::is_alphabetic);
        self.values().nth(2).is_none() && self.values().all(is_letter)
    }

    /// Whether it looks like a sentence. A row of `TRUE` and `FALSE` does not, as it repeats its
    /// words.
    pub fn is_prose(&self) -> bool {
        let letters = self
            .words()
            .flat_map(|word| word.chars().take(SAMPLE_CHARS));
        let words = self.words().count();
        BTreeSet::from_iter(letters).len() >= 6
            && (words < 3 || 3 * BTreeSet::from_iter(self.words()).len() > 2 * words)
    }

    /// Whether it could be an outer wall: one symbol from end to end, apart from a door or two.
    pub fn is_solid(&self) -> bool {
        let mut counts = BTreeMap::new();
        for symbol in self.symbols() {
            *counts.entry(symbol).or_insert(0) += 1;
        }
        let is_spaced = self.values().all(|value| value.chars().count() == 1);
        let tiles = match is_spaced {
            true => self.length().div_ceil(2),
            false => self.length(),
        };
        let commonest = counts.into_values().max().unwrap_or(0);
        5 * commonest >= 4 * tiles.min(SAMPLE_CHARS)
    }
}

pub(super) fn lines_of(source: &str) -> Vec<Line<'_>> {
    // Editors on MS-DOS ended a file with Ctrl-Z.
    let lines = (1..).zip(source.trim_end_matches(['\x1a', '\0']).lines());
    lines.map(|(number, text)| Line { number, text }).collect()
}

fn is_separator(character: char) -> bool {
    character.is_whitespace() || matches!(character, ',' | ';' | '"')
}
