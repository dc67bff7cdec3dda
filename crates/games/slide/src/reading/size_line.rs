//! Reads the size line that may come above a board. For a 3x3 board it may be `3`, `3 3`, `3x3`,
//! `9` or `8`.

use parlour_core::Size;

use super::rows::{Content, Row};
use super::wrapping::Gap;
use super::{LineError, Role, symbols};
use crate::BoardError;

/// A size line has at most this many bytes, without the spaces around it.
const MAX_BYTES: usize = 16;

#[derive(Default)]
pub(super) struct SizeLine {
    numbers: Vec<usize>,
    line: usize,
    /// How many cells the last line added would have if it were read as a row of tiles.
    cells: usize,
    /// Whether a label calls it a size.
    is_labelled: bool,
    /// What a title above the size line says about the board.
    pub role: Role,
}

impl SizeLine {
    pub fn could_be(row: &Row) -> bool {
        row.gap_after != Gap::Slash && numbers_of(row).is_some()
    }

    /// Adds the numbers in `row`, and returns whether this can still be a size line. The width and
    /// the height may be on separate rows.
    pub fn add(&mut self, row: &Row) -> bool {
        let (Some(numbers), Content::Cells(cells)) = (numbers_of(row), &row.content) else {
            return false;
        };
        self.numbers.extend(numbers);
        (self.line, self.cells) = (row.line, cells.count);
        match row.role {
            Role::Size => self.is_labelled = true,
            role => self.role = self.role.max(role),
        }
        self.numbers.len() <= 2
    }

    /// Whether this is clearly a size line, and not a row of the same board as `next`.
    pub fn is_unlike(&self, next: Option<&Row>) -> bool {
        let is_doubled = matches!(self.numbers[..], [one, other] if one == other && one > 2);
        match next.map(|row| &row.content) {
            _ if self.is_labelled => true,
            Some(Content::Cells(cells)) => cells.count != self.cells || is_doubled,
            Some(Content::Scramble) => true,
            None => false,
        }
    }

    /// The size that the numbers give if they are read as side lengths. The width and the height
    /// may be swapped.
    pub fn size(&self) -> Option<Size> {
        match self.numbers[..] {
            [side] => Some(Size::new(side, side)),
            [one, other] => Some(Size::new(one, other)),
            _ => None,
        }
    }

    /// Checks the line against a board of `size`. A lone number may also be the board's `number` in
    /// the text, from 1.
    pub fn check(&self, size: Size, number: usize) -> Result<(), LineError> {
        let sides = [size.width, size.height];
        let agrees = match self.numbers[..] {
            [one, other] => sides == [one, other] || sides == [other, one],
            [one] if self.is_labelled && sides.contains(&one) => true,
            // A size may be given as the number of tiles, as in "8-puzzle" and "15-puzzle".
            [one] if one >= 8 && one == size.area() - 1 => true,
            [one] => sides == [one, one] || [size.area(), number].contains(&one),
            _ => true,
        };
        if agrees {
            return Ok(());
        }
        let numbers: Vec<String> = self.numbers.iter().map(usize::to_string).collect();
        let stated = numbers.join(" by ");
        Err(LineError(self.line, BoardError::SizeLine { stated, size }))
    }

    /// Checks a size line at the end of the text. It can only describe the `last` board, as in
    /// `{"tiles": [1, 2, 3, 0], "size": 2}`.
    pub fn check_at_end(&self, last: Option<Size>) -> Result<(), LineError> {
        match last {
            _ if self.numbers.is_empty() => Ok(()),
            Some(size) if self.is_labelled => self.check(size, 0),
            _ => Err(LineError(self.line, BoardError::NotSquare(self.cells))),
        }
    }
}

/// The one or two numbers of `3`, `3 4` or `3x4`.
fn numbers_of(row: &Row) -> Option<Vec<usize>> {
    let text = row.text.trim_matches(symbols::is_separator);
    if text.len() > MAX_BYTES {
        return None;
    }
    let words = symbols::words(text).flat_map(|word| word.split(['x', 'X', '×']));
    let numbers = words
        .filter(|word| !word.is_empty())
        .map(|word| word.parse().ok());
    let numbers: Vec<usize> = numbers.collect::<Option<_>>()?;

    match numbers[..] {
        [1..=9999] | [2..=9999, 2..=9999] => Some(numbers),
        _ => None,
    }
}
