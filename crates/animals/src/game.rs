use crate::tree::Id;
use crate::{Lesson, Node, ShapeError, Tree};

/// What the game is waiting to hear.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Prompt<'a> {
    /// Shall we play?
    Play,
    /// The answer to this question.
    Question(&'a str),
    /// Is it this animal?
    Guess(&'a str),
    /// The name of the animal that it missed.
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
#[non_exhaustive]
pub enum Action {
    /// Yes.
    Yes,
    /// No.
    No,
    /// A name or a question.
    Say(String),
    /// Give up this round, teaching nothing.
    Abandon,
}

/// How a round, or the whole game, ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The guess was right.
    Guessed,
    /// The tree has learned this, and is worth saving.
    Learned(Lesson),
    /// The player does not want another round.
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Inviting,
    Asking,
    Naming,
    Separating,
    Answering,
}

/// Round after round of Animals over one tree.
#[derive(Clone, Debug)]
pub struct Game {
    tree: Tree,
    stage: Stage,
    node: Id,
    /// The round so far, which becomes a lesson if the guess is wrong.
    lesson: Lesson,
}

impl Game {
    /// A game that is about to ask whether to play.
    ///
    /// # Errors
    ///
    /// If `tree` is empty, or a node has one child.
    pub fn new(tree: Tree) -> Result<Self, ShapeError> {
        tree.summary()?;
        let mut game = Self {
            tree,
            stage: Stage::Inviting,
            node: 0,
            lesson: Lesson::default(),
        };
        game.end_round();
        Ok(game)
    }

    /// All that the game knows.
    pub fn tree(&self) -> &Tree {
        &self.tree
    }

    /// The question or guess that this round has reached. Its ancestors are the path so far.
    pub fn node(&self) -> Node<'_> {
        self.tree.get(self.node)
    }

    /// What the game is waiting to hear.
    pub fn prompt(&self) -> Prompt<'_> {
        let node = self.node();
        let Lesson {
            animal,
            guess,
            question,
            ..
        } = &self.lesson;

        match self.stage {
            Stage::Inviting => Prompt::Play,
            Stage::Asking if node.is_leaf() => Prompt::Guess(node.text()),
            Stage::Asking => Prompt::Question(node.text()),
            Stage::Naming => Prompt::Name,
            Stage::Separating => Prompt::Separate { animal, guess },
            Stage::Answering => Prompt::Answer { animal, question },
        }
    }

    /// Takes the player's answer. One that does not suit the prompt, or is blank, changes nothing.
    pub fn apply(&mut self, action: Action) -> Option<Event> {
        match action {
            Action::Yes => return self.answer(true),
            Action::No => return self.answer(false),
            Action::Say(text) => self.hear(&text),
            Action::Abandon => self.end_round(),
        }
        None
    }

    fn answer(&mut self, yes: bool) -> Option<Event> {
        match (self.stage, self.node().child(yes)) {
            (Stage::Inviting, _) if yes => self.stage = Stage::Asking,
            (Stage::Inviting, _) => return Some(Event::Declined),
            (Stage::Asking, Some(child)) => {
                self.node = child.id();
                self.lesson.answers.push(yes);
            }
            (Stage::Asking, None) if yes => {
                self.end_round();
                return Some(Event::Guessed);
            }
            (Stage::Asking, None) => {
                self.lesson.guess = self.node().text().to_owned();
                self.stage = Stage::Naming;
            }
            (Stage::Answering, _) => {
                let lesson = Lesson {
                    answer: yes,
                    ..std::mem::take(&mut self.lesson)
                };
                self.tree.learn(&lesson);
                self.end_round();
                return Some(Event::Learned(lesson));
            }
            (Stage::Naming | Stage::Separating, _) => {}
        }
        None
    }

    fn hear(&mut self, text: &str) {
        // A line break would split the node in two when the tree is written.
        let text = text.trim().replace(['\n', '\r'], " ");

        match self.stage {
            _ if text.is_empty() => {}
            Stage::Naming => {
                self.lesson.animal = text;
                self.stage = Stage::Separating;
            }
            Stage::Separating => {
                self.lesson.question = text;
                self.stage = Stage::Answering;
            }
            _ => {}
        }
    }

    fn end_round(&mut self) {
        self.stage = Stage::Inviting;
        self.node = self.tree.root().map_or(0, Node::id);
        self.lesson = Lesson::default();
    }
}
