//! Catches Unix signals, and the console events that Windows has instead.
//!
//! By default, a signal that asks the program to stop deletes any half-written files and ends the
//! program at once. A screen or the judge can call [`listen`] to handle signals itself.

use std::io;
use std::sync::{Mutex, PoisonError};

use super::events::Event;
use crate::disk::file;

/// The numbers of SIGHUP (the terminal has closed) and SIGINT (Ctrl-C), which are the same on every
/// Unix.
pub const HANG_UP: u8 = 1;
pub const INTERRUPT: u8 = 2;

type Listener = Box<dyn Fn(Event) + Send>;

static LISTENER: Mutex<Option<Listener>> = Mutex::new(None);

/// Passes every later signal to `listener`. The listener stays in place after a screen has closed,
/// so that a second signal cannot interrupt the saves that the first one began.
pub fn listen(listener: impl Fn(Event) + Send + 'static) {
    *LISTENER.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(listener));
}

fn deliver(event: Event) {
    let listener = LISTENER.lock().unwrap_or_else(PoisonError::into_inner);
    match (&*listener, event) {
        (Some(listener), event) => listener(event),
        (None, Event::Stop { signal }) => {
            file::abandon_saves();
            // The program lets the signal kill it, and does not just exit. Otherwise a shell loop
            // that runs the program would carry on after Ctrl-C.
            #[cfg(unix)]
            let _ = signal_hook::low_level::emulate_default_handler(signal.into());
            std::process::exit((128 + signal).into());
        }
        (None, _) => {}
    }
}

/// Starts to catch signals. A signal that was being ignored when the program started stays ignored,
/// because `nohup` and a shell's `&` rely on that.
#[cfg(unix)]
pub fn catch() -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

    // These two are always caught. They never stop the program, and the screen must be redrawn
    // after them.
    let mut signals = signal_hook::iterator::Signals::new([SIGCONT, SIGWINCH])?;
    let handle = signals.handle();

    std::thread::Builder::new().spawn(move || {
        for signal in signals.forever() {
            deliver(match signal {
                SIGCONT => Event::Continue,
                SIGWINCH => Event::Resize,
                _ => Event::Stop {
                    signal: signal as u8,
                },
            });
        }
    })?;

    [SIGHUP, SIGINT, SIGQUIT, SIGTERM]
        .into_iter()
        .filter(|&signal| !is_ignored(signal))
        .try_for_each(|signal| handle.add_signal(signal))
}

#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call says what is done with a signal")]
fn is_ignored(signal: libc::c_int) -> bool {
    // SAFETY: Zeros are a valid `sigaction`. With no new action, the call only fills in the old one.
    unsafe {
        let mut action: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut action) == 0
            && action.sa_sigaction == libc::SIG_IGN
    }
}

/// Starts to catch Ctrl-C, Ctrl-Break and the closing of the console.
#[cfg(windows)]
#[expect(
    unsafe_code,
    reason = "the handler must be able to hold back the end of the program"
)]
pub fn catch() -> io::Result<()> {
    use windows_sys::Win32::System::Console::{
        CTRL_BREAK_EVENT, CTRL_C_EVENT, SetConsoleCtrlHandler,
    };
    use windows_sys::core::BOOL;

    /// Windows calls this on a thread of its own.
    extern "system" fn handle(event: u32) -> BOOL {
        if matches!(event, CTRL_C_EVENT | CTRL_BREAK_EVENT) {
            deliver(Event::Stop { signal: INTERRUPT });
            return true.into();
        }

        // The console is closing. Windows ends the program when this handler returns, or after five
        // seconds. So the handler never returns, which gives the main thread time to save and exit.
        deliver(Event::Stop { signal: HANG_UP });
        loop {
            std::thread::park();
        }
    }

    // SAFETY: The handler has the signature that Windows expects, and lasts as long as the program.
    match unsafe { SetConsoleCtrlHandler(Some(handle), true.into()) } {
        0 => Err(io::Error::last_os_error()),
        _ => Ok(()),
    }
}
