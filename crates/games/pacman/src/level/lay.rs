//! The `.lay` format.

use std::collections::HashMap;

use parlour_core::{Point, Size};

use super::{Format, Level, LevelError, LevelFile, LevelWarning, delimited};
use crate::{Cell, CellKind};

pub(super) const WALL: char = '%';
/// The wall character in most maps that were not made as `.lay` files.
const OTHER_WALL: char = '#';

/// This stands for floor at either end of a line, where a space would be trimmed away.
const EDGE_FLOOR: char = '-';

/// A text is not a map if it has more kinds of unknown character than this, and also more unknown
/// characters than walls.
const MAX_COMMON_UNKNOWNS: usize = 4;

/// A row of a map, and the number of its line.
pub(super) struct Row {
    pub number: usize,
    pub symbols: Vec<char>,
}

/// Whether the first line that is not blank could be a row of a layout.
pub(super) fn starts_like_a_layout(text: &str) -> bool {
    rows(text).next().is_some_and(|(_, row)| {
        // Digits can be ghosts, but a line that is only a number is taken for the row count of a
        // `.pac` file with a blank author and title.
        let is_cells = row.chars().all(|symbol| cell_of(symbol, WALL).is_some());
        let is_walled = row.starts_with(WALL) && delimited::delimiter_of(row).is_none();
        is_walled || (is_cells && row.parse::<u64>().is_err())
    })
}

/// The wall character of `text`: `#` if it has more of those than of `%`, and otherwise `%`.
pub(super) fn wall_of(text: &str) -> char {
    if text.matches(OTHER_WALL).count() > text.matches(WALL).count() {
        OTHER_WALL
    } else {
        WALL
    }
}

pub(super) fn parse(text: &str) -> Result<LevelFile, LevelError> {
    let width = rows(text).next().map_or(0, |(_, row)| row.chars().count());
    let size = Size::new(width, rows(text).count());
    let rows = rows(text).take(Level::MAX_SIDE).map(|(number, row)| Row {
        number,
        symbols: row.chars().take(width).collect(),
    });
    build(&Vec::from_iter(rows), size, WALL)
}

/// A level of `size` from its `rows`. Unknown characters, and the ends of short rows, are floor.
pub(super) fn build(rows: &[Row], size: Size, wall: char) -> Result<LevelFile, LevelError> {
    let mut level = Level::blank(size)?;
    // This maps each unknown character to the line and column where it first appears, and its
    // count.
    let mut unknown = HashMap::new();

    for (y, row) in rows.iter().enumerate() {
        for (x, &symbol) in row.symbols.iter().enumerate() {
            match cell_of(symbol, wall) {
                Some(cell) => level.set_cell(Point::new(x, y), cell),
                None => unknown.entry(symbol).or_insert(((row.number, x), 0)).1 += 1,
            }
        }
    }

    let unknown_cells: usize = unknown.values().map(|&(_, count)| count).sum();
    if unknown.len() > MAX_COMMON_UNKNOWNS && unknown_cells > level.find(CellKind::Wall).count() {
        return Err(LevelError::NoMap);
    }

    let mut unknown = Vec::from_iter(unknown);
    unknown.sort_by_key(|&(_, (first, _))| first);
    let warning = |(symbol, ((line, _), count))| LevelWarning::UnknownSymbol {
        line,
        symbol,
        count,
    };

    level.join_walls();
    Ok(LevelFile {
        level,
        format: Format::Lay,
        warnings: unknown.into_iter().map(warning).collect(),
    })
}

pub(super) fn to_text(level: &Level) -> String {
    let mut text = String::new();
    for row in level.rows() {
        for (x, cell) in row.iter().enumerate() {
            text.push(match cell.kind() {
                CellKind::Wall => WALL,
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

pub(super) fn cell_of(symbol: char, wall: char) -> Option<Cell> {
    match (symbol, wall) {
        _ if symbol == wall => Some(Cell::WALL),
        ('.', _) => Some(Cell::PELLET),
        ('o', _) | ('X', OTHER_WALL) => Some(Cell::POWER),
        ('P', _) => Some(Cell::PACMAN),
        ('G' | '1'..='4', _) | ('0'..='9', WALL) => Some(Cell::GHOST),
        (' ' | EDGE_FLOOR, _) => Some(Cell::FLOOR),
        _ => None,
    }
}
