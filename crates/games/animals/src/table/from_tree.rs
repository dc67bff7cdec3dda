//! Making a table from a tree.

use std::collections::HashMap;

use super::{Cell, Table, TableError};
use crate::Tree;
use crate::grammar::{as_question, name_key, question_key};

impl Table {
    /// A table in which each of the tree's animals has the answers that lead to it.
    ///
    /// An animal or a question that the tree has twice gets one row or column.
    ///
    /// # Errors
    ///
    /// If the tree has no question, or the table would be too large.
    pub fn from_tree(tree: &Tree) -> Result<Self, TableError> {
        let (mut animals, mut questions) = (Numbering::default(), Numbering::default());
        let mut numbers = Vec::new();
        for (node, _) in tree.preorder() {
            let text = node.text().trim();
            numbers.push(match node.is_leaf() {
                true => animals.number(name_key(text), || text.to_owned()),
                false => questions.number(question_key(text), || as_question(text)),
            });
        }
        if questions.texts.is_empty() {
            return Err(TableError::NoQuestions);
        }

        // A deep tree that repeats its texts makes a small table, but following the path to every
        // leaf would still take too long. So the total length of the paths is limited too.
        let leaves = tree.preorder().filter(|(node, _)| node.is_leaf());
        if leaves.map(|(_, depth)| depth as u64).sum::<u64>() > super::MAX_CELLS as u64 {
            return Err(TableError::TooManyCells);
        }
        let mut table = Self::unknown(animals.texts, questions.texts)?;

        let mut path: Vec<(usize, bool)> = Vec::new();
        for ((node, depth), number) in tree.preorder().zip(numbers) {
            path.truncate(depth);
            if let Some((_, answer)) = path.last_mut() {
                *answer = node.is_right_child();
            }

            if node.is_leaf() {
                let row = table.row_mut(number);
                for &(question, answer) in &path {
                    row[question] = row[question].merged(Cell::of(answer));
                }
            } else {
                path.push((number, false));
            }
        }
        table.estimate_unknowns();
        Ok(table)
    }
}

/// Gives a number to each different text, in order of first appearance.
#[derive(Default)]
struct Numbering {
    numbers: HashMap<String, usize>,
    texts: Vec<String>,
}

impl Numbering {
    fn number(&mut self, key: String, text: impl FnOnce() -> String) -> usize {
        *self.numbers.entry(key).or_insert_with(|| {
            self.texts.push(text());
            self.texts.len() - 1
        })
    }
}
