//! Shows a tree as a list of rows with a cursor. Folding a question hides the rows under it.

mod nearby;

use parlour_animals::Tree;
use serde::{Deserialize, Serialize};

pub use self::nearby::Nearby;

/// A tree of more nodes than this opens with only its first questions unfolded.
const MAX_UNFOLDED_NODES: usize = 60;
const FIRST_QUESTIONS: usize = 3;

/// One node of the tree. Each question's row is followed directly by all the rows below it.
pub struct Row {
    pub text: Box<str>,
    pub depth: usize,
    pub animals: usize,
    /// The index of the parent question's row, and the answer that leads from there to this row.
    pub parent: Option<(usize, bool)>,
    pub is_folded: bool,
}

impl Row {
    pub fn is_question(&self) -> bool {
        self.animals > 1
    }

    fn branch_rows(&self) -> usize {
        2 * self.animals - 1
    }
}

pub struct Outline {
    rows: Vec<Row>,
    /// The indexes of the visible rows, which are those that are not under a folded question.
    shown: Vec<usize>,
    /// The selected row, as an index into `shown`.
    cursor: usize,
}

/// Which rows of an outline are unfolded, and which is chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmark {
    unfolded: Vec<usize>,
    chosen: usize,
}

impl Outline {
    /// Shows all of a small tree, and the first questions of a large one.
    pub(super) fn of(tree: &Tree) -> Self {
        let is_large = tree.len() > MAX_UNFOLDED_NODES;
        Self::new(
            tree,
            if is_large {
                FIRST_QUESTIONS
            } else {
                usize::MAX
            },
        )
    }

    /// Chooses the row that `answers` lead to. Of a large tree, it shows only the way there and that
    /// row's own two branches.
    pub fn following(tree: &Tree, answers: &[bool]) -> Self {
        let is_large = tree.len() > MAX_UNFOLDED_NODES;
        let mut outline = Self::new(tree, if is_large { 0 } else { usize::MAX });

        let end = outline.row_at(answers);
        outline.rows[end].is_folded = false;
        outline.reveal(end);
        outline
    }

    /// Makes the outline of a tree in which every question has two answers. Questions at
    /// `folded_depth` or deeper start folded.
    fn new(tree: &Tree, folded_depth: usize) -> Self {
        let mut rows: Vec<Row> = Vec::new();
        let mut ancestors = Vec::new();
        for (node, depth) in tree.preorder() {
            ancestors.truncate(depth);
            rows.push(Row {
                text: node.text().into(),
                depth,
                animals: usize::from(node.is_leaf()),
                parent: ancestors
                    .last()
                    .map(|&parent| (parent, node.is_right_child())),
                is_folded: depth >= folded_depth,
            });
            ancestors.push(rows.len() - 1);
        }
        for index in (0..rows.len()).rev() {
            if let Some((parent, _)) = rows[index].parent {
                rows[parent].animals += rows[index].animals;
            }
        }

        let mut outline = Self {
            rows,
            shown: Vec::new(),
            cursor: 0,
        };
        outline.reveal(0);
        outline
    }

    /// Makes a new outline after `tree` has been edited. The folds and the cursor are kept wherever
    /// the tree's shape has not changed.
    pub(super) fn refreshed(&self, tree: &Tree) -> Self {
        let mut fresh = Self::new(tree, 0);
        let mut pairs = vec![(0, 0)];
        while let Some((old, new)) = pairs.pop() {
            if self.rows[old].is_question() && fresh.rows[new].is_question() {
                fresh.rows[new].is_folded = self.rows[old].is_folded;
                pairs.extend(
                    [false, true].map(|answer| (self.child(old, answer), fresh.child(new, answer))),
                );
            }
        }

        fresh.reveal(fresh.row_at(&self.answers()));
        fresh
    }

    pub fn bookmark(&self) -> Bookmark {
        let is_unfolded = |&row: &usize| self.rows[row].is_question() && !self.rows[row].is_folded;
        Bookmark {
            unfolded: (0..self.rows.len()).filter(is_unfolded).collect(),
            chosen: self.shown[self.cursor],
        }
    }

    pub(super) fn return_to(&mut self, bookmark: &Bookmark) {
        for (index, row) in self.rows.iter_mut().enumerate() {
            row.is_folded = bookmark.unfolded.binary_search(&index).is_err();
        }
        self.reveal(bookmark.chosen.min(self.rows.len() - 1));
    }

