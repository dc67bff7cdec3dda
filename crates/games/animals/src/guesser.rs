//! The twenty-questions game, which can still find the animal after a wrong answer.

mod belief;
mod inquiry;
mod kinds;

use parlour_core::text::yes_or_no;

use self::inquiry::{Ask, Inquiry};
use self::kinds::Kind;
use crate::answer::Answer;
use crate::grammar::{one_line, without_article};
use crate::table::Contrast;
use crate::{Action, Event, Findings, Prompt, Quiz, Table, with_article};

/// The most questions and guesses in a round of the [`Guesser`]. Twenty are enough for the built-in
/// table, and the rest make up for wrong answers.
pub const MAX_TURNS: usize = 25;

/// An animal that the player may be thinking of.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Candidate<'a> {
    /// Its name.
    pub animal: &'a str,
    /// How likely it is, from 0 to 1.
    pub chance: f64,
}

/// An answer that the table did not expect for the player's animal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Surprise {
    /// The question.
    pub question: String,
    /// What the player said.
    pub said: bool,
}

/// Which [`Prompt`] the game is at.
#[derive(Clone, Debug)]
enum Phase {
    Inviting,
    Asking(Ask),
    Naming,
    Separating { animal: String },
    Answering { animal: String, question: String },
}

/// The twenty-questions game. It keeps track of how likely each animal in a table is, and asks the
/// question that it expects to learn most from. It recovers from wrong answers and wrong guesses,
/// and learns from every round.
///
/// ```
/// use parlour_animals::{Action, Guesser, Prompt, Quiz, Table};
///
/// let table: Table = "animal,Can it fly\nbat,y\neel,n".parse()?;
/// let mut guesser = Guesser::new(table);
/// guesser.apply(Action::Yes);
/// assert_eq!(guesser.prompt(), Prompt::Question("Can it fly?"));
///
/// guesser.apply(Action::Yes);
/// assert_eq!(guesser.prompt(), Prompt::Guess("bat"));
/// guesser.apply(Action::No);
/// assert_eq!(guesser.prompt(), Prompt::Guess("eel"));
/// # Ok::<(), parlour_animals::TableError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Guesser {
    table: Table,
    narrows: bool,
    phase: Phase,
    inquiry: Inquiry,
    /// The last round's animal, and the answers that the table did not expect for it.
    last_surprises: Option<(String, Vec<Surprise>)>,
}

impl Guesser {
    /// A game that is about to ask whether to play.
    pub fn new(table: Table) -> Self {
        Self {
            inquiry: Inquiry::new(&table, Vec::new()),
            table,
            narrows: false,
            phase: Phase::Inviting,
            last_surprises: None,
        }
    }

    /// Whether the game may guess a kind and then narrow it: first "a dog", and then "a beagle". A
    /// yes to a guess then does not always end the round. A round in progress is abandoned.
    ///
    /// A table names a kind by having both the animal `dog` and the question "Is it a particular
    /// kind of dog?". That question follows a yes to the guess.
    #[must_use]
    pub fn narrowing(mut self, narrows: bool) -> Self {
        self.narrows = narrows;
        self.end_round();
        self
    }

    /// All that the game knows.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// Replaces the table, for example with a saved copy that other players have added to. A round
    /// in progress is abandoned.
    pub fn set_table(&mut self, table: Table) {
        self.table = table;
        self.end_round();
    }

    /// How many questions and guesses have been answered in this round.
    pub fn turns_taken(&self) -> usize {
        self.inquiry.turns_taken()
    }

    /// The `count` likeliest animals, in order, without those that were guessed wrongly.
    pub fn leaders(&self, count: usize) -> Vec<Candidate<'_>> {
        let chances = self
            .table
            .animals()
            .iter()
            .zip(self.inquiry.belief().chances());
        let mut leaders: Vec<Candidate> = Vec::new();

