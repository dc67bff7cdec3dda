//! The dialogs for choosing a save or a replay, and for waiting while a long recording is read.

use parlour_play::pacman::loader::{Command, Loader};
use parlour_play::pacman::picker::{DELETE_KEYS, Listed, Picker};
use parlour_play::pacman::words::CATCHING_UP;
use parlour_play::stored::Shelf;

use crate::ui::{Area, Input, Item, KeyTable, Menu, Surface, palette, widgets};

/// The command that `input` stands for. `menu` holds the player's place in the list.
pub fn picker_command(picker: &Picker, menu: &mut Menu, input: Input) -> Option<Command> {
    match input {
        Input::Key(key) if let Some(command) = picker.keys().command(key) => Some(command),
        _ if picker.loader().is_some() => None,
        Input::Key(_) if picker.lines().is_empty() => Some(Command::Cancel),
        Input::Key(key) if DELETE_KEYS.contains(&key) => Some(Command::Delete(menu.chosen())),
        _ => menu.handle(input, picker.lines().len()).map(Command::Pick),
    }
}

pub fn draw_picker(surface: &mut Surface, over: Area, picker: &Picker, menu: &mut Menu) {
    if let Some(loader) = picker.loader() {
        return draw_progress(surface, over, loader);
    }

    let (title, if_empty) = match picker.shelf() {
        Shelf::Saves => ("Load", "No saves yet. Esc, then s, saves a game."),
        Shelf::Replays => ("Replays", "No replays yet. Every game is recorded."),
    };
    let item = |line: &Listed| match line.is_doomed {
        true => Item::new(&line.title, "d again deletes it for good"),
        false => Item::new(&line.title, format!("{}   {}", line.summary, line.date)),
    };
    let items = Vec::from_iter(picker.lines().iter().map(item));
    let inside = widgets::dialog(surface, over, title, 70, items.len().clamp(1, 12) as i32);
    if items.is_empty() {
        surface.centre(inside, if_empty, palette::MUTED);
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
