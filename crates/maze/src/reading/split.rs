//! Splits rows into symbols: at commas, semicolons, tabs or spaces, or a character at a time.

use std::collections::{BTreeMap, BTreeSet};

use parlour_core::Size;

use super::grid::{Alphabet, BLANK, Grid, Symbol, number, unequal_row};
use super::wrapping::Line;
use crate::ReadError;
use crate::maze::check_size;

const TAB_WIDTH: usize = 8;
/// Filling out short rows may make a grid this many times the size of its text, and no more.
const MAX_PADDING: usize = 64;

/// Whether `value` could be one tile: a character, a number, or a word such as `wall`.
pub(super) fn is_symbol(value: &str) -> bool {
    let is_word = || {
        let letters = || value.chars().filter(char::is_ascii_alphabetic);
        let has_variety = BTreeSet::from_iter(letters()).len() >= 3;
        (3..=6).contains(&value.len()) && letters().count() == value.len() && has_variety
    };
    value
        .chars()
        .filter(|&next| !is_invisible(next))
        .nth(1)
        .is_none()
        || (value.len() <= 3 || value.contains('.')) && number(value).is_some()
        || is_word()
}

/// The grid of rows whose symbols have something between them, if they do.
pub(super) fn separated(rows: &[Line]) -> Result<Option<Grid>, ReadError> {
    for separator in [',', ';', '\t', ' '] {
        if is_separated_by(rows, separator) {
            return table(rows, separator).map(Some);
        }
    }
    Ok(None)
}

fn values(text: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    // Any amount of space is one separator, where two commas have an empty cell between them.
    let is_spaced = separator == ' ';
    let pieces =
        text.split(move |next: char| next == separator || (is_spaced && next.is_whitespace()));
    pieces
        .filter(move |piece| !(is_spaced && piece.is_empty()))
        .map(|piece| match piece.trim().as_bytes() {
            [b'"', .., b'"'] | [b'\'', .., b'\''] => &piece.trim()[1..piece.trim().len() - 1],
            _ => piece.trim(),
        })
}

fn is_separated_by(rows: &[Line], separator: char) -> bool {
    let filled = || rows.iter().filter(|row| !row.is_blank());
    let count = |row: &Line| {
        values(row.text, separator)
            .filter(|value| !value.is_empty())
            .count()
    };

    // A few values may be labels, or things in the maze that have long names.
    let sample = || {
        filled()
            .take(64)
            .flat_map(|row| values(row.text, separator).take(256))
    };
    let odd = sample().filter(|value| !is_symbol(value)).count();
    let allowed = if separator == ' ' {
        0
    } else {
        sample().count() / 10
    };
    let is_split =
        odd <= allowed && 2 * filled().filter(|row| count(row) >= 2).count() > filled().count();
    if !is_split || separator != ' ' {
        return is_split;
    }

    // Spaces are floor if there is no other symbol to be the floor.
    let mut counts = BTreeMap::new();
    for value in sample() {
        *counts.entry(value).or_insert(0) += 1;
    }
    let total: usize = counts.values().sum();
    let is_even = filled().skip(1).map(count).collect::<BTreeSet<_>>().len() == 1;
    let commonest = counts.values().copied().max().unwrap_or(0);
    let has_gaps = filled().any(|row| row.text.trim().contains("  "));
    let is_run_together =
        |value: &&str| value.len() > 1 && value.bytes().all(|next| next == value.as_bytes()[0]);

    let is_drawn = counts
        .keys()
        .any(|value| is_run_together(value) && counts.contains_key(&value[..1]));
    !is_drawn && (!has_gaps || (is_even && commonest + 2 < total))
}

fn table(rows: &[Line], separator: char) -> Result<Grid, ReadError> {
    let mut rows: Vec<&Line> = rows
        .iter()
        .filter(|row| !row.text.trim_matches(' ').is_empty())
        .collect();
    let cells = |row: &'_ Line<'_>| values(row.text, separator).count();

    let first_row: Vec<&str> = values(rows[0].text, separator).collect();
    if rows.len() > 1 && (are_labels(&first_row) || are_labels(&first_row[1..])) {
        rows.remove(0);
    }
    let first_cells = rows
        .iter()
        .filter_map(|row| values(row.text, separator).next());
    let labels = usize::from(are_labels(&Vec::from_iter(first_cells)));

    // A spreadsheet leaves out the empty cells at the end of a row, or adds some.
    let filled = |row: &Line| {
        let cells = (1..).zip(values(row.text, separator));
        cells
            .filter(|(_, value)| !value.is_empty())
            .last()
            .map_or(0, |(count, _)| count)
    };
    let has_blanks = rows.iter().any(|row| {
        let mut used = values(row.text, separator)
            .take(filled(row))
            .skip_while(|value| value.is_empty());
        used.any(str::is_empty)
    });
    let width = rows.iter().map(|row| filled(row)).max().unwrap_or(0);
    check_padding(
        Size::new(width, rows.len()),
        rows.iter().map(|row| cells(row)).sum(),
    )?;

    let rows = rows
        .iter()
        .filter(|row| has_blanks || filled(row) > 0)
        .map(|row| {
            let length = if has_blanks { width } else { filled(row) };
            let padded = values(row.text, separator).chain(std::iter::repeat(""));
            (row.number, padded.take(length).skip(labels))
        });
    Grid::from_rows(rows)?.without_margin()
}

