//! The headings of a sheet, which may take two rows or be missing.

use std::collections::{HashMap, HashSet};

use super::read::label;
use super::rows::Row;
use super::{Cell, TableError, TableWarning};
use crate::grammar::question_key;

/// What people call the column of names.
const WORDS_FOR_NAMES: [&str; 8] = [
    "animal",
    "name",
    "animal name",
    "common name",
    "species",
    "creature",
    "thing",
    "item",
];

pub(super) struct Header {
    /// The row of questions. Of two rows of headings, it is the lower.
    pub row: Row,
    /// The row just above, which may group the questions or be a title.
    pub above: Option<Row>,
    /// The line number on which the header ends. The animals come after it.
    pub last_number: usize,
    /// A warning, if the row might be an animal's and not a header.
    pub warning: Option<TableWarning>,
}

impl Header {
    /// Finds the header. It is the last of the `top` rows, unless the first row `below` is a second
    /// row of headings.
    pub fn find(top: &[Row], below: &[Row], names: usize) -> Result<Self, TableError> {
        let (row, titles) = top.split_last().ok_or(TableError::NoQuestions)?;

        if let [second, rest @ ..] = below
            && is_second_header(row, second, rest, names)
        {
            let corner = second.cell(names);
            let is_sure = corner.is_empty() || is_word_for_names(corner);
            let warning = TableWarning::SecondHeader {
                row: second.number,
                name: corner.to_owned(),
            };
            return Ok(Self {
                row: second.clone(),
                above: Some(row.clone()),
                last_number: second.number,
                warning: (!is_sure).then_some(warning),
            });
        }

        if let Some(first) = below.first().filter(|_| numbers_the_columns(row, names)) {
            return Err(TableError::NoHeader(first.number));
        }
        if is_an_animal(row, below, names) {
            return Err(TableError::NoHeader(row.number));
        }
        let above = titles.last().filter(|above| above.number + 1 == row.number);
        Ok(Self {
            row: row.clone(),
            above: above.cloned(),
            last_number: row.number,
            warning: None,
        })
    }

    /// Counts the `next` row as part of the header if it holds only a heading for the names, such
    /// as `animal`. The Python library pandas writes such a row.
    pub fn absorb_names_heading(&mut self, next: &Row, names: usize) {
        let corner = self.row.cell(names);
        if (corner.is_empty() || (self.above.is_some() && !is_word_for_names(corner)))
            && next.filled_width() == names + 1
            && is_word_for_names(next.cell(names))
        {
            self.last_number = next.number;
        }
    }

    /// Each column's heading. If a column for which `is_used` is true has no heading, or the same
    /// one as another column, the row above is used too. For example, `Can it` above `fly` may give
    /// `Can it: fly`.
    pub fn headings(&self, is_used: impl Fn(usize) -> bool) -> Vec<String> {
        let mut headings = Vec::from_iter(self.row.cells.iter().map(label));
        let Some(above) = &self.above else {
            return headings;
        };
        let used = Vec::from_iter((0..headings.len()).filter(|&column| is_used(column)));

        let mut uses = HashMap::new();
        for &column in &used {
            *uses.entry(question_key(&headings[column])).or_insert(0) += 1;
        }
        let is_shared = |heading: &str| !heading.is_empty() && uses[&question_key(heading)] > 1;

        // If each repeated heading has a different cell above it, then those cells are the
        // questions, and the headings are only hints such as "yes/no".
        let mut seen = HashSet::from([""]);
        let mut shared = used.iter().filter(|&&column| is_shared(&headings[column]));
        let are_hints = shared.all(|&column| seen.insert(above.cell(column)));

        // When a cell is merged across several columns, a spreadsheet saves its text only in the
        // first. So that text is remembered for the columns that follow.
        let mut group = String::new();
        for column in used {
            let upper = label(above.cell(column));
            if !upper.is_empty() {
                group.clone_from(&upper);
            }

            let heading = &mut headings[column];
            let is_unit = heading.starts_with(['(', '[']) && heading.ends_with([')', ']']);
            let is_hint = is_unit || (are_hints && is_shared(heading));
            if heading.is_empty() || (is_hint && !upper.is_empty()) {
                *heading = upper;
            } else if is_shared(heading) && !group.is_empty() {
                *heading = format!("{group}: {heading}");
            }
        }
        headings
    }
}

pub(super) fn is_word_for_names(cell: &str) -> bool {
    let cell = cell.to_lowercase().replace('_', " ");
    let singular = cell.strip_suffix('s').unwrap_or(&cell);
    WORDS_FOR_NAMES.contains(&cell.as_str()) || WORDS_FOR_NAMES.contains(&singular)
}

/// Whether `second` is another row of headings under `first`. It must have words in the columns
/// where the `rest` of the rows have answers.
fn is_second_header(first: &Row, second: &Row, rest: &[Row], names: usize) -> bool {
    if second.has_answers() || rest.is_empty() {
        return false;
    }
    let over_answers = (names + 1..second.cells.len())
        .filter(|&column| holds_answers(rest, column))
        .map(|column| second.cell(column));
    let headings = Vec::from_iter(over_answers.filter(|cell| !cell.is_empty()));

    match second.cell(names) {
        "" => !headings.is_empty() || first.cell(names).is_empty(),
        corner if is_word_for_names(corner) => true,
        // An animal's row with words such as "maybe" and "sometimes" must not be mistaken for
        // headings.
        _ => {
            let different = HashSet::<_>::from_iter(&headings).len();
            !is_word_for_names(first.cell(names)) && different > 1 && different == headings.len()
        }
    }
}

/// Whether the row just numbers the columns, as in `0,1,2`. The pandas library writes such a row
/// when a table has no headings.
fn numbers_the_columns(row: &Row, names: usize) -> bool {
    let counts_from = |start: usize| {
        let mut columns = (names..row.filled_width()).zip(start..);
        columns.all(|(column, number)| row.cell(column).parse() == Ok(number))
    };
    (0..=names + 1).any(counts_from)
}

/// Whether the `first` row is an animal's and not a header. It is if more of its cells resemble the
/// rows `below` than resemble headings.
fn is_an_animal(first: &Row, below: &[Row], names: usize) -> bool {
    let name = first.cell(names);
    if name.is_empty() || is_word_for_names(name) {
        return false;
    }

    let (mut alike, mut unlike) = (0, 0);
    for column in names + 1..first.cells.len() {
        let cell = first.cell(column);
        let is_repeated_in = |row: &Row| row.cell(column) == cell && row.cell(names) != name;

        match Cell::parse(cell) {
            Some(Cell::UNKNOWN) => {}
            Some(_) => alike += 1,
            None if holds_answers(below, column) => unlike += 1,
            None => alike += usize::from(below.iter().any(is_repeated_in)),
        }
    }
    alike > unlike
}

/// Whether most of what `rows` have in the column is answers.
fn holds_answers(rows: &[Row], column: usize) -> bool {
    let cells = rows.iter().map(|row| Cell::parse(row.cell(column)));
    let given = cells.filter(|&cell| cell != Some(Cell::UNKNOWN));
    let answers = given.clone().flatten().count();
    answers > 0 && 2 * answers >= given.count()
}
