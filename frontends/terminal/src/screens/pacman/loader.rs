//! The dialog that shows while a long recording is read.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use parlour_pacman::Recording;

use crate::disk::Reading;
use crate::ui::{Area, Binding, Hint, Input, Key, KeyTable, Surface, chrome, palette};

/// A recording that is read sooner than this needs no dialog.
const PATIENCE: Duration = Duration::from_millis(if cfg!(test) { 0 } else { 250 });
const FRAME_TIME: Duration = Duration::from_millis(100);

#[derive(Clone, Copy)]
enum Action {
    GoOn,
    Cancel,
}

#[rustfmt::skip]
const KEYS: &[Binding<Action>] = &[
    Binding::new(&[(Key::Enter, Action::GoOn)], ["Enter", "go on", "Go on, once it is loaded"]),
    Binding::new(&[(Key::Esc, Action::Cancel), (Key::Char('q'), Action::Cancel)], ["Esc", "cancel", "Stop loading"]),
];

/// What has come of an input to a dialog that yields a recording.
pub enum Picked {
    Nothing,
    Cancelled,
    Recording(Box<Recording>),
}

pub struct Loader {
    reading: Reading,
}

impl Loader {
    pub fn start(path: PathBuf) -> Self {
        Self {
            reading: Reading::start(path, PATIENCE),
        }
    }

    pub fn hints() -> Vec<Hint> {
        KEYS.hints()
    }

    /// The recording, if it has been read.
    pub fn take(&mut self) -> Result<Picked> {
        Ok(match self.reading.take()? {
            Some(recording) => Picked::Recording(Box::new(recording)),
            None => Picked::Nothing,
        })
    }

    /// After any result but [`Picked::Nothing`] the loader is spent.
    pub fn handle(&mut self, input: Input) -> Result<Picked> {
        let Input::Key(key) = input else {
            return Ok(Picked::Nothing);
        };
        match KEYS.action(key) {
            Some(Action::GoOn) => self.take(),
            Some(Action::Cancel) => Ok(Picked::Cancelled),
            None => Ok(Picked::Nothing),
        }
    }

    pub fn wake_after(&self) -> Option<Duration> {
        (!self.reading.is_done()).then_some(FRAME_TIME)
    }

    pub fn update(&mut self) {
        self.reading.update();
    }

    pub fn draw(&self, surface: &mut Surface, over: Area) {
        let (words, (done, total)) = if self.reading.is_done() {
            ("Done. Press Enter to go on.", (1, 1))
        } else {
            ("Catching up with a long game", self.reading.progress())
        };

        let inside = chrome::dialog(surface, over, "Loading", 44, 3);
        surface.centre(inside, words, palette::TEXT);
        chrome::progress(surface, inside.row(2), done, total, palette::GOLD);
    }
}
