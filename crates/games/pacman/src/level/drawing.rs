//! Reads a map as people draw one in a text file or a program. It may be indented, quoted, spaced
//! out or under a title.
//!
//! Lines are not trimmed as they are in a `.lay` file, since a tunnel's row may begin with spaces.

use parlour_core::Size;

use super::lay::{self, Row};
use super::quoted::{self, Line};
use super::{Level, LevelError, LevelFile, LevelWarning, delimited, line_error};

/// When the text has other lines too, a map needs this many rows. Fewer rows are more likely to be
/// an underlined heading.
const MIN_ROWS_AMONG_TEXT: usize = 3;

/// Reads the map in `text`. Returns `None` if nothing in it looks like a map.
pub(super) fn parse(text: &str) -> Option<Result<LevelFile, LevelError>> {
    let wall = lay::wall_of(text);
    let lines = quoted::lines(text)?;

    let is_likely = |(_, line): &Line| is_like_a_row(line, wall);
    let first = lines.iter().position(is_likely)?;
    let last = lines.iter().rposition(is_likely)?;
    let inside = &lines[first..=last];

    let rows = match rows_of(&inside[..inside.len().min(Level::MAX_SIDE)]) {
        Ok(rows) => rows,
        Err(error) => return Some(Err(error)),
    };
    let width = rows.iter().map(|row| row.symbols.len()).max()?;

    let mut others = lines[..first].iter().chain(&lines[last + 1..]);
    let passed_over = others.clone().next().map(|&(line, _)| {
        let count = others.clone().count();
        LevelWarning::OtherLines { line, count }
    });

    // A skipped line that holds a long wall is probably part of the map. The text is then rejected,
    // rather than read with a row missing.
    let long_wall = wall.to_string().repeat(width.div_ceil(2));
    let is_whole = !others.any(|(_, line)| line.replace(is_separator, "").contains(&long_wall));
    let has_walls = rows.iter().any(|row| row.symbols.contains(&wall));
    let has_enough_rows = passed_over.is_none() || rows.len() >= MIN_ROWS_AMONG_TEXT;

    (is_whole && has_walls && has_enough_rows).then(|| {
        let mut file = lay::build(&rows, Size::new(width, inside.len()), wall)?;
        file.warnings.extend(passed_over);
        Ok(file)
    })
}

/// Whether more than two thirds of the line's characters are cells, ignoring separators. It must
/// also have a wall or a pellet, since a line of only digits is more likely a size.
fn is_like_a_row(line: &str, wall: char) -> bool {
    let is_cell = |symbol: char| lay::cell_of(symbol, wall).is_some();
    let symbols = line.chars().filter(|&symbol| !is_separator(symbol));
    let (all, cells) = (symbols.clone(), symbols.filter(|&symbol| is_cell(symbol)));

    (line.trim_start().starts_with(is_cell) || delimited::delimiter_of(line).is_some())
        && line.contains([wall, '.'])
        && 3 * cells.count() > 2 * all.count()
}

/// The rows without the separators between their cells. The first row shows which separator is
/// used.
fn rows_of(lines: &[Line]) -> Result<Vec<Row>, LevelError> {
    let is_list = |line: &str| line.contains("',") || line.contains("\",");
    if let Some(delimiter) = delimited::delimiter_of(&lines[0].1) {
        return Ok(unindented(&delimited::joined(lines, delimiter)?));
    }
    if let Some((number, _)) = lines.iter().find(|(_, line)| is_list(line)) {
        let problem = "this row is not a plain list; put each of its cells in quotes";
        return Err(line_error(*number, problem));
    }

    let mut rows = unindented(lines);
    let is_spaced = |row: &Row| {
        let mut between = row.symbols.iter().skip(1).step_by(2);
        between.all(|&symbol| is_separator(symbol))
    };
    if rows.iter().all(is_spaced) {
        for row in &mut rows {
            row.symbols = row.symbols.iter().copied().step_by(2).collect();
        }
    }
    Ok(rows)
}

/// The rows without the indent that they share.
fn unindented(lines: &[Line]) -> Vec<Row> {
    let indent_of = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    let indent = lines.iter().map(|(_, line)| indent_of(line)).min();

    Vec::from_iter(lines.iter().map(|(number, line)| Row {
        number: *number,
        symbols: line.trim_end().chars().skip(indent.unwrap_or(0)).collect(),
    }))
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | ',' | ';' | '\t' | '"')
}
