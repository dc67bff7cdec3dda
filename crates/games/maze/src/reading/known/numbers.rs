//! Decides whether a file of numbers is in the format `bits` or `ints`, or is some other grid.

use super::{described, exactly};
use crate::format::{self, Array};
use crate::outline::is_walled;
use crate::reading::{Hints, Parsed, infer, notes};
use crate::{Format, Maze, ReadError};

pub(super) fn read(source: &str, hints: &Hints) -> Result<Parsed, ReadError> {
    if source.split_whitespace().next() == Some("version") {
        return Err(ReadError::Malformed(
            "it is a scenario, not a map; give the map, and this with --scen".to_owned(),
        ));
    }
    let Ok(array) = Array::new(source) else {
        return infer::from_text(source, hints);
    };
    let has_stated_width = format::stated_width(source)?.is_some();

    if !has_stated_width && format::could_be_bits(&array) {
        if let Ok(maze) = format::parse_bits(&array)
            && (hints.named_format == Some(Format::Bits) || is_plain_bits(&maze, &array, source))
        {
            return described(maze, "walls `1`", hints);
        }
    } else if has_stated_width || hints.width.is_some() || is_ints(&array, source) {
        return exactly(source, Format::Ints, hints);
    }
    infer::from_text(source, hints)
}

/// Whether the file can safely be read as `bits`. It cannot if 0 might be the wall, or if the text
/// round the rows gives a start or a goal.
fn is_plain_bits(maze: &Maze, array: &Array, source: &str) -> bool {
    let size = maze.size();
    let is_too_thin_to_tell = size.width.min(size.height) < 3 && !has_rows_within_a_line(source);
    let gives_ends = array.has_skipped_text() && notes::names_an_end(source);
    // In a tiny grid, a border of ones could just as well be floor, so it proves nothing.
    let is_surely_walled = size.width.min(size.height) > 5 && is_walled(maze);
    is_too_thin_to_tell || (is_surely_walled && !gives_ends)
}

/// Whether each number is a whole row of bits, rather than one tile or a run of them.
fn is_ints(array: &Array, source: &str) -> bool {
    let values = Values::of(array);
    let is_braced = source.contains(['{', '[']);
    let is_mostly_integers = 4 * values.integers >= 3 * values.count
        || (is_braced && 2 * values.integers > values.count);
    if array.is_nested() || values.count == 0 || !is_mostly_integers {
        return false;
    }

    // Rows such as `1002001` are tiles that have been run together.
    let could_be_rows = !is_braced || source.contains(['"', '\'']);
    if could_be_rows && 3 * values.zeros_and_ones >= 2 * values.digits {
        return false;
    }

    // A square maze of over eight rows is over eight bits wide, so the bit for its left wall makes
    // each row 256 or more. Smaller numbers are probably single tiles.
    let is_small = values.largest < if values.count > 8 { 256 } else { 10 };
    let is_too_long = values.count > 32;
    let is_grid = match values.lines_of_several >= 2 || has_rows_within_a_line(source) {
        true => is_small || (is_too_long && !is_braced),
        false => is_small && is_too_long,
    };
    !is_grid || is_as_parlour_writes_it(source)
}

/// Counts that describe the values of an array.
#[derive(Default)]
struct Values {
    count: usize,
    integers: usize,
    largest: u32,
    digits: usize,
    /// The number of 0s and 1s in values that could be a row of tiles, such as `1002001`.
    zeros_and_ones: usize,
    lines_of_several: usize,
}

impl Values {
    fn of(array: &Array) -> Self {
        let mut values = Self::default();
        let mut last_lines = [0, 0];

        for (line, value) in array.values() {
            values.count += 1;
            values.lines_of_several += usize::from(line == last_lines[1] && line != last_lines[0]);
            last_lines = [last_lines[1], line];

            if let Some(integer) = format::parse_integer(value) {
                values.integers += 1;
                values.largest = values.largest.max(integer.unsigned_abs());
            }
            values.digits += value.matches(|next: char| next.is_ascii_digit()).count();
            if (value.len() >= 3 || value == "1") && !value.contains(['x', 'X', 'b', 'B', '-']) {
                values.zeros_and_ones += value.matches(['0', '1']).count();
            }
        }
        values
    }
}

/// Whether `source` is exactly what Parlour writes for its maze as `ints`. A nearly empty maze has
/// only small numbers, like a grid of tiles, but it must still be read back correctly.
fn is_as_parlour_writes_it(source: &str) -> bool {
    let mut written = Vec::new();
    let maze = format::parse(source, Some(Format::Ints), None);
    maze.is_ok_and(|maze| maze.write(&mut written, Format::Ints).is_ok())
        && written == source.as_bytes()
}

/// Whether semicolons end rows, as in MATLAB's `[1 0; 0 1]`.
fn has_rows_within_a_line(source: &str) -> bool {
    let inside = source
        .split_once('[')
        .and_then(|(_, rest)| rest.split_once(']'));
    inside.is_some_and(|(inside, _)| inside.contains(';'))
}
