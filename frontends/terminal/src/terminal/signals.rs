//! Signals, and what Windows has in their place.
//!
//! One that asks the program to stop ends it at once, with no half-written file left behind, unless
//! something has asked to hear of it.

use std::io;
use std::sync::{Mutex, PoisonError};

use super::events::Event;
use crate::disk::file;

/// The numbers that every Unix gives to a closed terminal and to Ctrl-C.
pub const HANG_UP: u8 = 1;
pub const INTERRUPT: u8 = 2;

type Listener = Box<dyn Fn(Event) + Send>;

static LISTENER: Mutex<Option<Listener>> = Mutex::new(None);

/// Hands every later signal to `listener`. That lasts beyond a screen's end, so that a second
/// signal cannot cut short the saves that the first one began.
pub fn listen(listener: impl Fn(Event) + Send + 'static) {
    *LISTENER.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(listener));
}

fn deliver(event: Event) {
    let listener = LISTENER.lock().unwrap_or_else(PoisonError::into_inner);
    match (&*listener, event) {
        (Some(listener), event) => listener(event),
        (None, Event::Stop { signal }) => {
            file::abandon_saves();
            // A shell leaves a loop only if the signal itself ended the command.
            #[cfg(unix)]
            let _ = signal_hook::low_level::emulate_default_handler(signal.into());
            std::process::exit((128 + signal).into());
        }
        (None, _) => {}
    }
}

/// Starts to catch signals, apart from those that the program was started with orders to ignore, as
/// `nohup` and a shell's `&` give.
#[cfg(unix)]
pub fn catch() -> io::Result<()> {
    use signal_hook::consts::{SIGCONT, SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGWINCH};

    // These two end nothing, and the screen would be wrong without them.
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

        // Windows ends the program as soon as this returns, and otherwise gives it five seconds.
        // The main thread needs far less to save and to exit.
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
