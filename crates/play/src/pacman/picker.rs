//! Choosing a save or a replay from a list, to load it or to delete it.

use std::time::Duration;

use anyhow::{Context, Result};

use super::loader::{self, Command, Loaded, Loader, Source};
use crate::Platform;
use crate::keys::{Binding, Key};
use crate::stored::Shelf;

/// A recording must be played again to learn its score. This many are done in one frame, so that
/// a long list opens at once.
const SUMMARIES_AT_A_TIME: usize = 12;
const FRAME: Duration = Duration::from_millis(20);

#[rustfmt::skip]
const KEYS: &[Binding<Command>] = &[
    Binding::new(&[], ["↑↓", "choose", "Choose a game"]),
    Binding::new(&[], ["Enter", "open", "Open it"]),
    Binding::new(&[], ["d", "delete", "Delete it, if you press this twice"]),
    Binding::new(&[(Key::Esc, Command::Cancel), (Key::Char('q'), Command::Cancel)], ["Esc", "back", "Go back"]),
];

/// The keys that stand for [`Command::Delete`] of the chosen line.
pub const DELETE_KEYS: [Key; 2] = [Key::Char('d'), Key::Delete];

/// One line of the list.
pub struct Listed {
    pub name: String,
    /// What to call it. A replay's own name is only a long number.
    pub title: String,
    pub date: String,
    /// Its score and level, or that it is damaged. It is empty until that is known.
    pub summary: String,
    /// Whether the player has asked once to delete it.
    pub is_doomed: bool,
}

pub struct Picker {
    platform: Platform,
    shelf: Shelf,
    lines: Vec<Listed>,
    loader: Option<Loader>,
    /// Plays the first recording that has no summary, if that takes a while.
    summariser: Option<Loader>,
}

impl Picker {
    pub fn new(platform: &Platform, shelf: Shelf) -> Self {
        let (entries, now) = (shelf.list(&platform.data), platform.calendar.now());
        let lines = entries.iter().enumerate().map(|(place, entry)| Listed {
            name: entry.name.clone(),
            title: match shelf {
                Shelf::Saves => entry.name.clone(),
                Shelf::Replays => format!("Game {}", entries.len() - place),
            },
            date: platform.calendar.local(shelf.date_of(entry, now)),
            summary: String::new(),
            is_doomed: false,
        });

        let mut picker = Self {
            lines: lines.collect(),
            platform: platform.clone(),
            shelf,
            loader: None,
            summariser: None,
        };
        picker.summarise();
        picker
    }

    pub fn shelf(&self) -> Shelf {
        self.shelf
    }

    /// What there is to choose from, with the latest first.
    pub fn lines(&self) -> &[Listed] {
        &self.lines
    }

    /// The loader of the chosen recording, if loading is taking a while.
    pub fn loader(&self) -> Option<&Loader> {
        self.loader.as_ref()
    }

    pub fn keys(&self) -> &'static [Binding<Command>] {
        match self.loader {
            Some(_) => loader::KEYS,
            None => KEYS,
        }
    }

    /// Deletes the recording at `place`, if this is the second time in a row that it is asked for.
    pub fn delete(&mut self, place: usize) -> Result<()> {
        let Some(line) = self.lines.get(place) else {
            return Ok(());
        };
        if line.is_doomed {
            let file = self.shelf.find(&self.platform.data, &line.name)?;
            file.remove()
                .with_context(|| format!("cannot delete {file}"))?;
            self.lines.remove(place);
            self.summariser = None;
        } else {
            for (index, line) in self.lines.iter_mut().enumerate() {
                line.is_doomed = index == place;
            }
        }
        Ok(())
    }

    pub fn wake_after(&self) -> Option<Duration> {
        match &self.loader {
            Some(loader) => loader.wake_after(),
            None => self
                .lines
                .iter()
                .any(|line| line.summary.is_empty())
                .then_some(FRAME),
        }
    }

    pub fn update(&mut self) {
        match &mut self.loader {
            Some(loader) => loader.update(),
            None => self.summarise(),
        }
    }

    pub(super) fn apply(&mut self, command: Command) -> Result<Loaded> {
        let loaded = match (&mut self.loader, command) {
            (Some(loader), _) => loader.apply(command),
            (None, Command::Pick(place)) if let Some(line) = self.lines.get(place) => {
                self.summariser = None;
                let loader = start_loading(&self.platform, self.shelf, &line.name)?;
                self.loader.insert(loader).apply(Command::GoOn)
            }
            (None, Command::Delete(place)) => self.delete(place).map(|()| Loaded::NotYet),
            (None, Command::Cancel) => Ok(Loaded::Cancelled),
            (None, _) => Ok(Loaded::NotYet),
        };
        if !matches!(loaded, Ok(Loaded::NotYet)) {
            self.loader = None;
        }
        loaded
    }

    fn summarise(&mut self) {
        let waiting = self.lines.iter_mut().filter(|line| line.summary.is_empty());
        for line in waiting.take(SUMMARIES_AT_A_TIME) {
            let started = || start_loading(&self.platform, self.shelf, &line.name);
            let loaded = self
                .summariser
                .take()
                .map_or_else(started, Ok)
                .and_then(|mut loader| {
                    loader.update();
                    let loaded = loader.apply(Command::GoOn)?;
                    self.summariser = matches!(loaded, Loaded::NotYet).then_some(loader);
                    Ok(loaded)
                });

            line.summary = match loaded {
                Ok(Loaded::Recording(recording)) => {
                    let game = recording.game();
                    format!("{} points, level {}", game.score(), game.level_number())
                }
                Ok(_) => return,
                Err(_) => "cannot be read".to_owned(),
            };
        }
    }
}

pub(super) fn start_loading(platform: &Platform, shelf: Shelf, name: &str) -> Result<Loader> {
    let file = shelf.find(&platform.data, name)?;
    Ok(Loader::start(&*platform.worker, Source::Stored(file)))
}
