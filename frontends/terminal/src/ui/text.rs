//! Measures and fits text. The text may come from a player, so it can have any length or script.

use std::time::Duration;

use parlour_core::text::printable;
pub use parlour_core::text::{counted, yes_or_no};
pub use parlour_play::words::{capitalised, clock, stopwatch};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

/// Only this much of a text is looked at. No screen shows more, and a line in a file may be
/// megabytes long.
const MAX_CHARACTERS: usize = 4000;

/// The columns that `text` takes on the screen.
pub fn width(text: &str) -> i32 {
    printable(head(text)).width() as i32
}

/// `text`, ending in `…` if it is wider than `columns`.
pub fn shortened(text: &str, columns: i32) -> String {
    let text = printable(head(text));
    if width(&text) <= columns {
        return text.into_owned();
    }

    let mut used = 1;
    let fits = |symbol: &char| {
        used += symbol.width().unwrap_or(0) as i32;
        used <= columns
    };
    text.chars()
        .take_while(fits)
        .chain((columns > 0).then_some('…'))
        .collect()
}

/// `text`, starting with `…` if it is wider than `columns`. This suits paths, whose end matters
/// most.
pub fn shortened_from_start(text: &str, columns: i32) -> String {
    let reversed = |text: &str| text.chars().rev().collect::<String>();
    reversed(&shortened(&reversed(&printable(text)), columns))
}

/// `text` broken into at most `max_lines` lines of at most `columns`.
pub fn wrapped(text: &str, columns: i32, max_lines: usize) -> Vec<String> {
    let text = printable(head(text));
    let lines = textwrap::wrap(&text, columns.max(1) as usize);
    let mut lines: Vec<String> = lines.into_iter().map(String::from).collect();

    if lines.len() > max_lines {
        let rest = lines.split_off(max_lines.saturating_sub(1)).join(" ");
        lines.push(shortened(&rest, columns));
    }
    lines
}

fn head(text: &str) -> &str {
    text.char_indices()
        .nth(MAX_CHARACTERS)
        .map_or(text, |(end, _)| &text[..end])
}

/// A figure for a column, in which a dash stands for none.
pub fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("-".to_owned(), |figure| figure.to_string())
}

pub fn time_or_dash(time: Option<Duration>) -> String {
    or_dash(time.map(stopwatch))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_is_fitted_by_columns() {
        assert_eq!(shortened("elephant", 8), "elephant");
        assert_eq!(shortened("象象象象", 6), "象象…");
        assert_eq!(shortened("a\u{1b}b", 9), "a^[b");
        assert_eq!(shortened_from_start("/a/long/path", 6), "…/path");
        assert_eq!(
            wrapped("one two three four five", 9, 2),
            ["one two", "three fo…"]
        );
    }
}
