//! Makes a board of a grid of symbols, by finding its shape, its numbers and its blank.

use parlour_core::Size;

use super::grid::{Grid, GridRow};
use super::symbols::Symbol;
use super::{Guess, LineError, hole};
use crate::{Board, BoardError};

/// A list on one line may start with a number that is not a tile, such as the width or the board's
/// number. It is read that way only if the list has more cells than this. In a shorter list, an
/// extra number is more likely a mistake.
const MIN_CELLS_AFTER_NUMBER: usize = 9;

/// What is known of a board before it is read.
#[derive(Clone, Copy, Default)]
pub(super) struct Hints {
    pub size: Option<Size>,
    /// The size from a size line. Its width and height may be swapped, since `3 4` could mean
    /// either.
    pub unordered_size: Option<Size>,
    /// Its number in the text, from 1.
    pub number: usize,
}

type Reading = (Board, Option<Guess>);

pub(super) fn board_of(grid: &Grid, hints: Hints) -> Result<Reading, LineError> {
    of_rows(grid, hints).map_err(|LineError(line, error)| {
        // If the grid was never a board, such as a maze of 0 and 1, a list of its missing tiles
        // would not help.
        let (cells, different) = (grid.symbols().count(), grid.different_symbols());
        match error {
            BoardError::BadSize(_) | BoardError::TooManyTiles(_) => LineError(line, error),
            BoardError::WrongTiles { size, .. } if size.width == size.height && size.width <= 4 => {
                LineError(line, error)
            }
            _ if 2 * different < cells => {
                LineError(line, BoardError::Repetitive { cells, different })
            }
            _ => LineError(line, error),
        }
    })
}

fn of_rows(grid: &Grid, hints: Hints) -> Result<Reading, LineError> {
    let first = &grid.rows[0];
    let is_column = grid.rows.iter().all(|row| row.cells.count == 1);

    let reading = if grid.height == 1 {
        of_flat_row(first, hints)
    } else if is_column {
        fold(grid.height, None, hints).and_then(|size| of_symbols(size, grid.symbols()))
    } else if let Some(ragged) = grid
        .rows
        .iter()
        .position(|row| row.cells.count != first.cells.count)
    {
        return of_ragged_rows(grid, ragged);
    } else {
        of_symbols(Size::new(first.cells.count, grid.height), grid.symbols())
    };
    reading.map_err(|error| LineError(first.line, error))
}

fn of_flat_row(row: &GridRow, hints: Hints) -> Result<Reading, BoardError> {
    let (symbols, count) = (&row.cells.symbols, row.cells.count);
    let error = match fold(count, row.cells.group, hints) {
        Ok(size) => return of_symbols(size, symbols.iter().copied()),
        Err(error) => error,
    };

    let with_hole = || {
        let size = fold(count + 1, None, hints).ok()?;
        let place = hole::empty_field(&row.text).or_else(|| hole::wide_space(&row.text))?;
        with_blank_at(size, symbols.clone(), place).ok()
    };
    let without_first = || {
        let size = fold(count - 1, None, hints).ok()?;
        let is_no_tile = [size.width, hints.number]
            .map(Symbol::Number)
            .contains(&symbols[0]);
        let reading = of_symbols(size, symbols[1..].iter().copied()).ok();
        reading.filter(|_| is_no_tile && count > MIN_CELLS_AFTER_NUMBER)
    };
    with_hole().or_else(without_first).ok_or(error)
}

/// Chooses the width and height for a flat list of `count` cells. If the list is written in equal
/// groups, as in `123 456 780`, then `group` is their length.
fn fold(count: usize, group: Option<usize>, hints: Hints) -> Result<Size, BoardError> {
    let holds_them = |size: &Size| size.area() == count;
    if let Some(size) = hints.size.filter(holds_them) {
        return Ok(size);
    }

    let square =
        Some(Size::new(count.isqrt(), count.isqrt())).filter(|size| count > 1 && holds_them(size));
    let grouped = group.map(|width| Size::new(width, count / width));
    match (hints.unordered_size.filter(holds_them), square, grouped) {
        (Some(stated), _, Some(size)) if stated.width != stated.height => Ok(size),
        (Some(stated), _, _) => unless_sides_could_swap(stated),
        (None, Some(one), Some(other)) if one != other => Err(BoardError::UnclearSize(one, other)),
        (None, Some(size), _) | (None, None, Some(size)) => Ok(size),
        _ if count > Board::MAX_TILES => Err(BoardError::TooManyTiles(count)),
        _ => Err(BoardError::NotSquare(count)),
    }
}

