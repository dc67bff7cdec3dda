//! Decides which questions each column of a sheet turns into.

use std::collections::HashMap;

use super::cell::Mark;
use super::read::label;
use super::sheet::Sheet;
use super::survey::{Contents, Survey};
use super::{Cell, MAX_CELLS, TableError, TableWarning};
use crate::grammar::{as_question, question_key};
use crate::progress::Progress;

pub(super) enum Column {
    /// Row numbers, names, free text, or a column with neither heading nor answers.
    Unused,
    Answers {
        question: usize,
        /// The column's own signs for no and for yes, where it has them.
        marks: [Option<String>; 2],
        x_is_no: bool,
    },
    /// A column with only ticks and empty cells. An empty cell then means no.
    Ticks { question: usize, tick: String },
    /// Values such as `brown` and `grey`, each of which becomes a question.
    Values {
        first_question: usize,
        values: Values,
    },
}

/// The different values in a column. Letter case and a final `?` are ignored when they are
/// compared.
#[derive(Clone, Default)]
pub(super) struct Values {
    /// Each value as it was first written, in order of first appearance.
    pub texts: Vec<String>,
    places: HashMap<String, usize>,
}

impl Values {
    fn place_of(&self, text: &str) -> Option<&usize> {
        let is_given = Cell::parse(text) != Some(Cell::UNKNOWN);
        self.places.get(&question_key(text)).filter(|_| is_given)
    }

    fn add(&mut self, text: &str) {
        self.places.entry(question_key(text)).or_insert_with(|| {
            self.texts.push(text.to_owned());
            self.texts.len() - 1
        });
    }
}

impl Column {
    /// Adds what a cell of this column says to its animal's `cells`.
    pub fn read(&self, text: &str, cells: &mut [Cell]) {
        let mut note = |question: usize, cell| cells[question] = cells[question].merged(cell);
        let parsed = || Cell::parse(text).unwrap_or(Cell::UNKNOWN);

        match *self {
            Self::Unused => {}
            Self::Answers {
                question,
                x_is_no: true,
                ..
            } if Mark::parse(text) == Some(Mark::X) => note(question, Cell::of(false)),
            Self::Ticks { question, .. } if text.is_empty() => note(question, Cell::of(false)),
            Self::Answers { question, .. } | Self::Ticks { question, .. } => {
                note(question, parsed());
            }
            Self::Values {
                first_question,
                ref values,
            } => {
                if let Some(&own) = values.place_of(text) {
                    for place in 0..values.texts.len() {
                        note(first_question + place, Cell::of(place == own));
                    }
                }
            }
        }
    }

    /// The column that has these `contents` and `values`, with its questions added to `questions`.
    fn new(
        heading: &str,
        contents: &Contents,
        values: Values,
        x_is_no: bool,
        questions: &mut Vec<String>,
    ) -> Self {
        let question = questions.len();
        if !values.texts.is_empty() {
            let stem = heading.trim_end_matches(['?', ':', ' ']);
            let ask = |value: &String| as_question(&format!("{stem}: {}", label(value)));
            questions.extend(values.texts.iter().map(ask));
            return Self::Values {
                first_question: question,
                values,
            };
        }

        questions.push(as_question(heading));
        let [tick, x, cross] = [Mark::Tick, Mark::X, Mark::Cross].map(|mark| contents.mark(mark));
        if contents.is_ticks(x_is_no) {
            let tick = tick.unwrap_or_else(|| "x".to_owned());
            return Self::Ticks { question, tick };
        }
        Self::Answers {
            question,
            marks: [cross.or(x.filter(|_| x_is_no)), tick],
            x_is_no,
        }
    }
}

/// What each column becomes, and the questions that they make.
pub(super) fn plan(
    sheet: &Sheet,
    survey: &mut Survey,
    progress: &mut Progress,
) -> Result<(Vec<Column>, Vec<String>), TableError> {
    if survey.contents.iter().all(Contents::is_empty) {
        return Err(TableError::NoQuestions);
    }
    let values = values(sheet, survey, progress)?;
    let headings = (sheet.header).headings(|column| !survey.contents[column].is_empty());
    let x_is_no = survey.x_is_no();

    let (mut columns, mut questions) = (Vec::new(), Vec::new());
    let mut asked = HashMap::new();
    let mut free_text = None;

    for (index, (heading, values)) in headings.into_iter().zip(values).enumerate() {
        let (column, contents) = (index + 1, &survey.contents[index]);
        if index <= sheet.names || (heading.is_empty() && contents.is_empty()) {
            columns.push(Column::Unused);
            continue;
        }
        let Some(values) = values else {
            free_text.get_or_insert(column);
            let warning = TableWarning::FreeText { column, heading };
            survey.warnings.push(warning);
            columns.push(Column::Unused);
            continue;
        };
        survey
            .warnings
            .extend(warning_for(column, &heading, contents)?);

        let before = questions.len();
        let made = Column::new(&heading, contents, values, x_is_no, &mut questions);
        columns.push(made);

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

    match free_text.filter(|_| questions.is_empty()) {
        None => Ok((columns, questions)),
        Some(column) if survey.animals.len() > MAX_CELLS.isqrt() => {
            Err(TableError::TooManyValues(column))
        }
        Some(column) => Err(TableError::OnlyFreeText(column)),
    }
}

fn warning_for(
    column: usize,
    heading: &str,
    contents: &Contents,
) -> Result<Option<TableWarning>, TableError> {
    if heading.is_empty() {
        Err(TableError::NoHeading(column))
    } else if contents.is_empty() {
        let question = heading.to_owned();
        Ok(Some(TableWarning::EmptyColumn { column, question }))
    } else {
        let stray = |(row, value)| TableWarning::StrayValue { row, column, value };
        Ok(contents.stray().map(stray))
    }
}

/// Each column's values. The list is empty for a column of answers, and `None` for a column of free
/// text.
fn values(
    sheet: &Sheet,
    survey: &Survey,
    progress: &mut Progress,
) -> Result<Vec<Option<Values>>, TableError> {
    let mut values = vec![Some(Values::default()); survey.contents.len()];
    let has_values = |&column: &usize| survey.contents[column].has_other_values();
    let mut open = Vec::from_iter((0..values.len()).filter(has_values));

    for (row, row_animal) in sheet.body().zip(&survey.row_animals) {
        if open.is_empty() {
            break;
        }
        progress.at(row.span.end, sheet.source.len())?;

        open.retain(|&column| {
            let text = row.cell(column);
            let is_given = row_animal.is_some() && Cell::parse(text) != Some(Cell::UNKNOWN);
            if let Some(found) = values[column].as_mut().filter(|_| is_given) {
                found.add(text);
                if survey.contents[column].is_free_text(found.texts.len(), survey.animals.len()) {
                    values[column] = None;
                }
            }
            values[column].is_some()
        });
    }
    progress.finish_pass();

    let count = |column: &usize| values[*column].as_ref().map_or(0, |v| v.texts.len());
    let total: usize = open.iter().map(count).sum();
    match open.iter().copied().max_by_key(count) {
        Some(widest) if total.saturating_mul(survey.row_animals.len()) > MAX_CELLS => {
            Err(TableError::TooManyValues(widest + 1))
        }
        _ => Ok(values),
    }
}
