//! The event loop, which shows a stack of screens in a real terminal.

#[cfg(windows)]
mod console;
mod events;
mod guard;
#[cfg(unix)]
mod sequences;
mod signals;
#[cfg(unix)]
mod tty;

use std::io::{self, BufWriter, IsTerminal, Stdout};
use std::mem::ManuallyDrop;
use std::process;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use ratatui::Terminal;
use ratatui::backend::CrosstermBackend;

use self::events::{Event, Events};
use self::guard::TerminalGuard;
pub use self::signals::catch as catch_signals;
use crate::commands::Status;
use crate::disk::file;
use crate::screens::{Screen, Stack};
use crate::ui::ColourDepth;

/// The output buffer holds a whole frame, so that the terminal never shows half of one.
const FRAME_BYTES: usize = 1 << 18;

/// Whether both the keyboard and the output are a terminal.
pub fn is_present() -> bool {
    io::stdin().is_terminal() && io::stdout().is_terminal()
}

/// Fails unless a screen can be shown. Keys come from the terminal even when a file was piped in.
pub fn require() -> Result<()> {
    ensure!(
        io::stdout().is_terminal(),
        "this needs a terminal, but the output is not one; --help lists what works without"
    );
    Ok(())
}

/// Makes Ctrl-C and other signals stop the bots as well as the program, and delete their throwaway
/// folders. It is for commands that run other programs without a screen.
pub fn stop_bots_on_signals() -> Result<()> {
    signals::listen(|event| {
        if let Event::Stop { signal } = event {
            // Saves are stopped first. Otherwise a report could be written that blames the bots for
            // being killed.
            file::abandon_saves();
            parlour_labs::abandon_work();
            process::exit((128 + signal).into());
        }
    });
    Ok(())
}

/// Shows `screen` until the player leaves it or the program is told to stop.
pub fn run(screen: impl Screen + 'static) -> Result<Status> {
    require()?;
    let mut stack = Stack::new(Box::new(screen), ColourDepth::of_environment());

    let shown = Session::open().and_then(|mut session| session.show(&mut stack));
    // The screens save their work however the loop ended, even if the terminal has closed.
    stack.close()?;
    shown.context("cannot use the terminal")
}

struct Session {
    guard: TerminalGuard,
    /// This is never dropped. Its `Drop` shows the cursor, and panics if the terminal has closed.
    /// The guard shows the cursor instead.
    terminal: ManuallyDrop<Terminal<CrosstermBackend<BufWriter<Stdout>>>>,
    events: Events,
}

impl Session {
    fn open() -> io::Result<Self> {
        // Signals are caught first, so that none can end the program while the terminal is in raw
        // mode.
        let events = Events::of_signals();
        let guard = TerminalGuard::enter()?;
        events.listen_to_terminal();

        let output = BufWriter::with_capacity(FRAME_BYTES, io::stdout());
        let terminal = ManuallyDrop::new(Terminal::new(CrosstermBackend::new(output))?);
        Ok(Self {
            guard,
            terminal,
            events,
        })
    }

    fn show(&mut self, stack: &mut Stack) -> io::Result<Status> {
        let mut then = Instant::now();

        while stack.is_open() {
            self.draw(stack)?;

            let wait = stack
                .wake_after()
                .map(|wait| wait.saturating_sub(then.elapsed()));
            let events = self.events.wait(wait);
            let now = Instant::now();
            stack.advance(now - then);
            then = now;

            for event in events {
                match event {
                    Event::Input(input) => stack.handle(input),
                    Event::Resize => {}
                    Event::Stop { signal } => return Ok(Status::Interrupted { signal }),
                    Event::Failure(error) => return Err(error),
                    Event::Suspend | Event::Continue => {
                        stack.pause();
                        self.take_over_again(matches!(event, Event::Suspend))?;
                        then = Instant::now();
                    }
                }
            }
        }
        Ok(Status::Success)
    }

    fn draw(&mut self, stack: &mut Stack) -> io::Result<()> {
        self.terminal.draw(|frame| {
            if let Some(cursor) = stack.draw(frame.buffer_mut()) {
                frame.set_cursor_position(cursor);
            }
        })?;
        Ok(())
    }

    /// Sets up the terminal again and forces a full redraw, since the shell may have used it. If
    /// `is_suspending`, the program first stops until the shell resumes it, as Ctrl-Z asks.
    fn take_over_again(&mut self, is_suspending: bool) -> io::Result<()> {
        self.guard.reenter(is_suspending)?;
        let area = self.terminal.size()?.into();
        self.terminal.resize(area)
    }
}
