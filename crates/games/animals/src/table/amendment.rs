//! Rewrites a sheet's text to include the differences between the table before a lesson and after
//! it.

use std::borrow::Cow;
use std::io;

use csv::QuoteStyle;
use parlour_core::text::inert_text;

use super::columns::Column;
use super::read::Places;
use super::rows::Row;
use super::sheet::{Sheet, row_number};
use super::write::{field, record};
use super::{Cell, Table, TableError, totals};
use crate::progress::Progress;

pub(super) struct Amendment<'a> {
    sheet: &'a Sheet<'a>,
    places: &'a Places,
    before: &'a Table,
    after: &'a Table,
    decimal_mark: char,
}

impl<'a> Amendment<'a> {
    pub fn new(sheet: &'a Sheet, places: &'a Places, before: &'a Table, after: &'a Table) -> Self {
        let has_decimal_commas = sheet.delimiter == b';' && !sheet.source.contains("0.");
        Self {
            sheet,
            places,
            before,
            after,
            decimal_mark: if has_decimal_commas { ',' } else { '.' },
        }
    }

    pub fn applied(&self, progress: &mut Progress) -> Result<String, TableError> {
        let (source, row_animals) = (self.sheet.source, &self.places.row_animals);
        let last_animal = row_animals.iter().rposition(Option::is_some);
        let mut out = self.header()?;
        let mut copied_to = self.sheet.header.row.span.end;
        let mut highest_numbers = vec![None; self.sheet.names];

        for (place, (row, &row_animal)) in self.sheet.body().zip(row_animals).enumerate() {
            progress.at(row.span.end, source.len())?;
            out += &source[copied_to..row.span.start];
            copied_to = row.span.end;

            let changed = match row_animal {
                Some(animal) if self.is_changed(animal) => Some(self.cells(animal, Some(&row))),
                None if place + 1 == row_animals.len() => self.recounted(&row),
                _ => None,
            };
            match changed {
                Some(cells) => out += &self.line(&cells)?,
                None => out += &self.widened(&row),
            }

            for (column, highest) in highest_numbers.iter_mut().enumerate() {
                *highest = row_number(row.cell(column)).max(*highest);
            }
            if Some(place) == last_animal {
                out += &self.new_rows(&highest_numbers)?;
            }
        }
        progress.finish_pass();

        out += source[copied_to..].trim_end_matches('\n');
        Ok(out + "\n")
    }

    /// The text up to the end of the headings, with the new questions.
    fn header(&self) -> io::Result<String> {
        let (source, header) = (self.sheet.source, &self.sheet.header);
        let mut out = source[..header.row.span.end].to_owned();

        let is_as_wide = |above: &&Row| above.cells.len() == header.row.cells.len();
        if let Some(above) = header.above.as_ref().filter(is_as_wide) {
            out.replace_range(above.span.clone(), &self.widened(above));
        }
        for question in &self.after.questions[self.before.questions.len()..] {
            out.push(self.sheet.delimiter.into());
            out += &field(&inert_text(question))?;
        }
        Ok(out)
    }

    /// The row as it is written, with an empty cell under each new question.
    fn widened(&self, row: &Row) -> String {
        let width = match self.after.questions.len() - self.before.questions.len() {
            0 => 0,
            added => self.places.columns.len() + added,
        };
        let missing = width.saturating_sub(row.cells.len());
        let padding = char::from(self.sheet.delimiter).to_string().repeat(missing);
        self.sheet.source[row.span.clone()].to_owned() + &padding
    }

    /// A line for each new animal, with a line end before it. If the rows are numbered, the
    /// numbering continues from the `highest` number in each column.
    fn new_rows(&self, highest: &[Option<u64>]) -> io::Result<String> {
        let mut out = String::new();
        for (count, animal) in (1..).zip(self.before.animals.len()..self.after.animals.len()) {
            let mut cells = self.cells(animal, None);
            for (cell, highest) in cells.iter_mut().zip(highest) {
                if let Some(highest) = highest {
                    *cell = highest.saturating_add(count).to_string().into();
                }
            }
            cells[self.sheet.names] = inert_text(&self.after.animals[animal]).into();
            out.push('\n');
            out += &self.line(&cells)?;
        }
        Ok(out)
    }

    /// The cell after the lesson, or `None` if the lesson did not change it.
    fn change(&self, animal: usize, question: usize) -> Option<Cell> {
        let cell = self.after.row(animal)[question];
        (cell.known() != self.before.percent(animal, question)).then_some(cell)
    }

    fn is_changed(&self, animal: usize) -> bool {
        (0..self.after.questions.len()).any(|question| self.change(animal, question).is_some())
    }

    /// The cells of the animal's `row`, with the lesson's changes. If `row` is `None`, this makes
    /// the cells for a new row.
    fn cells<'r>(&'r self, animal: usize, row: Option<&'r Row>) -> Vec<Cow<'r, str>> {
        let answer = |question| Some(self.change(animal, question)?.text(self.decimal_mark));
        let becomes = |question, answer| self.change(animal, question) == Some(Cell::of(answer));

        let mut cells = Vec::new();
        for (index, column) in self.places.columns.iter().enumerate() {
            let old = row.and_then(|row| row.cells.get(index)).unwrap_or("");
            let new = match column {
                Column::Answers {
                    question, marks, ..
                } => match marks {
                    [Some(no), _] if becomes(*question, false) => Some(no.into()),
                    [_, Some(yes)] if becomes(*question, true) => Some(yes.into()),
                    _ => answer(*question),
                },
                Column::Ticks { question, tick } if row.is_none() => {
                    becomes(*question, true).then(|| tick.into())
                }
                Column::Values {
                    first_question,
                    values,
                } if old.trim().is_empty() => {
                    let questions = (*first_question..).zip(&values.texts);
                    let chosen = questions.filter(|&(question, _)| becomes(question, true));
                    chosen.map(|(_, value)| value.into()).min()
                }
                _ => None,
            };
            cells.push(new.unwrap_or(old.into()));
        }

        let added = self.before.questions.len()..self.after.questions.len();
        cells.extend(added.map(|question| answer(question).unwrap_or_default()));
        cells
    }

    /// Returns the updated cells of a row of totals, or `None` if the row does not count each
    /// column's yeses.
    fn recounted<'r>(&self, row: &'r Row) -> Option<Vec<Cow<'r, str>>> {
        let columns = &self.places.columns;
        let count = |column: usize, table: &Table| {
            let (question, old_rows) = match *columns.get(column)? {
                Column::Answers { question, .. } => (question, table),
                // A lesson never changes existing ticks, so the old rows are counted as they were
                // before it.
                Column::Ticks { question, .. } => (question, self.before),
                _ => return None,
            };
            let rows = old_rows
                .rows()
                .chain(table.rows().skip(old_rows.animals.len()));
            Some(
                rows.filter(|row| row[question].answer() == Some(true))
                    .count(),
            )
        };
        if !totals::are_counts(row, |column| count(column, self.before)) {
            return None;
        }

        let cell = |column: usize| match count(column, self.after) {
            Some(count) if !row.cell(column).is_empty() => count.to_string().into(),
            _ => row.cells.get(column).unwrap_or("").into(),
        };
        let added = self.after.questions.len() - self.before.questions.len();
        let width = row.cells.len().max(columns.len() + added);
        Some((0..width).map(cell).collect())
    }

    fn line(&self, cells: &[Cow<str>]) -> io::Result<String> {
        let cells = cells.iter().map(|cell| cell.as_bytes());
        record(cells, self.sheet.delimiter, QuoteStyle::Necessary)
    }
}
