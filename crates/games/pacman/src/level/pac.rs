//! The `.pac` format.

use std::fmt::{self, Write};

use parlour_core::text::quote;
use parlour_core::{Point, Size};

use super::{Level, LevelError, header_line, line_error};
use crate::Cell;

const HEADER: [&str; 4] = ["author", "title", "row count", "column count"];

/// Whether the third and fourth lines are numbers, which is the sign of a `.pac` file.
pub(super) fn has_counts(text: &str) -> bool {
    let counts = text.lines().skip(2).take(2);
    counts.filter(|line| is_count(line)).count() == 2
}

fn is_count(line: &str) -> bool {
    header_line(line).trim().parse::<i64>().is_ok()
}

/// Whether the text looks like a damaged `.pac` file: it is empty, or has a number on line 3 or 4,
/// or has a row of wall pieces.
pub(super) fn looks_like_pac_file(text: &str) -> bool {
    let is_row = |line: &str| {
        line.contains("www") && line.chars().all(|symbol| Cell::from_char(symbol).is_some())
    };
    text.trim().is_empty() || text.lines().skip(2).take(2).any(is_count) || text.lines().any(is_row)
}

pub(super) fn parse(text: &str) -> Result<Level, LevelError> {
    let mut lines = text.lines();
    let mut header = [""; 4];
    for (index, name) in HEADER.into_iter().enumerate() {
        header[index] = lines.next().ok_or_else(|| {
            let layout = "a level starts with its author, title, row count and column count";
            line_error(index + 1, format!("the {name} is missing; {layout}"))
        })?;
    }

    let height = parse_count(&header, 2)?;
    let width = parse_count(&header, 3)?;
    let mut level = Level::blank(Size::new(width, height))?;
    level.set_author(header[0]);
    level.set_title(header[1]);

    for y in 0..height {
        let number = HEADER.len() + y + 1;
        let row = lines.next().ok_or_else(|| {
            let problem = format!(
                "the file ends after {y} of its {height} rows; add the rest, or correct line 3"
            );
            line_error(number, problem)
        })?;
        parse_row(&mut level, y, row).map_err(|problem| line_error(number, problem))?;
    }

    match lines.position(|line| !header_line(line).is_empty()) {
        None => Ok(level),
        Some(index) => Err(line_error(
            HEADER.len() + height + index + 1,
            format!(
                "the row count is {height}, but there are more; remove them, or correct line 3"
            ),
        )),
    }
}

fn parse_count(header: &[&str; 4], index: usize) -> Result<usize, LevelError> {
    let text = header_line(header[index]);
    match text.trim().parse() {
        Ok(count @ 1..=Level::MAX_SIDE) => Ok(count),
        _ => {
            let (name, max, found) = (HEADER[index], Level::MAX_SIDE, quote(&text));
            let problem = format!("the {name} must be a number from 1 to {max}, not {found}");
            Err(line_error(index + 1, problem))
        }
    }
}

fn parse_row(level: &mut Level, y: usize, row: &str) -> Result<(), String> {
    let width = level.size().width;

    for (x, symbol) in row.trim_end_matches(' ').chars().enumerate() {
        let cell = Cell::from_char(symbol).ok_or_else(|| {
            let (found, column) = (quote(&symbol.to_string()), x + 1);
            format!(
                "{found} in column {column} is not a cell; \
                 use a space or one of qQeEzZcCwxadWXADsSfFgGpP"
            )
        })?;
        if x >= width {
            return Err(format!(
                "the row has more than {width} cells; shorten it, or correct line 4"
            ));
        }
        level.set_cell(Point::new(x, y), cell);
    }
    Ok(())
}

pub(super) fn write(f: &mut fmt::Formatter<'_>, level: &Level) -> fmt::Result {
    let Size { width, height } = level.size();
    writeln!(
        f,
        "{}\n{}\n{height}\n{width}",
        level.author(),
        level.title()
    )?;

    for row in level.rows() {
        row.iter()
            .try_for_each(|cell| f.write_char(cell.to_char()))?;
        f.write_char('\n')?;
    }
    Ok(())
}
