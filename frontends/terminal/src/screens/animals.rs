//! Animals on a full screen: an owl asks, and what it is thinking shows beside it.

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

/// For the title bar.
fn status(animals: usize, file: &str) -> String {
    let file = text::shortened_from_start(file, 32);
    format!("{} in {file}", text::counted(animals, "animal"))
}