        for (animal, &chance) in chances.filter(|&(_, &chance)| chance > 0.0) {
            let chance = f64::from(chance);
            let place = leaders.partition_point(|leader| leader.chance >= chance);
            if place < count {
                leaders.insert(place, Candidate { animal, chance });
                leaders.truncate(count);
            }
        }
        leaders
    }

    /// The answers in the last round that the table did not expect for its animal. The list is
    /// emptied when a new round starts.
    pub fn surprises(&self) -> &[Surprise] {
        self.last_surprises
            .as_ref()
            .map_or(&[], |(_, surprises)| surprises)
    }

    fn answer(&mut self, answer: Option<Answer>) -> Option<Event<Findings>> {
        match (&self.phase, answer) {
            (Phase::Inviting, Some(Answer::Yes)) => {
                self.last_surprises = None;
                self.ask_next();
            }
            (Phase::Inviting, Some(Answer::No)) => return Some(Event::Declined),
            (&Phase::Asking(ask), _) => {
                if let Some(animal) = self.inquiry.record(&self.table, ask, answer) {
                    let animal = self.table.animals()[animal].clone();
                    return Some(Event::Guessed(Some(self.conclude(animal, None))));
                }
                self.ask_next();
            }
            (Phase::Answering { animal, question }, Some(answer)) => {
                let contrast = Contrast {
                    guess: self.nearest_miss().to_owned(),
                    question: question.clone(),
                    answer: answer.if_plain()?,
                };
                return Some(Event::Learned(
                    self.conclude(animal.clone(), Some(contrast)),
                ));
            }
            _ => {}
        }
        None
    }

    fn take_text(&mut self, text: String) -> Option<Event<Findings>> {
        match &self.phase {
            _ if text.is_empty() => {}
            Phase::Naming => {
                if let Some(animal) = self.table.find_animal(&text) {
                    let animal = self.table.animals()[animal].clone();
                    return Some(Event::Learned(self.conclude(animal, None)));
                }
                let animal = without_article(&text).to_owned();
                self.phase = Phase::Separating { animal };
            }
            Phase::Separating { animal } => {
                self.phase = Phase::Answering {
                    animal: animal.clone(),
                    question: text,
                };
            }
            _ => {}
        }
        None
    }

    fn go_back(&mut self) {
        match &self.phase {
            Phase::Inviting => {}
            Phase::Asking(_) | Phase::Naming => {
                if let Some(ask) = self.inquiry.take_back(&self.table) {
                    self.phase = Phase::Asking(ask);
                }
            }
            Phase::Separating { .. } => self.phase = Phase::Naming,
            Phase::Answering { animal, .. } => {
                let animal = animal.clone();
                self.phase = Phase::Separating { animal };
            }
        }
    }

    fn ask_next(&mut self) {
        self.phase = self
            .inquiry
            .next(&self.table)
            .map_or(Phase::Naming, Phase::Asking);
    }

    fn nearest_miss(&self) -> &str {
        &self.table.animals()[self.inquiry.nearest_miss()]
    }

    fn conclude(&mut self, animal: String, contrast: Option<Contrast>) -> Findings {
        let text = |question: usize| self.table.questions()[question].clone();
        let row = self
            .table
            .find_animal(&animal)
            .map(|animal| self.table.row(animal));
        let surprises = self.inquiry.answers().filter_map(|(question, answer)| {
            let said = answer.if_plain()?;
            row?[question].is_contradicted_by(said).then(|| Surprise {
                question: text(question),
                said,
            })
        });
        self.last_surprises = Some((animal.clone(), surprises.collect()));

        let answers = self
            .inquiry
            .answers()
            .map(|(question, said)| (text(question), said));
        let findings = Findings {
            animal,
            answers: answers.collect(),
            contrast,
        };
        self.table.learn(&findings);
        self.end_round();
        findings
    }

    fn end_round(&mut self) {
        self.phase = Phase::Inviting;
        let kinds = match self.narrows {
            true => Kind::all_in(&self.table),
            false => Vec::new(),
        };
        self.inquiry = Inquiry::new(&self.table, kinds);
    }
}

impl Quiz for Guesser {
    type Lesson = Findings;

    fn prompt(&self) -> Prompt<'_> {
        match &self.phase {
            Phase::Inviting => Prompt::Play,
            Phase::Asking(Ask::Question(question)) => {
                Prompt::Question(&self.table.questions()[*question])
            }
            Phase::Asking(Ask::Guess(animal)) => Prompt::Guess(&self.table.animals()[*animal]),
            Phase::Naming => Prompt::Name,
            Phase::Separating { animal } => Prompt::Separate {
                animal,
                guess: self.nearest_miss(),
            },
            Phase::Answering { animal, question } => Prompt::Answer { animal, question },
        }
    }

    fn apply(&mut self, action: Action) -> Option<Event<Findings>> {
        match action {
            Action::Yes => return self.answer(Some(Answer::Yes)),
            Action::No => return self.answer(Some(Answer::No)),
            Action::Probably => return self.answer(Some(Answer::Probably)),
            Action::ProbablyNot => return self.answer(Some(Answer::ProbablyNot)),
            Action::NotSure => return self.answer(None),
            Action::Say(text) => return self.take_text(one_line(&text)),
            Action::Back => self.go_back(),
            Action::Abandon => self.end_round(),
        }
        None
    }

    fn remarks(&self) -> Vec<String> {
        let Some((animal, surprises)) = &self.last_surprises else {
            return Vec::new();
        };
        let remark = |surprise: &Surprise| {
            format!(
                "For {} I expected {} to \"{}\", but you said {}.",
                with_article(animal),
                yes_or_no(!surprise.said),
                surprise.question,
                yes_or_no(surprise.said)
            )
        };
        surprises.iter().map(remark).collect()
    }
}