/// Accepts `size` only if it is square. Some people write the rows first and some the columns, so
/// `3 4` could mean either.
pub(super) fn unless_sides_could_swap(size: Size) -> Result<Size, BoardError> {
    if size.width == size.height {
        Ok(size)
    } else {
        Err(BoardError::UnclearSize(
            size,
            Size::new(size.height, size.width),
        ))
    }
}

/// Reads rows of different lengths. They make a board only if exactly one row is a tile short, and
/// a gap in that row shows where the blank goes.
fn of_ragged_rows(grid: &Grid, ragged: usize) -> Result<Reading, LineError> {
    let rows = &grid.rows;
    let length = |index: usize| rows[index].cells.count;
    let short = if length(0) < length(ragged) {
        0
    } else {
        ragged
    };
    let width = length(short) + 1;
    let full = || rows.iter().filter(|row| row.cells.count == width);

    let has_one_hole = full().count() + 1 == grid.height;
    if !has_one_hole
        || !grid
            .symbols()
            .all(|symbol| symbol.is_numbered() || is_letter_digit(symbol))
    {
        let error = BoardError::RaggedRow {
            row: ragged + 1,
            found: length(ragged),
            expected: length(0),
        };
        return Err(LineError(rows[ragged].line, error));
    }

    let row = &rows[short];
    let place = hole::empty_field(&row.text).or_else(|| hole::empty_column(row, full()));
    let place = place.ok_or(LineError(row.line, BoardError::NoBlank { row: short + 1 }))?;

    let size = Size::new(width, grid.height);
    with_blank_at(size, grid.symbols().collect(), short * width + place)
        .map_err(|error| LineError(rows[0].line, error))
}

fn is_letter_digit(symbol: Symbol) -> bool {
    matches!(symbol, Symbol::Mark(mark) if mark.is_ascii_hexdigit())
}

fn with_blank_at(
    size: Size,
    mut symbols: Vec<Symbol>,
    place: usize,
) -> Result<Reading, BoardError> {
    symbols.insert(place.min(symbols.len()), Symbol::Number(0));
    let (board, _) = of_symbols(size, symbols.into_iter())?;
    Ok((board, Some(Guess::GapIsBlank)))
}

fn of_symbols(size: Size, symbols: impl Iterator<Item = Symbol>) -> Result<Reading, BoardError> {
    Board::check_size(size)?;
    let symbols: Vec<Symbol> = symbols.collect();

    // Letters count as tiles, with A for 10, but only on a board that has no number of two digits.
    let has_two_digits = symbols
        .iter()
        .any(|symbol| matches!(symbol, Symbol::Number(10..)));
    let mut has_blank = symbols.contains(&Symbol::Number(0));
    let mut tiles = Vec::with_capacity(symbols.len());

    for symbol in symbols {
        tiles.push(match symbol {
            Symbol::Number(number) => number,
            Symbol::Mark(mark) => match mark.to_digit(36).map(|digit| digit as usize) {
                Some(digit) if !has_two_digits && digit < size.area() => digit,
                _ if has_blank => return Err(BoardError::NotATile(mark.to_string())),
                _ => {
                    has_blank = true;
                    0
                }
            },
        });
    }

    let highest = tiles.iter_mut().find(|tile| **tile == size.area());
    let guess = highest.filter(|_| !has_blank).map(|tile| {
        *tile = 0;
        Guess::HighestIsBlank
    });
    Ok((Board::from_tiles(size, &tiles)?, guess))
}
