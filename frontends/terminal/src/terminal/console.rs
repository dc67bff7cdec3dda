//! Reads the keyboard, the mouse and the window's size from a Windows console.

use std::io;
use std::sync::mpsc::Sender;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use parlour_core::Direction;

use super::events::Event;
use crate::ui::{Button, Input, Key, Place};

/// Sends input events until the console fails or the receiver is dropped.
pub fn forward_input(sender: &Sender<Event>) -> io::Result<()> {
    loop {
        for event in translate(&event::read()?) {
            if sender.send(event).is_err() {
                return Ok(());
            }
        }
    }
}

fn translate(event: &event::Event) -> Vec<Event> {
    match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            keys_of(*key).map(|key| Input::Key(key).into()).collect()
        }
        event::Event::Mouse(mouse) => Vec::from_iter(input_of(*mouse).map(Event::Input)),
        event::Event::Resize(..) => vec![Event::Resize],
        _ => Vec::new(),
    }
}

fn keys_of(event: KeyEvent) -> impl Iterator<Item = Key> {
    let has = |modifier| event.modifiers.contains(modifier);
    // Windows reports a character typed with AltGr as having both Ctrl and Alt.
    let is_alt_gr = has(KeyModifiers::CONTROL | KeyModifiers::ALT);
    let arrow = |way| {
        if has(KeyModifiers::SHIFT) {
            Key::ShiftArrow(way)
        } else {
            Key::Arrow(way)
        }
    };

    let key = match event.code {
        KeyCode::Char(letter) if has(KeyModifiers::CONTROL) && !is_alt_gr => Some(match letter {
            'h' => Key::Backspace,
            'j' => Key::Enter,
            _ => Key::Ctrl(letter),
        }),
        KeyCode::Char(symbol) => Some(Key::Char(symbol)),
        KeyCode::Up => Some(arrow(Direction::Up)),
        KeyCode::Left => Some(arrow(Direction::Left)),
        KeyCode::Down => Some(arrow(Direction::Down)),
        KeyCode::Right => Some(arrow(Direction::Right)),
        KeyCode::Enter => Some(Key::Enter),
        KeyCode::Esc => Some(Key::Esc),
        KeyCode::Tab => Some(Key::Tab),
        KeyCode::Backspace => Some(Key::Backspace),
        KeyCode::Delete => Some(Key::Delete),
        KeyCode::Home => Some(Key::Home),
        KeyCode::End => Some(Key::End),
        KeyCode::PageUp => Some(Key::PageUp),
        KeyCode::PageDown => Some(Key::PageDown),
        _ => None,
    };

    // Esc followed at once by a key looks the same as Alt with that key. No screen uses Alt, so it
    // is read as Esc and then the key.
    let escape = (has(KeyModifiers::ALT) && !is_alt_gr).then_some(Key::Esc);
    escape.into_iter().chain(key)
}

fn input_of(mouse: MouseEvent) -> Option<Input> {
    let place = Place::new(mouse.column.into(), mouse.row.into());
    let button = |button| {
        if button == MouseButton::Left {
            Button::Left
        } else {
            Button::Right
        }
    };

    match mouse.kind {
        MouseEventKind::Down(pressed) => Some(Input::Click(place, button(pressed))),
        MouseEventKind::Drag(held) => Some(Input::Drag(place, button(held))),
        MouseEventKind::Moved => Some(Input::Hover(place)),
        MouseEventKind::ScrollUp => Some(Input::Wheel(Direction::Up)),
        MouseEventKind::ScrollDown => Some(Input::Wheel(Direction::Down)),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys(symbol: char, modifiers: KeyModifiers) -> Vec<Key> {
        keys_of(KeyEvent::new(KeyCode::Char(symbol), modifiers)).collect()
    }

    #[test]
    fn bytes_that_look_like_chords_are_the_keys_that_sent_them() {
        assert_eq!(keys('j', KeyModifiers::ALT), [Key::Esc, Key::Char('j')]);
        assert_eq!(keys('j', KeyModifiers::CONTROL), [Key::Enter]);
        assert_eq!(keys('h', KeyModifiers::CONTROL), [Key::Backspace]);
        assert_eq!(keys('r', KeyModifiers::CONTROL), [Key::Ctrl('r')]);
    }
}
