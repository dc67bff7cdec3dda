//! Estimating the answers that a table has not been told.

use super::{Cell, Table};

/// Comparing animals takes time, so only this many are compared on either side.
const MAX_STRANGERS: usize = 200;
const MAX_FAMILIAR: usize = 1000;
/// Among fewer animals than this, even the likest may be quite unlike.
const MIN_FAMILIAR: usize = 100;

impl Table {
    pub(super) fn estimate_unknowns(&mut self) {
        self.estimate_by_column();
        self.estimate_by_likeness();
    }

    /// Estimates each unknown answer as the average of its column. Most questions are no for most
    /// animals. So an estimate of 50% would put a newly taught animal at a disadvantage.
    fn estimate_by_column(&mut self) {
        // Each column starts with two made-up answers of 50%, so that one or two real answers do
        // not decide its average.
        let mut columns = vec![(100_u64, 2_u64); self.questions.len()];
        for row in self.rows() {
            for ((sum, count), cell) in columns.iter_mut().zip(row) {
                *sum += u64::from(cell.known().unwrap_or(0));
                *count += u64::from(cell.known().is_some());
            }
        }

        let estimate = |&(sum, count): &(u64, u64)| Cell::estimate((sum / count) as u8);
        let estimates: Vec<Cell> = columns.iter().map(estimate).collect();
        for (cell, &estimate) in self.cells.iter_mut().zip(estimates.iter().cycle()) {
            if cell.known().is_none() {
                *cell = estimate;
            }
        }
    }

    /// A newly taught animal has only the answers of one round. If those are a cat's, it probably
    /// has whiskers too, though few animals do. So its estimates move most of the way towards the
    /// answers of the familiar animal that is most like it.
    fn estimate_by_likeness(&mut self) {
        let is_familiar = |&animal: &usize| {
            let known = self.row(animal).iter().filter_map(|cell| cell.known());
            2 * known.count() > self.questions.len()
        };
        let (mut familiar, strangers): (Vec<_>, Vec<_>) =
            (0..self.animals.len()).partition(is_familiar);
        if familiar.len() < MIN_FAMILIAR {
            return;
        }
        familiar.truncate(MAX_FAMILIAR);

        for &stranger in strangers.iter().rev().take(MAX_STRANGERS) {
            let Some(likest) = self.most_like(stranger, &familiar) else {
                continue;
            };
            let model = self.row(likest).to_vec();
            for (cell, model) in self.row_mut(stranger).iter_mut().zip(model) {
                if cell.known().is_none() {
                    let sum = u16::from(cell.percent()) + 3 * u16::from(model.percent());
                    *cell = Cell::estimate((sum / 4) as u8);
                }
            }
        }
    }

    /// The one of `others` whose answers are nearest to the known ones of `animal`, if it has any.
    fn most_like(&self, animal: usize, others: &[usize]) -> Option<usize> {
        let cells = self.row(animal).iter().enumerate();
        let known =
            Vec::from_iter(cells.filter_map(|(question, cell)| Some((question, cell.known()?))));
        let distance = |&other: &usize| -> usize {
            let row = self.row(other);
            let gap =
                |&(question, percent): &(usize, u8)| row[question].percent().abs_diff(percent);
            known.iter().map(gap).map(usize::from).sum()
        };
        let nearest = others.iter().copied().min_by_key(distance);
        nearest.filter(|_| !known.is_empty())
    }
}
