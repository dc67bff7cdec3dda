//! Turning a sheet's rows and columns into animals and questions.

use std::collections::{HashMap, HashSet};
use std::io::Read;
use std::ops::RangeInclusive;
use std::str::FromStr;

use parlour_core::text::{self, from_inert_cell};

use super::sheet::{Row, Sheet};
use super::{Cell, MAX_CELLS, Table, TableError, TableWarning};
use crate::file::MAX_FILE_MIB;
use crate::grammar::{as_question, name_key, one_line, question_key};

/// What a column of the sheet becomes.
pub(super) enum Column {
    /// The names, or a column with neither heading nor answers.
    Unused,
    Question(usize),
    /// Only `x` and empty cells, which then mean no.
    Ticks(usize),
    /// The question for each value, by the value in lower case.
    Values(HashMap<String, usize>),
}

/// What a column is seen to hold.
#[derive(Clone, Default)]
struct Contents {
    answers: usize,
    /// The answers that are words, and those that are `x`.
    words: usize,
    ticks: usize,
    other_values: usize,
    /// The row of the first other value, and that value.
    first_other: Option<(usize, String)>,
}

impl Contents {
    fn is_empty(&self) -> bool {
        self.answers + self.other_values == 0
    }

    fn is_ticks(&self) -> bool {
        self.ticks > 0 && self.ticks == self.answers + self.other_values
    }

    /// Another value among words, or among so many answers that it is probably a slip.
    fn stray(&self) -> Option<(usize, String)> {
        self.first_other
            .clone()
            .filter(|_| self.words > 0 || self.answers >= 10 * self.other_values)
    }
}

/// What a first pass over the rows finds.
struct Survey {
    animals: Vec<String>,
    /// For each row, its animal.
    owners: Vec<usize>,
    contents: Vec<Contents>,
    warnings: Vec<TableWarning>,
}

impl Table {
    /// Reads CSV with animals down its first column and questions across its header.
    ///
    /// A cell is yes or no, a chance, or empty for unknown. A column of other values becomes a
    /// question for each value. Semicolons, tabs, decimal commas, title rows and empty rows are all
    /// understood.
    ///
    /// # Errors
    ///
    /// If `reader` fails, or holds no such table.
    pub fn read(reader: impl Read) -> Result<Self, TableError> {
        Self::parse(&text::read(reader, MAX_FILE_MIB)?)
    }

    pub(crate) fn parse(source: &str) -> Result<Self, TableError> {
        Ok(Self::from_sheet(&Sheet::new(source)?)?.0)
    }

    pub(super) fn from_sheet(sheet: &Sheet) -> Result<(Self, Vec<Column>), TableError> {
        let mut survey = Survey::of(sheet)?;
        let (columns, questions) = survey.columns(sheet)?;
        let mut table = Self::unknown(survey.animals, questions)?;
        table.warnings = survey.warnings;

        for (row, owner) in sheet.body().zip(survey.owners) {
            let cells = table.row_mut(owner);
            let mut note = |question: usize, cell| cells[question] = cells[question].merged(cell);

            for (column, text) in columns.iter().zip(row.cells.iter().map(str::trim)) {
                match column {
                    Column::Unused => {}
                    Column::Question(question) => {
                        note(*question, Cell::parse(text).unwrap_or(Cell::UNKNOWN));
                    }
                    Column::Ticks(question) => {
                        note(
                            *question,
                            Cell::parse(text)
                                .filter(|_| !text.is_empty())
                                .unwrap_or(Cell::of(false)),
                        );
                    }
                    Column::Values(questions) => {
                        if let Some(own) = questions.get(&text.to_lowercase()) {
                            for question in questions.values() {
                                note(*question, Cell::of(question == own));
                            }
                        }
                    }
                }
            }
        }
        table.estimate_unknowns();
        Ok((table, columns))
    }
}

impl FromStr for Table {
    type Err = TableError;

    fn from_str(source: &str) -> Result<Self, Self::Err> {
        Self::read(source.as_bytes())
    }
}

impl Survey {
    fn of(sheet: &Sheet) -> Result<Self, TableError> {
        let mut survey = Self {
            animals: Vec::new(),
            owners: Vec::new(),
            contents: vec![Contents::default(); sheet.header.cells.len()],
            warnings: Vec::new(),
        };
        let widths = sheet.header.filled_width()..=sheet.header.cells.len();
        let mut known: HashMap<String, (usize, usize)> = HashMap::new();

        for row in sheet.body() {
            sheet.require_closed_quotes(&row)?;
            let animal = checked_name(&row, &widths)?;
            let (owner, first) = *known
                .entry(name_key(&animal))
                .or_insert((survey.animals.len(), row.number));
            survey.owners.push(owner);
            survey.note_contents(&row);

            if first == row.number {
                survey.animals.push(animal);
            } else {
                let row = row.number;
                survey
                    .warnings
                    .push(TableWarning::DoubledAnimal { row, first, animal });
            }
        }

        if survey.animals.is_empty() {
            return Err(TableError::NoAnimals(sheet.header.number));
        }
        Ok(survey)
    }

