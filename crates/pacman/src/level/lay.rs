//! The `.lay` format.

use parlour_core::text::quote;
use parlour_core::{Point, Size};

use super::{Level, LevelError, line_error};
use crate::{Cell, CellKind};

/// Floor at either end of a line, where a space would be trimmed away.
const EDGE_FLOOR: char = '-';

/// Whether the first line with anything on it could be a layout's.
pub(super) fn starts_like_one(text: &str) -> bool {
    rows(text).next().is_some_and(|(_, row)| {
        // A number is the row count of a `.pac` file with no author or title.
        let is_cells = row.chars().all(|symbol| cell_of(symbol).is_some());
        row.starts_with('%') || (is_cells && row.parse::<u64>().is_err())
    })
}

pub(super) fn parse(text: &str) -> Result<Level, LevelError> {
    let width = rows(text).next().map_or(0, |(_, row)| row.chars().count());
    let mut level = Level::blank(Size::new(width, rows(text).count()))?;

    for (y, (number, row)) in rows(text).enumerate() {
        for (x, symbol) in row.chars().take(width).enumerate() {
            let cell = cell_of(symbol).ok_or_else(|| {
                let found = quote(&symbol.to_string());
                let problem =
                    format!("{found} is not a cell; use a space, a digit or one of %.oPG");
                line_error(number, problem)
            })?;
            level.set_cell(Point::new(x, y), cell);
        }
    }
    level.join_walls();
    Ok(level)
}

pub(super) fn to_text(level: &Level) -> String {
    let mut text = String::new();
    for row in level.rows() {
        for (x, cell) in row.iter().enumerate() {
            text.push(match cell.kind() {
                CellKind::Wall => '%',
                CellKind::Pellet => '.',
                CellKind::Power => 'o',
                CellKind::Pacman => 'P',
                CellKind::Ghost => 'G',
                CellKind::Floor | CellKind::Fruit if x == 0 || x + 1 == row.len() => EDGE_FLOOR,
                CellKind::Floor | CellKind::Fruit => ' ',
            });
        }
        text.push('\n');
    }
    text
}

/// The trimmed lines that are not blank, with their numbers.
fn rows(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty())
}

fn cell_of(symbol: char) -> Option<Cell> {
    match symbol {
        '%' => Some(Cell::WALL),
        '.' => Some(Cell::PELLET),
        'o' => Some(Cell::POWER),
        'P' => Some(Cell::PACMAN),
        'G' | '0'..='9' => Some(Cell::GHOST),
        ' ' | EDGE_FLOOR => Some(Cell::FLOOR),
        _ => None,
    }
}
