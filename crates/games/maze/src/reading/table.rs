//! Rows whose symbols have commas, semicolons, tabs or spaces between them.

use std::collections::{BTreeMap, BTreeSet};

use parlour_core::Size;

use super::grid::{Grid, check_padding, number};
use super::line::{Line, SAMPLE_CHARS};
use super::symbols::{SURE_WALL, is_invisible, is_stroke, wall_likeness};
use crate::ReadError;

/// Only this many rows are looked at to work out the separator.
const SAMPLE_ROWS: usize = 64;

/// Whether `value` could be one tile: a character, a number, or a word such as `wall`.
pub(super) fn is_symbol(value: &str) -> bool {
    let is_word = || {
        let letters = || value.chars().filter(char::is_ascii_alphabetic);
        let has_variety = BTreeSet::from_iter(letters()).len() >= 3;
        (3..=6).contains(&value.len()) && letters().count() == value.len() && has_variety
    };
    let is_one_character = || value.chars().filter(|&next| !is_invisible(next)).count() <= 1;
    let is_number = || (value.len() <= 3 || value.contains('.')) && number(value).is_some();
    is_one_character() || is_number() || is_word()
}

/// Reads `rows` as a table, such as `1,0,1`. It returns `None` if their symbols have no separator
/// between them.
pub(super) fn read(rows: &[Line]) -> Result<Option<Grid>, ReadError> {
    if let Some(rows) = without_rules(rows) {
        let cells = rows.iter().map(|row| (row.number, values(row.text, '|')));
        return Grid::from_rows(cells).map(Some);
    }
    for separator in [',', ';', '\t', ' '] {
        if is_separated_by(rows, separator) {
            return split(rows, separator).map(Some);
        }
    }
    Ok(None)
}

/// The rows of a ruled table such as `| # | . |`, without the lines between them. It is `None` for
/// wall art, which has gaps in its lines and mostly empty cells.
fn without_rules<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let is_decorative_line = |row: &Line| {
        let is_ruled = |next: char| is_stroke(next) || next == ':';
        !row.text.trim().contains("  ")
            && row.text.contains("--")
            && row.values().all(|value| value.chars().all(is_ruled))
    };
    let inside = |row: &Line<'a>| {
        let text = row.text.trim().strip_prefix('|')?.strip_suffix('|')?;
        Some(Line { text, ..*row })
    };
    let rows: Vec<Line> = rows
        .iter()
        .filter(|row| !is_decorative_line(row))
        .map(inside)
        .collect::<Option<_>>()?;

    let cells = |row: &Line| values(row.text, '|').count();
    let width = cells(rows.first()?);
    let all = || rows.iter().flat_map(|row| values(row.text, '|'));
    let written = all().filter(|value| !value.is_empty()).count();

    let is_even = width >= 3 && rows.iter().all(|row| cells(row) == width);
    (is_even
        && written > 2
        && 5 * written >= width * rows.len()
        && all().all(is_symbol)
        && rows.iter().all(|row| !row.text.contains("||")))
    .then_some(rows)
}

fn values(text: &str, separator: char) -> impl Iterator<Item = &str> + Clone {
    // A run of spaces is one separator, but two commas have an empty cell between them.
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
    let rows = rows.iter().filter(|row| !row.is_blank()).take(SAMPLE_ROWS);
    let rows: Vec<&str> = rows.map(|row| row.text).collect();
    let sample: Vec<Vec<&str>> = rows
        .iter()
        .map(|row| {
            values(row, separator)
                .filter(|value| !value.is_empty())
                .take(SAMPLE_CHARS)
                .collect()
        })
        .collect();

    let all = || sample.iter().flatten();
    let odd = all().filter(|value| !is_symbol(value)).count();
    let is_split = 2 * sample.iter().filter(|row| row.len() >= 2).count() > sample.len();
    match separator {
        ' ' => is_split && odd == 0 && !are_spaces_floor(&rows, &sample),
        // A few values may be labels, or things in the maze that have long names.
        _ => is_split && odd <= all().count().div_ceil(10),
    }
}

/// Whether the spaces in `rows` are tiles, as in `111 1` or `#   #`. `sample` is their values.
fn are_spaces_floor(rows: &[&str], sample: &[Vec<&str>]) -> bool {
    let mut counts = BTreeMap::new();
    for value in sample.iter().flatten() {
        *counts.entry(*value).or_insert(0) += 1;
    }
    let is_a_run = |value: &&str| {
        let first = value.get(..1).unwrap_or_default();
        value.len() > 1 && counts.contains_key(first) && value.trim_start_matches(first).is_empty()
    };

    // Wide gaps may be there only to line up the columns. If so, every row has the same number of
    // values.
    let has_gaps = rows.iter().any(|row| row.trim().contains("  "));
    let is_even = sample[1..]
        .windows(2)
        .all(|pair| pair[0].len() == pair[1].len());
    let is_tile = |(value, count): &(&&str, &usize)| {
        **count > 1 || wall_likeness(value).abs() >= SURE_WALL || ["0", "1"].contains(value)
    };
    let has_floor = counts.iter().filter(is_tile).count() >= 2 || counts.contains_key(".");
    let is_numbered = are_labels(&Vec::from_iter(
        sample[1..].iter().filter_map(|row| row.first().copied()),
    ));

    !has_floor || (has_gaps && !is_even) || (!is_numbered && counts.keys().any(is_a_run))
}

fn split(rows: &[Line], separator: char) -> Result<Grid, ReadError> {
    let mut rows: Vec<&Line> = rows
        .iter()
        .filter(|row| (separator != ' ' && row.text.contains(separator)) || !row.is_blank())
        .collect();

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
        rows.iter().map(|row| row.text.len()).sum(),
    )?;

    let rows = rows.iter().map(|row| {
        let written = values(row.text, separator).count();
        let length = if has_blanks {
            width
        } else {
            written.min(width)
        };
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
