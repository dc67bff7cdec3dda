//! Finds the lines of a file that are the rows of its maze.
//!
//! A line is usually a row if it uses the same symbols as many other lines. The other lines, such
//! as a title or a size, are kept as notes, since they may say where the ends are.

mod field;
mod rows;

use std::collections::BTreeSet;
use std::ops::Range;

use super::line::Line;
use crate::ReadError;

/// A note may have at most this many numbers on a line. A size, a start and a goal need only six,
/// so a line with many more is a row.
const MAX_NOTE_NUMBERS: usize = 8;

pub(super) struct RowsAndNotes<'a> {
    /// The rows of the maze. A blank line among them is a row with no walls.
    pub rows: Vec<Line<'a>>,
    pub notes: Vec<&'a str>,
}

pub(super) fn separate_notes<'a>(lines: &[Line<'a>]) -> Result<RowsAndNotes<'a>, ReadError> {
    let (span, rows) = match field::find(lines) {
        Some(span) => (span.clone(), lines[span].to_vec()),
        None => {
            let common = rows::common_symbols(lines);
            let span = only_maze(lines, &rows::find_rows(lines, &common))?;
            let span = without_numbers(lines, span, &common);
            (span.clone(), without_stray_blanks(&lines[span]))
        }
    };

    if rows.iter().all(Line::is_blank) {
        return Err(ReadError::Empty);
    }

    let outside = lines[..span.start].iter().chain(&lines[span.end..]);
    let notes = outside.map(|line| line.text).collect();
    Ok(RowsAndNotes { rows, notes })
}

/// The range of `lines` that holds the maze. It is an error if they hold more than one.
fn only_maze(lines: &[Line], is_row: &[bool]) -> Result<Range<usize>, ReadError> {
    let mut mazes: Vec<Range<usize>> = Vec::new();
    for block in runs(is_row) {
        match mazes.last_mut() {
            Some(last) if continues(lines, last, &block) => last.end = block.end,
            _ => mazes.push(block),
        }
    }
    let large: Vec<&Range<usize>> = mazes.iter().filter(|maze| maze.len() >= 3).collect();
    if let [first, second, ..] = large[..] {
        return Err(several_mazes(
            lines[first.start].number,
            lines[second.start].number,
        ));
    }

    let weight =
        |maze: &Range<usize>| -> usize { lines[maze.clone()].iter().map(Line::length).sum() };
    let span = mazes
        .iter()
        .cloned()
        .max_by_key(weight)
        .ok_or(ReadError::Empty)?;

    // If a stray line has cut off some rows, solving the rest would solve the wrong maze.
    let is_a_piece = |other: &&Range<usize>| {
        let line = lines[other.start];
        **other != span
            && !line.is_numbers()
            && (line.length() == lines[span.start].length()
                || line.is_shaped_like(&lines[span.start]))
    };
    if let Some(piece) = mazes.iter().find(is_a_piece) {
        let problem = "this breaks the maze in two; make it a row, or take it out";
        return Err(ReadError::at(
            lines[piece.end.min(span.end)].number,
            problem,
        ));
    }
    Ok(span)
}

pub(super) fn several_mazes(first_line: usize, second_line: usize) -> ReadError {
    let problem = format!(
        "a second grid starts here, after the one at line {first_line}; \
         put each maze in a file of its own"
    );
    ReadError::at(second_line, problem)
}

fn runs(flags: &[bool]) -> Vec<Range<usize>> {
    let mut start = 0;
    let spans = flags.chunk_by(bool::eq).map(|run| {
        start += run.len();
        start - run.len()..start
    });
    spans.filter(|span| flags[span.start]).collect()
}

/// Whether two blocks of rows are parts of one maze, which some blank lines have split.
fn continues(lines: &[Line], before: &Range<usize>, after: &Range<usize>) -> bool {
    let between = &lines[before.end..after.start];
    if between.iter().any(|line| line.symbols().next().is_some()) {
        return false;
    }
    let (last, next) = (lines[before.end - 1], lines[after.start]);
    let is_spelled_out = |line: &Line| line.text.chars().count() >= last.length();

    if before.len() < 3 || after.len() < 3 || between.iter().all(is_spelled_out) {
        true
    } else if last.is_solid() && next.is_solid() {
        false
    } else {
        is_boxed(&lines[before.start..after.end]) || has_blank_floor(&lines[after.clone()])
    }
}

