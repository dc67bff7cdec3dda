//! The Animals screens: the classic game, twenty questions, and the browser for editing a tree.

pub mod browser;
pub mod classic;
pub mod conversation;
pub mod convert;
pub mod export;
pub mod guesser;
pub mod leaders;
pub mod outline;
pub mod transcript;

use parlour_animals::Tree;

use crate::stored::Original;

/// The most characters that can be typed as a name or a question.
pub const MAX_TEXT_CHARACTERS: usize = 500;

const NOT_SAVED: &str = "the lesson is not saved yet, and will be tried again";

/// Every question has two branches, so a tree has one more animal than it has questions.
pub fn count_animals(tree: &Tree) -> usize {
    tree.len().div_ceil(2)
}

/// Adds a note to `message` if saving the file also made a backup copy of the old one.
fn add_note_of_copy(original: Option<Original>, message: &mut String) {
    if let Some(original) = original {
        *message += &format!(" Note: {original}.");
    }
}
