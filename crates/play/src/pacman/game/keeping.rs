//! Keeps a game safe in a front end that can be stopped without warning, such as a web page.
//!
//! Such a front end cannot tell whether the player will come back. So it calls
//! [`PacmanGame::keep`] whenever they might leave, and the game holds one autosave, which it
//! replaces each time and removes when the game is finished.

use anyhow::Result;
use parlour_pacman::{Phase, Recording};
use serde::{Deserialize, Serialize};

use super::{Mode, PacmanGame};
use crate::{Next, Platform};

/// What is needed, besides its recording, to bring a game back without storing anything twice.
#[derive(Clone, Default, Deserialize, Serialize)]
pub struct GameMark {
    is_trial: bool,
    is_practice: bool,
    /// Whether the player has quit, and is being asked for a name.
    is_quitting: bool,
    has_changed: bool,
    /// Whether the game is over, and its score has been dealt with.
    has_ended: bool,
    /// The place that the player's score took in the table, if it took one.
    place: Option<usize>,
    name: String,
    shows_targets: bool,
}

impl GameMark {
    pub(crate) fn of_practice() -> Self {
        Self {
            is_practice: true,
            ..Self::default()
        }
    }
}

impl PacmanGame {
    pub fn recording(&self) -> &Recording {
        &self.recording
    }

    pub(crate) fn mark(&self) -> GameMark {
        GameMark {
            is_trial: self.is_trial,
            is_practice: self.practice.is_some(),
            is_quitting: self.has_quit && matches!(self.mode, Mode::Naming { .. }),
            has_changed: self.has_changed || !self.unsaved_replay.changes().is_empty(),
            has_ended: matches!(self.mode, Mode::Ended { .. }),
            place: match self.mode {
                Mode::Ended {
                    table: Some((_, place)),
                } => place,
                _ => None,
            },
            name: self.name.clone(),
            shows_targets: self.shows_targets,
        }
    }

    /// Brings back a game as it was when `mark` was made, except that play is paused.
    pub(crate) fn restore(platform: &Platform, recording: Recording, mark: &GameMark) -> Self {
        let mut game = Self {
            is_trial: mark.is_trial,
            has_changed: mark.has_changed,
            shows_targets: mark.shows_targets,
            ..Self::resume(platform, recording)
        };
        if mark.is_practice {
            game = game.practising();
        }
        if mark.has_ended {
            game.has_quit = !game.is_over();
            let table = mark.place.and_then(|_| game.table().ok()?);
            game.mode = Mode::Ended {
                table: table.map(|table| (table, mark.place)),
            };
        } else if game.is_over() || mark.is_quitting {
            game.has_quit = mark.is_quitting;
            game.mode = game.mode_after_game_over();
            game.set_name(&mark.name);
        }
        game
    }

    /// Brings this game's autosave up to date. A game whose score still waits for a name is kept
    /// too, so that the score is not lost.
    pub(crate) fn keep(&mut self) -> Result<()> {
        if matches!(self.mode, Mode::Ended { .. }) && self.practice.is_none() {
            return self.remove_autosave();
        }
        let is_worth_keeping = self.is_for_real() && (self.has_changed || self.is_over());
        if is_worth_keeping && self.last_saved.as_ref() != Some(&self.recording) {
            let saves = self.platform.data.saves();
            saves.update_autosave(self.last_saved.as_ref(), &self.recording)?;
            self.last_saved = Some(self.recording.clone());
        }
        Ok(())
    }

    /// Takes the place of [`Self::close`]. A game that may yet go on is only kept, so that it has
    /// one replay however often it is left.
    pub(crate) fn leave(&mut self) -> Result<()> {
        if !self.has_quit && !self.is_over() {
            return self.keep();
        }
        // An autosave that was only loaded and looked at must stay.
        let has_ended = self.is_over() || matches!(self.mode, Mode::Ended { .. });
        let is_outdated = (self.has_changed || has_ended) && self.practice.is_none();
        self.close()?;
        if is_outdated {
            self.remove_autosave()?;
        }
        Ok(())
    }

    /// Gives way to a game that the player has loaded. If that is this game's own autosave, the
    /// file now belongs to the loaded game, and must not be removed with this one.
    pub(super) fn give_way_to(&mut self, loaded: Recording) -> Next {
        self.last_saved.take_if(|saved| *saved == loaded);
        self.replace_with(Self::restore(&self.platform, loaded, &GameMark::default()))
    }

    pub(super) fn is_over(&self) -> bool {
        self.game().phase() == Phase::GameOver
    }

    fn remove_autosave(&mut self) -> Result<()> {
        match self.last_saved.take() {
            Some(saved) => self.platform.data.saves().remove_autosave(&saved),
            None => Ok(()),
        }
    }
}
