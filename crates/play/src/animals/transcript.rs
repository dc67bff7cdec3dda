//! The answers of the round so far, from which an interrupted round can be played again.

use anyhow::{Result, ensure};
use parlour_animals::{Action, Prompt};
use serde::{Deserialize, Serialize};

use super::conversation::Speech;

/// Each answer of the round, with the question that it answered. It is empty between rounds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Transcript(Vec<(String, Action)>);

impl Transcript {
    /// Notes that the player is about to give `answer` to `prompt`.
    pub(super) fn add(&mut self, prompt: Prompt, answer: Action) {
        self.0.push((question_of(prompt), answer));
    }

    /// Forgets the round, if `prompt` shows that it is over.
    pub(super) fn clear_between_rounds(&mut self, prompt: Prompt) {
        if prompt == Prompt::Play {
            self.0.clear();
        }
    }

    /// Gives each answer to `game` again.
    ///
    /// Another game may have taught it meanwhile, so that it now asks something else. It then stops
    /// at that question with an error, since the player's answers were not meant for it.
    pub(super) fn replay<G>(
        self,
        game: &mut G,
        prompt: fn(&G) -> Prompt<'_>,
        answer: fn(&mut G, Action) -> Result<()>,
    ) -> Result<()> {
        for (question, said) in self.0 {
            ensure!(
                question == question_of(prompt(game)),
                "what I know has changed during this round, so I must go back a little"
            );
            answer(game, said)?;
        }
        Ok(())
    }
}

fn question_of(prompt: Prompt) -> String {
    Speech::of(prompt, None).question
}
