//! This library serves Parlour's own packages and is not offered to others, so any release may change it.
//!
//! It is the whole terminal program: the commands, the screens, and the files on disk.

mod calendar;
mod cli;
mod commands;
mod disk;
pub mod package;
mod screens;
mod seed;
mod terminal;
mod ui;
mod worker;

use std::ffi::OsString;

use crate::commands::{Status, streams};

/// Runs the program, and returns its exit status. The first of `arguments` is the program's name.
pub fn run(arguments: impl IntoIterator<Item = OsString>) -> u8 {
    // If this fails, a signal still ends the program, but may leave a hidden file behind.
    let _ = terminal::catch_signals();
    let result = cli::parse(arguments.into_iter().collect()).run();
    // A background thread may still be saving the solver's tables. Its hidden file must not be left
    // behind.
    disk::file::abandon_saves();

    match result {
        Ok(Status::Success) => 0,
        Ok(Status::No) => 1,
        Ok(Status::Interrupted { signal }) => 128 + signal,
        Err(error) => {
            streams::note(format_args!("error: {error:#}"));
            2
        }
    }
}
