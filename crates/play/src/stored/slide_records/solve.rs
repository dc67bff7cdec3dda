//! One solve, as Slide's records keep it.

use std::time::Duration;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use crate::slide::Solve;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct StoredSolve {
    pub(super) milliseconds: u64,
    /// Version 1 kept only the time of a solve.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub played: Option<Played>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Deserialize, Serialize)]
pub struct Played {
    /// In seconds since 1970.
    pub finished: u64,
    pub board: String,
    /// A letter for each move.
    pub moves: String,
    /// The milliseconds before each move.
    pub gaps: String,
}

impl StoredSolve {
    pub(super) fn new(solve: &Solve, time: Duration, finished: u64) -> Self {
        Self {
            milliseconds: time.as_millis() as u64,
            played: Some(Played {
                finished,
                board: solve.board().to_string(),
                moves: solve.letters(),
                gaps: solve.gaps(),
            }),
        }
    }

    pub fn time(&self) -> Duration {
        Duration::from_millis(self.milliseconds)
    }

    pub fn moves(&self) -> Option<usize> {
        Some(self.played.as_ref()?.moves.len())
    }

    pub fn replay(&self) -> Result<Solve> {
        let played = self.played.as_ref();
        let played = played.context("an earlier Parlour kept only the time of this solve")?;
        let read = || Solve::read(played.board.parse()?, &played.moves, &played.gaps);
        read().context("this solve is damaged in the records")
    }
}
