//! Animals on a full screen: an owl asks, and what it is thinking shows beside it.

mod browser;
mod classic;
mod conversation;
mod guesser;
mod leaders;
#[path = "../../../../crates/play/src/animals/outline.rs"]
mod outline;
mod owl;
mod path;

use std::path::Path;

use anyhow::Result;

pub use self::browser::BrowserScreen;
pub use self::classic::AnimalsScreen;
pub use self::guesser::GuesserScreen;
use super::Flow;
use crate::disk::Original;
use crate::ui::text;

/// The most characters in a name or a question that is typed.
const LONGEST_TEXT: usize = 500;

/// For the title bar.
fn status(animals: usize, file: &Path) -> String {
    let file = text::shortened_from_start(&file.display().to_string(), 32);
    format!("{} in {file}", text::counted(animals, "animal"))
}

/// Adds to what the screen `says` that a save has kept an original, if it has.
fn tell_of(original: Option<Original>, says: &mut String) {
    if let Some(original) = original {
        *says += &format!(" Note: {original}.");
    }
}

fn after_saving(saved: Result<()>) -> Flow {
    match saved {
        Ok(()) => Flow::Stay,
        Err(error) => {
            Flow::Fail(error.context("the lesson is not saved yet, and will be tried again"))
        }
    }
}
