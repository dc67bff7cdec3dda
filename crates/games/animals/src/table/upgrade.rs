//! Brings a table that began as the first release's built-in one up to the present built-in table.

use std::collections::HashSet;
use std::io::{Read, Write};
use std::sync::LazyLock;

use super::{Table, TableError};
use crate::grammar::question_key;
use crate::progress::unobserved;

/// Questions of the first edition that a child in another country could not answer. An upgraded
/// table keeps their columns, but they are not asked.
const RETIRED_QUESTIONS: [&str; 3] = [
    "Does it live wild in Britain?",
    "Is it best known from Australia?",
    "Does it make people think of Christmas?",
];

pub(crate) fn is_retired(question: &str) -> bool {
    RETIRED_QUESTIONS
        .map(question_key)
        .contains(&question_key(question))
}

/// What players' tables began as. Where a table differs from it, the player has taught it.
static FIRST_EDITION: LazyLock<Table> = LazyLock::new(|| {
    let source = include_str!("../../data/first-edition.csv");
    source.parse().expect("a test reads the first edition")
});

impl Table {
    /// Whether this table began as an earlier release's [`Table::starter`], and so lacks the
    /// animals that have been added since. Its questions show that.
    pub fn can_be_upgraded(&self) -> bool {
        let own = HashSet::<_>::from_iter(self.questions.iter().map(|text| question_key(text)));
        let has_most = |questions: Vec<&String>| {
            let found = questions
                .iter()
                .filter(|text| own.contains(&question_key(text)));
            2 * found.count() > questions.len()
        };

        let first = &FIRST_EDITION.questions;
        if !has_most(first.iter().collect()) {
            return false;
        }
        let starter = Self::starter();
        let added = starter
            .questions
            .iter()
            .filter(|text| !first.contains(text));
        !has_most(added.collect())
    }

    /// Copies the CSV in `reader` to `writer`, and returns its table. If that
    /// [can be upgraded](Table::can_be_upgraded), the copy gains the new animals, questions and
    /// answers of [`Table::starter`].
    ///
    /// Every animal, question and answer that its owner taught or edited is kept, and what they
    /// deleted stays out. The layout is kept as [`Table::amend`] keeps it.
    ///
    /// # Errors
    ///
    /// As [`Table::amend`].
    pub fn upgrade(reader: impl Read, writer: impl Write) -> Result<Self, TableError> {
        Self::rewrite(reader, writer, unobserved, |table| {
            if table.can_be_upgraded() {
                table.take_in(&Self::starter(), &FIRST_EDITION);
            }
        })
    }

    /// Makes the changes that lead from `old` to `new`, wherever this table has made none itself.
    fn take_in(&mut self, new: &Self, old: &Self) {
        let columns = Vec::from_iter(new.questions.iter().map(|text| {
            let in_old = old.find_question(text);
            let here = match in_old {
                Some(_) => self.find_question(text),
                None => self.question_or_add(text),
            };
            (here, in_old)
        }));

        // The player may have taught an animal under several names, and each row learns.
        let mut sources = Vec::from_iter(self.animals.iter().map(|name| new.find_animal(name)));
        for (source, name) in new.animals.iter().enumerate() {
            let is_new = !old.animals.contains(name) && !sources.contains(&Some(source));
            if is_new && self.add_animal(name).is_some() {
                sources.push(Some(source));
            }
        }

        for (animal, source) in sources.into_iter().enumerate() {
            let Some(source) = source else { continue };
            let old_row = old
                .animals
                .iter()
                .position(|name| *name == self.animals[animal]);

            for (&cell, &(here, old_column)) in new.row(source).iter().zip(&columns) {
                let Some(here) = here else { continue };
                let before = old_row.zip(old_column);
                let before = before.and_then(|(row, column)| old.percent(row, column));
                if self.percent(animal, here) == before {
                    self.row_mut(animal)[here] = cell;
                }
            }
        }
        self.estimate_unknowns();
    }
}
