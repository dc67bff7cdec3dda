//! The Animals library, through its public interface.

mod dialogue;
mod drawings;
mod files;
mod foreign;
mod game;
mod guesser;
mod progress;
mod sheets;
mod starter;
mod tables;
mod tree;
mod upgrade;
mod values;

use parlour_animals::{Action, Event, Findings, Guesser, Prompt, Quiz, Table};

fn answer(is_yes: bool) -> Action {
    if is_yes { Action::Yes } else { Action::No }
}

/// The table's answer for `animal`. An even chance is a yes, and an unknown one a no.
fn truth(table: &Table, animal: usize, question: &str) -> bool {
    let question = table.questions().iter().position(|text| text == question);
    table.chance_of_yes(animal, question.unwrap()) >= Some(0.5)
}

/// Plays a round as a player who thinks of `name`, and who teaches `lesson` if it is missed.
/// Returns whether it was guessed, and what was learned.
fn play(
    guesser: &mut Guesser,
    name: &str,
    lesson: &str,
    mut says: impl FnMut(&str) -> bool,
) -> (bool, Findings) {
    loop {
        let action = match guesser.prompt() {
            Prompt::Question(question) => answer(says(question)),
            Prompt::Guess(guess) => answer(guess == name),
            Prompt::Name => Action::Say(name.to_owned()),
            Prompt::Separate { .. } => Action::Say(lesson.to_owned()),
            _ => Action::Yes,
        };
        if let Some(event) = guesser.apply(action) {
            return (
                matches!(event, Event::Guessed(_)),
                event.into_lesson().unwrap(),
            );
        }
    }
}
