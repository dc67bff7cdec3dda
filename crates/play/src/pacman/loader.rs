//! Reading a recording plays it again, which can be slow, and so has a thread of its own.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::Result;
use parlour_pacman::Recording;

use crate::disk::file;

enum Message {
    Progress(u64, u64),
    Done(Box<Result<Recording>>),
}

/// A recording that is being read. Dropping it stops the work.
pub struct Reading {
    messages: Receiver<Message>,
    progress: (u64, u64),
    result: Option<Box<Result<Recording>>>,
}

impl Reading {
    /// Starts to read `path`, and waits until that is done or has outlasted `patience`.
    pub fn start(path: PathBuf, patience: Duration) -> Self {
        let (sender, messages) = mpsc::channel();
        thread::spawn(move || {
            let report = |done, total| match sender.send(Message::Progress(done, total)) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            };
            let result = file::read(&path, |reader| Recording::read_with(reader, report));
            // Nobody listens if it was dropped.
            let _ = sender.send(Message::Done(Box::new(result)));
        });

        let mut reading = Self {
            messages,
            progress: (0, 0),
            result: None,
        };
        let start = Instant::now();
        while let Ok(message) = reading.messages.recv() {
            reading.hear(message);
            if start.elapsed() >= patience {
                break;
            }
        }
        reading
    }

    /// Catches up with the thread.
    pub fn update(&mut self) {
        while let Ok(message) = self.messages.try_recv() {
            self.hear(message);
        }
    }

    /// The ticks played so far, and their total.
    pub fn progress(&self) -> (u64, u64) {
        self.progress
    }

    pub fn is_done(&self) -> bool {
        self.result.is_some()
    }

    /// The recording, once it is done.
    pub fn take(&mut self) -> Result<Option<Recording>> {
        self.result.take().map(|result| *result).transpose()
    }

    fn hear(&mut self, message: Message) {
        match message {
            Message::Progress(done, total) => self.progress = (done, total),
            Message::Done(result) => self.result = Some(result),
        }
    }
}
