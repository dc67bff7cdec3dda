//! Recognises an open field: a maze with scattered walls, a few marks, blanks for floor and no
//! outer wall.
//!
//! It needs its own check, because its rows may have no symbol in common, and any of them may be
//! blank.

use std::ops::Range;

use crate::reading::line::Line;
use crate::reading::symbols::wall_likeness;

/// The lines of the field, if that is what `lines` hold.
pub(super) fn find(lines: &[Line]) -> Option<Range<usize>> {
    let end = 1 + lines
        .iter()
        .rposition(|line| !line.is_blank() && is_row(line))?;
    let last_note = lines[..end].iter().rposition(|line| !is_row(line));

    // A blank line at the top is a row only if it is written out to the full width.
    let width = lines[end - 1].text.len();
    let mut candidates = last_note.map_or(0, |note| note + 1)..end;
    let start = candidates.find(|&y| !lines[y].is_blank() || lines[y].text.len() == width)?;

    let is_note = |line: &Line| line.is_blank() || line.is_numbers() || line.is_prose();
    let is_alone = lines[..start].iter().chain(&lines[end..]).all(is_note);
    let rows = &lines[start..end];
    (is_alone && is_open(rows) && is_sparse(rows) && !is_double_spaced(rows)).then_some(start..end)
}

fn is_wall(symbol: char) -> bool {
    // Mazes drawn with `1` or `|` are not open fields, and other code reads them.
    !matches!(symbol, '1' | '|') && wall_likeness(symbol.encode_utf8(&mut [0; 4])) > 0
}

fn is_row(line: &Line) -> bool {
    let mut marks = line
        .text
        .chars()
        .filter(|&next| next != ' ' && !is_wall(next));
    marks
        .by_ref()
        .take(2)
        .all(|mark| mark.is_ascii_alphabetic())
        && marks.next().is_none()
}

fn is_open(rows: &[Line]) -> bool {
    let bottom = &rows[rows.len() - 1];
    let top = rows.iter().find(|row| !row.is_blank()).unwrap_or(bottom);
    let filled = || {
        rows.iter()
            .filter(|row| !row.is_blank())
            .map(|row| row.text)
    };
    let indent = filled()
        .map(|text| text.len() - text.trim_start().len())
        .min();
    let width = filled()
        .map(|text| text.trim_end().chars().count())
        .max()
        .unwrap_or(0)
        - indent.unwrap_or(0);

    let is_outer_wall = |row: &Line| row.is_solid() && 4 * row.length() >= 3 * width;
    !(is_outer_wall(top) && is_outer_wall(bottom))
}

fn is_sparse(rows: &[Line]) -> bool {
    let width = rows.iter().map(|row| row.text.len()).max().unwrap_or(0);
    let walls = rows.iter().flat_map(|row| row.text.matches(is_wall));
    5 * walls.count() as u64 <= 2 * rows.len() as u64 * width as u64
}

fn is_double_spaced(rows: &[Line]) -> bool {
    let mut between = rows.iter().skip(1).step_by(2);
    rows.len() > 4 && between.all(|row| row.text.is_empty())
}
