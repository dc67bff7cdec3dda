//! Tells a row of totals apart from an animal's row.

use super::Cell;
use super::rows::Row;

const LABELS: [&str; 9] = [
    "total",
    "totals",
    "subtotal",
    "grand total",
    "sum",
    "count",
    "tally",
    "average",
    "mean",
];

/// Whether the row is a word such as "Total", and then figures with no yes or no among them.
pub(super) fn is_labelled(row: &Row) -> bool {
    let cells = row.cells.iter().map(str::trim);
    let mut filled = cells.filter(|cell| !cell.is_empty());
    let is_figure = |cell: &str| is_number(cell) || cell.starts_with('=') || cell == "-";

    let Some(label) = filled.find(|cell| !is_number(cell)) else {
        return false;
    };
    if !is_label(label) {
        return false;
    }
    let (figures, remarks): (Vec<_>, Vec<_>) = filled.partition(|cell| is_figure(cell));
    let is_answer = |cell: &&str| Cell::parse(cell).is_some_and(|cell| cell != Cell::UNKNOWN);
    !figures.is_empty() && figures.len() >= remarks.len() && !remarks.iter().any(is_answer)
}

/// Whether each figure under a column of answers is the number of `yeses` in that column.
pub(super) fn are_counts(row: &Row, yeses: impl Fn(usize) -> Option<usize>) -> bool {
    let mut filled = (0..row.cells.len()).filter(|&column| !row.cell(column).is_empty());
    filled.all(|column| yeses(column).is_none_or(|count| row.cell(column).parse() == Ok(count)))
}

/// Whether the figures alone show that the row holds totals, whatever its label is.
pub(super) fn adds_up(row: &Row, names: usize, yeses: impl Fn(usize) -> Option<usize>) -> bool {
    let yeses = |column| yeses(column).filter(|_| column > names);
    let filled = (0..row.cells.len()).filter(|&column| !row.cell(column).is_empty());
    let counts = Vec::from_iter(filled.filter_map(yeses));

    // An animal's row of ones and zeros could match the totals by chance, and so could a single
    // number such as its legs. So a row with a name needs at least two counts, and one of them must
    // be above 1.
    let is_telling = match row.cell(names) {
        "" => !counts.is_empty(),
        _ => counts.len() > 1 && counts.iter().any(|&count| count > 1),
    };
    is_telling && are_counts(row, yeses)
}

pub(super) fn is_number(cell: &str) -> bool {
    let digits = cell.trim_end_matches(['%', ' ']);
    digits.contains(|symbol: char| symbol.is_ascii_digit())
        && digits
            .chars()
            .all(|symbol| "0123456789.,-".contains(symbol))
}

fn is_label(cell: &str) -> bool {
    let label = cell.trim_end_matches([':', ' ']).to_lowercase();
    LABELS.contains(&label.as_str()) || label.starts_with("total ") || label.ends_with(" total")
}
