//! How likely each animal is, and what to ask to find out most.

use crate::Table;
use crate::information::{entropy, first_best};
use crate::table::Cell;

/// The guesser assumes that a player gives a wrong answer with this probability.
const MISTAKE_CHANCE: f32 = 0.1;
/// The least likely animals are ignored when a question is chosen, as long as their chances add up
/// to less than this.
const NEGLIGIBLE_CHANCE: f32 = 0.001;

/// The chance that a player says yes, allowing for mistakes. `chance` is the chance that the true
/// answer is yes.
fn said_yes(chance: f32) -> f32 {
    MISTAKE_CHANCE + (1.0 - 2.0 * MISTAKE_CHANCE) * chance
}

/// A chance for each animal. They add up to 1, unless every animal has been ruled out.
#[derive(Clone, Debug)]
pub(super) struct Belief(Vec<f32>);

impl Belief {
    pub fn even(table: &Table) -> Self {
        let count = table.animals().len();
        Self(vec![1.0 / count as f32; count])
    }

    pub fn chances(&self) -> &[f32] {
        &self.0
    }

    pub fn update(&mut self, table: &Table, question: usize, is_yes: bool) {
        for (chance, row) in self.0.iter_mut().zip(table.rows()) {
            let yes = said_yes(chance_of(row[question]));
            *chance *= if is_yes { yes } else { 1.0 - yes };
        }
        self.rescale();
    }

    pub fn rule_out(&mut self, animal: usize) {
        self.0[animal] = 0.0;
        self.rescale();
    }

    fn rescale(&mut self) {
        let total: f32 = self.0.iter().sum();
        if total > 0.0 {
            self.0.iter_mut().for_each(|chance| *chance /= total);
        }
    }

    /// The likeliest animal and its chance, unless all have been ruled out. In a tie the first one
    /// wins.
    pub fn favourite(&self) -> Option<(usize, f32)> {
        first_best(self.0.iter().copied().enumerate()).filter(|&(_, chance)| chance > 0.0)
    }

    /// Chooses the question that is expected to give the most information, among those for which
    /// `is_open` is true. Returns it with that information, in bits.
    ///
    /// It takes one pass over the rows. The entropy of a cell with chance `p` is approximated by
    /// `4p(1-p)`. That is exact for yes, no and an even chance, and it lets the compiler use vector
    /// instructions.
    pub fn best_question(
        &self,
        table: &Table,
        is_open: impl Fn(usize) -> bool,
    ) -> Option<(usize, f32)> {
        let count = table.questions().len();
        let min_chance = NEGLIGIBLE_CHANCE / self.0.len() as f32;
        let weighed = self.0.iter().copied().zip(table.rows());
        let rows = Vec::from_iter(weighed.filter(|&(chance, _)| chance > min_chance));
        let (means, squares) = moments(&rows, count);

        let noise = entropy(MISTAKE_CHANCE);
        let bits = |question: usize| {
            let (mean, square) = (means[question], squares[question]);
            let doubt = 4.0 * (mean - square);
            (
                question,
                entropy(said_yes(mean)) - noise - (1.0 - noise) * doubt,
            )
        };
        first_best((0..count).filter(|&question| is_open(question)).map(bits))
    }
}

/// For each of `count` columns, adds up `weight * chance` and `weight * chance * chance` over the
/// rows.
///
/// Each batch of rows is summed in 16-bit integers, because one vector instruction can handle twice
/// as many of those as floats. The weights are scaled to the largest one in the batch, so little
/// precision is lost.
fn moments(rows: &[(f32, &[Cell])], count: usize) -> (Vec<f32>, Vec<f32>) {
    const BATCH: usize = 16;
    const MAX_WEIGHT: f32 = (u16::MAX as usize / BATCH) as f32;
    const PERCENT: u16 = u16::MAX / 100;

    let product = |one: u16, other: u16| ((u32::from(one) * u32::from(other)) >> 16) as u16;
    let mut totals = [vec![0.0; count], vec![0.0; count]];
    let (mut means, mut squares) = (vec![0_u16; count], vec![0_u16; count]);

    for batch in rows.chunks(BATCH) {
        let unit = batch.iter().map(|&(weight, _)| weight).fold(0.0, f32::max) / MAX_WEIGHT;
        for &(weight, row) in batch {
            let weight = (weight / unit).round() as u16;
            for ((mean, square), cell) in means.iter_mut().zip(&mut squares).zip(row) {
                let chance = u16::from(cell.percent()) * PERCENT;
                let part = product(weight, chance);
                *mean += part;
                *square += product(part, chance);
            }
        }

        for (totals, sums) in totals.iter_mut().zip([&mut means, &mut squares]) {
            for (total, sum) in totals.iter_mut().zip(sums) {
                *total += unit * f32::from(std::mem::take(sum));
            }
        }
    }
    totals.into()
}

fn chance_of(cell: Cell) -> f32 {
    f32::from(cell.percent()) / 100.0
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use super::*;

    /// Information gain by its definition: the entropy of the belief, minus its expected entropy
    /// after the answer.
    fn plain_gain(belief: &Belief, table: &Table, question: usize) -> f32 {
        let spread = |belief: &Belief| belief.0.iter().map(|p| -p * p.log2()).sum::<f32>();
        let shares = belief.0.iter().zip(table.rows());
        let yes: f32 = shares
            .map(|(p, row)| p * said_yes(chance_of(row[question])))
            .sum();

        let after = |answer| {
            let mut after = belief.clone();
            after.update(table, question, answer);
            spread(&after)
        };
        spread(belief) - yes * after(true) - (1.0 - yes) * after(false)
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(80))]

        #[test]
        fn the_chosen_question_gains_as_much_as_any(
            answers in prop::collection::vec(any::<(Index, bool)>(), 0..8),
        ) {
            let table = Table::starter();
            let count = table.questions().len();
            let mut belief = Belief::even(&table);
            for (question, answer) in answers {
                belief.update(&table, question.index(count), answer);
            }

            let (chosen, bits) = belief.best_question(&table, |_| true).unwrap();
            let gains = Vec::from_iter((0..count).map(|q| plain_gain(&belief, &table, q)));
            prop_assert!((gains[chosen] - bits).abs() < 0.02);
            prop_assert!(gains.iter().all(|gain| gain - gains[chosen] < 0.02));
        }
    }
}
