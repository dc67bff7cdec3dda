//! Micromouse numbers: a line of `x y north east south west` for each cell, with y from the bottom.

use std::io::{self, Write};

use parlour_core::{Point, Size};

use super::sides::{CellLine, Sides, arrange, from_sides, is_closed, sides_of, torn_side};
use super::{ReadError, filled_lines};
use crate::Maze;

const FORM: &str = "a line is `x y north east south west`, with 0 or 1 for each wall";

pub(super) fn starts_with_a_cell(source: &str) -> bool {
    let first = filled_lines(source).next();
    first.is_some_and(|(_, line)| parse_line(line).is_some())
}

pub(super) fn is_likely(source: &str) -> bool {
    if !starts_with_a_cell(source) {
        return false;
    }

    // A row of six bits looks just like a line of this format. So the file must also have several
    // lines and a digit over 1, or make a whole maze with a closed outer wall.
    let has_several_lines = filled_lines(source).nth(1).is_some();
    let is_beyond_bits = source.bytes().any(|byte| matches!(byte, b'2'..=b'9'));
    (has_several_lines && is_beyond_bits) || parse(source).is_ok_and(|maze| is_closed(maze.walls()))
}

pub(super) fn parse(source: &str) -> Result<Maze, ReadError> {
    let mut lines = Vec::new();
    for (line, text) in filled_lines(source) {
        let (cell, sides) = parse_line(text).ok_or_else(|| ReadError::at(line, FORM))?;
        lines.push(CellLine { line, cell, sides });
    }
    let cells = arrange(&mut lines, |cell| cell.to_string())?;

    let maze = from_sides(cells, |cell| lines[cells.index_of(cell)].sides)?;
    if torn_side(maze.walls()).is_some() {
        return Err(ReadError::Malformed(format!(
            "one outer wall of its {cells} cells is full of gaps; is it cut short?"
        )));
    }
    Ok(maze)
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
