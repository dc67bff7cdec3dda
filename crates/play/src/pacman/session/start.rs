//! What a session starts with.

use anyhow::{Context, Result};
use parlour_core::text::quote;
use parlour_pacman::{Difficulty, Level, Playlist};

use crate::stored::LevelFolder;

pub enum Start {
    New(NewGame),
    /// Goes on with the save of this name.
    Load(String),
    /// Practises from the save of this name.
    Practise(String),
    /// Watches the replay or the save of this name, or else the last game played.
    Replay(Option<String>),
    /// Opens a recording that the player has brought. A finished game is watched, and any other
    /// goes on.
    File {
        name: String,
        bytes: Vec<u8>,
        /// Whether even a game that could go on is only watched.
        is_to_watch: bool,
    },
}

/// The options of a new game. Each has a default.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct NewGame {
    /// Names of the player's own levels or of built-in ones. If there are none, all the built-in
    /// levels are played.
    pub levels: Vec<String>,
    /// The built-in level to start at, when all of them are played.
    pub first: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub seed: Option<u64>,
    pub is_practice: bool,
}

impl NewGame {
    /// Whether these options start a game at once. A seed alone does not, and opens the menu.
    pub fn skips_the_menu(&self) -> bool {
        !self.levels.is_empty()
            || self.first.is_some()
            || self.difficulty.is_some()
            || self.is_practice
    }

    pub(crate) fn playlist(&self, folder: &LevelFolder) -> Result<Playlist> {
        if !self.levels.is_empty() {
            let names = self.levels.iter().take(Playlist::MAX_LEVELS + 1);
            let levels = names.map(|name| folder.playable(name));
            return Ok(Playlist::new(levels.collect::<Result<Vec<_>>>()?)?);
        }
        let Some(name) = &self.first else {
            return Ok(Playlist::built_in());
        };

        let first = LevelFolder::built_in(name);
        let mut levels: Vec<Level> = Playlist::built_in().levels().cloned().collect();
        let place = levels
            .iter()
            .position(|level| Some(level) == first.as_ref())
            .with_context(|| format!("there is no built-in level called {}", quote(name)))?;
        levels.rotate_left(place);
        Ok(Playlist::new(levels)?)
    }
}
