//! Writing CSV cells that a spreadsheet will not run as formulas, and reading them back.

use std::borrow::Cow;

/// `text` as a CSV cell that a spreadsheet will not run as a formula. If it starts with `=`, `+`,
/// `-` or `@`, it gets an apostrophe in front.
///
/// ```
/// assert_eq!(parlour_core::text::inert_cell("=1+1"), "'=1+1");
/// ```
pub fn inert_cell(text: &str) -> Cow<'_, str> {
    // `'=1` gets a second apostrophe too. Otherwise a reader could not tell it from an escaped
    // `=1`.
    let start = text.trim_start_matches(['\'', ' ']);
    if start.starts_with(['=', '+', '-', '@', '\t', '\r']) {
        Cow::Owned(format!("'{text}"))
    } else {
        Cow::Borrowed(text)
    }
}

/// Undoes [`inert_cell`].
///
/// ```
/// assert_eq!(parlour_core::text::from_inert_cell("'=1+1"), "=1+1");
/// ```
pub fn from_inert_cell(cell: &str) -> &str {
    let text = cell.strip_prefix('\'');
    text.filter(|text| inert_cell(text) == cell).unwrap_or(cell)
}

/// The characters at which some spreadsheet may start a new cell, even inside quotes. A spreadsheet
/// respects quotes only when they follow the separator that it expects.
const CELL_SEPARATORS: [char; 5] = [',', ';', '\t', '\n', '\r'];
/// This is put before a formula that follows one of the [`CELL_SEPARATORS`]. People seldom type an
/// apostrophe and then a space there, so it can be taken out again safely.
const INNER_MARK: &str = "' ";

/// Like [`inert_cell`], but also protects formulas in the middle of `text`. A spreadsheet may split
/// the file at a different separator, and so start a new cell there. For example, Excel splits at
/// semicolons in much of Europe.
///
/// ```
/// assert_eq!(parlour_core::text::inert_text("=x;=1+1"), "'=x;' =1+1");
/// ```
pub fn inert_text(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for piece in inert_cell(text).split_inclusive(CELL_SEPARATORS) {
        if !safe.is_empty() && could_be_formula(piece) {
            safe += INNER_MARK;
        }
        safe += piece;
    }
    safe
}

/// Undoes [`inert_text`] or [`inert_cell`].
///
/// ```
/// assert_eq!(parlour_core::text::from_inert_text("'=x;' =1+1"), "=x;=1+1");
/// ```
pub fn from_inert_text(cell: &str) -> Cow<'_, str> {
    let whole = from_inert_cell(cell);
    if !whole.contains(INNER_MARK) {
        return Cow::Borrowed(whole);
    }

    let mut text = String::with_capacity(whole.len());
    for piece in whole.split_inclusive(CELL_SEPARATORS) {
        let unmarked = piece.strip_prefix(INNER_MARK);
        let is_added = !text.is_empty() && could_be_formula(piece);
        text += unmarked.filter(|_| is_added).unwrap_or(piece);
    }
    Cow::Owned(text)
}

fn could_be_formula(piece: &str) -> bool {
    let start = piece.trim_start_matches(['\'', '"', ' ']);
    start.starts_with(['=', '+', '-', '@'])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn a_cell_without_inner_marks_reads_as_it_was_written() {
        for text in ["x;=1", "=x;=1", "x;'=1", "'=x", "a,' b"] {
            assert_eq!(from_inert_text(&inert_cell(text)), text);
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(20_000))]

        #[test]
        fn no_way_of_splitting_an_inert_text_finds_a_formula_and_it_reads_back(
            text in "[-x=;,\t\n'\" ]{0,6}",
        ) {
            let cell = inert_text(&text);
            assert_eq!(from_inert_text(&cell), text, "{cell:?}");

            for separator in [';', ',', '\t', '\n'] {
                let mut later_cells = cell.split(separator).skip(1);
                let is_formula =
                    |it: &str| it.trim_start_matches(['"', ' ']).starts_with(['=', '-']);
                assert!(
                    !cell.starts_with(['=', '-']) && !later_cells.any(is_formula),
                    "{cell:?}"
                );
            }
        }
    }
}
