//! Rows in which each character is a symbol, as an editor shows them.

use std::ops::Range;

use parlour_core::Size;

use super::grid::{Alphabet, BLANK, Grid, Symbol, check_padding, unequal_row};
use super::line::Line;
use super::symbols::is_invisible;
use crate::ReadError;

const TAB_WIDTH: usize = 8;

/// The rows as they look in an editor, without their indent and the blanks at their ends.
pub(super) fn characters(rows: &[Line]) -> Result<Vec<Vec<char>>, ReadError> {
    if rows.is_empty() {
        return Err(ReadError::Empty);
    }
    let mut page: Vec<Vec<char>> = rows.iter().map(|row| as_shown(row.text)).collect();

    let indent = page
        .iter()
        .filter_map(|row| indent_of(row))
        .min()
        .unwrap_or(0);
    let indent = if is_open_edge(&page, indent, rows) {
        0
    } else {
        indent
    };
    for row in &mut page {
        row.drain(..indent.min(row.len()));
    }

    let width = page.iter().map(Vec::len).max().unwrap_or(0);
    check_padding(
        Size::new(width, page.len()),
        page.iter().map(Vec::len).sum(),
    )?;
    Ok(page)
}

/// Whether the blank columns on the left are floor and not an indent, as in a field with no outer
/// wall. They are if every row is padded to the same length, and the first column after them is
/// mostly open.
fn is_open_edge(page: &[Vec<char>], indent: usize, rows: &[Line]) -> bool {
    let length = |row: &Line| row.text.chars().count();
    let is_padded = rows.iter().all(|row| length(row) == length(&rows[0]))
        && rows.iter().any(|row| row.text.ends_with(' '));
    let filled = page
        .iter()
        .filter(|row| row.get(indent).is_some_and(|&next| next != ' '))
        .count();
    let is_sparse = 3 * page.iter().flatten().filter(|&&next| next != ' ').count()
        < Size::new(length(&rows[0]).saturating_sub(indent), page.len()).area();
    indent <= 2 && is_padded && is_sparse && 2 * filled <= page.len()
}

/// Builds a grid with one tile for each character of `page`. `rows` are the lines that `page` came
/// from, for the line numbers in errors.
pub(super) fn tile_for_each_character(
    mut page: Vec<Vec<char>>,
    rows: &[Line],
) -> Result<Grid, ReadError> {
    remove_column_spacing(&mut page);
    restore_first_indent(&mut page);
    fill_outside(&mut page);

    let width = page.iter().map(Vec::len).max().unwrap_or(0);
    let mut alphabet = Alphabet::new();
    let mut tiles: Vec<Symbol> = Vec::with_capacity(width * page.len());
    for row in &page {
        for &character in row {
            tiles.push(alphabet.symbol_of_char(character)?);
        }
        tiles.extend(std::iter::repeat_n(BLANK, width - row.len()));
    }
    let grid = Grid::new(Size::new(width, page.len()), tiles, alphabet)?;

    // A short row can be padded only if floor is written as blanks. Otherwise it has lost tiles.
    let blanks = page.iter().flatten().filter(|&&next| next == ' ').count();
    let mut others = grid.symbols().into_iter().filter(|&symbol| symbol != BLANK);
    let has_other_floor = others
        .nth(1)
        .is_some_and(|symbol| grid.count(symbol) > blanks.max(2));
    if has_other_floor && let Some(y) = page.iter().position(|row| row.len() != page[0].len()) {
        return Err(unequal_row(rows[y].number, page[y].len(), page[0].len()));
    }
    Ok(grid)
}

fn as_shown(text: &str) -> Vec<char> {
    let mut row = Vec::new();
    for character in text.trim_end().chars().filter(|&next| !is_invisible(next)) {
        match character {
            '\t' => row.resize((row.len() / TAB_WIDTH + 1) * TAB_WIDTH, ' '),
            _ if character.is_whitespace() => row.push(' '),
            _ => row.push(character),
        }
    }
    row
}

