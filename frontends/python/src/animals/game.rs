//! `parlour.animals.Game`

use parlour_animals::{self as animals, Action, Event, Guesser, Prompt, Quiz};
use pyo3::IntoPyObjectExt;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use super::{Table, Tree};
use crate::arguments::{Object, read};
use crate::error::{Result, require};

enum Player {
    Classic(animals::Game),
    Guesser(Box<Guesser>),
}

/// The guessing game, one round after another. It learns each animal that it misses.
///
/// With a Tree it is the classic game. With a Table it weighs every animal, and can recover from a
/// wrong answer.
#[pyclass(module = "parlour.animals")]
pub struct Game(Player);

impl Game {
    fn current(&self) -> Prompt<'_> {
        match &self.0 {
            Player::Classic(game) => game.prompt(),
            Player::Guesser(guesser) => guesser.prompt(),
        }
    }
}

/// Applies `action`, starts the next round if that ended one, and says how it ended.
fn apply(quiz: &mut impl Quiz, action: Action) -> Option<&'static str> {
    let event = quiz.apply(action);
    if quiz.prompt() == Prompt::Play {
        quiz.apply(Action::Yes);
    }
    event.map(|event| match event {
        Event::Learned(_) => "learned",
        _ => "guessed",
    })
}

#[pymethods]
impl Game {
    #[new]
    fn new(knowledge: &Object<'_>) -> Result<Self> {
        if let Ok(tree) = knowledge.cast::<Tree>() {
            let mut game = animals::Game::new(tree.get().0.clone())?;
            game.apply(Action::Yes);
            return Ok(Self(Player::Classic(game)));
        }
        let table = knowledge
            .cast::<Table>()
            .map_err(|_| PyTypeError::new_err("a game needs a Tree or a Table"))?;
        let mut guesser = Guesser::new(table.get().0.clone());
        guesser.apply(Action::Yes);
        Ok(Self(Player::Guesser(Box::new(guesser))))
    }

    /// What the game wants to hear, as a kind and a text.
    ///
    /// A "question", and a "guess" whose text is an animal, take True or False. After a wrong guess
    /// comes "name", which takes the animal's name. Then "separate" takes a question that tells it
    /// from the animal in the text, and "answer" takes the new animal's answer to that question.
    #[getter]
    fn prompt(&self) -> (&'static str, &str) {
        match self.current() {
            Prompt::Question(question) => ("question", question),
            Prompt::Guess(animal) => ("guess", animal),
            Prompt::Separate { guess, .. } => ("separate", guess),
            Prompt::Answer { question, .. } => ("answer", question),
            _ => ("name", ""),
        }
    }

    /// Answers the prompt. With a Table, None means "not sure" of a question.
    ///
    /// It returns "guessed" or "learned" when a round ends, and otherwise None.
    fn answer(&mut self, reply: &Object<'_>) -> Result<Option<&'static str>> {
        let takes_doubt = matches!(
            (&self.0, self.current()),
            (Player::Guesser(_), Prompt::Question(_))
        );
        let action = if self.current().wants_text() {
            let text: String = read(reply, "the reply", "a string")?;
            require(!text.trim().is_empty(), || "the reply is blank".to_owned())?;
            Action::Say(text)
        } else if takes_doubt && reply.is_none() {
            Action::NotSure
        } else if read(reply, "the reply", "True or False")? {
            Action::Yes
        } else {
            Action::No
        };

        Ok(match &mut self.0 {
            Player::Classic(game) => apply(game, action),
            Player::Guesser(guesser) => apply(&mut **guesser, action),
        })
    }

    /// The Tree or the Table, with all that the game has learned.
    #[getter]
    fn knowledge<'py>(&self, py: Python<'py>) -> PyResult<Object<'py>> {
        match &self.0 {
            Player::Classic(game) => Tree(game.tree().clone()).into_bound_py_any(py),
            Player::Guesser(guesser) => Table(guesser.table().clone()).into_bound_py_any(py),
        }
    }
}
