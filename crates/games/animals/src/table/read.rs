//! Turning a sheet's rows and columns into animals and questions.

use std::io::Read;
use std::ops::ControlFlow;
use std::str::FromStr;

use parlour_core::text::{self, from_inert_text};

use super::columns::{self, Column};
use super::sheet::Sheet;
use super::survey::Survey;
use super::{Table, TableError};
use crate::file::{self, MAX_FILE_MIB};
use crate::grammar::one_line;
use crate::kind;
use crate::progress::{Progress, unobserved};

/// Reading makes three passes over the rows: to survey them, to list their values, and to fill in
/// the cells.
pub(crate) const PASSES: usize = 3;

/// Where a table's animals and questions are in its sheet.
pub(super) struct Places {
    pub columns: Vec<Column>,
    /// For each row under the header, its animal. A row of totals has none.
    pub row_animals: Vec<Option<usize>>,
}

impl Table {
    /// Reads CSV with animals down its first column and questions across its header.
    ///
    /// A cell is yes or no, a tick, a chance, or empty for unknown. A column of other values
    /// becomes a question for each value, unless it is free text. Semicolons, tabs, decimal commas,
    /// title rows, empty rows, a column of row numbers, two rows of headings and rows of totals are
    /// all understood.
    ///
    /// # Errors
    ///
    /// If `reader` fails, or holds no such table.
    pub fn read(reader: impl Read) -> Result<Self, TableError> {
        Self::read_with(reader, unobserved)
    }

    /// As [`Table::read`], but calls `observer` with the work done so far and its total. It can
    /// cancel by returning `Break`.
    ///
    /// # Errors
    ///
    /// As [`Table::read`], or if it is cancelled.
    pub fn read_with(
        reader: impl Read,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Result<Self, TableError> {
        let source = text::read(reader, MAX_FILE_MIB)?;
        Self::parse(&source, &mut Progress::new(PASSES, observer))
    }

    pub(crate) fn parse(source: &str, progress: &mut Progress) -> Result<Self, TableError> {
        // Tabbed trees and formats such as JSON are refused first. Split at their tabs or commas,
        // they could be mistaken for tables.
        if file::is_tabbed(source) {
            return Err(TableError::Tree);
        }
        if let Some(kind) = kind::marked_up(source) {
            return Err(TableError::Foreign(kind));
        }

        let read = Sheet::new(source).and_then(|sheet| Self::from_sheet(&sheet, progress));
        match read {
            Ok((table, _)) => Ok(table),
            Err(TableError::Cancelled) => Err(TableError::Cancelled),
            Err(_) if kind::is_tree(source) && !source.trim().is_empty() => Err(TableError::Tree),
            Err(error) => Err(kind::foreign(source).map_or(error, TableError::Foreign)),
        }
    }

    pub(super) fn from_sheet(
        sheet: &Sheet,
        progress: &mut Progress,
    ) -> Result<(Self, Places), TableError> {
        let mut survey = Survey::of(sheet, progress)?;
        let (columns, questions) = columns::plan(sheet, &mut survey, progress)?;
        let mut table = Self::unknown(survey.animals, questions)?;
        table.warnings = survey.warnings;

        for (row, &row_animal) in sheet.body().zip(&survey.row_animals) {
            progress.at(row.span.end, sheet.source.len())?;
            if let Some(row_animal) = row_animal {
                let cells = table.row_mut(row_animal);
                for (column, text) in columns.iter().zip(&row.cells) {
                    column.read(text.trim(), cells);
                }
            }
        }
        progress.finish_pass();

        table.estimate_unknowns();
        let row_animals = survey.row_animals;
        Ok((
            table,
            Places {
                columns,
                row_animals,
            },
        ))
    }
}

impl FromStr for Table {
    type Err = TableError;

    fn from_str(source: &str) -> Result<Self, Self::Err> {
        Self::read(source.as_bytes())
    }
}

/// The name or question in `cell`, without the mark that stops a spreadsheet from taking it for a
/// formula.
pub(super) fn label(cell: &str) -> String {
    one_line(&from_inert_text(cell))
}