    fn note_contents(&mut self, row: &Row) {
        for (contents, text) in self.contents.iter_mut().zip(&row.cells).skip(1) {
            let text = text.trim();
            match Cell::parse(text) {
                Some(Cell::UNKNOWN) => {}
                Some(_) => {
                    contents.answers += 1;
                    contents.words += usize::from(text.starts_with(char::is_alphabetic));
                    contents.ticks += usize::from(text.eq_ignore_ascii_case("x"));
                }
                None => {
                    contents.other_values += 1;
                    contents
                        .first_other
                        .get_or_insert_with(|| (row.number, text.to_owned()));
                }
            }
        }
    }

    /// What each column becomes, and the questions that they make.
    fn columns(&mut self, sheet: &Sheet) -> Result<(Vec<Column>, Vec<String>), TableError> {
        if self.contents.iter().all(Contents::is_empty) {
            return Err(TableError::NoQuestions);
        }
        let values = self.values(sheet)?;
        let (mut columns, mut questions) = (vec![Column::Unused], Vec::new());
        let mut asked = HashMap::new();

        for (index, values) in values.into_iter().enumerate().skip(1) {
            let (column, question) = (index + 1, label(sheet.header.cell(index)));
            let contents = &self.contents[index];
            match (question.is_empty(), contents.is_empty()) {
                (true, true) => {
                    columns.push(Column::Unused);
                    continue;
                }
                (true, false) => return Err(TableError::NoHeading(column)),
                (false, true) => {
                    let question = question.clone();
                    self.warnings
                        .push(TableWarning::EmptyColumn { column, question });
                }
                (false, false) => {
                    let stray = |(row, value)| TableWarning::StrayValue { row, column, value };
                    self.warnings.extend(contents.stray().map(stray));
                }
            }

            let before = questions.len();
            columns.push(match add_questions(&question, values, &mut questions) {
                Column::Question(question) if contents.is_ticks() => Column::Ticks(question),
                column => column,
            });
            for question in &questions[before..] {
                let first = *asked.entry(question_key(question)).or_insert(column);
                if first != column {
                    let question = question.clone();
                    return Err(TableError::DoubledQuestion {
                        column,
                        first,
                        question,
                    });
                }
            }
        }
        Ok((columns, questions))
    }

    /// For each column of other values, those values in the order in which they are first met.
    fn values(&self, sheet: &Sheet) -> Result<Vec<Vec<String>>, TableError> {
        let mut values = vec![Vec::new(); self.contents.len()];
        let has_values = |&column: &usize| self.contents[column].other_values > 0;
        let columns: Vec<usize> = (0..self.contents.len()).filter(has_values).collect();
        let mut seen = HashSet::new();

        for row in sheet.body().take_while(|_| !columns.is_empty()) {
            for &column in &columns {
                let value = row.cell(column);
                let is_given = Cell::parse(value) != Some(Cell::UNKNOWN);
                if is_given && seen.insert((column, value.to_lowercase())) {
                    values[column].push(value.to_owned());
                }
            }
            if seen.len().saturating_mul(self.owners.len()) > MAX_CELLS {
                let widest = columns.iter().max_by_key(|&&column| values[column].len());
                return Err(TableError::TooManyValues(
                    widest.map_or(0, |column| column + 1),
                ));
            }
        }
        Ok(values)
    }
}

/// Adds the question under `heading`, or one for each of its `values` if it has any.
fn add_questions(heading: &str, values: Vec<String>, questions: &mut Vec<String>) -> Column {
    if values.is_empty() {
        questions.push(as_question(heading));
        return Column::Question(questions.len() - 1);
    }

    let stem = heading.trim_end_matches(['?', ':', ' ']);
    let mut by_value = HashMap::new();
    for value in values {
        by_value.insert(value.to_lowercase(), questions.len());
        questions.push(as_question(&format!("{stem}: {}", label(&value))));
    }
    Column::Values(by_value)
}

/// The animal of a row that is as wide as the header, without or with the empty cells that
/// spreadsheets pad it with.
fn checked_name(row: &Row, widths: &RangeInclusive<usize>) -> Result<String, TableError> {
    let animal = label(row.cell(0));

    if row.cells.len() < *widths.start() || row.filled_width() > *widths.end() {
        return Err(TableError::Ragged {
            row: row.number,
            animal,
            found: row.cells.len(),
            expected: *widths.start(),
        });
    }
    if animal.is_empty() {
        return Err(TableError::NoName(row.number));
    }
    Ok(animal)
}

/// A name or a question as it was before being put in a cell.
pub(super) fn label(cell: &str) -> String {
    one_line(from_inert_cell(cell))
}
