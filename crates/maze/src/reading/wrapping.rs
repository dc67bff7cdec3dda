//! Finds the lines of a file that are the rows of its maze.
//!
//! Rows are made of the symbols that many lines have. The other lines, such as a title or a size,
//! are kept as notes, since they may say where the ends are.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use super::line::{Line, SAMPLE_CHARS};
use super::symbols::wall_likeness;
use crate::ReadError;

/// A size and two ends come to six numbers. A line with many more is a row.
const MAX_NOTE_NUMBERS: usize = 8;

pub(super) struct Unwrapped<'a> {
    /// A blank one is a row with no walls.
    pub rows: Vec<Line<'a>>,
    pub notes: Vec<&'a str>,
}

pub(super) fn unwrap<'a>(lines: &[Line<'a>]) -> Result<Unwrapped<'a>, ReadError> {
    let common = common_symbols(lines);
    if let Some(span) = open_field(lines) {
        let outside = lines[..span.start].iter().chain(&lines[span.end..]);
        return Ok(Unwrapped {
            notes: outside.map(|line| line.text).collect(),
            rows: lines[span].to_vec(),
        });
    }
    let is_row = find_rows(lines, &common);

    let mut mazes: Vec<Range<usize>> = Vec::new();
    for block in runs(&is_row) {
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

    // Leaving out a piece of the maze would give the answer to another one.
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
    let span = without_numbers(lines, span, &common);

    let outside = lines[..span.start].iter().chain(&lines[span.end..]);
    Ok(Unwrapped {
        rows: without_stray_blanks(&lines[span]),
        notes: outside.map(|line| line.text).collect(),
    })
}

pub(super) fn several_mazes(first_line: usize, second_line: usize) -> ReadError {
    let problem = format!(
        "a second grid starts here, after the one at line {first_line}; \
         put each maze in a file of its own"
    );
    ReadError::at(second_line, problem)
}

/// The lines of a field that has scattered walls, a few marks and blanks for floor. Its rows may
/// have nothing in common, and any of them may be blank.
fn open_field(lines: &[Line]) -> Option<Range<usize>> {
    let is_wall = |symbol: char| {
        wall_likeness(symbol.encode_utf8(&mut [0; 4])) > 0 && !symbol.is_ascii_digit()
    };
    let is_row = |line: &Line| {
        let is_tile =
            |symbol: char| symbol == ' ' || is_wall(symbol) || symbol.is_ascii_alphabetic();
        line.text.chars().all(is_tile) && line.symbols().filter(|&next| !is_wall(next)).count() <= 2
    };
    let end = 1 + lines
        .iter()
        .rposition(|line| !line.is_blank() && is_row(line))?;
    let above = lines[..end]
        .iter()
        .rposition(|line| !is_row(line))
        .map_or(0, |note| note + 1);

    // A blank line at the top is a row only if it is written out to the full width.
    let width = lines[end - 1].text.len();
    let start = (above..end).find(|&y| !lines[y].is_blank() || lines[y].text.len() == width)?;
    let rows = &lines[start..end];

    let is_note = |line: &Line| line.is_blank() || line.is_numbers() || line.is_prose();
    let is_alone = lines[..start].iter().chain(&lines[end..]).all(is_note);
    let area = rows.len() * rows.iter().map(|row| row.text.len()).max()?;
    let walls: usize = rows
        .iter()
        .map(|row| row.text.matches(is_wall).count())
        .sum();
    let has_bars = rows.iter().any(|row| row.text.contains('|'));
    let is_open = rows
        .iter()
        .filter(|row| !row.is_blank())
        .take(1)
        .chain(rows.last())
        .any(|row| !row.is_solid() || 2 * row.length() < width);
    let is_double_spaced = rows.len() > 4
        && rows
            .iter()
            .skip(1)
            .step_by(2)
            .all(|row| row.text.is_empty());

    (is_alone && is_open && !has_bars && !is_double_spaced && 5 * walls < 2 * area)
        .then_some(start..end)
}

/// The symbols that are in at least two lines of every five.
fn common_symbols(lines: &[Line]) -> BTreeSet<char> {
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
fn find_rows(lines: &[Line], common: &BTreeSet<char>) -> Vec<bool> {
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
            !is_rule(lines, &is_plain, index) && (is_plain[index] || is_unusual_row(index))
        })
        .collect()
}

/// Whether a line of one digit is as long as the row beside it, and so is a wall right across.
fn is_solid_like(line: &Line, row: &Line) -> bool {
    line.symbols().count() >= 3 && line.is_solid() && line.length() == row.length()
}

/// Whether a line is mostly words, which a row of letters such as `XOSX` is not.
fn is_worded(line: &Line, common: &BTreeSet<char>) -> bool {
    let is_word = |word: &str| {
        let rare = word.chars().filter(|letter| !common.contains(letter));
        BTreeSet::from_iter(rare.take(SAMPLE_CHARS)).len() >= 3
    };
    let tiles = line.symbols().filter(|next| common.contains(next));
    let is_mostly_words = 2 * tiles.count() < line.symbols().count();

    // In a maze of `#`, a title may be set off by them, and a comment starts with one.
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

/// Whether a line between two rows is a row too, and does not part two mazes.
fn is_inner_row(line: &Line, neighbours: [&Line; 2], common: &BTreeSet<char>) -> bool {
    let is_between_outer_walls = neighbours.into_iter().all(Line::is_solid);
    let starts_as_a_row = line.symbols().take(1).all(|first| common.contains(&first));

    match is_worded(line, common) {
        true if neighbours.iter().all(|near| near.is_shaped_like(line)) => true,
        true => starts_as_a_row && !is_between_outer_walls,
        false => line.values().count() > 1 || !is_between_outer_walls,
    }
}

/// Whether a line such as `=====` only sets a title off, since it is not as wide as the rows by it.
fn is_rule(lines: &[Line], is_row: &[bool], index: usize) -> bool {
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
    let has_own_walls = near[0]
        .is_some_and(|row| row.symbols().count() > width / 2 && !row.text.trim().starts_with('|'));
    width.abs_diff(text.len()) > 5 || (underlines && (width != text.len() || has_own_walls))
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

    // A last line with nothing strange in it is a row that was cut short.
    let tail = &rows[rows.len() - rows.iter().rev().take_while(is_odd).count()..];
    let tail = if tail.iter().any(is_foreign) {
        tail.len()
    } else {
        0
    };
    span.start + head..span.end - tail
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
