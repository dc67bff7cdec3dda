//! Takes a map's rows out of source code. Each string may be a row, as in `["#.#", "#P#"]`, or a
//! single cell, as in `["#", ".", "#"]`.

use std::mem;

use super::Level;

const QUOTES: [char; 2] = ['"', '\''];
const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// A text with more lines than this is too long to be a map, even with other text around it.
const MAX_LINES: usize = 1 << 16;

/// Some text that may be a row of the map, and the number of its line.
pub(super) type Line = (usize, String);

/// The lines of `text` that are not blank. Each row in a list of strings becomes a line of its own,
/// without its quotes. Returns `None` if there are too many lines.
pub(super) fn lines(text: &str) -> Option<Vec<Line>> {
    let mut lines: Vec<Line> = Vec::new();
    // `depth` counts the open brackets. `is_in_row` says whether single cells are still being added
    // to the last of `lines`.
    let (mut depth, mut is_in_row) = (0, false);

    for (number, line) in (1..).zip(text.lines()) {
        let items = items(line, depth > 0).unwrap_or_default();
        if items.is_empty() && !line.trim().is_empty() {
            // In a list of lists, a row's brackets may have lines to themselves.
            if depth == 0 || !line.chars().all(is_punctuation) {
                lines.push((number, line.to_owned()));
            }
            is_in_row = false;
        }
        for (before, item) in items {
            let was_in_row = mem::replace(&mut is_in_row, is_one_cell(item));
            if lines.len() > MAX_LINES {
                return None;
            }
            if !is_in_row {
                let rows = item.split("\\n").filter(|row| !row.trim().is_empty());
                lines.extend(rows.take(MAX_LINES).map(|row| (number, row.to_owned())));
                continue;
            }
            if !was_in_row || before.contains(OPENERS) {
                lines.push((number, String::new()));
            }
            lines.last_mut()?.1.push(item.chars().next().unwrap_or(' '));
        }

        depth =
            (depth + line.matches(OPENERS).count()).saturating_sub(line.matches(CLOSERS).count());
        if lines.len() > MAX_LINES {
            return None;
        }
    }
    Some(lines)
}

/// Each quoted string of the line, with the text before it. Returns `None` if the line holds
/// anything but a list of strings.
fn items(line: &str, is_in_list: bool) -> Option<Vec<(&str, &str)>> {
    let mut items = Vec::new();
    let mut rest = line;

    while let Some(start) = rest.find(QUOTES) {
        let (before, string) = rest.split_at(start);
        let words = before.trim_start_matches(is_punctuation);
        let is_name = items.is_empty() && before.trim_end().ends_with(OPENERS);
        if !items.is_empty() && words.starts_with(['#', '/']) {
            // The rest is a comment.
            break;
        }
        if (!words.is_empty() && !is_name) || items.len() > Level::MAX_SIDE.pow(2) {
            return None;
        }

        let (quote, string) = string.split_at(1);
        let (item, after) = string.split_once(quote)?;
        items.push((before, item));
        rest = after;
    }

    // Single quoted cells outside any brackets come from a spreadsheet, which may leave its empty
    // cells unquoted. Such a line is not read as a list.
    let (before, first) = items.first()?;
    (is_in_list || before.contains(OPENERS) || !is_one_cell(first)).then_some(items)
}

pub(super) fn is_one_cell(text: &str) -> bool {
    text.chars().nth(1).is_none()
}

fn is_punctuation(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, ',' | ':' | '+')
        || OPENERS.contains(&symbol)
        || CLOSERS.contains(&symbol)
}
