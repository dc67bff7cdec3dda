//! The `ints` format: one 32-bit integer for each row.

use std::io::{self, Write};

use parlour_core::text::quote;

use super::array::Array;
use super::{ReadError, bits};
use crate::{MAX_SIDE, Maze, MazeError};

/// The width in a leading `/* width N */`.
pub(crate) fn stated_width(source: &str) -> Result<Option<usize>, ReadError> {
    let comment = source
        .trim_start()
        .strip_prefix("/*")
        .and_then(|rest| rest.split_once("*/"));
    let Some((comment, _)) = comment else {
        return Ok(None);
    };

    match comment.split_whitespace().collect::<Vec<_>>()[..] {
        [word, number] if word.eq_ignore_ascii_case("width") => match number.parse() {
            Ok(width @ 1..=32) => Ok(Some(width)),
            _ => Err(ReadError::at(
                1,
                format!("the width {} is not 1 to 32", quote(number)),
            )),
        },
        _ => Ok(None),
    }
}

pub(super) fn parse(array: &Array, width: Option<usize>) -> Result<Maze, ReadError> {
    let mut rows = Vec::new();
    for (line, value) in array.values() {
        if rows.len() == MAX_SIDE {
            let problem = format!("it has more rows than the limit of {MAX_SIDE} tiles a side");
            return Err(ReadError::at(line, problem));
        }
        let not_an_integer = || {
            let problem = "is not a 32-bit integer, such as -1, 4294967295 or 0xFF";
            ReadError::at(line, format!("{} {problem}", quote(value)))
        };
        rows.push(parse_integer(value).ok_or_else(not_an_integer)?);
    }
    if rows.is_empty() {
        return Err(ReadError::Empty);
    }

    let widest = rows
        .iter()
        .map(|row| 32 - row.leading_zeros())
        .max()
        .unwrap_or(1)
        .max(1);
    let advice = format!("give the width, such as --width {widest}");
    let value_at = |row| array.values().nth(row).unwrap_or_default();

    Maze::from_ints(&rows, width.unwrap_or(rows.len())).map_err(|error| match error {
        MazeError::RowTooWide { row, width } => {
            let (line, value) = value_at(row);
            let problem = format!("{} does not fit a width of {width}; {advice}", quote(value));
            ReadError::at(line, problem)
        }
        MazeError::TooWideForInts(count) if width.is_none() => {
            let problem = format!("{count} rows of 32-bit integers cannot be square; {advice}");
            ReadError::at(value_at(32).0, problem)
        }
        other => other.into(),
    })
}

/// Reads a signed, unsigned, hexadecimal or binary integer, with any of C's suffixes.
pub(crate) fn parse_integer(value: &str) -> Option<i32> {
    let value = value.to_ascii_lowercase();
    let value = value.trim_end_matches(['u', 'l']);

    let (sign, magnitude) = match value.strip_prefix('-') {
        Some(magnitude) => (-1, magnitude),
        None => (1, value.strip_prefix('+').unwrap_or(value)),
    };
    let (radix, digits) = match magnitude.split_at_checked(2) {
        Some(("0x", digits)) => (16, digits),
        Some(("0b", digits)) => (2, digits),
        _ => (10, magnitude),
    };
    if digits.starts_with('+') {
        return None;
    }

    let number = sign * i64::from(u32::from_str_radix(digits, radix).ok()?);
    (number >= i64::from(i32::MIN)).then_some(number as i32)
}

pub(super) fn write(writer: &mut impl Write, rows: &[i32], width: usize) -> io::Result<()> {
    const PER_LINE: usize = 8;

    let values: Vec<String> = rows.iter().map(i32::to_string).collect();
    let could_pass_for_bits = values.iter().all(|value| bits::is_bits(value));
    if width != rows.len() || could_pass_for_bits {
        writeln!(writer, "/* width {width} */")?;
    }

    let lines: Vec<String> = values
        .chunks(PER_LINE)
        .map(|line| line.join(", "))
        .collect();
    writeln!(writer, "{{{}}}", lines.join(",\n "))
}
