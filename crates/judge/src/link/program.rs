//! A bot that is a separate program. Whatever the bot does, no call here waits longer than its
//! `patience` argument, and only a limited amount of the bot's output is kept.

mod activity;
#[cfg(unix)]
mod polled;
#[cfg(any(not(unix), test))]
mod threaded;

use std::io::{self, PipeReader};
use std::path::Path;
use std::process::{ChildStderr, ChildStdin, Command, Stdio};
use std::time::Duration;

use parlour_sandbox::{Ending, Group, Sandbox};

use super::buffers::Buffers;
use super::{Activity, Exit, Link, Received};

const CHUNK_BYTES: usize = 1 << 16;

/// How often to check whether the bot has exited. Closed pipes are no sure sign, since a process
/// that the bot started may hold them open.
const EXIT_CHECK: Duration = Duration::from_millis(20);
/// A bot that has closed its output is probably exiting, so the first check comes this soon.
const FIRST_EXIT_CHECK: Duration = Duration::from_micros(100);
/// This many reads are enough for all that a bot left in its pipes when it exited. Anything more
/// comes from processes that it started.
const MAX_READS_AFTER_EXIT: usize = 32;

#[cfg(unix)]
type NativePipes = polled::Polled;
#[cfg(not(unix))]
type NativePipes = threaded::Threaded;

/// Kills every bot that this process has running, and lets no more start.
///
/// Call it before exiting on a signal. Otherwise, dropping a [`Match`](crate::Match) is enough.
pub fn stop_all_bots() {
    parlour_sandbox::stop_all();
}

/// Moves bytes between a program's pipes and its [`Buffers`].
trait Pipes: Send {
    fn new(input: ChildStdin, output: PipeReader, errors: Option<ChildStderr>) -> io::Result<Self>
    where
        Self: Sized;

    /// Sends as much as it can without waiting.
    fn write(&mut self, buffers: &mut Buffers);

    fn close_input(&mut self);

    /// Waits up to `patience` for a pipe to be ready, reads at most one chunk from each pipe, and
    /// returns whether there may be more to read.
    fn wait(&mut self, patience: Duration, buffers: &mut Buffers) -> bool;

    fn is_output_open(&self) -> bool;
}

/// The command that runs `program`, inside `folder` if one is given.
pub(super) fn command(program: &str, folder: Option<&Path>) -> io::Result<Command> {
    let Some(folder) = folder else {
        return Ok(Command::new(program));
    };
    // Systems differ on whether a path such as `./bot` starts from `folder` or from the judge's own
    // folder, so the path is made absolute.
    let mut command = match Path::new(program).components().count() {
        1 => Command::new(program),
        _ => Command::new(std::path::absolute(folder.join(program))?),
    };
    command.current_dir(folder);
    Ok(command)
}

pub(crate) struct Program {
    group: Group,
    pipes: Box<dyn Pipes>,
    buffers: Buffers,
    is_input_ended: bool,
    exit: Option<Exit>,
    reads_after_exit: usize,
    next_exit_check: Duration,
}

impl Program {
    pub fn start(command: &mut Command, sandbox: Option<&Sandbox>) -> io::Result<Self> {
        Self::start_with::<NativePipes>(command, sandbox, false)
    }

    /// Starts a program whose standard error is mixed into its output, in the order of printing.
    pub fn start_with_one_output(
        command: &mut Command,
        sandbox: Option<&Sandbox>,
    ) -> io::Result<Self> {
        Self::start_with::<NativePipes>(command, sandbox, true)
    }

    fn start_with<P: Pipes + 'static>(
        command: &mut Command,
        sandbox: Option<&Sandbox>,
        has_one_output: bool,
    ) -> io::Result<Self> {
        let (output, writer) = io::pipe()?;
        let errors = match has_one_output {
            true => writer.try_clone()?.into(),
            false => Stdio::piped(),
        };
        command.stdin(Stdio::piped()).stdout(writer).stderr(errors);
        let mut group = Group::start(command, sandbox)?;
        // `command` still holds the writing end of the pipe. That copy must be closed, or the
        // reader would never see the end of the output.
        command.stdout(Stdio::null()).stderr(Stdio::null());

        let input = group.take_input().expect("it was piped");
        let errors = group.take_errors();
        Ok(Self {
            pipes: Box::new(P::new(input, output, errors)?),
            group,
            buffers: Buffers::default(),
            is_input_ended: false,
            exit: None,
            reads_after_exit: 0,
            next_exit_check: FIRST_EXIT_CHECK,
        })
    }

    /// Reads what the program printed before it ended, a line at a time, and then reports its exit.
    fn drain(&mut self, exit: Exit, max_bytes: usize) -> Received {
        // While the output is open, wait longer, since a reading thread may not have passed it all
        // on.
        let patience = if self.pipes.is_output_open() {
            EXIT_CHECK
        } else {
            FIRST_EXIT_CHECK
        };

        while self.reads_after_exit < MAX_READS_AFTER_EXIT {
            self.reads_after_exit += 1;
            if !self.pipes.wait(patience, &mut self.buffers) {
                self.reads_after_exit = MAX_READS_AFTER_EXIT;
            }
            if self.reads_after_exit == MAX_READS_AFTER_EXIT {
                self.buffers.end_output();
            }
            if let Some(received) = self.buffers.next_line(max_bytes) {
                return received;
            }
        }
        Received::Exited(exit)
    }
}

