//! Shows a tree as a list of rows with a cursor. Folding a question hides the rows under it.

use parlour_animals::Tree;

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

impl Outline {
    /// Makes the outline of a tree in which every question has two answers. Questions at
    /// `folded_depth` or deeper start folded.
    pub(super) fn new(tree: &Tree, folded_depth: usize) -> Self {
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

        let (mut answers, mut row) = (self.answers().into_iter(), 0);
        while let Some(answer) = answers.next().filter(|_| fresh.rows[row].is_question()) {
            row = fresh.child(row, answer);
        }
        fresh.reveal(row);
        fresh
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
            row => self.reveal(row.parent.map_or(0, |(parent, _)| parent)),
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
