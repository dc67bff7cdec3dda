//! A link carries lines of text between the judge and a bot. Each kind of bot has its own link.

mod buffers;
mod exit;
mod in_process;
#[cfg(feature = "rayon")]
mod on_thread;
#[cfg(feature = "processes")]
mod program;
mod relay;

use std::io;
use std::path::PathBuf;
use std::time::Duration;

#[cfg(feature = "processes")]
pub(crate) use self::buffers::shown_line;
pub(crate) use self::exit::Exit;
use self::in_process::InProcess;
#[cfg(feature = "rayon")]
use self::on_thread::OnThread;
#[cfg(feature = "processes")]
pub(crate) use self::program::Program;
#[cfg(feature = "processes")]
pub use self::program::stop_all_bots;
pub use self::relay::{BotEvent, Relay};
use crate::Game;
use crate::built_in::BuiltInBot;

pub(crate) enum Received {
    Line(String),
    /// A line was too long, and is being skipped.
    Overlong,
    /// No line has come yet.
    Nothing,
    /// The bot has ended, and all that it said has been received.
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
    /// The operating system gives no way to tell.
    Unknown,
}

pub(crate) trait Link: Send {
    /// Sends complete `lines` to the bot, without waiting for it to read them.
    fn send(&mut self, lines: &[u8]);

    /// Waits at most `patience` for a line of at most `max_bytes` bytes. It may give up sooner.
    fn receive(&mut self, patience: Duration, max_bytes: usize) -> Received;

    /// Returns a line only if it has arrived already. Taking such a line costs the bot none of its
    /// time.
    fn receive_waiting_line(&mut self, _max_bytes: usize) -> Option<Received> {
        None
    }

    /// The time that a relayed bot has said it used, since this was last called. The match times
    /// every other bot itself.
    fn take_reported_time(&mut self) -> Duration {
        Duration::ZERO
    }

    /// Tells the bot that nothing more will be sent.
    fn end_input(&mut self) {}

    /// Whether so much input is unread that the bot must have stopped reading.
    fn has_stopped_reading(&self) -> bool {
        false
    }

    /// What the bot has been doing since it was last sent anything.
    fn activity(&self) -> Activity {
        Activity::Unknown
    }

    /// Up to `max_lines` of the last lines of its standard error.
    fn error_lines(&self, _max_lines: usize) -> Vec<String> {
        Vec::new()
    }
}

/// Starts a built-in bot. A bot that solves the whole game in one turn may think for a long time,
/// so it gets its own thread if this build has threads.
pub(crate) fn to_built_in(bot: Box<dyn BuiltInBot>, game: Game) -> Box<dyn Link> {
    match game.has_one_turn() {
        #[cfg(feature = "rayon")]
        true => Box::new(OnThread::new(bot)),
        _ => Box::new(InProcess::new(bot)),
    }
}

/// Where a program runs.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub folder: Option<PathBuf>,
    #[cfg(feature = "processes")]
    pub sandbox: Option<Box<parlour_sandbox::Sandbox>>,
}

#[cfg(feature = "processes")]
pub(crate) fn to_program(
    program: &str,
    arguments: &[String],
    place: &Place,
) -> io::Result<Box<dyn Link>> {
    let mut command = program::command(program, place.folder.as_deref())?;
    let started = Program::start(command.args(arguments), place.sandbox.as_deref())?;
    Ok(Box::new(started))
}

#[cfg(not(feature = "processes"))]
pub(crate) fn to_program(_: &str, _: &[String], _: &Place) -> io::Result<Box<dyn Link>> {
    let reason = "this build of the judge runs only its built-in bots";
    Err(io::Error::new(io::ErrorKind::Unsupported, reason))
}
