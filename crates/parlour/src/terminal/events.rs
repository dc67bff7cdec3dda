//! Keys, the mouse and signals, in one queue.
//!
//! Each source has a thread that blocks on it. So a still screen uses no processor time, and a
//! hang-up ends the program even though reading from a closed terminal never returns.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use parlour_core::Direction;

use crate::ui::{Button, Input, Key, Place};

/// The number of SIGINT, which Ctrl-C stands for in raw mode.
const INTERRUPT: u8 = 2;

#[derive(Debug)]
pub enum Event {
    Input(Input),
    Resize,
    /// Ctrl-Z.
    Suspend,
    /// The program runs again after being stopped.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal says so"))]
    Continue,
    Stop {
        signal: u8,
    },
    Failure(io::Error),
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    pub fn catching_signals() -> io::Result<Self> {
        let (sender, receiver) = mpsc::channel();
        #[cfg(unix)]
        forward_signals(sender.clone())?;
        Ok(Self { sender, receiver })
    }

    pub fn listen_to_terminal(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            loop {
                let (events, has_failed) = match event::read() {
                    Ok(event) => (translate(&event), false),
                    Err(error) => (vec![Event::Failure(error)], true),
                };
                if events
                    .into_iter()
                    .try_for_each(|event| sender.send(event))
                    .is_err()
                    || has_failed
                {
                    return;
                }
            }
        });
    }

    /// Waits for an event, or until `timeout`, and returns all that have come. Taking one a frame
    /// would make held keys lag.
    pub fn wait(&self, timeout: Option<Duration>) -> Vec<Event> {
        let first = match timeout {
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        };
        first.into_iter().chain(self.receiver.try_iter()).collect()
    }
}

#[cfg(unix)]
fn forward_signals(sender: Sender<Event>) -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    let mut signals =
        signal_hook::iterator::Signals::new([SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM])?;
    thread::spawn(move || {
        signals.forever().try_for_each(|signal| {
            sender.send(match signal {
                SIGCONT => Event::Continue,
                _ => Event::Stop {
                    signal: signal as u8,
                },
            })
        })
    });
    Ok(())
}

fn translate(event: &event::Event) -> Vec<Event> {
    match event {
        event::Event::Key(key) if key.kind != KeyEventKind::Release => {
            let events = keys_of(*key).map(|key| match key {
                Key::Ctrl('c') => Event::Stop { signal: INTERRUPT },
                Key::Ctrl('z') => Event::Suspend,
                key => Event::Input(Input::Key(key)),
            });
            events.collect()
        }
        event::Event::Mouse(mouse) => Vec::from_iter(input_of(*mouse).map(Event::Input)),
        event::Event::Resize(..) => vec![Event::Resize],
        _ => Vec::new(),
    }
}

fn keys_of(event: KeyEvent) -> impl Iterator<Item = Key> {
    let has = |modifier| event.modifiers.contains(modifier);
    // Windows reports a character typed with AltGr as having both Ctrl and Alt.
    let is_alt_gr = cfg!(windows) && has(KeyModifiers::CONTROL | KeyModifiers::ALT);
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

    // Esc followed at once by a key cannot be told from Alt with that key, and nothing uses Alt.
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
