//! Finding the header and the animals' names in what a spreadsheet saves.

use super::header::{self, Header};
use super::rows::{Row, SAMPLE_ROWS, likeliest_delimiter, rows};
use super::{Cell, TableError, totals};

const MAX_TITLE_ROWS: usize = 10;

/// Headings of a column that only labels the rows, as `A1` and `A2` do.
const WORDS_FOR_INDEX: [&str; 4] = ["id", "index", "#", "code"];

pub(super) struct Sheet<'a> {
    pub source: &'a str,
    pub delimiter: u8,
    pub header: Header,
    /// The column of the animals' names. Any before it number the rows, or are empty.
    pub names: usize,
}

impl<'a> Sheet<'a> {
    pub fn new(source: &'a str) -> Result<Self, TableError> {
        let (delimiter, _) = likeliest_delimiter(source);
        let wide = rows(source, delimiter).filter(|row| row.values().next().is_some());
        let mut sample = Vec::from_iter(wide.take(SAMPLE_ROWS));

        let titles = &sample[..sample.len().min(MAX_TITLE_ROWS)];
        let place = header_among(titles).ok_or(TableError::NoQuestions)?;
        let mut below = sample.split_off(place + 1);
        below.retain(|row| !totals::is_labelled(row));

        let names = names_column(&sample[place], &below)?;
        let mut header = Header::find(&sample, &below, names)?;

        let mut later = rows(source, delimiter).filter(|row| row.number > header.last_number);
        if let Some(next) = later.next() {
            header.absorb_names_heading(&next, names);
        }
        Ok(Self {
            source,
            delimiter,
            header,
            names,
        })
    }

    /// Returns an error if `row` has a quote that is never closed. Such a quote would turn all the
    /// later rows into one cell.
    pub fn require_closed_quotes(&self, row: &Row) -> Result<(), TableError> {
        let text = &self.source[row.span.clone()];
        let runs_on = row
            .cells
            .iter()
            .next_back()
            .is_some_and(|cell| cell.contains('\n'));
        match runs_on && text.matches('"').count() % 2 == 1 {
            true => Err(TableError::OpenQuote(row.number)),
            false => Ok(()),
        }
    }

    /// The rows under the header.
    pub fn body(&self) -> impl Iterator<Item = Row> {
        let last = self.header.last_number;
        rows(self.source, self.delimiter).skip_while(move |row| row.number <= last)
    }
}

/// Finds the header among the first rows. A title row may fill several cells too, but it fills
/// fewer than the header.
fn header_among(rows: &[Row]) -> Option<usize> {
    let first_answers = rows.iter().position(Row::has_answers);
    let above = &rows[..first_answers.map_or(rows.len(), |place| place.max(1))];
    let max_values = above.iter().map(|row| row.values().count()).max()?;

    // A table may hold only values such as `brown`, and no answers. Then half as many cells are
    // enough for a header, so that a later row with a cell too many is not chosen.
    let min_values = if first_answers.is_some() {
        max_values
    } else {
        max_values.div_ceil(2)
    };
    let is_header = |row: &Row| row.values().count() >= min_values && !row.cell(0).ends_with(':');
    above.iter().position(is_header).or(Some(0))
}

/// Finds the column of names. It is the first, unless row numbers or empty columns come before it.
fn names_column(header: &Row, below: &[Row]) -> Result<usize, TableError> {
    // Two kinds of row are left out. One with only numbers may be totals, and a first one with no
    // answers may be a second row of headings.
    let has_text = |row: &&Row| {
        let mut cells = row.cells.iter().map(str::trim);
        cells.any(|cell| !cell.is_empty() && !totals::is_number(cell))
    };
    let is_heading = |row: &&Row| !row.has_answers() && !is_row_number(row.cell(0));
    let mut rows = Vec::from_iter(below.iter().filter(has_text));
    if rows.len() > 1 && rows.first().is_some_and(is_heading) && rows[1].has_answers() {
        rows.remove(0);
    }

    let is_margin = |column: usize| {
        let cells = rows.iter().map(|row| row.cell(column));
        let has_index_heading =
            WORDS_FOR_INDEX.contains(&header.cell(column).to_lowercase().as_str());
        let is_id = |cell: &str| has_index_heading && cell.contains(char::is_numeric);
        let others = cells.filter(|cell| !cell.is_empty() && !is_row_number(cell) && !is_id(cell));
        2 * others.count() < rows.len()
    };
    let holds_names = |column: usize| {
        let cells = rows.iter().map(|row| row.cell(column));
        let is_name = |cell: &&str| Cell::parse(cell).is_none() && !totals::is_number(cell);
        let mut names = Vec::from_iter(cells.filter(is_name));
        names.sort_unstable();
        names.dedup();
        header::is_word_for_names(header.cell(column)) || 4 * names.len() >= 3 * rows.len()
    };

    // Names in the last column would leave no questions.
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let first_filled = (0..width.saturating_sub(1)).find(|&column| !is_margin(column));
    let names = first_filled.filter(|&column| holds_names(column));

    // The table is refused if the answers come before the names. Otherwise it would seem to have
    // animals called "yes" and "no".
    let is_headed = |&column: &usize| header::is_word_for_names(header.cell(column));
    let is_answer = |row: &&Row| Cell::parse(row.cell(0)).is_some();
    let has_answers_first = rows.len() > 1 && rows.iter().all(is_answer);
    match (names, (0..width).find(is_headed)) {
        (None | Some(0), Some(column @ 1..)) if has_answers_first => {
            Err(TableError::NamesNotFirst(column + 1))
        }
        _ => Ok(names.unwrap_or(0)),
    }
}

fn is_row_number(cell: &str) -> bool {
    row_number(cell).is_some() || cell.parse().is_ok_and(f64::is_finite)
}

/// The number in a cell such as `7`, `7.` or `#7`.
pub(super) fn row_number(cell: &str) -> Option<u64> {
    let digits = cell.trim_start_matches('#').trim_end_matches(['.', ')']);
    digits.parse().ok()
}
