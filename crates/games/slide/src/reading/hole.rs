//! Finds the blank when it is written as a gap, as in `1,,3`.

use std::ops::Range;

use super::grid::GridRow;
use super::symbols::{self, BARS};

const TAB_WIDTH: usize = 8;

/// The place in `text` of the one empty field between commas, semicolons, tabs or bars.
pub(super) fn empty_field(text: &str) -> Option<usize> {
    let text = text.trim_matches([' ', '\n']);
    let text = match text.trim().strip_prefix(BARS) {
        Some(inside) => inside.strip_suffix(BARS).unwrap_or(inside),
        None => text,
    };
    let delimiter = [',', ';']
        .into_iter()
        .chain(BARS)
        .chain(['\t'])
        .find(|&mark| text.contains(mark))?;

    let mut empty = Vec::new();
    let mut fields = 0;
    for field in text.split(delimiter) {
        match symbols::words(field).count() {
            0 if empty.len() < 2 => empty.push(fields),
            1 => {}
            _ => return None,
        }
        fields += 1;
    }
    match empty[..] {
        [place] => Some(place),
        // The last field is empty only because the row ends with a delimiter, as in `1,,3,`.
        [place, last] if last == fields - 1 => Some(place),
        _ => None,
    }
}

/// Finds a gap of three or more spaces in `text`, and returns how many words come before it. All
/// the other gaps must be single spaces.
pub(super) fn wide_space(text: &str) -> Option<usize> {
    let (before, after) = text.trim().split_once("   ")?;
    let are_others_single = !before.contains("  ") && !after.trim_start().contains("  ");
    are_others_single.then(|| symbols::words(before).count())
}

/// The column in which the `short` row has a gap, judged by how its cells line up with those of the
/// `full` rows.
pub(super) fn empty_column<'a>(
    short: &GridRow,
    full: impl Iterator<Item = &'a GridRow>,
) -> Option<usize> {
    if !short.is_whole_line || short.text.contains([',', ';']) {
        return None;
    }
    let columns = full.map(spans_of).reduce(|all, row| {
        let widened = all.into_iter().zip(row);
        widened
            .map(|(all, one)| all.start.min(one.start)..all.end.max(one.end))
            .collect()
    })?;
    if !columns.is_sorted_by(|left, right| left.end <= right.start) {
        return None;
    }

    let spans = spans_of(short);
    let fits = |&hole: &usize| {
        let others = columns
            .iter()
            .take(hole)
            .chain(columns.iter().skip(hole + 1));
        let mut pairs = spans.iter().zip(others);
        pairs.all(|(span, column)| column.start < span.end && span.start < column.end)
    };
    let mut holes = (0..columns.len()).filter(fits);
    holes.next().filter(|_| holes.next().is_none())
}

/// The columns of the screen that each cell of `row` covers.
fn spans_of(row: &GridRow) -> Vec<Range<usize>> {
    let is_run_together = symbols::words(&row.text).count() < row.cells.count;
    let mut spans: Vec<Range<usize>> = Vec::new();
    let mut column = 0;

    for character in row.text.chars() {
        if symbols::is_in_word(character) {
            match spans.last_mut() {
                Some(span) if span.end == column && !is_run_together => span.end += 1,
                _ => spans.push(column..column + 1),
            }
        }
        column += 1;
        if character == '\t' {
            column = column.next_multiple_of(TAB_WIDTH);
        }
    }
    spans
}
