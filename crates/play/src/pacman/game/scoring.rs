//! A game's place in the high scores.

use anyhow::{Context, Result};
use parlour_pacman::Recording;

use super::{Mode, PacmanGame};
use crate::Platform;
use crate::pacman::score_board::ScoreTable;
use crate::stored::{HighScore, LevelSet, Scores};

/// The line that the game would have in its table, without a name, a date or a replay.
fn entry_for(recording: &Recording) -> HighScore {
    let game = recording.game();
    HighScore {
        score: game.score(),
        difficulty: game.difficulty().name().to_owned(),
        level: game.level_number(),
        cheated: game.is_cheated(),
        levels: Some(LevelSet::of(game.playlist())),
        ..HighScore::default()
    }
}

/// The best score on the same levels and difficulty.
pub(super) fn best_for(platform: &Platform, recording: &Recording) -> u64 {
    // A table that cannot be read is reported when there is a score to put in it.
    let (scores, own) = (platform.data.scores().read(), entry_for(recording));
    let mut scores = scores.unwrap_or_default().into_iter();
    scores
        .find(|entry| entry.shares_table_with(&own))
        .map_or(0, |entry| entry.score)
}

impl PacmanGame {
    /// The place, from 0, that the game earns in its table, if it earns one. Only a standard game
    /// can.
    pub(super) fn place(&self) -> Option<usize> {
        let scores = self.platform.data.scores().read().unwrap_or_default();
        let counts = self.game().score() > 0 && self.is_for_real() && self.recording.is_standard();
        Scores::place_of(&entry_for(&self.recording), &scores).filter(|_| counts)
    }

    /// Stores the score, under the name that has been typed so far.
    pub(super) fn enter_score(&mut self) -> Result<()> {
        // The score matters more than its replay. If this fails, it is tried again on leaving.
        let _ = self.store_replay();

        let seed = self.game().seed();
        let entry = HighScore {
            name: self.name_or(Self::DEFAULT_PLAYER).to_owned(),
            date: Some(self.platform.calendar.now()),
            replay: self.platform.data.replays().name_of(&self.recording),
            unfinished_seed: (!self.is_over()).then_some(seed),
            ..entry_for(&self.recording)
        };
        self.platform.data.scores().add(&entry, seed)?;
        self.mode = Mode::Ended { table: None };

        let table = self
            .table()
            .context("the score is kept, but the table cannot be shown")?;
        self.mode = Mode::Ended {
            table: table.map(|table| {
                let place = table.lines.iter().rposition(|line| line.entry == entry);
                (table, place)
            }),
        };
        Ok(())
    }

    /// The table for this game's levels and difficulty.
    pub(super) fn table(&self) -> Result<Option<ScoreTable>> {
        let (tables, own) = (ScoreTable::all(&self.platform)?, entry_for(&self.recording));
        Ok(tables.into_iter().find(|table| table.is_for(&own)))
    }
}
