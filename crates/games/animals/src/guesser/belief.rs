//! How likely each animal is, and what to ask to find out most.

use crate::Table;
use crate::answer::Answer;
use crate::information::{entropy, first_best};
use crate::table::Cell;

/// The guesser assumes that a player gives a wrong answer with this probability.
const MISTAKE_CHANCE: f32 = 0.1;
/// The same, for "probably" and "probably not".
const DOUBTFUL_MISTAKE_CHANCE: f32 = 0.3;
/// An animal is ruled out when more plain answers than this go against it. A smaller number would
/// lose many more rounds, since a player who is wrong a tenth of the time often makes three mistakes.
const MAX_CONTRADICTIONS: u8 = 3;
/// A question is settled if no more than this share of the likely animals would answer otherwise.
const MAX_SETTLED_DISSENT: f32 = 0.08;
/// In a smaller table, animals agree by chance, so no question counts as settled.
const MIN_ANIMALS_TO_SETTLE: usize = 10;
/// The least likely animals are ignored when a question is chosen, as long as their chances add up
/// to less than this.
const NEGLIGIBLE_CHANCE: f32 = 0.001;

/// The chance that a player says yes, if the true answer is yes with this `chance`.
fn said_yes(chance: f32, mistake_chance: f32) -> f32 {
    mistake_chance + (1.0 - 2.0 * mistake_chance) * chance
}

#[derive(Clone, Debug)]
pub(super) struct Belief {
    /// A chance for each animal. They add up to 1, unless every animal has been ruled out.
    chances: Vec<f32>,
    /// For each animal, how many plain answers have gone against it.
    contradictions: Vec<u8>,
}

impl Belief {
    pub fn even(table: &Table) -> Self {
        let count = table.animals().len();
        Self {
            chances: vec![1.0 / count as f32; count],
            contradictions: vec![0; count],
        }
    }

    pub fn chances(&self) -> &[f32] {
        &self.chances
    }

    pub fn update(&mut self, table: &Table, question: usize, answer: Answer) {
        let (is_yes, is_plain) = (answer.leans_to_yes(), answer.if_plain().is_some());
        let mistake_chance = match is_plain {
            true => MISTAKE_CHANCE,
            false => DOUBTFUL_MISTAKE_CHANCE,
        };

        let animals = self.chances.iter_mut().zip(&mut self.contradictions);
        for ((chance, contradictions), row) in animals.zip(table.rows()) {
            let yes = said_yes(chance_of(row[question]), mistake_chance);
            *chance *= if is_yes { yes } else { 1.0 - yes };

            *contradictions += u8::from(is_plain && row[question] == Cell::of(!is_yes));
            if *contradictions > MAX_CONTRADICTIONS {
                *chance = 0.0;
            }
        }
        self.rescale();
    }

    /// Makes some `animals` likelier than the others by these `odds`.
    pub fn favour(&mut self, animals: impl Iterator<Item = usize>, odds: f32) {
        animals.for_each(|animal| self.chances[animal] *= odds);
        self.rescale();
    }

    pub fn rule_out(&mut self, animal: usize) {
        self.chances[animal] = 0.0;
        self.rescale();
    }

    fn rescale(&mut self) {
        let total: f32 = self.chances.iter().sum();
        if total > 0.0 {
            self.chances.iter_mut().for_each(|chance| *chance /= total);
        }
    }

    /// Whether the answer to `question` follows from what the player `said` to an `earlier` one. It
    /// does if the likely animals that fit the earlier answer nearly all agree on it. To ask it
    /// would then only be to doubt the player.
    pub fn is_settled(
        &self,
        table: &Table,
        question: usize,
        (earlier, said): (usize, bool),
    ) -> bool {
        let (mut yes, mut no) = (0.0, 0.0);
        for (&chance, row) in self.chances.iter().zip(table.rows()) {
            // A hydra may be said to have legs or not, but with none it does not have four.
            let is_either = row[earlier].known() == Some(50);
            if !is_either && row[earlier].answer() != Some(!said) {
                let lean = row[question].percent();
                yes += if lean >= 50 { chance } else { 0.0 };
                no += if lean <= 50 { chance } else { 0.0 };
            }
        }
        self.chances.len() >= MIN_ANIMALS_TO_SETTLE
            && yes.min(no) < MAX_SETTLED_DISSENT * yes.max(no)
    }

    /// The likeliest animal and its chance, unless all have been ruled out. In a tie the first one
    /// wins.
    pub fn favourite(&self) -> Option<(usize, f32)> {
        first_best(self.chances.iter().copied().enumerate()).filter(|&(_, chance)| chance > 0.0)
    }

    /// Each question with the information that it is expected to give, in bits, and with the best
    /// first.
    ///
    /// It takes one pass over the rows. The entropy of a cell with chance `p` is approximated by
    /// `4p(1-p)`. That is exact for yes, no and an even chance, and it lets the compiler use vector
    /// instructions.
    pub fn ranked_questions(&self, table: &Table) -> Vec<(usize, f32)> {
        let count = table.questions().len();
        let min_chance = NEGLIGIBLE_CHANCE / self.chances.len() as f32;
        let weighed = self.chances.iter().copied().zip(table.rows());
        let rows = Vec::from_iter(weighed.filter(|&(chance, _)| chance > min_chance));
        let (means, squares) = moments(&rows, count);

        let noise = entropy(MISTAKE_CHANCE);
        let bits = |question: usize| {
            let (mean, square) = (means[question], squares[question]);
            let doubt = 4.0 * (mean - square);
            (
                question,
                entropy(said_yes(mean, MISTAKE_CHANCE)) - noise - (1.0 - noise) * doubt,
            )
        };
        let mut ranked = Vec::from_iter((0..count).map(bits));
        ranked.sort_by(|one, other| other.1.total_cmp(&one.1));
        ranked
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
        let spread = |chances: &[f32]| chances.iter().map(|p| -p * p.log2()).sum::<f32>();
        let yeses = table
            .rows()
            .map(|row| said_yes(chance_of(row[question]), MISTAKE_CHANCE));
        let alive = belief.chances.iter().copied().zip(yeses);
        let alive = Vec::from_iter(alive.filter(|&(p, _)| p > 0.0));
        let yes: f32 = alive.iter().map(|(p, yes)| p * yes).sum();

        let before = Vec::from_iter(alive.iter().map(|&(p, _)| p));
        let after_yes = Vec::from_iter(alive.iter().map(|(p, y)| p * y / yes));
        let after_no = Vec::from_iter(alive.iter().map(|(p, y)| p * (1.0 - y) / (1.0 - yes)));
        spread(&before) - yes * spread(&after_yes) - (1.0 - yes) * spread(&after_no)
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(20))]

        #[test]
        fn the_chosen_question_gains_as_much_as_any(
            answers in prop::collection::vec(any::<(Index, bool)>(), 0..8),
        ) {
            let table = Table::starter();
            let count = table.questions().len();
            let mut belief = Belief::even(&table);
            for (question, answer) in answers {
                belief.update(&table, question.index(count), Answer::plain(answer));
            }

            let (chosen, bits) = belief.ranked_questions(&table)[0];
            let gains = Vec::from_iter((0..count).map(|q| plain_gain(&belief, &table, q)));
            prop_assert!((gains[chosen] - bits).abs() < 0.02);
            prop_assert!(gains.iter().all(|gain| gain - gains[chosen] < 0.02));
        }
    }
}
