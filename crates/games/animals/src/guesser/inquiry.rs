//! One round's questions and guesses, and the choice between the two.

use super::MAX_TURNS;
use super::belief::Belief;
use crate::Table;

/// How likely the best animal must be before it is guessed. A wrong guess gives as much information
/// as a question does, but it makes the game look less clever.
const MIN_CHANCE_TO_GUESS: f32 = 0.8;
/// During this many turns at the end of a round, the chance that is needed for a guess falls
/// steadily to 0. So the final turn is always a guess.
const HURRIED_TURNS: usize = 9;
/// A question that gives fewer bits of information than this is not worth a turn.
const MIN_USEFUL_BITS: f32 = 0.01;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ask {
    Question(usize),
    Guess(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Inquiry {
    /// What was asked, and the answer unless the player was not sure.
    turns: Vec<(Ask, Option<bool>)>,
    belief: Belief,
}

impl Inquiry {
    pub fn new(table: &Table) -> Self {
        Self {
            turns: Vec::new(),
            belief: Belief::even(table),
        }
    }

    pub fn belief(&self) -> &Belief {
        &self.belief
    }

    pub fn turns_taken(&self) -> usize {
        self.turns.len()
    }

    /// The questions that got a yes or a no.
    pub fn answers(&self) -> impl Iterator<Item = (usize, bool)> {
        self.turns.iter().filter_map(|turn| match *turn {
            (Ask::Question(question), Some(answer)) => Some((question, answer)),
            _ => None,
        })
    }

    /// The first wrong guess, which is the animal most like the player's.
    pub fn nearest_miss(&self) -> Option<usize> {
        self.turns.iter().find_map(|turn| match turn.0 {
            Ask::Guess(animal) => Some(animal),
            Ask::Question(_) => None,
        })
    }

    /// Records the answer to `ask`. It must not be a yes to a guess, since that ends the round.
    pub fn record(&mut self, table: &Table, ask: Ask, answer: Option<bool>) {
        match (ask, answer) {
            (Ask::Question(question), Some(answer)) => self.belief.update(table, question, answer),
            (Ask::Question(_), None) => {}
            (Ask::Guess(animal), _) => self.belief.rule_out(animal),
        }
        self.turns.push((ask, answer));
    }

    /// Forgets the last turn, and returns what it asked.
    pub fn take_back(&mut self, table: &Table) -> Option<Ask> {
        let (last, _) = self.turns.pop()?;
        for (ask, answer) in std::mem::replace(self, Self::new(table)).turns {
            self.record(table, ask, answer);
        }
        Some(last)
    }

    /// What to ask next, unless the turns or the animals have run out.
    pub fn next(&self, table: &Table) -> Option<Ask> {
        let turns_left = MAX_TURNS - self.turns.len();
        let (favourite, chance) = self.belief.favourite().filter(|_| turns_left > 0)?;

        let later_turns = (turns_left - 1).min(HURRIED_TURNS);
        let needed = MIN_CHANCE_TO_GUESS * later_turns as f32 / HURRIED_TURNS as f32;
        if chance >= needed {
            return Some(Ask::Guess(favourite));
        }

        let is_open = |question| {
            self.turns
                .iter()
                .all(|turn| turn.0 != Ask::Question(question))
        };
        Some(match self.belief.best_question(table, is_open) {
            Some((question, bits)) if bits > MIN_USEFUL_BITS => Ask::Question(question),
            _ => Ask::Guess(favourite),
        })
    }
}
