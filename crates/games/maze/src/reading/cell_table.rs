//! A CSV file with a row for each cell, headed `cell,E,W,N,S`, as pyamaze saves a maze.
//!
//! A cell is `(row, column)`, both from 1, and a side is 1 where it is open.

use parlour_core::Point;

use super::grid::number;
use crate::format::{CellLine, Sides, arrange, filled_lines, from_sides};
use crate::{Maze, ReadError};

const FORM: &str = "a row is a cell such as \"(1, 1)\", and then 0 or 1 for each of its four sides";

pub(crate) fn is_likely(source: &str) -> bool {
    header(source).is_some()
}

pub(super) fn parse(source: &str) -> Result<Maze, ReadError> {
    let (header_line, columns) = header(source).ok_or(ReadError::Empty)?;
    let mut lines = Vec::new();

    for (line, text) in filled_lines(source)
        .filter(|&(line, text)| line > header_line && fields(text).next().is_some())
    {
        let (cell, sides) = parse_row(text, columns).ok_or_else(|| ReadError::at(line, FORM))?;
        lines.push(CellLine { line, cell, sides });
    }
    let cells = arrange(&mut lines, |cell| {
        format!("({}, {})", cell.y + 1, cell.x + 1)
    })?;

    // `from_sides` counts rows from the bottom.
    let maze = from_sides(cells, |cell| {
        lines[cells.index_of(Point::new(cell.x, cells.height - 1 - cell.y))].sides
    })?;
    let gaps = maze.size().border().filter(|&tile| maze.is_open(tile));
    if gaps.count() > 2 {
        return Err(ReadError::Malformed(
            "its outer wall is full of gaps; is it cut short?".to_owned(),
        ));
    }
    Ok(Maze::new(maze.into_walls())?)
}

/// Finds the header. It returns the header's line number, and the positions of `N`, `E`, `S` and
/// `W` among the four columns after `cell`.
fn header(source: &str) -> Option<(usize, [usize; 4])> {
    filled_lines(source).take(8).find_map(|(line, text)| {
        let names: Vec<&str> = fields(text).take(6).collect();
        let [first, ref sides @ ..] = names[..] else {
            return None;
        };
        let place = |side: &str| {
            sides
                .iter()
                .position(|name| name.eq_ignore_ascii_case(side))
        };
        let columns = [place("N")?, place("E")?, place("S")?, place("W")?];
        (first.eq_ignore_ascii_case("cell") && sides.len() == 4).then_some((line, columns))
    })
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    let is_between = |next: char| next.is_whitespace() || ",;\"'()[]".contains(next);
    line.split(is_between).filter(|field| !field.is_empty())
}

fn parse_row(text: &str, columns: [usize; 4]) -> Option<(Point, Sides)> {
    let [row, column, ref sides @ ..] = fields(text).take(7).collect::<Vec<_>>()[..] else {
        return None;
    };
    let index = |field: &str| Some(usize::from(field.parse::<u16>().ok()?.checked_sub(1)?));
    let is_wall = |field: &&str| {
        number(field)
            .filter(|&open| open == 0.0 || open == 1.0)
            .map(|open| open == 0.0)
    };

    let walls: [bool; 4] = sides
        .iter()
        .map(is_wall)
        .collect::<Option<Vec<_>>>()?
        .try_into()
        .ok()?;
    Some((
        Point::new(index(column)?, index(row)?),
        columns.map(|column| walls[column]),
    ))
}
