//! Gets the player's results into the records, even if that takes more than one try.

use std::collections::VecDeque;

use anyhow::{Context, Result};

use crate::disk::{SlideRecord, SlideRecords, SlideResult};
use crate::ui::text;

/// Which parts of a record a game has beaten.
#[derive(Clone, Copy, Default)]
pub struct NewBests {
    pub moves: bool,
    pub time: bool,
}

pub struct Keeper {
    records: SlideRecords,
    /// The results that could not be written yet, the earliest first.
    unsaved: VecDeque<SlideResult>,
}

impl Keeper {
    pub fn new(records: SlideRecords) -> Self {
        Self {
            records,
            unsaved: VecDeque::new(),
        }
    }

    pub fn add(&mut self, result: SlideResult) -> Result<NewBests> {
        self.unsaved.push_back(result);
        let before = self.save().context(
            "this game is not in the records yet; it is tried again after the next, and on leaving",
        )?;

        Ok(NewBests {
            moves: before
                .as_ref()
                .is_none_or(|record| result.moves < record.best_moves),
            time: before.is_none_or(|record| result.time < record.best_time()),
        })
    }

    /// Tries for the last time. The error spells out each result, so that the player still has it.
    pub fn close(&mut self) -> Result<()> {
        self.save().with_context(|| {
            let games: Vec<String> = self.unsaved.iter().map(describe).collect();
            format!("the records lack your {}", games.join("; "))
        })?;
        Ok(())
    }

    /// Returns the record as it was before the last result.
    fn save(&mut self) -> Result<Option<SlideRecord>> {
        let mut before = None;
        while let Some(&result) = self.unsaved.front() {
            before = self.records.add(result)?;
            self.unsaved.pop_front();
        }
        Ok(before)
    }
}

fn describe(result: &SlideResult) -> String {
    format!(
        "{} {} game of {} in {}",
        result.size,
        result.shuffle.name(),
        text::counted(result.moves, "move"),
        text::stopwatch(result.time)
    )
}
