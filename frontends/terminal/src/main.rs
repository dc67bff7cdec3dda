//! Parlour: five classic games of programming courses, in one terminal program.

mod cli;
mod commands;
mod disk;
mod screens;
mod seed;
mod terminal;
mod ui;

use std::process::ExitCode;

use crate::commands::{Status, streams};

fn main() -> ExitCode {
    // Without this a signal still ends the program, only less tidily.
    let _ = terminal::catch_signals();
    let result = cli::parse().run();
    // A thread may still be caching something.
    disk::file::abandon_saves();

    match result {
        Ok(Status::Success) => ExitCode::SUCCESS,
        Ok(Status::No) => ExitCode::from(1),
        Ok(Status::Interrupted { signal }) => ExitCode::from(128 + signal),
        Err(error) => {
            streams::note(format_args!("error: {error:#}"));
            ExitCode::from(2)
        }
    }
}
