//! A map as people draw one in a text file or a program: indented, quoted, spaced out or under a title.
//!
//! Unlike a `.lay` file's, its lines are not trimmed, since a tunnel's row may begin with floor.

use parlour_core::Size;

use super::lay::{self, Row};
use super::{Level, LevelError, LevelFile, LevelWarning};

/// Among other lines, fewer rows than this are more likely a ruled heading than a map.
const MIN_ROWS_AMONG_TEXT: usize = 3;

/// The level, if `text` has a map in it.
pub(super) fn parse(text: &str) -> Option<Result<LevelFile, LevelError>> {
    let wall = lay::wall_of(text);
    let lines = (1..).zip(text.lines().map(unquoted));
    let lines = lines.filter(|(_, line)| !line.trim().is_empty());

    let mut likely = lines.clone().filter(|(_, line)| is_like_a_row(line, wall));
    let (first, _) = likely.next()?;
    let last = likely.last().map_or(first, |(number, _)| number);
    let is_inside = |(number, _): &(usize, &str)| (first..=last).contains(number);

    let inside = lines.clone().filter(is_inside);
    let rows = aligned(&Vec::from_iter(inside.clone().take(Level::MAX_SIDE)));
    let width = rows.iter().map(|row| row.symbols.len()).max()?;

    let others = lines.filter(|line| !is_inside(line));
    let passed_over = others.clone().next().map(|(line, _)| {
        let count = others.clone().count();
        LevelWarning::OtherLines { line, count }
    });

    // A long wall in a line that is passed over would be a part of the map lost.
    let long_wall = wall.to_string().repeat(width.div_ceil(2));
    let is_whole = !others.clone().any(|(_, line)| line.contains(&long_wall));
    let has_walls = rows.iter().any(|row| row.symbols.contains(&wall));
    let has_enough_rows = passed_over.is_none() || rows.len() >= MIN_ROWS_AMONG_TEXT;

    (is_whole && has_walls && has_enough_rows).then(|| {
        let mut file = lay::build(&rows, Size::new(width, inside.count()), wall)?;
        file.warnings.extend(passed_over);
        Ok(file)
    })
}

/// What is between the quotes, if the line is a string in a program's list.
fn unquoted(line: &str) -> &str {
    let item = line.trim().trim_start_matches(['[', '{', '(']);
    let inside = |quote| Some(item.strip_prefix(quote)?.split_once(quote)?.0);
    inside('"').or_else(|| inside('\'')).unwrap_or(line)
}

/// Whether the line is nearly all cells, from end to end. Digits alone are more likely a size.
fn is_like_a_row(line: &str, wall: char) -> bool {
    let is_cell = |symbol: char| lay::cell_of(symbol, wall).is_some();
    let symbols = line.chars().filter(|&symbol| !is_separator(symbol));
    let (all, cells) = (symbols.clone(), symbols.filter(|&symbol| is_cell(symbol)));

    line.trim_start().starts_with(is_cell)
        && line.contains([wall, '.'])
        && 3 * cells.count() > 2 * all.count()
}

/// The rows without the indent that they share, or the separators between their cells.
fn aligned(lines: &[(usize, &str)]) -> Vec<Row> {
    let indent_of = |line: &str| line.chars().take_while(|c| c.is_whitespace()).count();
    let indent = lines.iter().map(|(_, line)| indent_of(line)).min();

    let mut rows = Vec::from_iter(lines.iter().map(|&(number, line)| Row {
        number,
        symbols: line.trim_end().chars().skip(indent.unwrap_or(0)).collect(),
    }));

    let is_spaced = |row: &Row| {
        let mut between = row.symbols.iter().skip(1).step_by(2);
        between.all(|&symbol| is_separator(symbol))
    };
    if rows.iter().all(is_spaced) {
        for row in &mut rows {
            row.symbols = row.symbols.iter().copied().step_by(2).collect();
        }
    }
    rows
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, ' ' | ',' | ';' | '\t')
}
