//! Building a bot from its source.

mod log;

use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use parlour_sandbox::Sandbox;

use self::log::Log;
use crate::link::{Link, Program, Received};
use crate::{Outcome, shell};

/// A line of a build's output is skipped if it is longer than this.
const MAX_LINE_BYTES: usize = 1 << 20;

/// The result of building a bot.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Build {
    /// The first lines that the build printed to standard output or standard error, such as
    /// warnings, made safe to print.
    pub output: Vec<String>,
    /// If it failed, the outcome that each run of that bot should get.
    pub failure: Option<Outcome>,
}

impl Build {
    /// Runs `command` in a shell inside `folder`, for at most `limit`.
    pub fn run(command: &str, folder: &Path, limit: Duration) -> Self {
        Self::run_with(command, folder, None, limit)
    }

    /// As [`Build::run`], but confined by `sandbox`.
    pub fn run_in_sandbox(
        command: &str,
        folder: &Path,
        sandbox: &Sandbox,
        limit: Duration,
    ) -> Self {
        Self::run_with(command, folder, Some(&sandbox.clone().building()), limit)
    }

    fn run_with(command: &str, folder: &Path, sandbox: Option<&Sandbox>, limit: Duration) -> Self {
        let mut log = Log::default();
        let mut shell = shell::running(command);
        let ending = run_into(&mut log, shell.current_dir(folder), sandbox, limit);
        Self {
            output: log.opening(),
            failure: ending.err().map(|detail| log.failure(detail)),
        }
    }
}

/// Builds as [`Build::run`] does, for a caller that does not need the warnings.
///
/// # Errors
///
/// If the build fails. The error is the outcome that each run of that bot should get.
pub fn build(command: &str, folder: &Path, limit: Duration) -> Result<(), Outcome> {
    Build::run(command, folder, limit)
        .failure
        .map_or(Ok(()), Err)
}

fn run_into(
    log: &mut Log,
    command: &mut Command,
    sandbox: Option<&Sandbox>,
    limit: Duration,
) -> Result<(), String> {
    let mut program = Program::start_with_one_output(command, sandbox)
        .map_err(|error| format!("the build could not start: {error}"))?;
    program.end_input();

    let start = Instant::now();
    while let Some(left) = limit.checked_sub(start.elapsed()) {
        match program.receive(left, MAX_LINE_BYTES) {
            Received::Line(line) => log.add(&line),
            Received::Overlong | Received::Nothing => {}
            Received::Exited(exit) if exit.is_success() => return Ok(()),
            Received::Exited(exit) => return Err(format!("the build {exit}")),
        }
    }
    Err(format!("the build was stopped after {} s", limit.as_secs()))
}
