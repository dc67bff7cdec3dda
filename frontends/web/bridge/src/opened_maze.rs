//! A maze that the player has opened from a file.

use parlour_maze::{Format, Maze, ReadOptions};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// The solver's worker has read the file, and written its maze in the format `text`, with the ends
/// marked. So a game's module needs only the simplest reader.
#[derive(Clone, Deserialize, Serialize, Tsify)]
pub struct OpenedMaze {
    pub name: String,
    text: String,
}

impl OpenedMaze {
    pub fn maze(&self) -> anyhow::Result<Maze> {
        let mut options = ReadOptions::default();
        options.format = Some(Format::Text);
        Ok(Maze::read(self.text.as_bytes(), options)?)
    }
}
