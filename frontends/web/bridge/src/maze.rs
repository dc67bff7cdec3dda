//! The page `#/maze`, with its three tabs.

mod bits;
pub mod scene;
mod walk;
mod watch;

use parlour_maze::{Format, Maze, ReadOptions};
use serde::Deserialize;
use tsify::Tsify;

/// A maze that the player opened. The solver's worker has read the file, and written its maze in
/// the format `text`, with the ends marked.
#[derive(Deserialize, Tsify)]
pub struct OpenedMaze {
    name: String,
    text: String,
}

impl OpenedMaze {
    fn maze(&self) -> anyhow::Result<Maze> {
        let mut options = ReadOptions::default();
        options.format = Some(Format::Text);
        Ok(Maze::read(self.text.as_bytes(), options)?)
    }
}