fn is_boxed(rows: &[Line]) -> bool {
    let mut outer = rows.first().into_iter().chain(rows.last());
    outer.all(Line::is_solid)
}

/// Whether spaces are tiles in these rows, and do not only stand between symbols.
fn has_blank_floor(rows: &[Line]) -> bool {
    let is_run_together = |value: &str| value.chars().count() > 1 && value.parse::<f64>().is_err();
    rows.iter()
        .any(|row| row.text.trim().contains(' ') && row.values().any(is_run_together))
}

/// Takes lines such as `10 10` off both ends of `span`. In a maze of digits they look like rows.
fn without_numbers(lines: &[Line], span: Range<usize>, common: &BTreeSet<char>) -> Range<usize> {
    let rows = &lines[span.clone()];
    let mut typical: Vec<&Line> = rows.iter().filter(|row| !row.is_blank()).collect();
    typical.sort_by_cached_key(|row| row.length());
    let typical = typical[2 * typical.len() / 3];
    let (length, values) = (typical.length(), typical.values().count());

    let unbroken = rows.iter().filter(|row| row.values().nth(1).is_none());
    let is_run_together = 3 * unbroken.count() >= 2 * rows.len();
    let is_short = |line: &Line| 2 * line.length() <= length;

    let is_odd = |line: &&Line| {
        let count = line.values().take(MAX_NOTE_NUMBERS + 1).count();
        let is_unlike = (line.length() != length && (count != values || count == 1))
            || (is_run_together && count > 1)
            || is_short(line);
        let is_small =
            |value: &str| value.len() <= 5 || !value.bytes().all(|next| next.is_ascii_digit());
        count == 0
            || (line.is_numbers()
                && is_unlike
                && count <= MAX_NOTE_NUMBERS
                && line.values().all(is_small))
    };
    let is_foreign =
        |line: &Line| line.is_blank() || line.symbols().any(|next| !common.contains(&next));

    let head = &rows[..rows.iter().take_while(is_odd).count()];
    let head = match head.iter().any(is_foreign) || head.iter().all(is_short) {
        true => head.len(),
        false => 0,
    };

    // A short last line with only the maze's own symbols is kept. It is a row that was cut short.
    let tail = &rows[rows.len() - rows.iter().rev().take_while(is_odd).count()..];
    let tail = if tail.iter().any(is_foreign) {
        tail.len()
    } else {
        0
    };
    span.start + head..(span.end - tail).max(span.start + head)
}

/// Leaves out the blank lines that are spacing, and keeps those that are rows with no walls.
fn without_stray_blanks<'a>(rows: &[Line<'a>]) -> Vec<Line<'a>> {
    let is_empty = |row: &Line| row.symbols().next().is_none();
    let empty = Vec::from_iter((0..rows.len()).filter(|&y| is_empty(&rows[y])));
    let is_double_spaced = 2 * empty.len() + 1 >= rows.len() && empty.len() > 1;

    // In a walled maze of cells, a passage may run straight from a door on one side to the other.
    let is_passage = matches!(empty[..], [y] if y % 2 == 1 && rows.len() % 2 == 1);
    let could_be_rows = !is_double_spaced && (is_passage || !is_boxed(rows));
    let has_blank_floor =
        has_blank_floor(rows) || rows.iter().any(|row| row.text.trim().contains("   "));

    let width = rows.first().map_or(0, Line::length);
    let is_kept = |row: &&Line| {
        let has_cells = row.text.contains([',', ';', '\t']);
        !is_empty(row)
            || (could_be_rows && (has_cells || has_blank_floor))
            || (!has_cells && row.text.len() >= width)
    };
    rows.iter().filter(is_kept).copied().collect()
}
