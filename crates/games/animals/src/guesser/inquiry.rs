//! One round's questions and guesses, and the choice between the two.

use super::MAX_TURNS;
use super::belief::Belief;
use super::kinds::Kind;
use crate::Table;
use crate::answer::Answer;
use crate::table::is_retired;

/// How likely the best animal must be before it is guessed. A wrong guess gives as much information
/// as a question does, but it makes the game look less clever. It is above a half so that a question,
/// and not a guess, decides between two animals.
const MIN_CHANCE_TO_GUESS: f32 = 0.55;
/// The same for a kind, whose chance is that of its whole family.
const MIN_CHANCE_TO_GUESS_KIND: f32 = 0.9;
/// During this many turns at the end of a round, the chance that is needed for a guess falls
/// steadily to 0. So the final turn is always a guess.
const HURRIED_TURNS: usize = 14;
/// A question that gives fewer bits of information than this is not worth a turn.
const MIN_USEFUL_BITS: f32 = 0.01;

/// How much likelier a player is to think of a kind, such as a dog, than of any one member.
const KIND_ODDS: f32 = 2.0;
/// How much likelier the answer to the guess of a kind makes the animals that fit it. It is not a
/// certainty, since a player may count a lion as a cat.
const KIND_ANSWER_ODDS: f32 = 30.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Ask {
    Question(usize),
    Guess(usize),
}

#[derive(Clone, Debug)]
pub(super) struct Inquiry {
    /// The kinds that may be guessed and then narrowed.
    kinds: Vec<Kind>,
    /// What was asked, and the answer unless the player was not sure.
    turns: Vec<(Ask, Option<Answer>)>,
    belief: Belief,
    /// The likeliest animal, or the last that was before all were ruled out.
    last_favourite: usize,
}

impl Inquiry {
    pub fn new(table: &Table, kinds: Vec<Kind>) -> Self {
        let mut belief = Belief::even(table);
        belief.favour(kinds.iter().map(|kind| kind.animal), KIND_ODDS);
        Self {
            kinds,
            turns: Vec::new(),
            belief,
            last_favourite: 0,
        }
    }

    pub fn belief(&self) -> &Belief {
        &self.belief
    }

    pub fn turns_taken(&self) -> usize {
        self.turns.len()
    }

    /// The questions that got an answer.
    pub fn answers(&self) -> impl Iterator<Item = (usize, Answer)> {
        self.turns.iter().filter_map(|turn| match *turn {
            (Ask::Question(question), Some(answer)) => Some((question, answer)),
            _ => None,
        })
    }

    /// The animal most like the player's, which is the first wrong guess if there was one.
    pub fn nearest_miss(&self) -> usize {
        let miss = self.turns.iter().find_map(|&(ask, answer)| match ask {
            Ask::Guess(animal) if !is_yes(answer) => Some(animal),
            _ => None,
        });
        miss.unwrap_or(self.last_favourite)
    }

    /// Records the answer to `ask`. Returns the player's animal if the answer confirms it.
    pub fn record(&mut self, table: &Table, ask: Ask, answer: Option<Answer>) -> Option<usize> {
        let being_narrowed = self.being_narrowed().map(|kind| kind.animal);
        self.turns.push((ask, answer));

        match (ask, being_narrowed) {
            (Ask::Question(_), Some(kind)) if !is_yes(answer) => return Some(kind),
            (Ask::Question(_), Some(kind)) => self.belief.rule_out(kind),
            (Ask::Question(question), None) => {
                if let Some(answer) = answer {
                    self.belief.update(table, question, answer);
                }
            }
            (Ask::Guess(animal), _) => {
                let kind = self.kinds.iter().find(|kind| kind.animal == animal);
                // Narrowing takes a question and at least one guess.
                let can_narrow = self.turns.len() + 2 <= MAX_TURNS;
                match (kind, is_yes(answer)) {
                    (Some(kind), true) if can_narrow => {
                        self.belief.favour(kind.family(), KIND_ANSWER_ODDS);
                    }
                    (_, true) => return Some(animal),
                    (Some(kind), false) if answer.is_some() => {
                        self.belief.favour(kind.family(), 1.0 / KIND_ANSWER_ODDS);
                        self.belief.rule_out(animal);
                    }
                    (_, false) => self.belief.rule_out(animal),
                }
            }
        }

        if let Some((favourite, _)) = self.belief.favourite() {
            self.last_favourite = favourite;
        }
        None
    }

    /// Forgets the last turn, and returns what it asked.
    pub fn take_back(&mut self, table: &Table) -> Option<Ask> {
        let (last, _) = self.turns.pop()?;
        let fresh = Self::new(table, self.kinds.clone());
        for (ask, answer) in std::mem::replace(self, fresh).turns {
            self.record(table, ask, answer);
        }
        Some(last)
    }

    /// What to ask next, unless the turns or the animals have run out.
    pub fn next(&self, table: &Table) -> Option<Ask> {
        let turns_left = MAX_TURNS - self.turns.len();
        let (favourite, chance) = self.belief.favourite().filter(|_| turns_left > 0)?;
        if let Some(kind) = self.being_narrowed() {
            return Some(Ask::Question(kind.question));
        }

        let later_turns = (turns_left - 1).min(HURRIED_TURNS);
        let needed = MIN_CHANCE_TO_GUESS * later_turns as f32 / HURRIED_TURNS as f32;
        if chance >= needed {
            return Some(Ask::Guess(favourite));
        }
        if let Some(kind) = self.kind_to_guess(chance) {
            return Some(Ask::Guess(kind.animal));
        }

        let questions = self.belief.ranked_questions(table).into_iter();
        let mut useful = questions.take_while(|&(_, bits)| bits > MIN_USEFUL_BITS);
        Some(
            match useful.find(|&(question, _)| self.may_ask(table, question)) {
                Some((question, _)) => Ask::Question(question),
                None => Ask::Guess(favourite),
            },
        )
    }

    /// The kind to whose guess the player has just said yes.
    fn being_narrowed(&self) -> Option<&Kind> {
        let &(ask, answer) = self.turns.last()?;
        let mut kinds = self.kinds.iter();
        kinds.find(|kind| ask == Ask::Guess(kind.animal) && is_yes(answer))
    }

    /// A kind whose family is likely enough. If the answers already point to one of its members,
    /// as white fur does among bears, the kind is not worth a turn.
    fn kind_to_guess(&self, best_chance: f32) -> Option<&Kind> {
        let chances = self.belief.chances();
        self.kinds.iter().find(|kind| {
            let together: f32 = kind.family().map(|animal| chances[animal]).sum();
            together >= MIN_CHANCE_TO_GUESS_KIND && 3.0 * chances[kind.animal] >= best_chance
        })
    }

    fn may_ask(&self, table: &Table, question: usize) -> bool {
        let is_settled_by = |(earlier, answer): (usize, Answer)| {
            let settles = |said| self.belief.is_settled(table, question, (earlier, said));
            answer.if_plain().is_some_and(settles)
        };

        self.turns
            .iter()
            .all(|turn| turn.0 != Ask::Question(question))
            && self.kinds.iter().all(|kind| kind.question != question)
            && !is_retired(&table.questions()[question])
            && !self.answers().any(is_settled_by)
    }
}

fn is_yes(answer: Option<Answer>) -> bool {
    answer.is_some_and(Answer::leans_to_yes)
}