    pub fn shown_count(&self) -> usize {
        self.shown.len()
    }

    /// The visible row at index `place`. Hidden rows are not counted.
    pub fn shown(&self, place: usize) -> &Row {
        &self.rows[self.shown[place]]
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn chosen(&self) -> &Row {
        self.shown(self.cursor)
    }

    /// The answers that lead to the chosen row.
    pub fn answers(&self) -> Vec<bool> {
        self.answers_to(self.cursor)
    }

    /// The answers that lead to the visible row at index `place`.
    pub fn answers_to(&self, place: usize) -> Vec<bool> {
        let steps =
            std::iter::successors(self.shown(place).parent, |&(row, _)| self.rows[row].parent);
        let mut answers: Vec<bool> = steps.map(|(_, answer)| answer).collect();
        answers.reverse();
        answers
    }

    pub(super) fn move_to(&mut self, place: usize) {
        self.cursor = place.min(self.shown.len() - 1);
    }

    pub(super) fn move_by(&mut self, rows: isize) {
        self.move_to(self.cursor.saturating_add_signed(rows));
    }

    /// Folds the selected row if it is an unfolded question. Otherwise it moves to the row's
    /// parent.
    pub(super) fn close(&mut self) {
        match self.chosen() {
            row if row.is_question() && !row.is_folded => self.toggle(),
            _ => self.climb(),
        }
    }

    /// Moves to the question above the selected row.
    pub(super) fn climb(&mut self) {
        self.reveal(self.chosen().parent.map_or(0, |(parent, _)| parent));
    }

    /// Moves down the selected question's branch for `answer`.
    pub(super) fn follow(&mut self, answer: bool) {
        if self.chosen().is_question() {
            self.reveal(self.child(self.shown[self.cursor], answer));
        }
    }

    /// Unfolds the selected question. If it is already unfolded, this moves to its first child.
    pub(super) fn open(&mut self) {
        match self.chosen() {
            row if !row.is_question() => {}
            row if row.is_folded => self.toggle(),
            _ => self.move_by(1),
        }
    }

    pub(super) fn toggle(&mut self) {
        let row = self.shown[self.cursor];
        self.rows[row].is_folded ^= true;
        self.reveal(row);
    }

    /// Folds or unfolds all of the chosen branch.
    pub(super) fn fold_branch(&mut self, is_folded: bool) {
        let (top, count) = (self.shown[self.cursor], self.chosen().branch_rows());
        for row in &mut self.rows[top..top + count] {
            row.is_folded = is_folded;
        }
        self.reveal(top);
    }

    /// Goes to the next or the previous row that contains `words`, wrapping round at the ends. The
    /// result `(2, 5)` means that it is the second of five matches.
    pub(super) fn search(&mut self, words: &str, is_forward: bool) -> Option<(usize, usize)> {
        let words = words.to_lowercase();
        let is_match = |&row: &usize| self.rows[row].text.to_lowercase().contains(&words);
        let matches: Vec<usize> = (0..self.rows.len()).filter(is_match).collect();
        let (here, last) = (self.shown[self.cursor], matches.len().checked_sub(1)?);

        let found = match is_forward {
            true => matches.iter().position(|&row| row > here).unwrap_or(0),
            false => matches.iter().rposition(|&row| row < here).unwrap_or(last),
        };
        self.reveal(matches[found]);
        Some((found + 1, matches.len()))
    }

    /// The row that `answers` lead to, or the animal at which they leave the tree.
    fn row_at(&self, answers: &[bool]) -> usize {
        answers
            .iter()
            .fold(0, |row, &answer| match self.rows[row].is_question() {
                true => self.child(row, answer),
                false => row,
            })
    }

    fn child(&self, question: usize, answer: bool) -> usize {
        let no = question + 1;
        if answer {
            no + self.rows[no].branch_rows()
        } else {
            no
        }
    }

    /// Unfolds whatever hides `target`, and chooses it.
    fn reveal(&mut self, target: usize) {
        let mut row = target;
        while let Some((parent, _)) = self.rows[row].parent {
            self.rows[parent].is_folded = false;
            row = parent;
        }

        let after = |&index: &usize| {
            let row = &self.rows[index];
            Some(index + if row.is_folded { row.branch_rows() } else { 1 })
                .filter(|&next| next < self.rows.len())
        };
        self.shown = std::iter::successors(Some(0), after).collect();
        self.cursor = self.shown.partition_point(|&row| row < target);
    }
}
