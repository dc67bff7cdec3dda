//! Keys, the mouse and signals, in one queue.
//!
//! Each source has a thread that sleeps until it has something, so an idle screen uses no processor
//! time.

use std::io;
use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;
use std::time::Duration;

#[cfg(windows)]
use super::console::forward_input;
use super::signals::{self, INTERRUPT};
#[cfg(unix)]
use super::tty::forward_input;
use crate::ui::{Input, Key};

#[derive(Debug)]
pub enum Event {
    Input(Input),
    Resize,
    /// The player has pressed Ctrl-Z.
    Suspend,
    /// The program runs again after being stopped.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only a signal says so"))]
    Continue,
    Stop {
        signal: u8,
    },
    Failure(io::Error),
}

/// In raw mode, Ctrl-C and Ctrl-Z arrive as keys and not as signals, so they are translated here.
impl From<Input> for Event {
    fn from(input: Input) -> Self {
        match input {
            Input::Key(Key::Ctrl('c')) => Self::Stop { signal: INTERRUPT },
            Input::Key(Key::Ctrl('z')) => Self::Suspend,
            input => Self::Input(input),
        }
    }
}

pub struct Events {
    sender: Sender<Event>,
    receiver: Receiver<Event>,
}

impl Events {
    pub fn of_signals() -> Self {
        let (sender, receiver) = mpsc::channel();
        let forwarder = sender.clone();
        // Sending fails once the screen has closed, and the signal is then ignored.
        signals::listen(move |event| drop(forwarder.send(event)));
        Self { sender, receiver }
    }

    pub fn listen_to_terminal(&self) {
        let sender = self.sender.clone();
        thread::spawn(move || {
            if let Err(error) = forward_input(&sender) {
                let _ = sender.send(Event::Failure(error));
            }
        });
    }

    /// Waits for an event or until `timeout`, and returns all the events that have arrived. If each
    /// frame took only one, a held key would build up a queue and lag behind.
    pub fn wait(&self, timeout: Option<Duration>) -> Vec<Event> {
        let first = match timeout {
            Some(timeout) => self.receiver.recv_timeout(timeout).ok(),
            None => self.receiver.recv().ok(),
        };
        first.into_iter().chain(self.receiver.try_iter()).collect()
    }
}
