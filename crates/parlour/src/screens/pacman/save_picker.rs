//! The dialog for choosing a save, which the title and the pause menu share.

use std::time::SystemTime;

use anyhow::Result;
use parlour_pacman::Recording;

use crate::store::Saves;
use crate::ui::{
    Area, Binding, Hint, Input, Item, Key, KeyTable, Menu, Surface, chrome, palette, text,
};

#[rustfmt::skip]
const KEYS: &[Binding<()>] = &[
    Binding::new(&[], ["↑↓", "choose", "Choose a save"]),
    Binding::new(&[], ["Enter", "load", "Load it"]),
    Binding::new(&[(Key::Esc, ()), (Key::Char('q'), ())], ["Esc", "back", "Go back"]),
];

pub enum Picked {
    Nothing,
    Cancelled,
    Save(Box<Recording>),
}

pub struct SavePicker {
    saves: Saves,
    items: Vec<Item>,
    menu: Menu,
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
        }
    }

    pub fn hints() -> Vec<Hint> {
        KEYS.hints()
    }

    pub fn handle(&mut self, input: Input) -> Result<Picked> {
        if matches!(input, Input::Key(key) if KEYS.action(key).is_some() || self.items.is_empty()) {
            return Ok(Picked::Cancelled);
        }
        match self.menu.handle(input, self.items.len()) {
            Some(index) => Ok(Picked::Save(Box::new(
                self.saves.read(&self.items[index].label)?,
            ))),
            None => Ok(Picked::Nothing),
        }
    }

    pub fn draw(&mut self, surface: &mut Surface, over: Area) {
        let inside = chrome::dialog(
            surface,
            over,
            "Load",
            44,
            self.items.len().clamp(1, 12) as i32,
        );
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
