//! Handles a program's standard input, output and error with one thread each, on systems where a
//! single thread cannot wait for all three pipes.

use std::io::{self, PipeReader, Read, Write};
use std::process::{ChildStderr, ChildStdin};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::thread;
use std::time::Duration;

use super::{CHUNK_BYTES, Pipes};
use crate::link::buffers::Buffers;

/// A message from one of the threads. An empty chunk of bytes means that the pipe has ended.
enum Event {
    Output(Vec<u8>),
    Errors(Vec<u8>),
    Written,
}

pub(super) struct Threaded {
    input: Option<Sender<Vec<u8>>>,
    is_writing: bool,
    is_output_open: bool,
    events: Receiver<Event>,
    /// This keeps the channel open after the threads have ended, so that a wait on it still sleeps
    /// and does not return at once.
    _sender: SyncSender<Event>,
}

impl Pipes for Threaded {
    fn new(
        mut pipe: ChildStdin,
        output: PipeReader,
        errors: Option<ChildStderr>,
    ) -> io::Result<Self> {
        let (sender, events) = mpsc::sync_channel(2);
        forward(output, Event::Output, sender.clone());
        if let Some(errors) = errors {
            forward(errors, Event::Errors, sender.clone());
        }

        let (input, inbox) = mpsc::channel::<Vec<u8>>();
        let done = sender.clone();
        thread::spawn(move || {
            inbox.iter().try_for_each(|bytes| {
                // If the bot has closed its input, the write fails and the bytes are dropped.
                let _ = pipe.write_all(&bytes);
                done.send(Event::Written)
            })
        });

        Ok(Self {
            input: Some(input),
            is_writing: false,
            is_output_open: true,
            events,
            _sender: sender,
        })
    }

    fn write(&mut self, buffers: &mut Buffers) {
        if let Some(input) = &self.input
            && !self.is_writing
            && !buffers.unsent.is_empty()
        {
            self.is_writing = input.send(buffers.unsent.drain(..).collect()).is_ok();
        }
    }

    fn close_input(&mut self) {
        self.input = None;
    }

    fn wait(&mut self, patience: Duration, buffers: &mut Buffers) -> bool {
        match self.events.recv_timeout(patience) {
            Ok(Event::Output(bytes)) => {
                self.is_output_open = !bytes.is_empty();
                buffers.add_output(&bytes);
            }
            Ok(Event::Errors(bytes)) => buffers.add_errors(&bytes),
            Ok(Event::Written) => {
                self.is_writing = false;
                self.write(buffers);
            }
            Err(_) => return false,
        }
        true
    }

    fn is_output_open(&self) -> bool {
        self.is_output_open
    }
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    event: fn(Vec<u8>) -> Event,
    sender: SyncSender<Event>,
) {
    thread::spawn(move || {
        let mut chunk = vec![0; CHUNK_BYTES];
        loop {
            let count = pipe.read(&mut chunk).unwrap_or(0);
            if sender.send(event(chunk[..count].to_vec())).is_err() || count == 0 {
                return;
            }
        }
    });
}
