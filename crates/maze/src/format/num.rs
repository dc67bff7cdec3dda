//! Micromouse numbers: a line of `x y north east south west` for each cell, with y from the bottom.

use std::io::{self, Write};

use parlour_core::{Point, Size};

use super::sides::{Sides, from_sides, is_closed, sides_of, torn_side};
use super::{ReadError, filled_lines};
use crate::Maze;
use crate::maze::check_size;

const FORM: &str = "a line is `x y north east south west`, with 0 or 1 for each wall";

struct Entry {
    line: usize,
    cell: Point,
    sides: Sides,
}

pub(super) fn starts_with_a_cell(source: &str) -> bool {
    let first = filled_lines(source).next();
    first.is_some_and(|(_, line)| parse_line(line).is_some())
}

pub(super) fn is_likely(source: &str) -> bool {
    if !starts_with_a_cell(source) {
        return false;
    }

    // A few rows of six bits, or six integers, look the same unless they make a whole closed maze.
    let has_several_lines = filled_lines(source).nth(1).is_some();
    let is_beyond_bits = source.bytes().any(|byte| matches!(byte, b'2'..=b'9'));
    (has_several_lines && is_beyond_bits) || parse(source).is_ok_and(|maze| is_closed(maze.walls()))
}

pub(super) fn parse(source: &str) -> Result<Maze, ReadError> {
    let mut entries = Vec::new();
    let mut cells = Size::default();

    for (line, text) in filled_lines(source) {
        let (cell, sides) = parse_line(text).ok_or_else(|| ReadError::at(line, FORM))?;
        cells.width = cells.width.max(cell.x.saturating_add(1));
        cells.height = cells.height.max(cell.y.saturating_add(1));
        entries.push(Entry { line, cell, sides });
    }
    if entries.is_empty() {
        return Err(ReadError::Empty);
    }
    let tiles_along = |cells: usize| cells.saturating_mul(2).saturating_add(1);
    check_size(Size::new(
        tiles_along(cells.width),
        tiles_along(cells.height),
    ))?;

    entries.sort_by_key(|entry| (entry.cell.y, entry.cell.x));
    check_each_cell_once(&entries, cells)?;

    let maze = from_sides(cells, |cell| entries[cells.index_of(cell)].sides)?;
    if torn_side(maze.walls()).is_some() {
        return Err(ReadError::Malformed(format!(
            "one outer wall of its {cells} cells is full of gaps; is it cut short?"
        )));
    }
    Ok(maze)
}

/// Checks that `entries`, which are sorted, are exactly the `cells`.
fn check_each_cell_once(entries: &[Entry], cells: Size) -> Result<(), ReadError> {
    for [first, second] in entries.array_windows() {
        if first.cell == second.cell {
            let problem = format!("the cell {} is on line {} already", first.cell, first.line);
            return Err(ReadError::at(second.line, problem));
        }
    }

    let mut given = entries.iter().map(|entry| entry.cell);
    match cells.points().find(|&cell| given.next() != Some(cell)) {
        Some(missing) => Err(ReadError::Malformed(format!(
            "it has no line for the cell {missing} of its {cells}; is it cut short?"
        ))),
        None => Ok(()),
    }
}

fn parse_line(line: &str) -> Option<(Point, Sides)> {
    let mut words = line.split_whitespace();
    let mut coordinate = || Some(words.next()?.parse::<u32>().ok()? as usize);
    let cell = Point::new(coordinate()?, coordinate()?);

    let mut sides = [false; 4];
    for side in &mut sides {
        *side = match words.next()? {
            "0" => false,
            "1" => true,
            _ => return None,
        };
    }
    words.next().is_none().then_some((cell, sides))
}

pub(super) fn write(writer: &mut impl Write, maze: &Maze, cells: Size) -> io::Result<()> {
    for x in 0..cells.width {
        for y in 0..cells.height {
            let [north, east, south, west] = sides_of(maze, Point::new(x, y)).map(u8::from);
            writeln!(writer, "{x} {y} {north} {east} {south} {west}")?;
        }
    }
    Ok(())
}
