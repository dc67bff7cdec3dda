//! Decides whether each line of a file could be a row of the maze.

use std::collections::{BTreeMap, BTreeSet};

use crate::reading::line::{Line, SAMPLE_CHARS};

/// The symbols that appear in at least two fifths of the lines.
pub(super) fn common_symbols(lines: &[Line]) -> BTreeSet<char> {
    let mut counts = BTreeMap::new();
    let mut total = 0;

    for line in lines {
        if line.symbols().next().is_some() && !line.is_prose() {
            total += 1;
            for symbol in BTreeSet::from_iter(line.symbols()) {
                *counts.entry(symbol).or_insert(0) += 1;
            }
        }
    }
    counts.retain(|_, count| 5 * *count >= 2 * total);
    counts.into_keys().collect()
}

/// For each line, whether it could be a row.
pub(super) fn find_rows(lines: &[Line], common: &BTreeSet<char>) -> Vec<bool> {
    let has_common = |line: &Line| line.symbols().any(|next| common.contains(&next));
    let is_plain: Vec<bool> = lines
        .iter()
        .map(|line| has_common(line) && !is_worded(line, common))
        .collect();

    let plain_rows = || {
        lines
            .iter()
            .zip(&is_plain)
            .filter_map(|(line, is_plain)| is_plain.then_some(line))
    };
    let seen: BTreeSet<char> = plain_rows().flat_map(Line::symbols).collect();
    let has_blank_floor = plain_rows().any(|line| line.text.trim().contains("  "));

    // A row may also have only rare symbols in it, only a mark, or a label beside it.
    let is_unusual_row = |index: usize| {
        let line = &lines[index];
        let near =
            [index.wrapping_sub(1), index + 1].map(|at| lines.get(at).filter(|_| is_plain[at]));
        let is_alike = |near: &Line| {
            near.length() == line.length()
                && line.symbols().any(|next| seen.contains(&next))
                && !is_worded(line, common)
        };

        match near {
            _ if line.symbols().next().is_none() => false,
            _ if line.is_numbers() => near
                .into_iter()
                .flatten()
                .any(|near| is_solid_like(line, near)),
            [Some(above), Some(below)] if is_inner_row(line, [above, below], common) => true,
            [None, None] => false,
            _ => near.into_iter().flatten().any(is_alike) || (has_blank_floor && line.is_marks()),
        }
    };
    (0..lines.len())
        .map(|index| {
            !is_decorative_line(lines, &is_plain, index)
                && (is_plain[index] || is_unusual_row(index))
        })
        .collect()
}

/// Whether a line of one digit is as long as the row beside it, and so is a wall right across.
fn is_solid_like(line: &Line, row: &Line) -> bool {
    line.symbols().count() >= 3 && line.is_solid() && line.length() == row.length()
}

/// Whether a line is mostly words. A maze row written in letters, such as `XOSX`, does not count.
fn is_worded(line: &Line, common: &BTreeSet<char>) -> bool {
    let is_word = |word: &str| {
        let rare = word.chars().filter(|letter| !common.contains(letter));
        BTreeSet::from_iter(rare.take(SAMPLE_CHARS)).len() >= 3
    };
    let tiles = line.symbols().filter(|next| common.contains(next));
    let is_mostly_words = 2 * tiles.count() < line.symbols().count();

    // A title or a comment may start with `#`, as in `## My maze ##`, and must not be mistaken for
    // a row of walls.
    let is_title = line.text.trim_start().starts_with('#') && {
        let is_lower = |next: char| next.is_lowercase() && !common.contains(&next);
        let inside = line.text.trim().trim_matches('#');
        !inside.contains('#')
            && inside.split(' ').any(|word| {
                word.len() >= 2
                    && word.chars().skip(1).all(is_lower)
                    && word.starts_with(char::is_alphabetic)
            })
    };
    is_title || (is_mostly_words && (line.is_prose() || line.words().any(is_word)))
}

/// Whether a line between two rows is a row too, and not a heading between two mazes.
fn is_inner_row(line: &Line, neighbours: [&Line; 2], common: &BTreeSet<char>) -> bool {
    let is_between_outer_walls = neighbours.into_iter().all(Line::is_solid);
    let starts_as_a_row = line.symbols().take(1).all(|first| common.contains(&first));

    match is_worded(line, common) {
        true if neighbours.iter().all(|near| near.is_shaped_like(line)) => true,
        true => starts_as_a_row && !is_between_outer_walls,
        false => line.values().count() > 1 || !is_between_outer_walls,
    }
}

/// Whether a line such as `=====` is decoration and not a wall. It is if it underlines a title, or
/// is not as wide as the rows beside it.
fn is_decorative_line(lines: &[Line], is_row: &[bool], index: usize) -> bool {
    let text = lines[index].text.trim();
    let is_line = ['-', '=', '*', '~']
        .into_iter()
        .any(|stroke| text.len() >= 3 && text.trim_matches(stroke).is_empty());
    if !is_line {
        return false;
    }
    let row_at = |at: usize| lines.get(at).filter(|_| is_row[at]);
    let near = match (row_at(index.wrapping_sub(1)), row_at(index + 1)) {
        (None, Some(next)) => [Some(next), row_at(index + 2)],
        (Some(last), None) => [Some(last), row_at(index.wrapping_sub(2))],
        _ => return false,
    };

    let width = near
        .into_iter()
        .flatten()
        .map(Line::length)
        .max()
        .unwrap_or(0);
    let title = lines
        .get(index.wrapping_sub(1))
        .filter(|_| !is_row[index - 1]);
    let underlines = title.is_some_and(|title| title.length() == text.len());
    let is_outer_wall = width.abs_diff(text.len()) <= 2
        && near[0].is_some_and(|row| row.text.contains(&text[..1]) || row.text.contains('|'));
    width.abs_diff(text.len()) > 5 || (underlines && !is_outer_wall)
}
