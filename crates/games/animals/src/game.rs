//! The classic game, which walks down a tree of questions.

use parlour_core::text::yes_or_no;

use crate::grammar::{name_key, one_line};
use crate::tree::Id;
use crate::{Action, Event, Lesson, Node, Prompt, Quiz, ShapeError, Tree, with_article};

/// Which [`Prompt`] the game is at.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Phase {
    Inviting,
    Asking,
    Naming,
    Separating,
    Answering,
}

/// The question at which the player's answers left the path to an animal that the tree already has.
///
/// Suppose that the tree has a whale under yes to "Is it a mammal?". If the player says no to that,
/// and names a whale at the end, then the paths parted at that question.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Parting<'a> {
    /// The animal, where the tree has it.
    pub animal: Node<'a>,
    /// The question at which the two paths part.
    pub question: Node<'a>,
    /// What the player said to it.
    pub said: bool,
}

/// The classic game: round after round of Animals over one tree.
#[derive(Clone, Debug)]
pub struct Game {
    tree: Tree,
    phase: Phase,
    node: Id,
    /// The round so far, which becomes a lesson if the guess is wrong.
    lesson: Lesson,
    /// If the tree already has the animal that was named: its node, the question at which the paths
    /// parted, and the player's answer to it.
    parting: Option<(Id, Id, bool)>,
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
            phase: Phase::Inviting,
            node: 0,
            lesson: Lesson::blank(),
            parting: None,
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

    /// Where the paths parted, if the player has just named an animal that the tree already has.
    pub fn parting(&self) -> Option<Parting<'_>> {
        let (animal, question, said) = self.parting.filter(|_| self.phase == Phase::Separating)?;
        Some(Parting {
            animal: self.tree.get(animal),
            question: self.tree.get(question),
            said,
        })
    }

    fn answer(&mut self, yes: bool) -> Option<Event<Lesson>> {
        match (self.phase, self.node().child(yes)) {
            (Phase::Inviting, _) if yes => self.phase = Phase::Asking,
            (Phase::Inviting, _) => return Some(Event::Declined),
            (Phase::Asking, Some(child)) => {
                self.node = child.id();
                self.lesson.answers.push(yes);
            }
            (Phase::Asking, None) if yes => {
                self.end_round();
                return Some(Event::Guessed(None));
            }
            (Phase::Asking, None) => {
                self.lesson.guess = self.node().text().to_owned();
                self.phase = Phase::Naming;
            }
            (Phase::Answering, _) => {
                let lesson = Lesson {
                    answer: yes,
                    ..self.lesson.clone()
                };
                self.tree.learn(&lesson);
                self.end_round();
                return Some(Event::Learned(lesson));
            }
            (Phase::Naming | Phase::Separating, _) => {}
        }
        None
    }

    fn take_text(&mut self, text: String) -> Option<Event<Lesson>> {
        match self.phase {
            _ if text.is_empty() => {}
            Phase::Naming if name_key(&text) == name_key(&self.lesson.guess) => {
                self.end_round();
                return Some(Event::NamedTheGuess);
            }
            Phase::Naming => {
                self.parting = self.find_parting(&name_key(&text));
                self.lesson.animal = text;
                self.phase = Phase::Separating;
            }
            Phase::Separating => {
                self.lesson.question = text;
                self.phase = Phase::Answering;
            }
            _ => {}
        }
        None
    }

    /// Looks for the animal in each branch that the player did not take, starting with the latest.
    fn find_parting(&self, key: &str) -> Option<(Id, Id, bool)> {
        let mut path = std::iter::successors(Some(self.node()), |node| node.parent());
        path.find_map(|taken| {
            let (question, said) = (taken.parent()?, taken.is_right_child());
            let mut animals = question.child(!said)?.leaves();
            let animal = animals.find(|leaf| name_key(leaf.text()) == key)?;
            Some((animal.id(), question.id(), said))
        })
    }

    fn go_back(&mut self) {
        match self.phase {
            Phase::Inviting => {}
            Phase::Asking => {
                self.node = self.node().parent().map_or(self.node, Node::id);
                self.lesson.answers.pop();
            }
            Phase::Naming => self.phase = Phase::Asking,
            Phase::Separating => self.phase = Phase::Naming,
            Phase::Answering => self.phase = Phase::Separating,
        }
    }

    fn end_round(&mut self) {
        self.phase = Phase::Inviting;
        self.node = self.tree.root().map_or(0, Node::id);
        self.lesson = Lesson::blank();
    }
}

impl Quiz for Game {
    type Lesson = Lesson;

    fn prompt(&self) -> Prompt<'_> {
        let node = self.node();
        let Lesson {
            animal,
            guess,
            question,
            ..
        } = &self.lesson;

        match self.phase {
            Phase::Inviting => Prompt::Play,
            Phase::Asking if node.is_leaf() => Prompt::Guess(node.text()),
            Phase::Asking => Prompt::Question(node.text()),
            Phase::Naming => Prompt::Name,
            Phase::Separating => Prompt::Separate { animal, guess },
            Phase::Answering => Prompt::Answer { animal, question },
        }
    }

    fn apply(&mut self, action: Action) -> Option<Event<Lesson>> {
        match action {
            Action::Yes => return self.answer(true),
            Action::No => return self.answer(false),
            Action::Say(text) => return self.take_text(one_line(&text)),
            Action::NotSure | Action::Probably | Action::ProbablyNot => {}
            Action::Back => self.go_back(),
            Action::Abandon => self.end_round(),
        }
        None
    }

    fn remarks(&self) -> Vec<String> {
        Vec::from_iter(self.parting().map(|parting| {
            format!(
                "I know {} already. Our paths parted at \"{}\", where you said {}.",
                with_article(parting.animal.text()),
                parting.question.text(),
                yes_or_no(parting.said)
            )
        }))
    }
}
