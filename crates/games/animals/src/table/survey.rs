//! A first pass over a sheet, which finds its animals and what each column holds.

use std::collections::HashMap;

use super::cell::Mark;
use super::read::label;
use super::rows::Row;
use super::sheet::Sheet;
use super::{Cell, TableError, TableWarning, totals};
use crate::grammar::name_key;
use crate::progress::Progress;

/// A column is never treated as free text if it has at most this many values, or the table has at
/// most this many animals. Larger ones need a limit because each value becomes a question: 10,000
/// animals with a value each would need 100 million cells.
const MAX_FREE_TEXTS: usize = 256;
/// In a larger table, a column with more values than this is free text, even if many animals share
/// each value.
const MAX_SHARED_VALUES: usize = 1000;

/// Counts of the kinds of cell that one column holds.
#[derive(Clone, Default)]
pub(super) struct Contents {
    answers: usize,
    /// How many answers are words or signs rather than numbers.
    words: usize,
    /// How many answers are yes. Every `x` is counted as a yes here.
    yeses: usize,
    ticks: usize,
    xs: usize,
    /// How the column first writes each kind of [`Mark`].
    marks: [Option<String>; 3],
    other_values: usize,
    /// The first value that is not an answer, such as `brown`, with its row number.
    first_other: Option<(usize, String)>,
}

impl Contents {
    pub fn is_empty(&self) -> bool {
        self.answers + self.other_values == 0
    }

    pub fn has_other_values(&self) -> bool {
        self.other_values > 0
    }

    /// Whether every filled cell is a tick, or an `x` that means yes. An empty cell must then mean
    /// no.
    pub fn is_ticks(&self, x_is_no: bool) -> bool {
        let ticks = self.ticks + if x_is_no { 0 } else { self.xs };
        ticks > 0 && ticks == self.answers + self.other_values
    }

    pub fn mark(&self, mark: Mark) -> Option<String> {
        self.marks[mark as usize].clone()
    }

    /// The first value that is not an answer, if it is probably a mistake. It is if the column has
    /// words such as `yes`, or ten times as many answers as other values.
    pub fn stray(&self) -> Option<(usize, String)> {
        self.first_other
            .clone()
            .filter(|_| self.words > 0 || self.answers >= 10 * self.other_values)
    }

    /// Whether a column with this many different `values` holds notes or measurements, and not
    /// categories such as colours.
    pub fn is_free_text(&self, values: usize, animals: usize) -> bool {
        let are_shared = values <= MAX_SHARED_VALUES && 2 * values <= self.other_values;
        values.min(animals) > MAX_FREE_TEXTS && !are_shared
    }

    fn note(&mut self, row: usize, text: &str) {
        match Cell::parse(text) {
            Some(Cell::UNKNOWN) => {}
            Some(cell) => {
                self.answers += 1;
                self.yeses += usize::from(cell.answer() == Some(true));
                let is_word = text.starts_with(char::is_alphabetic) || !text.is_ascii();
                self.words += usize::from(is_word);

                if let Some(mark) = Mark::parse(text) {
                    self.ticks += usize::from(mark == Mark::Tick);
                    self.xs += usize::from(mark == Mark::X);
                    self.marks[mark as usize].get_or_insert_with(|| text.to_owned());
                }
            }
            None => {
                self.other_values += 1;
                self.first_other
                    .get_or_insert_with(|| (row, text.to_owned()));
            }
        }
    }
}

pub(super) struct Survey {
    pub animals: Vec<String>,
    /// For each row under the header, its animal. A row of totals has none.
    pub row_animals: Vec<Option<usize>>,
    pub contents: Vec<Contents>,
    pub warnings: Vec<TableWarning>,
}

impl Survey {
    pub fn of(sheet: &Sheet, progress: &mut Progress) -> Result<Self, TableError> {
        let header = &sheet.header.row;
        let mut survey = Self {
            animals: Vec::new(),
            row_animals: Vec::new(),
            contents: vec![Contents::default(); header.cells.len()],
            warnings: Vec::from_iter(sheet.header.warning.clone()),
        };
        let min_width = header.filled_width();
        let mut known: HashMap<String, (usize, usize)> = HashMap::new();
        let mut rows = sheet.body().peekable();

        while let Some(row) = rows.next() {
            progress.at(row.span.end, sheet.source.len())?;
            sheet.require_closed_quotes(&row)?;

            let is_last = rows.peek().is_none();
            if totals::is_labelled(&row) || (is_last && survey.is_added_up_in(&row, sheet.names)) {
                survey.row_animals.push(None);
                let row = row.number;
                survey.warnings.push(TableWarning::Totals { row });
                continue;
            }

            let animal = checked_name(sheet, &row, min_width)?;
            let (row_animal, first) = *known
                .entry(name_key(&animal))
                .or_insert((survey.animals.len(), row.number));
            survey.row_animals.push(Some(row_animal));

            let cells = survey.contents.iter_mut().zip(&row.cells);
            for (contents, text) in cells.skip(sheet.names + 1) {
                contents.note(row.number, text.trim());
            }

            if first == row.number {
                survey.animals.push(animal);
            } else {
                let row = row.number;
                survey
                    .warnings
                    .push(TableWarning::DoubledAnimal { row, first, animal });
            }
        }
        progress.finish_pass();

        if survey.animals.is_empty() {
            return Err(TableError::NoAnimals(header.number));
        }
        Ok(survey)
    }

    /// Whether some column has both ticks and `x`s. If so, `x` means no in every column.
    pub fn x_is_no(&self) -> bool {
        let has_both = |contents: &Contents| contents.ticks > 0 && contents.xs > 0;
        self.contents.iter().any(has_both)
    }

    fn is_added_up_in(&self, row: &Row, names: usize) -> bool {
        let x_is_no = self.x_is_no();
        totals::adds_up(row, names, |column| {
            let contents = self.contents.get(column)?;
            let noes = if x_is_no { contents.xs } else { 0 };
            (!contents.has_other_values()).then_some(contents.yeses - noes)
        })
    }
}

/// The row's animal, after checking that it has a name and that the row is as wide as the header.
/// Empty cells at the end do not count, since spreadsheets pad rows with them.
fn checked_name(sheet: &Sheet, row: &Row, min_width: usize) -> Result<String, TableError> {
    let animal = label(row.cell(sheet.names));

    if row.cells.len() < min_width || row.filled_width() > sheet.header.row.cells.len() {
        return Err(TableError::Ragged {
            row: row.number,
            animal,
            found: row.cells.len(),
            expected: min_width,
        });
    }
    match (animal.is_empty(), sheet.names) {
        (false, _) => Ok(animal),
        (true, 0) => Err(TableError::NoName(row.number)),
        (true, names) => Err(TableError::NoNameAfterIndex {
            row: row.number,
            column: names + 1,
        }),
    }
}
