use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use crate::Outcome;
use crate::link::{Link, Program, Received};

/// Runs `command` in a shell inside `folder`, for at most `limit`.
///
/// # Errors
///
/// If it fails, the outcome that each run of that bot should get.
pub fn build(command: &str, folder: &Path, limit: Duration) -> Result<(), Outcome> {
    let (shell, flag) = if cfg!(windows) {
        ("cmd", "/C")
    } else {
        ("sh", "-c")
    };
    let mut program = Program::start(
        Command::new(shell)
            .args([flag, command])
            .current_dir(folder),
    )
    .map_err(|error| Outcome::not_started(format!("the build could not start: {error}")))?;
    program.end_input();

    let start = Instant::now();
    let detail = loop {
        let Some(left) = limit.checked_sub(start.elapsed()) else {
            break format!("the build was stopped after {} s", limit.as_secs());
        };
        match program.receive(left, 0) {
            Received::Exited(exit) if exit.is_success() => return Ok(()),
            Received::Exited(exit) => break format!("the build {exit}"),
            _ => {}
        }
    };

    // A compiler's first error is the one to mend.
    let mut error_lines = program.error_lines(usize::MAX);
    let first_error = error_lines.iter().position(|line| line.contains("error"));
    let detail = match first_error {
        Some(first) => format!("{detail}: {}", error_lines[first].trim()),
        None => detail,
    };
    error_lines
        .drain(..first_error.unwrap_or(error_lines.len().saturating_sub(Outcome::ERROR_LINES)));
    error_lines.truncate(Outcome::ERROR_LINES);

    Err(Outcome {
        error_lines,
        ..Outcome::not_started(detail)
    })
}
