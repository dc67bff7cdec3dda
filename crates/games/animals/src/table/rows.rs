//! Splitting what a spreadsheet saves into rows of cells.

use std::collections::BTreeMap;
use std::ops::Range;

use csv::{ReaderBuilder, StringRecord};

use super::Cell;

/// If two delimiters suit a file equally well, the later one here wins. The comma has the lowest
/// priority, because it may be part of a number such as `0,3`.
const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];
/// How many rows are looked at to tell how a file is laid out.
pub(super) const SAMPLE_ROWS: usize = 50;

/// A row in which some cell is not blank.
#[derive(Clone)]
pub(super) struct Row {
    pub number: usize,
    /// Where it is in the source, without its line end.
    pub span: Range<usize>,
    pub cells: StringRecord,
}

impl Row {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).unwrap_or("").trim()
    }

    /// The cells after the first that are not blank.
    pub fn values(&self) -> impl Iterator<Item = &str> {
        let cells = self.cells.iter().skip(1).map(str::trim);
        cells.filter(|cell| !cell.is_empty())
    }

    /// How many cells there are, without the blank ones at the end.
    pub fn filled_width(&self) -> usize {
        let last = (0..self.cells.len()).rfind(|&column| !self.cell(column).is_empty());
        last.map_or(0, |column| column + 1)
    }

    pub fn has_answers(&self) -> bool {
        self.values().any(|value| Cell::parse(value).is_some())
    }
}

/// Whether most of the first rows split into the same number of cells.
pub(crate) fn is_like_a_table(source: &str) -> bool {
    let (delimiter, agreeing) = likeliest_delimiter(source);
    agreeing > 0 && 2 * agreeing >= rows(source, delimiter).take(SAMPLE_ROWS).count()
}

/// The delimiter that splits the most of the first rows into the same number of cells, and how many
/// rows it splits that way.
pub(super) fn likeliest_delimiter(source: &str) -> (u8, usize) {
    let score = |delimiter| {
        let mut rows_by_width = BTreeMap::new();
        for row in rows(source, delimiter).take(SAMPLE_ROWS) {
            *rows_by_width.entry(row.cells.len()).or_insert(0) += 1;
        }
        let commonest = rows_by_width.range(2..).map(|(_, &count)| count).max();
        (delimiter, commonest.unwrap_or(0))
    };
    let scores = DELIMITERS.into_iter().map(score);
    scores.max_by_key(|&(_, count)| count).unwrap_or((b',', 0))
}

pub(super) fn rows(source: &str, delimiter: u8) -> impl Iterator<Item = Row> {
    let mut reader = ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .from_reader(source.as_bytes());
    let (mut number, mut counted_to) = (1, 0);

    let all = std::iter::from_fn(move || {
        let from = reader.position().byte() as usize;
        let mut cells = StringRecord::new();
        // Reading cannot fail, since the text is in memory and rows may have any width.
        reader
            .read_record(&mut cells)
            .ok()
            .filter(|&has_read| has_read)?;

        let text = &source[from..reader.position().byte() as usize];
        let start = from + text.len() - text.trim_start_matches('\n').len();
        number += source[counted_to..start].matches('\n').count();
        counted_to = start;

        Some(Row {
            number,
            span: start..start + text.trim_matches('\n').len(),
            cells,
        })
    });
    all.filter(|row| row.filled_width() > 0)
}
