//! Sets up the terminal for a screen, and restores it however the program ends.

use std::io;
use std::panic;
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::cursor::{Hide, Show};
use crossterm::event::{DisableMouseCapture, EnableMouseCapture};
use crossterm::execute;
use crossterm::style::ResetColor;
use crossterm::terminal::{self, EnterAlternateScreen, LeaveAlternateScreen};

static IS_TAKEN: AtomicBool = AtomicBool::new(false);

pub struct TerminalGuard(());

impl TerminalGuard {
    pub fn enter() -> io::Result<Self> {
        // The terminal is restored before a panic's message is printed. Otherwise the message would
        // go to the alternate screen, and vanish with it.
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |info| {
            restore();
            report(info);
        }));

        let guard = Self(());
        take_over()?;
        Ok(guard)
    }

    /// Restores the terminal and sets it up again. If `is_suspending`, the program stops in
    /// between, until the shell resumes it.
    pub fn reenter(&self, is_suspending: bool) -> io::Result<()> {
        restore();
        if is_suspending {
            #[cfg(unix)]
            rustix::process::kill_current_process_group(rustix::process::Signal::TSTP)?;
        }
        take_over()
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN.store(true, Ordering::SeqCst);
    execute!(io::stdout(), EnterAlternateScreen, Hide, EnableMouseCapture)
}

fn restore() {
    if IS_TAKEN.swap(false, Ordering::SeqCst) {
        // These fail only if the terminal is gone.
        let _ = execute!(
            io::stdout(),
            DisableMouseCapture,
            ResetColor,
            LeaveAlternateScreen,
            Show
        );
        let _ = terminal::disable_raw_mode();
    }
}
