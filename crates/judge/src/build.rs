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
    let mut shell = Command::new(shell);
    shell.args([flag, command]).current_dir(folder);
    let mut program = Program::start(&mut shell)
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

    Err(failure(detail, program.error_lines(usize::MAX)))
}

/// A compiler's first error is the one to mend. Without one, the last lines say most.
fn failure(mut detail: String, mut error_lines: Vec<String>) -> Outcome {
    let first_kept = match error_lines.iter().position(|line| line.contains("error")) {
        Some(first_error) => {
            detail = format!("{detail}: {}", error_lines[first_error].trim());
            first_error
        }
        None => error_lines.len().saturating_sub(Outcome::ERROR_LINES),
    };
    error_lines.drain(..first_kept);
    error_lines.truncate(Outcome::ERROR_LINES);

    Outcome {
        error_lines,
        ..Outcome::not_started(detail)
    }
}
