//! A real pseudo-terminal, with the program or a shell in it.

use std::io::{Read, Write};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::{PROGRAM, ScratchFolder};

/// This is long enough for a very busy machine. Only a failing test waits this long.
const MAX_WAIT: Duration = Duration::from_secs(30);
/// Each frame without a text field ends with this.
const HIDE_CURSOR: &[u8] = b"\x1b[?25l";

pub struct Terminal {
    pub master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    pub parser: Arc<Mutex<Parser>>,
    child: Box<dyn Child + Send + Sync>,
    pub first_modes: String,
    frames: Arc<AtomicUsize>,
}

impl Terminal {
    pub fn open(scratch: &ScratchFolder, line: &str) -> Self {
        Self::open_with(scratch, line, &[])
    }

    /// Starts the program with these colour `variables`, and without those of the test's
    /// environment.
    pub fn open_with(scratch: &ScratchFolder, line: &str, variables: &[(&str, &str)]) -> Self {
        let mut command = CommandBuilder::new(PROGRAM);
        command.args(line.split_whitespace());
        for name in ["NO_COLOR", "COLORTERM", "TERM"] {
            command.env_remove(name);
        }
        for (name, value) in variables {
            command.env(name, value);
        }
        Self::start(scratch, command)
    }

    /// A shell with job control, in which the program is `$PARLOUR`.
    pub fn shell(scratch: &ScratchFolder) -> Self {
        let mut command = CommandBuilder::new("/bin/sh");
        command.arg("-i");
        command.env("PARLOUR", PROGRAM);
        command.env("PS1", "ready>");
        Self::start(scratch, command)
    }

    fn start(scratch: &ScratchFolder, mut command: CommandBuilder) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());

        command.cwd(scratch.path(""));
        command.env("PARLOUR_HOME", scratch.path("home"));
        let child = pair.slave.spawn_command(command).unwrap();

        let parser = Arc::new(Mutex::new(Parser::new(24, 80, 0)));
        let (mut output, shared) = (
            pair.master.try_clone_reader().unwrap(),
            Arc::downgrade(&parser),
        );
        let frames = Arc::new(AtomicUsize::new(0));
        let counter = Arc::clone(&frames);
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let (Ok(count @ 1..), Some(parser)) = (output.read(&mut bytes), shared.upgrade())
            {
                let ends = bytes[..count]
                    .windows(HIDE_CURSOR.len())
                    .filter(|bytes| *bytes == HIDE_CURSOR);
                counter.fetch_add(ends.count(), Ordering::Relaxed);
                parser.lock().unwrap().process(&bytes[..count]);
            }
        });

        let keyboard = pair.master.take_writer().unwrap();
        Self {
            master: pair.master,
            keyboard,
            parser,
            child,
            first_modes,
            frames,
        }
    }

    /// About how many frames have been drawn.
    pub fn frames(&self) -> usize {
        self.frames.load(Ordering::Relaxed)
    }

    pub fn screen(&self) -> Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    #[track_caller]
    pub fn wait_until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                start.elapsed() < MAX_WAIT,
                "still waiting at\n{}",
                self.screen().contents()
            );
            thread::sleep(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.screen().contents().contains(words))
    }

    pub fn send(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    pub fn process_id(&self) -> u32 {
        self.child.process_id().unwrap()
    }

    pub fn signal(&mut self, signal: Signal) -> &mut Self {
        let id = Pid::from_raw(self.process_id() as i32).unwrap();
        kill_process(id, signal).unwrap();
        self
    }

    pub fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
        self.parser
            .lock()
            .unwrap()
            .screen_mut()
            .set_size(rows, cols);
        self.master
            .resize(PtySize {
                rows,
                cols,
                ..PtySize::default()
            })
            .unwrap();
        self
    }

    /// Closes the terminal under the program, and waits for that to end it.
    pub fn hang_up(self) {
        let Self {
            master,
            keyboard,
            parser,
            mut child,
            ..
        } = self;
        drop((master, keyboard, parser));

        let start = Instant::now();
        while child.try_wait().unwrap().is_none() {
            assert!(start.elapsed() < MAX_WAIT, "it outlives its terminal");
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits for the program to be ended by a signal.
    #[track_caller]
    pub fn assert_killed(&mut self) {
        self.wait_until(|terminal| terminal.child.try_wait().unwrap().is_some());
        assert!(self.child.wait().unwrap().signal().is_some());
    }

    /// Waits for the program to end with `status`, leaving the terminal as it found it.
    #[track_caller]
    pub fn assert_restored(&mut self, status: u32) -> &mut Self {
        self.wait_until(|terminal| terminal.child.try_wait().unwrap().is_some());
        assert_eq!(self.child.wait().unwrap().exit_code(), status);

        // Some systems forget a terminal's modes when the last program on it ends.
        if let modes @ Some(_) = self.master.get_termios() {
            assert_eq!(format!("{modes:?}"), self.first_modes);
        }
        self.wait_until(|terminal| {
            let screen = terminal.screen();
            !screen.alternate_screen()
                && !screen.hide_cursor()
                && screen.mouse_protocol_mode() == MouseProtocolMode::None
        })
    }
}