/// Takes out the spaces that stand between all the columns, as in `# #   #`.
fn remove_column_spacing(page: &mut [Vec<char>]) {
    let columns = page
        .iter()
        .flat_map(|row| (0..row.len()).filter(|&x| row[x] != ' '));
    let pitch = common_step(columns);
    let is_a_wall = |row: &Vec<char>| {
        let filled = row.iter().filter(|&&next| next != ' ').count();
        filled >= 3 && 4 * filled >= 3 * row.len().div_ceil(pitch)
    };
    if pitch > 1 && page.iter().any(is_a_wall) {
        for row in page {
            *row = row.iter().copied().step_by(pitch).collect();
        }
    }
}

/// The greatest number that divides all of `offsets`, or 0 if they are all 0.
pub(super) fn common_step(offsets: impl IntoIterator<Item = usize>) -> usize {
    let mut step = 0;
    for mut offset in offsets {
        while offset != 0 {
            (step, offset) = (offset, step % offset);
        }
        if step == 1 {
            break;
        }
    }
    step
}

/// Removes the indent from all the lines but the first, if only that one lacks it. This often
/// happens when an indented maze is copied.
fn restore_first_indent(page: &mut [Vec<char>]) {
    let Some((first, rest)) = page.split_first_mut() else {
        return;
    };
    let indents = rest.iter().filter_map(|row| indent_of(row));
    let (indent, width) = (indents.min().unwrap_or(0), rest.iter().map(Vec::len).max());

    let is_a_wall =
        first.len() >= 3 && first.iter().filter(|&&next| next == ' ').count() <= first.len() / 4;
    if indent > 0 && is_a_wall && first.first() != Some(&' ') && width == Some(first.len() + indent)
    {
        for row in rest {
            row.drain(..indent.min(row.len()));
        }
    }
}

/// If a few rows stick out of a walled rectangle, fills the space beside them with wall. Otherwise
/// a route could go round the outside.
fn fill_outside(page: &mut [Vec<char>]) {
    let Some((wall, sides)) = walled_rectangle(page) else {
        return;
    };
    fill_beyond(page, sides.end, wall);

    // `fill_beyond` works only on the right side. To fill the left, the page is mirrored, filled
    // and mirrored back.
    if sides.start > 0 {
        let width = page.iter().map(Vec::len).max().unwrap_or(0);
        let mirror = |page: &mut [Vec<char>], width: usize| {
            for row in page {
                row.resize(width, ' ');
                row.reverse();
            }
        };
        mirror(page, width);
        let width = fill_beyond(page, width - sides.start, wall);
        mirror(page, width);
    }
}

/// If the page is a rectangle with an outer wall, the wall's character and the columns that it
/// spans.
fn walled_rectangle(page: &[Vec<char>]) -> Option<(char, Range<usize>)> {
    let (top, bottom) = (page.first()?, page.last()?);
    let (wall, left) = (
        top[indent_of(top)?],
        indent_of(top)?.min(indent_of(bottom)?),
    );
    let right = top.len().max(bottom.len());

    let walls_in = |x: usize| page.iter().filter(|row| row.get(x) == Some(&wall)).count();
    let has_sides = 4 * walls_in(left).min(walls_in(right - 1)) >= 3 * page.len();
    let is_a_wall =
        |row: &Vec<char>| 2 * row.iter().filter(|&&next| next == wall).count() > right - left;
    (has_sides && right - left >= 3 && is_a_wall(top) && is_a_wall(bottom))
        .then_some((wall, left..right))
}

/// Fills the page with wall from column `edge` on, and returns the page's new width. It keeps a
/// mark at a door and anything that has walls of its own, but removes labels.
fn fill_beyond(page: &mut [Vec<char>], edge: usize, wall: char) -> usize {
    for row in page.iter_mut().filter(|row| row.len() > edge) {
        let last_wall = row[edge..].iter().rposition(|&next| next == wall);
        let has_mark = row[edge] != ' ' && row.get(edge + 1).is_none_or(|&next| next == ' ');
        row.truncate(edge + last_wall.map_or(usize::from(has_mark), |last| last + 1));
    }

    let width = page.iter().map(Vec::len).max().unwrap_or(0);
    for row in page.iter_mut().filter(|_| width > edge) {
        let is_door = row.len() <= edge && row.get(edge - 1) != Some(&wall);
        row.resize(width, if is_door { ' ' } else { wall });
    }
    width
}

fn indent_of(row: &[char]) -> Option<usize> {
    row.iter().position(|&next| next != ' ')
}
