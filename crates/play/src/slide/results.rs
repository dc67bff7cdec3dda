//! Saves the player's results in the records, and tries again later if saving fails.

use anyhow::{Context, Result};
use parlour_core::text::counted;
use serde::{Deserialize, Serialize};

use crate::stored::{SlideRecord, SlideRecords, SlideResult, Unsaved};
use crate::words::stopwatch;

/// Which parts of a record a game has beaten.
#[derive(Clone, Copy, Default, Deserialize, Serialize)]
pub struct NewBests {
    pub moves: bool,
    pub time: bool,
}

pub struct Results {
    records: SlideRecords,
    unsaved: Unsaved<SlideResult>,
}

impl Results {
    pub fn new(records: SlideRecords) -> Self {
        Self {
            records,
            unsaved: Unsaved::default(),
        }
    }

    pub fn add(&mut self, result: SlideResult) -> Result<NewBests> {
        let (moves, time) = (result.solve.moves().len(), result.time);
        self.unsaved.add(result);
        let before = self.save().context(
            "this game is not in the records yet; it is tried again after the next, and on leaving",
        )?;

        Ok(NewBests {
            moves: before
                .as_ref()
                .is_none_or(|record| moves < record.best_moves),
            time: before.is_none_or(|record| time < record.best_time()),
        })
    }

    /// Makes a last attempt to save. If it fails, the error lists each unsaved result, so that the
    /// player can still note it down.
    pub fn close(&mut self) -> Result<()> {
        self.save().with_context(|| {
            let games: Vec<String> = self.unsaved.changes().iter().map(describe).collect();
            format!("the records lack your {}", games.join("; "))
        })?;
        Ok(())
    }

    /// Saves the waiting results, and returns the record as it was before the last of them.
    fn save(&mut self) -> Result<Option<SlideRecord>> {
        let saved = self.unsaved.save(|results| self.records.add(results))?;
        Ok(saved.flatten())
    }
}

fn describe(result: &SlideResult) -> String {
    format!(
        "{} {} game of {} in {}",
        result.solve.board().size(),
        result.shuffle.name(),
        counted(result.solve.moves().len(), "move"),
        stopwatch(result.time)
    )
}
