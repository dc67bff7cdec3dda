//! The program in a real pseudo-terminal.

use std::io::{Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use rustix::process::{Pid, Signal, kill_process};
use vt100::{MouseProtocolMode, Parser, Screen};

use crate::{PROGRAM, Scratch};

/// Long enough for the busiest machine. Only a failing test waits this long.
const PATIENCE: Duration = Duration::from_secs(30);
const CTRL_C: &str = "\x03";

struct Terminal {
    master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    parser: Arc<Mutex<Parser>>,
    child: Box<dyn Child + Send + Sync>,
    first_modes: String,
}

impl Terminal {
    fn open(scratch: &Scratch, line: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let first_modes = format!("{:?}", pair.master.get_termios());

        let mut command = CommandBuilder::new(PROGRAM);
        command.args(line.split_whitespace());
        command.cwd(scratch.path(""));
        command.env("PARLOUR_HOME", scratch.path("home"));
        let child = pair.slave.spawn_command(command).unwrap();

        let parser = Arc::new(Mutex::new(Parser::new(24, 80, 0)));
        let (mut output, shared) = (
            pair.master.try_clone_reader().unwrap(),
            Arc::downgrade(&parser),
        );
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let (Ok(count @ 1..), Some(parser)) = (output.read(&mut bytes), shared.upgrade())
            {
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
        }
    }

    fn screen(&self) -> Screen {
        self.parser.lock().unwrap().screen().clone()
    }

    #[track_caller]
    fn wait_until(&mut self, mut holds: impl FnMut(&mut Self) -> bool) -> &mut Self {
        let start = Instant::now();
        while !holds(self) {
            assert!(
                start.elapsed() < PATIENCE,
                "still waiting at\n{}",
                self.screen().contents()
            );
            thread::sleep(Duration::from_millis(10));
        }
        self
    }

    #[track_caller]
    fn wait_for(&mut self, words: &str) -> &mut Self {
        self.wait_until(|terminal| terminal.screen().contents().contains(words))
    }

    fn send(&mut self, bytes: &str) -> &mut Self {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
        self
    }

    fn signal(&mut self, signal: Signal) -> &mut Self {
        let id = Pid::from_raw(self.child.process_id().unwrap() as i32).unwrap();
        kill_process(id, signal).unwrap();
        self
    }

    fn resize(&mut self, cols: u16, rows: u16) -> &mut Self {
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
    fn hang_up(self) {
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
            assert!(start.elapsed() < PATIENCE, "it outlives its terminal");
            thread::sleep(Duration::from_millis(10));
        }
    }

    /// Waits for the program to end with `status`, leaving the terminal as it found it.
    #[track_caller]
    fn assert_restored(&mut self, status: u32) -> &mut Self {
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

#[test]
fn the_terminal_is_taken_and_restored_after_quit() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, "");
    let screen = terminal.wait_for("? help").screen();
    assert!(screen.alternate_screen() && screen.mouse_protocol_mode() != MouseProtocolMode::None);
    assert_ne!(
        format!("{:?}", terminal.master.get_termios()),
        terminal.first_modes
    );

    let row = screen.rows(0, 80).position(|row| row.contains("Slide"));
    let click_on_slide = format!("\x1b[<0;5;{}M", row.unwrap() + 1);
    terminal
        .send(&click_on_slide)
        .wait_for("Rewind")
        .send("qq")
        .assert_restored(0);
}

#[test]
fn ctrl_c_restores_the_terminal_and_keeps_the_game() {
    let scratch = Scratch::new();
    scratch.write("row.lay", "%P.. %\n%%%%.%\n%%%%%%");
    let mut terminal = Terminal::open(&scratch, "pacman play row.lay");
    terminal
        .wait_for("Lives 3")
        .send("d")
        .wait_for("Score 20")
        .send(CTRL_C)
        .assert_restored(130);

    assert_eq!(scratch.json("pacman replay", 0)["score"], 20);
    let mut later = Terminal::open(&scratch, "pacman --load autosave");
    later
        .wait_for("Paused")
        .wait_for("Score 20")
        .send("q")
        .assert_restored(0);
}

#[test]
fn a_closed_terminal_ends_the_program_and_keeps_the_game() {
    let scratch = Scratch::new();
    // The power pellet blinks, so there is always output for the reader to end on.
    scratch.write("row.lay", "%P.. %\n%%%%o%\n%%%%%%");
    let mut terminal = Terminal::open(&scratch, "pacman play row.lay");
    terminal.wait_for("Lives 3").send("d").wait_for("Score 20");

    terminal.hang_up();
    assert_eq!(scratch.json("pacman replay autosave", 0)["score"], 20);
}

#[test]
fn a_signal_restores_the_terminal_and_keeps_the_map() {
    for (signal, status) in [(Signal::TERM, 143), (Signal::HUP, 129)] {
        let scratch = Scratch::new();
        let mut terminal = Terminal::open(&scratch, "pacman edit");
        terminal
            .wait_for("Map title")
            .send(":n a 1 2\rpls")
            .wait_for("1,0 of 2x1");
        terminal
            .send("h")
            .wait_for("0,0 of 2x1")
            .signal(signal)
            .assert_restored(status);

        // Esc arrives in the same write as the key after it, as a fast typist's does.
        let mut later = Terminal::open(&scratch, "pacman edit --levels .");
        later
            .wait_for("Map title")
            .send(":recover\r:q\x1b:wq\r")
            .assert_restored(0);
        assert_eq!(scratch.read("a.pac"), "\n\n1\n2\nps\n");
    }
}

#[test]
fn an_error_is_shown_on_the_restored_terminal() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, "animals --tree nowhere/animals.tree");
    terminal
        .wait_for("Shall we play")
        .send("q")
        .assert_restored(2)
        .wait_for("error: cannot write nowhere");
}

#[test]
fn shrinking_the_window_pauses_the_game() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, "pacman --difficulty easy");
    terminal
        .wait_for("Lives 3")
        .resize(40, 10)
        .wait_for("80x24")
        .resize(100, 30)
        .wait_for("Paused");
    terminal.send("q").assert_restored(0);
}

#[test]
fn the_screen_is_drawn_again_after_being_stopped() {
    let scratch = Scratch::new();
    let mut terminal = Terminal::open(&scratch, "maze");
    terminal.wait_for("? help").signal(Signal::STOP);

    let what_a_shell_might_do = b"\x1b[2J";
    terminal
        .parser
        .lock()
        .unwrap()
        .process(what_a_shell_might_do);
    terminal
        .signal(Signal::CONT)
        .wait_for("Steps 0")
        .send("q")
        .assert_restored(0);
}
