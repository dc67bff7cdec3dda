//! The screens of Animals. An owl asks the questions, and a panel beside it shows its reasoning.

mod browser;
mod classic;
mod conversation;
mod guesser;
mod leaders;
mod owl;
mod path;

pub use self::browser::BrowserScreen;
pub use self::classic::AnimalsScreen;
pub use self::guesser::GuesserScreen;
use crate::ui::text;

/// The note for the title bar, such as "3 animals in zoo.tree".
fn status(animals: usize, file: &str) -> String {
    let file = text::shortened_from_start(file, 32);
    format!("{} in {file}", text::counted(animals, "animal"))
}
