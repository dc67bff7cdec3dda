//! Rejects grids that are not mazes of wall and floor, and says what they are instead.

use parlour_core::text::quote;

use super::grid::{BLANK, Grid, Symbol, number};
use super::symbols::{start_likeness, wall_likeness};
use super::walls::{Meaning, names};
use crate::ReadError;
use crate::outline::is_framed;

pub(super) fn check(grid: &Grid, meaning: &Meaning) -> Result<(), ReadError> {
    check_numbers(grid, meaning)?;

    let is_slanted =
        |&symbol: &Symbol| matches!(grid.name(symbol), "/" | "\\") && grid.count(symbol) > 2;
    let problem = if grid.symbols().iter().any(is_slanted) {
        "it has slanted walls, which cannot be read from text; give a picture of it"
    } else if !is_like_a_maze(grid, meaning) {
        "it does not look like a maze, which is rows of one symbol for wall and one for floor; \
         if it is one, name its walls with --wall"
    } else {
        return Ok(());
    };
    Err(ReadError::Malformed(problem.to_owned()))
}

/// Rejects a grid of numbers that are not just wall and floor, such as costs, heights or a code for
/// each cell's sides. It also rejects one with an empty or garbled cell.
fn check_numbers(grid: &Grid, meaning: &Meaning) -> Result<(), ReadError> {
    let symbols = grid.symbols();
    let is_hex_digit =
        |symbol: &Symbol| u8::from_str_radix(grid.name(*symbol), 16).is_ok_and(|value| value < 16);
    let is_decimal = |symbol: &Symbol| number(grid.name(*symbol)).is_some();
    let is_hex =
        symbols.len() > 4 && symbols.iter().all(is_hex_digit) && symbols.iter().any(is_decimal);
    let is_number = |symbol: &Symbol| is_hex || is_decimal(symbol);
    let common_numbers = symbols
        .iter()
        .take(2)
        .filter(|symbol| is_number(symbol))
        .count();

    let extra: Vec<Symbol> = meaning.others.iter().copied().filter(is_number).collect();
    if common_numbers > 0 && (extra.len() > 2 || !extra.iter().all(|&symbol| grid.is_lone(symbol)))
    {
        let numbers: Vec<Symbol> = symbols.into_iter().filter(is_number).collect();
        return Err(ReadError::Unclear(format!(
            "its numbers are neither tiles nor ends: a maze has one for wall and one for floor, \
             but this has {}; if some are walls and the rest floor, name the walls with --wall",
            names(grid, &numbers, ", ")
        )));
    }

    let is_damaged = |symbol: &Symbol| {
        let name = grid.name(*symbol);
        let is_mark = start_likeness(name) != 0
            || (name.chars().count() == 1 && !name.starts_with(char::is_numeric));
        *symbol == BLANK || !(is_number(symbol) || is_mark)
    };
    match symbols
        .into_iter()
        .find(is_damaged)
        .filter(|_| common_numbers == 2)
    {
        None => Ok(()),
        Some(symbol) => {
            let found = if symbol == BLANK {
                "empty".to_owned()
            } else {
                quote(grid.name(symbol))
            };
            let tile = grid.places(symbol).next().unwrap_or_default();
            Err(ReadError::Malformed(format!(
                "the tile at {tile} is {found}, where the others are numbers; make it wall or floor"
            )))
        }
    }
}

fn is_like_a_maze(grid: &Grid, meaning: &Meaning) -> bool {
    let size = grid.size();
    let unexplained: usize = meaning
        .others
        .iter()
        .map(|&symbol| grid.count(symbol))
        .sum();
    if meaning.others.len() == 2 && unexplained == 2 && !meaning.floors.is_empty() {
        return true;
    }

    let is_floor = |symbol: Symbol| wall_likeness(grid.name(symbol)) < 0;
    let has_tiles = !meaning.walls.is_empty() || grid.symbols().into_iter().all(is_floor);
    let is_walled = is_framed(size, |tile| meaning.walls.contains(&grid.at(tile)));
    let is_mostly_tiles = unexplained <= 2 || 5 * unexplained <= size.area();
    size.width.min(size.height) >= 2 && has_tiles && (is_walled || is_mostly_tiles)
}
