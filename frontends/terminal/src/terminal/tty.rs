//! Reads the keyboard and the mouse from a Unix terminal.

use std::fs::File;
use std::io::{self, ErrorKind, IsTerminal, Read};
use std::os::fd::AsFd;
use std::sync::mpsc::Sender;
use std::thread;
use std::time::{Duration, Instant};

use super::events::Event;
use super::sequences::Decoder;
use super::signals::HANG_UP;

/// The rest of an escape sequence arrives within this time, so any later byte starts a new key.
const MAX_SEQUENCE_DELAY: Duration = Duration::from_millis(500);
/// How long to wait before reading again, if another program has left the terminal non-blocking.
const RETRY_DELAY: Duration = Duration::from_millis(10);

/// Sends input events until the terminal closes or the receiver is dropped.
pub fn forward_input(sender: &Sender<Event>) -> io::Result<()> {
    let mut terminal = if io::stdin().is_terminal() {
        File::from(io::stdin().as_fd().try_clone_to_owned()?)
    } else {
        File::open("/dev/tty")?
    };
    let mut decoder = Decoder::default();
    let mut bytes = [0; 1024];

    loop {
        let start = Instant::now();
        let Some(count) = read(&mut terminal, &mut bytes) else {
            // The terminal has closed. If SIGHUP is being ignored, as under `nohup`, this is the
            // only way that the program finds out.
            let _ = sender.send(Event::Stop { signal: HANG_UP });
            return Ok(());
        };
        if start.elapsed() > MAX_SEQUENCE_DELAY {
            decoder = Decoder::default();
        }

        for input in decoder.decode(&bytes[..count], count == bytes.len()) {
            if sender.send(input.into()).is_err() {
                return Ok(());
            }
        }
    }
}

/// Waits for some bytes, and returns how many were read. It returns `None` if the terminal has
/// closed.
fn read(terminal: &mut File, bytes: &mut [u8]) -> Option<usize> {
    loop {
        match terminal.read(bytes) {
            Err(error) if error.kind() == ErrorKind::Interrupted => {}
            Err(error) if error.kind() == ErrorKind::WouldBlock => thread::sleep(RETRY_DELAY),
            result => return result.ok().filter(|&count| count > 0),
        }
    }
}
