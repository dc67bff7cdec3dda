//! The maps of the Moving AI benchmarks.

use parlour_core::text::quote;
use parlour_core::{BitGrid, Size};

use super::rows::pack;
use super::{ReadError, filled_lines};
use crate::Maze;
use crate::maze::check_size;

const HEADER: &str = "a map starts with the lines `type octile`, `height N`, `width N` and `map`";

pub(super) fn is_likely(source: &str) -> bool {
    source
        .split_whitespace()
        .next()
        .is_some_and(|word| word.eq_ignore_ascii_case("type"))
}

pub(super) fn parse(source: &str) -> Result<Maze, ReadError> {
    let mut lines = filled_lines(source);
    let (size, mut last_line) = parse_header(&mut lines)?;

    // The list grows as rows are read. Allocating it all at once could use up the memory, since a
    // damaged header could claim a huge size.
    let mut words = Vec::new();
    for y in 0..size.height {
        let Some((number, row)) = lines.next() else {
            return Err(ReadError::at(
                last_line + 1,
                format!("the map ends after {y} of its {} rows", size.height),
            ));
        };
        parse_row(row.trim(), size.width, &mut words)
            .map_err(|problem| ReadError::at(number, problem))?;
        last_line = number;
    }

    if let Some((number, _)) = lines.next() {
        return Err(ReadError::at(
            number,
            format!("the height is {}, but there are more rows", size.height),
        ));
    }
    Ok(Maze::new(BitGrid::from_words(size, words))?)
}

/// The size, and the number of the header's last line.
fn parse_header<'a>(
    lines: &mut impl Iterator<Item = (usize, &'a str)>,
) -> Result<(Size, usize), ReadError> {
    let (mut width, mut height) = (None, None);

    for (number, line) in lines {
        let lower_case = line.to_ascii_lowercase();
        let words: Vec<&str> = lower_case.split_whitespace().collect();

        match (&words[..], width.zip(height)) {
            (["type", _], _) => {}
            (["width", value], _) if let Ok(value) = value.parse() => width = Some(value),
            (["height", value], _) if let Ok(value) = value.parse() => height = Some(value),
            (["map"], Some((width, height))) => {
                return Ok((check_size(Size::new(width, height))?, number));
            }
            _ => {
                return Err(ReadError::at(
                    number,
                    format!("{} is out of place; {HEADER}", quote(line)),
                ));
            }
        }
    }
    Err(ReadError::Malformed(format!("it is cut short; {HEADER}")))
}

fn parse_row(row: &str, width: usize, words: &mut Vec<u32>) -> Result<(), String> {
    let is_open = |byte| matches!(byte, b'.' | b'G' | b'S');
    let is_wall = |byte| matches!(byte, b'@' | b'O' | b'T' | b'W');

    for (index, bytes) in row.as_bytes().chunks(32).enumerate() {
        let mut chunk = [b'.'; 32];
        chunk[..bytes.len()].copy_from_slice(bytes);

        let walls = pack(&chunk, is_wall);
        if let strays @ 1.. = !(walls | pack(&chunk, is_open)) {
            let x = 32 * index + strays.leading_zeros() as usize;
            let stray = quote(&row[x..].chars().take(1).collect::<String>());
            return Err(format!(
                "{stray} in column {} is not a tile; use one of .GS@OTW",
                x + 1
            ));
        }
        words.push(walls);
    }

    if row.len() != width {
        return Err(format!(
            "this row is {} long, but the width is {width}",
            row.len()
        ));
    }
    Ok(())
}
