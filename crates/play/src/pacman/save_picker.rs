//! Choosing a save and loading it, from the menu or from a paused game.

use std::time::Duration;

use anyhow::Result;

use super::loader::{self, Command, Loaded, Loader, Source};
use crate::Platform;
use crate::keys::{Binding, Key};
use crate::platform::Entry;

#[rustfmt::skip]
const KEYS: &[Binding<Command>] = &[
    Binding::new(&[], ["↑↓", "choose", "Choose a save"]),
    Binding::new(&[], ["Enter", "load", "Load it"]),
    Binding::new(&[(Key::Esc, Command::Cancel), (Key::Char('q'), Command::Cancel)], ["Esc", "back", "Go back"]),
];

pub struct SavePicker {
    platform: Platform,
    saves: Vec<Entry>,
    loader: Option<Loader>,
}

impl SavePicker {
    pub(super) fn new(platform: &Platform) -> Self {
        Self {
            saves: platform.data.saves().list(),
            platform: platform.clone(),
            loader: None,
        }
    }

    /// The saves to choose from, with the latest first.
    pub fn saves(&self) -> &[Entry] {
        &self.saves
    }

    /// The loader of the chosen save, if loading is taking a while.
    pub fn loader(&self) -> Option<&Loader> {
        self.loader.as_ref()
    }

    pub fn keys(&self) -> &'static [Binding<Command>] {
        match self.loader {
            Some(_) => loader::KEYS,
            None => KEYS,
        }
    }

    pub(super) fn apply(&mut self, command: Command) -> Result<Loaded> {
        let loaded = match (&mut self.loader, command) {
            (Some(loader), _) => loader.apply(command),
            (None, Command::Pick(place)) if let Some(save) = self.saves.get(place) => {
                let file = self.platform.data.saves().find(&save.name)?;
                let loader = Loader::start(&*self.platform.worker, Source::Stored(file));
                self.loader.insert(loader).apply(Command::GoOn)
            }
            (None, Command::Cancel) => Ok(Loaded::Cancelled),
            (None, _) => Ok(Loaded::NotYet),
        };
        if !matches!(loaded, Ok(Loaded::NotYet)) {
            self.loader = None;
        }
        loaded
    }

    pub(super) fn wake_after(&self) -> Option<Duration> {
        self.loader.as_ref()?.wake_after()
    }

    pub(super) fn update(&mut self) {
        if let Some(loader) = &mut self.loader {
            loader.update();
        }
    }
}
