//! Chooses the part of a tree to draw as a diagram, so that a huge tree is as quick to draw as a
//! small one.

use std::cmp::Reverse;
use std::collections::{BinaryHeap, HashSet};
use std::iter::successors;

use super::{Outline, Row};

/// The diagram goes up at most this many questions from the chosen row.
const MAX_QUESTIONS_ABOVE: usize = 60;
/// The most questions whose branches are drawn, counting those above the chosen row.
const MAX_OPEN_QUESTIONS: usize = 64;

/// One question or animal of the diagram.
pub struct Nearby<'a> {
    pub row: &'a Row,
    /// Its index among the outline's visible rows.
    pub place: usize,
    /// The index of its parent in the diagram. The top of the diagram has none.
    pub parent: Option<usize>,
    /// Whether it is the chosen row, or a question on the way there.
    pub is_on_path: bool,
    /// Whether it is a question whose two branches are in the diagram.
    pub is_open: bool,
}

impl Outline {
    /// The visible rows that are nearest to the chosen one. Each question comes before its
    /// branches, and the branch for no comes before the branch for yes.
    pub fn nearby(&self) -> Vec<Nearby<'_>> {
        let parent_of = |&row: &usize| self.rows[row].parent.map(|(parent, _)| parent);
        let path: Vec<usize> = successors(Some(self.shown[self.cursor]), parent_of)
            .take(MAX_QUESTIONS_ABOVE + 1)
            .collect();
        let open = self.questions_to_open(&path);

        let mut found = Vec::new();
        let mut pending = vec![(path[path.len() - 1], None)];
        while let Some((row, parent)) = pending.pop() {
            let is_open = open.contains(&row);
            if is_open {
                let branch = |answer| (self.child(row, answer), Some(found.len()));
                pending.extend([true, false].map(branch));
            }
            found.push(Nearby {
                row: &self.rows[row],
                place: self.shown.partition_point(|&shown| shown < row),
                parent,
                is_on_path: path.contains(&row),
                is_open,
            });
        }
        found
    }

    /// The questions of `path`, which leads up from the chosen row, and then as many other unfolded
    /// questions as there is room for. Those that are fewest steps from the chosen row come first.
    fn questions_to_open(&self, path: &[usize]) -> HashSet<usize> {
        let mut open: HashSet<usize> = path[1..].iter().copied().collect();
        let mut nearest: BinaryHeap<_> = path.iter().copied().zip(0..).map(by_steps).collect();

        while let Some((Reverse(steps), row)) = nearest.pop()
            && open.len() < MAX_OPEN_QUESTIONS
        {
            if self.rows[row].is_question() && !self.rows[row].is_folded {
                open.insert(row);
                let branches = [false, true].map(|answer| self.child(row, answer));
                let off_path = branches.into_iter().filter(|row| !path.contains(row));
                nearest.extend(off_path.map(|row| by_steps((row, steps + 1))));
            }
        }
        open
    }
}

/// Makes a heap give the row with the fewest steps first.
fn by_steps((row, steps): (usize, usize)) -> (Reverse<usize>, usize) {
    (Reverse(steps), row)
}
