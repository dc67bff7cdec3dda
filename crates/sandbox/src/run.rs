//! Running a program to its end.
//!
//! What it prints goes into nameless files and not into pipes. So nothing has to read while it
//! runs, and the cap on a file's size stops a flood.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use crate::{Breach, Ending, Group, Sandbox};

const MIN_PAUSE: Duration = Duration::from_micros(200);
const MAX_PAUSE: Duration = Duration::from_millis(10);
/// The least that a pipe holds on any system.
const MAX_TYPED_BYTES: usize = 4096;

/// A program's standard input.
#[derive(Clone, Copy, Debug)]
pub enum Input<'a> {
    /// These bytes, and then the end of the input.
    Ending(&'a [u8]),
    /// Up to 4,096 bytes, and then silence, as from a person who has stopped typing.
    Typed(&'a [u8]),
}

/// What a program did.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Finished {
    /// How it ended.
    pub ending: Ending,
    /// Its standard output.
    pub output: Vec<u8>,
    /// Its standard error.
    pub errors: Vec<u8>,
}

impl Sandbox {
    /// Runs `command` until it ends or passes a cap.
    ///
    /// # Errors
    ///
    /// If the program cannot be started or confined, or its output cannot be kept.
    pub fn run(&self, command: &mut Command, input: Input) -> io::Result<Finished> {
        let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
        command
            .stdout(output.try_clone()?)
            .stderr(errors.try_clone()?);
        let _keyboard = connect(command, input)?;

        let mut group = Group::start(command, Some(self))?;
        let start = Instant::now();
        let ending = loop {
            if let Some(ending) = group.ending() {
                break ending;
            }
            if !cfg!(target_os = "linux")
                && let Some(breach) = self.plain_breach(start.elapsed(), [&output, &errors])
            {
                break Ending::Stopped(breach);
            }
            thread::sleep((start.elapsed() / 16).clamp(MIN_PAUSE, MAX_PAUSE));
        };
        drop(group);

        Ok(Finished {
            ending,
            output: self.read_back(output)?,
            errors: self.read_back(errors)?,
        })
    }

    /// The caps that can be kept on a system where processes are not watched.
    fn plain_breach(&self, elapsed: Duration, outputs: [&File; 2]) -> Option<Breach> {
        let size = |file: &File| file.metadata().map_or(0, |found| found.len());
        if outputs.iter().any(|file| size(file) > self.caps.file_size) {
            return Some(Breach::Writing);
        }
        let allowed = self.caps.computing? + self.caps.sleeping.unwrap_or_default();
        (elapsed > allowed).then_some(Breach::Computing)
    }

    fn read_back(&self, mut file: File) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        file.rewind()?;
        file.take(self.caps.file_size).read_to_end(&mut bytes)?;
        Ok(bytes)
    }
}

/// Gives `command` its input. Typed input lasts until the returned pipe is dropped.
fn connect(command: &mut Command, input: Input) -> io::Result<Option<io::PipeWriter>> {
    match input {
        Input::Ending(bytes) => {
            let mut file = tempfile::tempfile()?;
            file.write_all(bytes)?;
            file.rewind()?;
            command.stdin(file);
            Ok(None)
        }
        Input::Typed(bytes) if bytes.len() > MAX_TYPED_BYTES => Err(io::Error::new(
            io::ErrorKind::InvalidInput,
            "there is too much typed input",
        )),
        Input::Typed(bytes) => {
            let (reader, mut writer) = io::pipe()?;
            writer.write_all(bytes)?;
            command.stdin(reader);
            Ok(Some(writer))
        }
    }
}
