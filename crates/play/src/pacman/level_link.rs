//! A whole level as one word, for a link such as `#/editor?level=1pdnc...`.
//! The word holds the level's `.pac` file.

use anyhow::{Result, ensure};
use parlour_pacman::Level;

use crate::link_word;

/// Twice the size of the largest map, which leaves room for its authors and title.
const MAX_FILE_BYTES: usize = 2 * Level::MAX_SIDE * Level::MAX_SIDE;

/// Some chat apps and mail programs cut a link that has more characters than this.
pub const MAX_SAFE_LENGTH: usize = 2000;

pub fn encode(level: &Level) -> Result<String> {
    let file = level.to_string();
    ensure!(
        file.len() <= MAX_FILE_BYTES,
        "the title and the authors are too long for a link"
    );
    Ok(link_word::encode(&file))
}

/// Reads a word that [`encode`] made.
pub fn decode(word: &str) -> Result<Level> {
    link_word::decode(word, "level", MAX_FILE_BYTES, |file| Level::read(file).ok())
}
