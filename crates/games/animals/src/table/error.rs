//! What can be wrong or odd in a table.

use std::{fmt, io};

use parlour_core::text::{TextError, counted, quote};

use crate::progress::Cancelled;

/// Why a table is refused. A row's number is its line in the file. Rows and columns count from 1.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum TableError {
    /// The input could not be read as text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// Reading or writing failed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// No column after the first holds an answer.
    #[error(
        "no usable column: put animals down column 1, questions across the header from column 2, and y or n under them"
    )]
    NoQuestions,
    /// There is only a header.
    #[error("row {0}: no animals follow the header; add a row for each")]
    NoAnimals(usize),
    /// A row has more or fewer cells than the header.
    #[error(
        "row {row} ({}): {}, but the header has {expected}; give it a cell for each column",
        quote(animal), counted(*found, "cell")
    )]
    Ragged {
        /// The row.
        row: usize,
        /// Its first cell.
        animal: String,
        /// How many cells it has.
        found: usize,
        /// How many cells the header has.
        expected: usize,
    },
    /// A quoted cell runs on to the end of the file.
    #[error("row {0}: a quote is never closed; close it or delete it")]
    OpenQuote(usize),
    /// A row has answers but no animal.
    #[error("row {0}: column 1 is empty; put the animal's name there")]
    NoName(usize),
    /// A column has answers but no question.
    #[error("column {0}: it has answers but no heading; put the question there")]
    NoHeading(usize),
    /// Two columns have the same question.
    #[error(
        "column {column}: {} is also column {first}; reword or delete one",
        quote(question)
    )]
    DoubledQuestion {
        /// The later column.
        column: usize,
        /// The earlier one.
        first: usize,
        /// Their heading.
        question: String,
    },
    /// Saving the lesson would make the file seem to have a different delimiter or header.
    #[error("with this lesson the table would be read differently; convert it to plain csv first")]
    Ambiguous,
    /// A column has so many different values that a question for each would pass the limit.
    #[error(
        "column {0}: a question for each of its values would pass the limit of 100 million cells; delete it"
    )]
    TooManyValues(usize),
    /// There are more than [`MAX_CELLS`](crate::MAX_CELLS) cells.
    #[error("the table has more than the limit of 100 million cells, as animals times questions")]
    TooManyCells,
    /// The first row holds an animal, where the header should be.
    #[error(
        "row {0}: the table has no header, since this row holds answers; add a row above it with a question for each column"
    )]
    NoHeader(usize),
    /// A row has a number and answers, but no animal.
    #[error("row {row}: column {column} is empty; put the animal's name there")]
    #[non_exhaustive]
    NoNameAfterIndex {
        /// The row.
        row: usize,
        /// The column that the other rows have their names in.
        column: usize,
    },
    /// The first column holds answers, and a later one the names.
    #[error("column {0}: it holds the animals' names; move it to be the first column")]
    NamesNotFirst(usize),
    /// Every column but the names is free text.
    #[error(
        "column {0}: it has too many different values to ask about, and no other column has answers; add a column of y and n"
    )]
    OnlyFreeText(usize),
    /// The file is a tree.
    #[error("this is a tree, not a table; convert it to csv first")]
    Tree,
    /// The file is some other kind of thing, such as XML or a workbook.
    #[error("this is {0}, which Animals does not read; save the table as CSV")]
    Foreign(&'static str),
    /// The observer stopped the work.
    #[error("it was cancelled")]
    Cancelled,
}

impl From<Cancelled> for TableError {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

/// Something odd in a table that could still be read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum TableWarning {
    /// Two rows have the same animal, and have been merged.
    DoubledAnimal {
        /// The later row.
        row: usize,
        /// The earlier one.
        first: usize,
        /// Their animal.
        animal: String,
    },
    /// A column of answers has some other value, and so has become a question for each value.
    StrayValue {
        /// The row.
        row: usize,
        /// The column.
        column: usize,
        /// The value.
        value: String,
    },
    /// A column has nothing under its heading.
    EmptyColumn {
        /// The column.
        column: usize,
        /// Its heading.
        question: String,
    },
    /// A row of totals has been skipped.
    #[non_exhaustive]
    Totals {
        /// The row.
        row: usize,
    },
    /// A column has been skipped, because it has too many different values to make a question of
    /// each.
    #[non_exhaustive]
    FreeText {
        /// The column.
        column: usize,
        /// Its heading.
        heading: String,
    },
    /// A row that could be an animal's has been taken for a second row of headings.
    #[non_exhaustive]
    SecondHeader {
        /// The row.
        row: usize,
        /// What it has where an animal's name would be.
        name: String,
    },
}

impl fmt::Display for TableWarning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::DoubledAnimal { row, first, animal } => write!(
                f,
                "row {row}: {} is also row {first}, so the two are merged; rename or delete one",
                quote(animal)
            ),
            Self::StrayValue { row, column, value } => write!(
                f,
                "row {row}, column {column}: {} is no answer, so the column is a question for each value; make it y or n",
                quote(value)
            ),
            Self::EmptyColumn { column, question } => {
                write!(
                    f,
                    "column {column}: {} has no answers; fill it in",
                    quote(question)
                )
            }
            Self::Totals { row } => write!(f, "row {row}: it holds totals, so it is passed over"),
            Self::FreeText { column, heading } => write!(
                f,
                "column {column}: {} has too many different values to ask about, so it is passed over",
                quote(heading)
            ),
            Self::SecondHeader { row, name } => write!(
                f,
                "row {row}: {} has no answers, so its row is read as the questions; if it is an animal, give it y or n",
                quote(name)
            ),
        }
    }
}
