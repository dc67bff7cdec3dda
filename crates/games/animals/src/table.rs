//! A table with a row for each animal and a column for each question.

mod amend;
mod amendment;
mod cell;
mod columns;
mod error;
mod estimate;
mod from_tree;
mod header;
mod learn;
mod read;
mod rows;
mod sheet;
mod starter;
mod survey;
mod to_tree;
mod totals;
mod upgrade;
mod write;

use std::fmt;
use std::sync::LazyLock;

pub(crate) use self::cell::Cell;
pub use self::error::{TableError, TableWarning};
pub(crate) use self::learn::Contrast;
pub use self::learn::Findings;
pub(crate) use self::read::PASSES;
pub(crate) use self::rows::is_like_a_table;
pub(crate) use self::starter::names as built_in_names;
pub(crate) use self::upgrade::is_retired;
use crate::names;

/// The most cells that a table may have, counted as animals times questions.
pub const MAX_CELLS: usize = 100_000_000;

/// A row for each animal and a column for each question. Each cell holds the chance that the answer
/// is yes. A table has at least one animal.
///
/// ```
/// use parlour_animals::Table;
///
/// let table: Table = "animal;Can it fly;legs\nbat;yes;2\nhen;0,3;2\neel;no;0".parse()?;
/// assert_eq!(table.questions(), ["Can it fly?", "legs: 2?", "legs: 0?"]);
/// assert_eq!(table.chance_of_yes(1, 0), Some(0.3));
/// # Ok::<(), parlour_animals::TableError>(())
/// ```
#[derive(Clone)]
pub struct Table {
    animals: Vec<String>,
    questions: Vec<String>,
    /// All the cells, row by row, with a row for each animal.
    cells: Vec<Cell>,
    warnings: Vec<TableWarning>,
}

impl Table {
    /// The built-in table of familiar animals, with questions that a child can answer. It is
    /// model-labelled: an AI model filled in the answers.
    pub fn starter() -> Self {
        static STARTER: LazyLock<Table> = LazyLock::new(starter::build);
        STARTER.clone()
    }

    /// The animals, in the order of their rows.
    pub fn animals(&self) -> &[String] {
        &self.animals
    }

    /// The questions, in the order of their columns.
    pub fn questions(&self) -> &[String] {
        &self.questions
    }

    /// The chance that the answer is yes, from 0 to 1 in steps of 0.01. It is `None` if the answer
    /// is unknown, or there is no such row or column.
    pub fn chance_of_yes(&self, animal: usize, question: usize) -> Option<f64> {
        Some(f64::from(self.percent(animal, question)?) / 100.0)
    }

    /// The row of the animal called `name`. Letter case and a leading "a", "an" or "the" are
    /// ignored. If no row has that very name, then plurals, spaces, hyphens and the other names of
    /// familiar animals are understood.
    ///
    /// ```
    /// let table: parlour_animals::Table = "animal,Fur\nwolf,y\nladybird,n".parse()?;
    /// assert_eq!(table.find_animal("Wolves"), Some(0));
    /// assert_eq!(table.find_animal("a lady bug"), Some(1));
    /// # Ok::<(), parlour_animals::TableError>(())
    /// ```
    pub fn find_animal(&self, name: &str) -> Option<usize> {
        names::find(name, &self.animals)
    }

    /// The warnings about the file that this table was read from.
    pub fn warnings(&self) -> &[TableWarning] {
        &self.warnings
    }

    /// A table in which nothing is known yet.
    fn unknown(animals: Vec<String>, questions: Vec<String>) -> Result<Self, TableError> {
        let count = animals.len().saturating_mul(questions.len());
        if count > MAX_CELLS {
            return Err(TableError::TooManyCells);
        }
        Ok(Self {
            animals,
            questions,
            cells: vec![Cell::UNKNOWN; count],
            warnings: Vec::new(),
        })
    }

    fn percent(&self, animal: usize, question: usize) -> Option<u8> {
        let is_within = animal < self.animals.len() && question < self.questions.len();
        is_within.then(|| self.row(animal)[question].known())?
    }

    pub(crate) fn row(&self, animal: usize) -> &[Cell] {
        &self.cells[animal * self.questions.len()..][..self.questions.len()]
    }

    fn row_mut(&mut self, animal: usize) -> &mut [Cell] {
        &mut self.cells[animal * self.questions.len()..][..self.questions.len()]
    }

    pub(crate) fn rows(&self) -> impl Iterator<Item = &[Cell]> {
        (0..self.animals.len()).map(|animal| self.row(animal))
    }
}

/// Tables are equal when they have the same animals, questions and answers, however their files
/// were written.
impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        (&self.animals, &self.questions, &self.cells)
            == (&other.animals, &other.questions, &other.cells)
    }
}

impl Eq for Table {}

impl fmt::Debug for Table {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let rows = self
            .rows()
            .map(|row| Vec::from_iter(row.iter().map(|cell| cell.known())));
        write!(f, "{:?} ", self.questions)?;
        f.debug_map()
            .entries(self.animals.iter().zip(rows))
            .finish()
    }
}
