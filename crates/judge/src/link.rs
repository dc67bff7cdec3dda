//! The ways that lines reach a bot and come back.

mod built_in;
mod exit;
mod program;

use std::time::Duration;

pub(crate) use self::built_in::{InProcess, OnThread};
pub(crate) use self::exit::Exit;
pub use self::program::stop_all_bots;
pub(crate) use self::program::{Program, shown_line};

pub(crate) enum Received {
    Line(String),
    /// A line was too long, and is being skipped.
    Overlong,
    /// No line has come yet.
    Nothing,
    /// It has ended, and all that it said has been received.
    Exited(Exit),
}

/// What a program is doing while it gives no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Activity {
    Computing,
    /// It is asleep, or waits for input.
    Waiting,
    /// It keeps printing to standard error.
    Logging,
    /// It keeps sending lines that do not end its turn.
    Talking,
    /// This system does not say.
    Unknown,
}

pub(crate) trait Link: Send {
    /// Passes on whole `lines`, without waiting for the bot to read them.
    fn send(&mut self, lines: &[u8]);

    /// Waits at most `patience` for a line of at most `longest` bytes. It may give up sooner.
    fn receive(&mut self, patience: Duration, longest: usize) -> Received;

    /// As [`Link::receive`], if the line is here already, so that getting it takes none of the bot's time.
    fn receive_waiting_line(&mut self, _longest: usize) -> Option<Received> {
        None
    }

    /// Tells the bot that nothing more will be sent.
    fn end_input(&mut self) {}

    /// Whether the bot has left so much unread that it cannot be reading at all.
    fn is_deaf(&self) -> bool {
        false
    }

    /// What it is doing, since it was last sent anything.
    fn activity(&self) -> Activity {
        Activity::Unknown
    }

    /// Up to `most` of the last lines of its standard error.
    fn error_lines(&self, _most: usize) -> Vec<String> {
        Vec::new()
    }
}
