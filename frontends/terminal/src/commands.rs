//! The commands. Each game has a module with its arguments and the code that runs its verbs.

pub mod animals;
pub mod bot;
mod jobs;
pub mod judge;
pub mod lab;
pub mod manual;
pub mod maze;
pub mod mouse;
pub mod navigate;
pub mod pacman;
mod progress;
pub mod slide;
pub mod streams;
mod text_output;
pub mod web;

use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

/// How a command ended, if it did not end with an error.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Success,
    /// The command worked, and its answer is "no". For example, a level is not playable.
    No,
    /// A screen was ended by Ctrl-C or a signal.
    Interrupted {
        signal: u8,
    },
}

impl Status {
    pub fn success_if(is_success: bool) -> Self {
        if is_success { Self::Success } else { Self::No }
    }
}

/// Parses one of `values` by its name, and lists the names in the help.
fn one_of<T: Copy + Send + Sync + 'static>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    let names = PossibleValuesParser::new(values.iter().map(|&value| name(value)));
    names.try_map(move |chosen| {
        let value = values.iter().copied().find(|&value| name(value) == chosen);
        value.ok_or("it is not one of the possible values")
    })
}

/// Puts `./` before a path that begins with `-`, so that a command does not take it for an option.
fn as_operand(path: &Path) -> PathBuf {
    match path.as_os_str().as_encoded_bytes().starts_with(b"-") {
        true => Path::new(".").join(path),
        false => path.to_owned(),
    }
}
