//! The `bits` format: rows of 0 and 1.

use parlour_core::text::quote;
use parlour_core::{BitGrid, Point, Size};

use super::ReadError;
use super::array::{Array, Token};
use crate::Maze;
use crate::maze::check_size;

/// Whether `array` is rows of bits. It is if it has nested braces, or only single digits, or one
/// run of digits on each line.
///
/// Several longer numbers on a line, such as `{10, 11}`, are integers.
pub(crate) fn is_likely(array: &Array) -> bool {
    if array.is_nested() {
        return true;
    }

    let mut all_single = true;
    let mut one_a_line = true;
    let mut previous_line = 0;

    for (line, value) in array.values() {
        if !is_bits(value) {
            return false;
        }
        all_single &= value.len() == 1;
        one_a_line &= line != previous_line;
        previous_line = line;
    }
    all_single || one_a_line
}

pub(super) fn is_bits(value: &str) -> bool {
    value.bytes().all(|digit| matches!(digit, b'0' | b'1'))
}

pub(crate) fn parse(array: &Array) -> Result<Maze, ReadError> {
    let mut walls = BitGrid::new(measure(array)?);
    let mut next = Point::default();

    for (_, token) in array.tokens() {
        if let Token::Value(digits) = token {
            for digit in digits.bytes() {
                walls.set(next, digit == b'1');
                next.x += 1;
            }
        } else if ends_row(array, token) && next.x > 0 {
            next = Point::new(0, next.y + 1);
        }
    }
    Ok(Maze::new(walls)?)
}

/// The size of the grid, after checking that it is a rectangle of bits.
fn measure(array: &Array) -> Result<Size, ReadError> {
    let mut size = Size::default();
    let mut row_length = 0;
    let mut row_line = 1;

    // An extra `Close` ends the last row, in case nothing follows it.
    for (line, token) in array.tokens().chain([(0, Token::Close)]) {
        if let Token::Value(digits) = token {
            if !is_bits(digits) {
                return Err(ReadError::at(
                    line,
                    format!("{} is not 0 or 1", quote(digits)),
                ));
            }
            row_length += digits.len();
            row_line = line;
        } else if ends_row(array, token) && row_length > 0 {
            if size.height > 0 && row_length != size.width {
                let problem = format!(
                    "this row is {row_length} long, but the first is {}; make them equal",
                    size.width
                );
                return Err(ReadError::at(row_line, problem));
            }
            size = Size::new(row_length, size.height + 1);
            row_length = 0;
        }
    }

    if size.height == 0 {
        return Err(ReadError::Empty);
    }
    Ok(check_size(size)?)
}

/// Whether `token` ends a row. With nested braces a line end does not, so a long row may be
/// wrapped.
fn ends_row(array: &Array, token: Token) -> bool {
    token == Token::Close || (token == Token::LineEnd && !array.is_nested())
}
