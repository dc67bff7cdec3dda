//! Handles a program's standard input, output and error on the calling thread. That is quick,
//! because a turn does not have to wake another thread.

use std::io::{self, ErrorKind, PipeReader, Read, Write};
use std::process::{ChildStderr, ChildStdin};
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

use super::{CHUNK_BYTES, Pipes};
use crate::link::buffers::Buffers;

pub(super) struct Polled {
    input: Option<ChildStdin>,
    output: Option<PipeReader>,
    errors: Option<ChildStderr>,
    chunk: Vec<u8>,
}

impl Pipes for Polled {
    fn new(input: ChildStdin, output: PipeReader, errors: Option<ChildStderr>) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(&input, true)?;
        Ok(Self {
            input: Some(input),
            output: Some(output),
            errors,
            chunk: vec![0; CHUNK_BYTES],
        })
    }

    fn write(&mut self, buffers: &mut Buffers) {
        if let Some(input) = self.input.as_mut().filter(|_| !buffers.unsent.is_empty()) {
            match input.write(buffers.unsent.as_slices().0) {
                Ok(written) => _ = buffers.unsent.drain(..written),
                Err(error) if is_temporary(&error) => {}
                Err(_) => self.input = None,
            }
        }
        if self.input.is_none() {
            buffers.unsent.clear();
        }
    }

    fn close_input(&mut self) {
        self.input = None;
    }

    fn wait(&mut self, patience: Duration, buffers: &mut Buffers) -> bool {
        let input = self.input.as_ref().filter(|_| !buffers.unsent.is_empty());
        let watches = [
            self.output
                .as_ref()
                .map(|pipe| PollFd::new(pipe, PollFlags::IN)),
            self.errors
                .as_ref()
                .map(|pipe| PollFd::new(pipe, PollFlags::IN)),
            input.map(|pipe| PollFd::new(pipe, PollFlags::OUT)),
        ];
        let is_watched = watches.each_ref().map(Option::is_some);
        let mut watches: Vec<PollFd> = watches.into_iter().flatten().collect();

        // An error is ignored. If a signal cuts the wait short, no pipe is marked as ready.
        let _ = poll(&mut watches, Timespec::try_from(patience).ok().as_ref());
        let mut readiness = watches.iter().map(|watch| !watch.revents().is_empty());
        let [has_output, has_errors, has_room] =
            is_watched.map(|is_watched| is_watched && readiness.next() == Some(true));

        if has_output {
            buffers.add_output(read(&mut self.output, &mut self.chunk));
        }
        if has_errors {
            buffers.add_errors(read(&mut self.errors, &mut self.chunk));
        }
        if has_room {
            self.write(buffers);
        }
        has_output || has_errors
    }

    fn is_output_open(&self) -> bool {
        self.output.is_some()
    }
}

/// Reads the bytes that have arrived, and closes the pipe if it has ended.
fn read<'a>(pipe: &mut Option<impl Read>, chunk: &'a mut [u8]) -> &'a [u8] {
    match pipe.as_mut().map(|pipe| pipe.read(chunk)) {
        Some(Ok(count @ 1..)) => return &chunk[..count],
        Some(Err(error)) if is_temporary(&error) => {}
        _ => *pipe = None,
    }
    &[]
}

fn is_temporary(error: &io::Error) -> bool {
    matches!(error.kind(), ErrorKind::WouldBlock | ErrorKind::Interrupted)
}
