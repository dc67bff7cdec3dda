//! The dialog for choosing a save, which the title and the pause menu share.

use std::time::{Duration, SystemTime};

use anyhow::Result;

use super::loader::{Loader, Picked};
use crate::disk::Saves;
use crate::ui::{
    Area, Binding, Hint, Input, Item, Key, KeyTable, Menu, Surface, chrome, palette, text,
};

#[rustfmt::skip]
const KEYS: &[Binding<()>] = &[
    Binding::new(&[], ["↑↓", "choose", "Choose a save"]),
    Binding::new(&[], ["Enter", "load", "Load it"]),
    Binding::new(&[(Key::Esc, ()), (Key::Char('q'), ())], ["Esc", "back", "Go back"]),
];

pub struct SavePicker {
    saves: Saves,
    items: Vec<Item>,
    menu: Menu,
    /// There is one while the chosen save is being read.
    loader: Option<Loader>,
}

impl SavePicker {
    pub fn new(saves: Saves) -> Self {
        let items = saves
            .list()
            .into_iter()
            .map(|(name, time)| Item::new(name, age_of(time)))
            .collect();
        Self {
            saves,
            items,
            menu: Menu::default(),
            loader: None,
        }
    }

    pub fn hints(&self) -> Vec<Hint> {
        match self.loader {
            Some(_) => Loader::hints(),
            None => KEYS.hints(),
        }
    }

    pub fn handle(&mut self, input: Input) -> Result<Picked> {
        let picked = match &mut self.loader {
            Some(loader) => loader.handle(input),
            None => self.choose(input),
        };
        if !matches!(picked, Ok(Picked::Nothing)) {
            self.loader = None;
        }
        picked
    }

    fn choose(&mut self, input: Input) -> Result<Picked> {
        if matches!(input, Input::Key(key) if KEYS.action(key).is_some() || self.items.is_empty()) {
            return Ok(Picked::Cancelled);
        }
        let Some(index) = self.menu.handle(input, self.items.len()) else {
            return Ok(Picked::Nothing);
        };

        let path = self.saves.find(&self.items[index].label)?;
        self.loader.insert(Loader::start(path)).take()
    }

    pub fn wake_after(&self) -> Option<Duration> {
        self.loader.as_ref()?.wake_after()
    }

    pub fn update(&mut self) {
        if let Some(loader) = &mut self.loader {
            loader.update();
        }
    }

    pub fn draw(&mut self, surface: &mut Surface, over: Area) {
        if let Some(loader) = &self.loader {
            return loader.draw(surface, over);
        }

        let rows = self.items.len().clamp(1, 12) as i32;
        let inside = chrome::dialog(surface, over, "Load", 58, rows);
        if self.items.is_empty() {
            surface.centre(
                inside,
                "No saves yet. Esc, then s, saves a game.",
                palette::MUTED,
            );
        }
        self.menu.draw(surface, inside, &self.items, 1);
    }
}

fn age_of(time: SystemTime) -> String {
    let minutes = time.elapsed().unwrap_or_default().as_secs() as usize / 60;
    match minutes {
        0 => "just now".to_owned(),
        1..60 => text::counted(minutes, "minute") + " ago",
        60..1440 => text::counted(minutes / 60, "hour") + " ago",
        _ => text::counted(minutes / 1440, "day") + " ago",
    }
}
