//! Putting a walk down, and picking it up again.

use std::time::Duration;

use parlour_core::{Direction, Point};
use serde::{Deserialize, Serialize};

use super::{HINT_TILES, MazeWalk};

/// All that the player has done in one maze. It does not hold the maze itself.
#[derive(Clone, Debug, Deserialize, Serialize)]
pub struct Bookmark {
    /// A letter for each step.
    moves: String,
    milliseconds: u32,
    hints_taken: u16,
    hint: Vec<Point>,
}

impl MazeWalk {
    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            moves: self.moves.iter().map(|way| way.letter()).collect(),
            milliseconds: self.time.as_millis().try_into().unwrap_or(u32::MAX),
            hints_taken: self.hints_taken.try_into().unwrap_or(u16::MAX),
            hint: self.hint.clone(),
        }
    }

    /// Goes on from `bookmark`. The steps are walked again, so a damaged record cannot put the
    /// walker anywhere that it could not have reached.
    pub fn return_to(&mut self, bookmark: &Bookmark) {
        self.restart();
        for way in bookmark.moves.chars().filter_map(Direction::from_letter) {
            self.step(way);
        }

        self.time = Duration::from_millis(bookmark.milliseconds.into());
        self.hints_taken = bookmark.hints_taken.into();
        let hint = bookmark.hint.iter().copied().take(HINT_TILES);
        self.hint = hint
            .filter(|&tile| self.walk.maze().is_open(tile))
            .collect();
    }
}
