//! What the two games have in common, so that one dialogue and one screen can play either.

/// A game that tries to guess the player's animal, one round after another.
pub trait Quiz {
    /// What the game learns from a round. It can also be applied to the saved tree or table.
    type Lesson;

    /// What the game is waiting to hear.
    fn prompt(&self) -> Prompt<'_>;

    /// Handles the player's answer. An answer that is blank, or does not fit the prompt, changes
    /// nothing.
    fn apply(&mut self, action: Action) -> Option<Event<Self::Lesson>>;

    /// Sentences to show before the prompt, such as a remark on a surprising answer.
    fn remarks(&self) -> Vec<String>;
}

/// What the game is waiting to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Prompt<'a> {
    /// Shall we play?
    Play,
    /// The answer to this question.
    Question(&'a str),
    /// Is it this animal?
    Guess(&'a str),
    /// The name of the animal that the game failed to guess.
    Name,
    /// A question that separates the new animal from the wrong guess.
    Separate {
        /// The new animal.
        animal: &'a str,
        /// The wrong guess.
        guess: &'a str,
    },
    /// The answer to the new question for the new animal.
    Answer {
        /// The new animal.
        animal: &'a str,
        /// The new question.
        question: &'a str,
    },
}

impl Prompt<'_> {
    /// Whether this wants [`Action::Say`] rather than a yes or a no.
    pub fn wants_text(self) -> bool {
        matches!(self, Self::Name | Self::Separate { .. })
    }
}

/// What a player can answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Action {
    /// Yes.
    Yes,
    /// No.
    No,
    /// The player does not know. Only the [`Guesser`](crate::Guesser) takes this.
    NotSure,
    /// A name or a question.
    Say(String),
    /// Take back the last answer of this round.
    Back,
    /// Give up this round, teaching nothing.
    Abandon,
    /// A weaker yes. Only the [`Guesser`](crate::Guesser) takes this.
    Probably,
    /// A weaker no. Only the [`Guesser`](crate::Guesser) takes this.
    ProbablyNot,
}

/// How a round, or the whole game, ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event<L> {
    /// The guess was right. The [`Guesser`](crate::Guesser) learns even from that.
    Guessed(Option<L>),
    /// The game did not guess the animal, and has learned this lesson.
    Learned(L),
    /// The player turned down a guess, and then named that very animal.
    NamedTheGuess,
    /// The player does not want another round.
    Declined,
}

impl<L> Event<L> {
    /// The lesson that the round taught, if any, so that it can be saved.
    pub fn into_lesson(self) -> Option<L> {
        match self {
            Self::Guessed(lesson) => lesson,
            Self::Learned(lesson) => Some(lesson),
            Self::NamedTheGuess | Self::Declined => None,
        }
    }
}
