//! Teaching a table what a round found out.

use super::{Cell, MAX_CELLS, Table};
use crate::answer::Answer;
use crate::grammar::{as_question, question_key};

/// What one round of the [`Guesser`](crate::Guesser) found out.
///
/// It names animals and questions by their text, so it can also be applied to a copy of the table
/// that has learned other things in the meantime.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    pub(crate) animal: String,
    pub(crate) answers: Vec<(String, Answer)>,
    pub(crate) contrast: Option<Contrast>,
}

/// A question that the player gave to tell their animal from a wrong guess.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Contrast {
    pub guess: String,
    pub question: String,
    /// The answer to `question` for the player's animal.
    pub answer: bool,
}

impl Findings {
    /// The animal that the player was thinking of.
    pub fn animal(&self) -> &str {
        &self.animal
    }
}

impl Table {
    /// Adds the animal and the player's question if they are new and [`MAX_CELLS`] allows, and
    /// fills in unknown answers. A known chance moves a quarter of the way towards the player's
    /// answer. For example, a no turns 100% into 75%.
    pub fn learn(&mut self, findings: &Findings) {
        let known = self.find_animal(&findings.animal);
        let Some(animal) = known.or_else(|| self.add_animal(&findings.animal)) else {
            return;
        };
        for (question, answer) in &findings.answers {
            if let Some(question) = self.find_question(question) {
                self.teach(animal, question, *answer);
            }
        }

        if let Some(contrast) = &findings.contrast
            && let Some(question) = self.question_or_add(&contrast.question)
        {
            self.teach(animal, question, Answer::plain(contrast.answer));
            if let Some(guess) = self.find_animal(&contrast.guess) {
                self.teach(guess, question, Answer::plain(!contrast.answer));
            }
        }
        self.estimate_unknowns();
    }

    fn teach(&mut self, animal: usize, question: usize, answer: Answer) {
        let cell = &mut self.row_mut(animal)[question];
        *cell = cell.taught(answer);
    }

    pub(super) fn find_question(&self, text: &str) -> Option<usize> {
        let key = question_key(text);
        self.questions
            .iter()
            .position(|text| question_key(text) == key)
    }

    pub(super) fn add_animal(&mut self, name: &str) -> Option<usize> {
        let count = self.cells.len() + self.questions.len();
        (count <= MAX_CELLS).then(|| {
            self.cells.resize(count, Cell::UNKNOWN);
            self.animals.push(name.to_owned());
            self.animals.len() - 1
        })
    }

    pub(super) fn question_or_add(&mut self, text: &str) -> Option<usize> {
        self.find_question(text).or_else(|| {
            (self.cells.len() + self.animals.len() <= MAX_CELLS).then(|| {
                let wider = self
                    .rows()
                    .flat_map(|row| row.iter().copied().chain([Cell::UNKNOWN]));
                self.cells = wider.collect();
                self.questions.push(as_question(text));
                self.questions.len() - 1
            })
        })
    }
}