/// Whether `values` count upwards, as `0 1 2 3`, `A B C D` and `V1 V2 V3 V4` do.
fn are_labels(values: &[&str]) -> bool {
    let place = |value: &str| match value.as_bytes() {
        &[letter] if letter.is_ascii_alphabetic() => Some(u64::from(letter)),
        _ => value
            .trim_start_matches(|next: char| !next.is_ascii_digit())
            .parse()
            .ok(),
    };
    let is_next =
        |pair: &[&str]| place(pair[0]).is_some_and(|first| place(pair[1]) == first.checked_add(1));
    values.len() >= 5 && values.windows(2).take(24).all(is_next)
}

/// The rows as they look in an editor, less their indent and the blanks at their ends.
pub(super) fn characters(rows: &[Line]) -> Result<Vec<Vec<char>>, ReadError> {
    let mut page: Vec<Vec<char>> = rows.iter().map(|row| as_shown(row.text)).collect();

    let indent_of = |row: &Vec<char>| row.iter().position(|&next| next != ' ');
    let indent = page.iter().filter_map(indent_of).min().unwrap_or(0);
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

/// The grid with a tile for each character of `page`, which was made of `rows`.
pub(super) fn run_together(mut page: Vec<Vec<char>>, rows: &[Line]) -> Result<Grid, ReadError> {
    close_up(&mut page);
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

    // A short row ends in floor only where floor is blank. Otherwise tiles are missing.
    let has_blanks = page.iter().flatten().filter(|&&next| next == ' ').count();
    let mut others = grid.symbols().into_iter().filter(|&symbol| symbol != BLANK);
    let has_other_floor = others
        .nth(1)
        .is_some_and(|symbol| grid.count(symbol) > has_blanks.max(2));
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

/// Emoji are often followed by a character that only chooses their style.
fn is_invisible(character: char) -> bool {
    matches!(character, '\u{fe0e}' | '\u{fe0f}' | '\u{200b}')
}

/// Takes out the spaces that stand between all the columns, as in `# #   #`.
fn close_up(page: &mut [Vec<char>]) {
    let columns = page
        .iter()
        .flat_map(|row| (0..row.len()).filter(|&x| row[x] != ' '));
    let pitch = common_step(columns);
    if pitch > 1 {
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

/// Copying an indented maze often misses the indent of its first line alone.
pub(super) fn restore_first_indent(page: &mut [Vec<char>]) {
    let Some((first, rest)) = page.split_first_mut() else {
        return;
    };
    let indents = rest
        .iter()
        .filter_map(|row| row.iter().position(|&next| next != ' '));
    let (indent, width) = (indents.min().unwrap_or(0), rest.iter().map(Vec::len).max());

    if indent > 0 && first.first() != Some(&' ') && width == Some(first.len() + indent) {
        for row in rest {
            row.drain(..indent.min(row.len()));
        }
    }
}

/// Where a few rows stick out of a walled rectangle, keeps a route from going round its outside.
///
/// What touches the rectangle stays, since it may be a mark at a door. A label further off goes.
fn fill_outside(page: &mut [Vec<char>]) {
    let extent = |row: &Vec<char>| Some(row.iter().position(|&next| next != ' ')?..row.len());
    let (Some(top), Some(bottom)) = (page.first().and_then(extent), page.last().and_then(extent))
    else {
        return;
    };
    let wall = page[0][top.start];
    let is_walled = |x: usize| {
        4 * page.iter().filter(|row| row.get(x) == Some(&wall)).count() >= 3 * page.len()
    };
    let left = top.start.min(bottom.start);
    let right = top.end.max(bottom.end);
    if !is_walled(left) || !is_walled(right - 1) {
        return;
    }

    for row in page.iter_mut() {
        let is_lone = |x: usize, next: usize| {
            row.get(next).is_none_or(|&next| next == ' ') && row.get(x).is_some()
        };
        let kept = right + usize::from(is_lone(right, right + 1) || row.get(right) == Some(&wall));
        row.truncate(kept);
        while row.len() > right && row.last() == Some(&' ') {
            row.pop();
        }
        let is_mark = left > 0 && is_mark_at(row, left - 1);
        for (x, character) in row.iter_mut().enumerate().take(left) {
            if !(is_mark && x + 1 == left) {
                *character = ' ';
            }
        }
    }

    let has_left = left > 0
        && page
            .iter()
            .any(|row| row.get(left - 1).is_some_and(|&next| next != ' '));
    let has_right = page.iter().any(|row| row.len() > right);
    for row in page {
        if has_right && row.len() <= right {
            row.resize(right, ' ');
            row.push(wall);
        }
        row.drain(..(left - usize::from(has_left)).min(row.len()));
        if has_left && row.first() == Some(&' ') {
            row[0] = wall;
        }
    }
}

/// Whether the character at `x` stands alone, and is not the end of a label or an arrow.
fn is_mark_at(row: &[char], x: usize) -> bool {
    x == 0 || row.get(x - 1) == Some(&' ')
}

fn check_padding(size: Size, written: usize) -> Result<(), ReadError> {
    check_size(size)?;
    if size.width as u64 * size.height as u64 > (MAX_PADDING * written) as u64 {
        return Err(ReadError::Malformed(
            "its lines differ too much in length to be the rows of a maze".to_owned(),
        ));
    }
    Ok(())
}