impl Link for Program {
    fn send(&mut self, lines: &[u8]) {
        self.buffers.add_input(lines);
        self.pipes.write(&mut self.buffers);
    }

    fn receive(&mut self, patience: Duration, max_bytes: usize) -> Received {
        if let Some(received) = self.buffers.next_line(max_bytes) {
            return received;
        }
        if let Some(exit) = self.exit {
            return self.drain(exit, max_bytes);
        }
        if self.is_input_ended && self.buffers.unsent.is_empty() {
            self.pipes.close_input();
        }

        let mut until_check = EXIT_CHECK;
        if !self.pipes.is_output_open() {
            until_check = self.next_exit_check;
            self.next_exit_check = EXIT_CHECK.min(2 * until_check);
        }
        self.pipes
            .wait(patience.min(until_check), &mut self.buffers);

        self.buffers.next_line(max_bytes).unwrap_or_else(|| {
            self.exit = self.group.ending().map(|ending| match ending {
                Ending::Status(status) => Exit::Status(status),
                Ending::Signal(signal) => Exit::Signal(signal),
                Ending::Stopped(breach) => Exit::Stopped(breach.description()),
            });
            Received::Nothing
        })
    }

    fn receive_waiting_line(&mut self, max_bytes: usize) -> Option<Received> {
        self.buffers.next_line(max_bytes)
    }

    fn end_input(&mut self) {
        self.is_input_ended = true;
    }

    fn has_stopped_reading(&self) -> bool {
        self.buffers.has_stopped_reading()
    }

    fn activity(&self) -> Activity {
        match self.buffers.is_logging() {
            true => Activity::Logging,
            false => Activity::of_group(self.group.id()),
        }
    }

    fn error_lines(&self, max_lines: usize) -> Vec<String> {
        self.buffers.error_lines(max_lines)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use super::threaded::Threaded;
    use super::*;

    /// Runs `script` on `input` with each kind of pipes, and returns the lines that it printed.
    fn transcripts(script: &str, input: &[u8]) -> [Vec<String>; 2] {
        [
            Program::start_with::<NativePipes>,
            Program::start_with::<Threaded>,
        ]
        .map(|start| {
            let mut program = start(Command::new("sh").args(["-c", script]), None, false).unwrap();
            program.send(input);
            program.end_input();

            let mut transcript = Vec::new();
            loop {
                match program.receive(Duration::from_secs(1), 10) {
                    Received::Line(line) => transcript.push(line),
                    Received::Overlong => transcript.push("(too long)".to_owned()),
                    Received::Nothing => {}
                    Received::Exited(exit) => return [transcript, vec![exit.to_string()]].concat(),
                }
            }
        })
    }

    #[test]
    fn lines_come_whole_and_then_the_exit() {
        for transcript in transcripts(
            "printf 'a\\nb'; sleep 0.05; printf 'c\\n\\nlast'; exit 3",
            b"",
        ) {
            assert_eq!(transcript, ["a", "bc", "", "last", "exited with status 3"]);
        }
    }

    #[test]
    fn a_line_that_is_too_long_is_skipped_once() {
        let input = [
            "short\n",
            &"x".repeat(1 << 20),
            "\n12345678901\n1234567890\n",
        ]
        .concat();
        for transcript in transcripts("cat", input.as_bytes()) {
            assert_eq!(
                transcript[..4],
                ["short", "(too long)", "(too long)", "1234567890"]
            );
        }
    }

    #[test]
    fn an_exit_is_seen_while_a_child_holds_the_pipes() {
        for transcript in transcripts("sleep 600 & echo bye; kill -9 $$", b"") {
            assert_eq!(transcript, ["bye", "was killed by signal 9"]);
        }
    }
}
