//! The dialogs for choosing a save and for waiting while a long recording is read.

use parlour_play::pacman::loader::{Command, Loader};
use parlour_play::pacman::save_picker::SavePicker;
use parlour_play::pacman::words::CATCHING_UP;
use parlour_play::words;

use crate::ui::{Area, Input, Item, KeyTable, Menu, Surface, palette, widgets};

/// The command that `input` stands for. `menu` holds the player's place in the list of saves.
pub fn picker_command(picker: &SavePicker, menu: &mut Menu, input: Input) -> Option<Command> {
    match input {
        Input::Key(key) if let Some(command) = picker.keys().command(key) => Some(command),
        _ if picker.loader().is_some() => None,
        Input::Key(_) if picker.saves().is_empty() => Some(Command::Cancel),
        _ => menu.handle(input, picker.saves().len()).map(Command::Pick),
    }
}

pub fn draw_picker(surface: &mut Surface, over: Area, picker: &SavePicker, menu: &mut Menu) {
    if let Some(loader) = picker.loader() {
        return draw_progress(surface, over, loader);
    }

    let saves = picker.saves().iter();
    let items = Vec::from_iter(saves.map(|save| Item::new(&save.name, words::ago(save.age))));
    let inside = widgets::dialog(surface, over, "Load", 58, items.len().clamp(1, 12) as i32);
    if items.is_empty() {
        surface.centre(
            inside,
            "No saves yet. Esc, then s, saves a game.",
            palette::MUTED,
        );
    }
    menu.draw(surface, inside, &items, 1);
}

pub fn draw_progress(surface: &mut Surface, over: Area, loader: &Loader) {
    let (words, (done, total)) = if loader.is_done() {
        ("Done. Press Enter to go on.", (1, 1))
    } else {
        (CATCHING_UP, loader.progress())
    };

    let inside = widgets::dialog(surface, over, "Loading", 44, 3);
    surface.centre(inside, words, palette::TEXT);
    widgets::progress(surface, inside.row(2), done, total, palette::GOLD);
}
