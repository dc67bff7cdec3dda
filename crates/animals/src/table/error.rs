use std::{fmt, io};

use parlour_core::text::{TextError, counted, quote};

/// Why a table is refused. Rows count as the lines of the file do, and they and columns from 1.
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
        /// Its cells.
        found: usize,
        /// The header's cells.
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
    /// A lesson would change which delimiter or header the file seems to have.
    #[error("with this lesson the table would be read differently; convert it to plain csv first")]
    Ambiguous,
    /// A column has so many different values that a question for each would pass the limit.
    #[error(
        "column {0}: a question for each of its values would pass the limit of 100 million cells; delete it"
    )]
    TooManyValues(usize),
    /// There are more than [`MAX_CELLS`](crate::MAX_CELLS).
    #[error("the table has more than the limit of 100 million cells, as animals times questions")]
    TooManyCells,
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
        }
    }
}
