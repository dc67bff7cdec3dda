//! Builds a shallow tree from a table, by always asking the question that gives the most
//! information first.

use std::ops::ControlFlow;

use super::{Cell, Table};
use crate::information::{entropy, first_best};
use crate::progress::{Progress, unobserved};
use crate::tree::{Id, LEFT, RIGHT};
use crate::{Tree, with_article};

/// How a group of animals answers one question.
#[derive(Clone, Copy, Default)]
struct AnswerCounts {
    yes: u32,
    no: u32,
    /// How uncertain the answers are: the sum of `p(100-p)` over the known percentages `p`.
    doubt: u64,
}

impl AnswerCounts {
    fn add(&mut self, cell: Cell) {
        let percent = u64::from(cell.known().unwrap_or(0));
        self.yes += u32::from(cell.answer() == Some(true));
        self.no += u32::from(cell.answer() == Some(false));
        self.doubt += percent * (100 - percent);
    }

    fn take_away(&mut self, part: Self) {
        self.yes -= part.yes;
        self.no -= part.no;
        self.doubt -= part.doubt;
    }

    /// How good the question is for splitting a group of this many `animals`, or `None` if it does
    /// not split them. A question that is known for all of them ranks first, since a true answer to
    /// it never leads the wrong way. After that, more bits of information rank higher.
    fn merit(self, animals: usize) -> Option<(bool, f32)> {
        if self.yes == 0 || self.no == 0 {
            return None;
        }
        let answered = (self.yes + self.no) as f32;
        let bits = answered * entropy(self.yes.min(self.no) as f32 / answered)
            - self.doubt as f32 / 2500.0;
        Some(((self.yes + self.no) as usize == animals, bits))
    }
}

/// Animals that have yet to be told apart, and their place in the tree.
struct Group {
    animals: Vec<usize>,
    counts: Vec<AnswerCounts>,
    place: Option<(Id, usize)>,
}

impl Table {
    /// Builds a shallow tree, and lists each group of animals that no question separates.
    ///
    /// Those animals are still in the tree, under questions such as "Is it a cat?".
    pub fn to_tree(&self) -> (Tree, Vec<Vec<&str>>) {
        self.to_tree_with(unobserved)
            .expect("nothing can cancel it")
    }

    /// As [`Table::to_tree`], but calls `observer` with the work done so far and its total. It can
    /// cancel by returning `Break`. The result is then `None`.
    pub fn to_tree_with(
        &self,
        observer: impl FnMut(usize, usize) -> ControlFlow<()>,
    ) -> Option<(Tree, Vec<Vec<&str>>)> {
        let mut progress = Progress::new(1, observer);
        let (mut tree, mut alike) = (Tree::empty(), Vec::new());
        let animals: Vec<usize> = (0..self.animals.len()).collect();
        let mut pending = vec![Group {
            counts: self.count_answers(&animals),
            animals,
            place: None,
        }];

        while let Some(group) = pending.pop() {
            progress.at(tree.len(), 2 * self.animals.len()).ok()?;
            if let Some(question) = best_question(&group) {
                let node = tree.push(self.questions[question].clone(), group.place);
                pending.extend(self.split(group, question, node));
                continue;
            }

            let names = Vec::from_iter(group.animals.iter().map(|&row| self.animals[row].as_str()));
            add_by_name(&mut tree, &names, group.place);
            if names.len() > 1 {
                alike.push(names);
            }
        }
        alike.sort();
        Some((tree, alike))
    }

    /// Splits a group by a question, and returns the smaller part last. Only the smaller part is
    /// counted, and the larger one's counts come from subtracting. The smaller part is also
    /// finished first. So even a lopsided tree takes little time and memory.
    fn split(&self, group: Group, question: usize, node: Id) -> [Group; 2] {
        let AnswerCounts { yes, no, .. } = group.counts[question];
        let commoner = yes > no;
        let is_common = |&animal: &usize| self.row(animal)[question].answer() != Some(!commoner);
        let (larger, smaller): (Vec<_>, Vec<_>) =
            group.animals.iter().copied().partition(is_common);

        let (mut counts, counted) = (group.counts, self.count_answers(&smaller));
        for (whole, &part) in counts.iter_mut().zip(&counted) {
            whole.take_away(part);
        }
        [(larger, counts, commoner), (smaller, counted, !commoner)].map(
            |(animals, counts, answer)| Group {
                animals,
                counts,
                place: Some((node, usize::from(answer))),
            },
        )
    }

    fn count_answers(&self, animals: &[usize]) -> Vec<AnswerCounts> {
        let mut counts = vec![AnswerCounts::default(); self.questions.len()];
        for &animal in animals {
            for (question_counts, &cell) in counts.iter_mut().zip(self.row(animal)) {
                question_counts.add(cell);
            }
        }
        counts
    }
}

/// The question that [`AnswerCounts::merit`] ranks highest. In a tie the first one wins.
fn best_question(group: &Group) -> Option<usize> {
    let merits = group
        .counts
        .iter()
        .map(|question_counts| question_counts.merit(group.animals.len()));
    let useful = merits
        .enumerate()
        .filter_map(|(question, merit)| Some((question, merit?)));
    first_best(useful).map(|(question, _)| question)
}

fn add_by_name(tree: &mut Tree, names: &[&str], mut place: Option<(Id, usize)>) {
    for (index, &name) in names.iter().enumerate() {
        if index + 1 < names.len() {
            let question = tree.push(format!("Is it {}?", with_article(name)), place);
            tree.push(name.to_owned(), Some((question, RIGHT)));
            place = Some((question, LEFT));
        } else {
            tree.push(name.to_owned(), place);
        }
    }
}
