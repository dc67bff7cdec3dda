//! Loads a recording. This replays the whole game, which can be slow, so the worker does it in the
//! background.

use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use anyhow::{Context, Result};
use parlour_pacman::{Recording, RecordingReader};

use crate::keys::{Binding, Key};
use crate::platform::{Location, Worker};

/// If a recording loads within this time, it opens at once and no progress is shown.
const MAX_WAIT: Duration = Duration::from_millis(250);
/// How often the progress is brought up to date.
const FRAME_TIME: Duration = Duration::from_millis(100);

/// What the player can do while choosing or loading a recording.
#[derive(Clone, Copy)]
pub enum Command {
    /// Loads the recording at this place in the list.
    Pick(usize),
    Delete(usize),
    /// Opens the recording, if it has been loaded.
    GoOn,
    Cancel,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Enter, Command::GoOn)], ["Enter", "go on", "Go on, once it is loaded"]),
    Binding::new(&[(Key::Esc, Command::Cancel), (Key::Char('q'), Command::Cancel)], ["Esc", "cancel", "Stop loading"]),
];

/// The state of the loading after a [`Command`].
pub(super) enum Loaded {
    NotYet,
    Cancelled,
    Recording(Box<Recording>),
}

enum News {
    Progress(u64, u64),
    Done(Box<Result<Recording>>),
}

/// Where a recording comes from.
pub enum Source {
    Stored(Location),
    /// A file that the player has brought from outside the storage.
    Given {
        name: String,
        bytes: Vec<u8>,
    },
}

impl Source {
    fn open(&self) -> Result<RecordingReader> {
        match self {
            Self::Stored(file) => file.read(|reader| RecordingReader::new(reader)),
            Self::Given { bytes, .. } => {
                RecordingReader::new(bytes.as_slice()).with_context(|| self.name())
            }
        }
    }

    fn name(&self) -> String {
        match self {
            Self::Stored(file) => file.to_string(),
            Self::Given { name, .. } => name.clone(),
        }
    }
}

/// The job of reading one recording. It can be sent to another thread.
pub struct LoadJob {
    source: Source,
    /// It is `None` until the file has been opened.
    reader: Option<RecordingReader>,
    news: Sender<News>,
}

impl LoadJob {
    /// Reads the recording, unless the player cancels. For a long recording, it calls `on_progress`
    /// now and then.
    pub fn run(mut self, mut on_progress: impl FnMut()) {
        const STEPS_PER_REPORT: usize = 32;

        loop {
            let mut steps = 0..STEPS_PER_REPORT;
            match self.run_while(|| steps.next().is_some()) {
                Some(rest) => self = rest,
                None => return,
            }
            on_progress();
        }
    }

    /// Works in short steps for as long as `has_time` agrees, for a front end that has no threads.
    /// It returns the rest of the job, unless the job is finished or the player has cancelled.
    pub fn run_while(mut self, has_time: impl FnMut() -> bool) -> Option<Self> {
        let news = match self.read_while(has_time) {
            Ok(ControlFlow::Continue(reader)) => {
                let (done, total) = reader.progress();
                self.reader = Some(reader);
                News::Progress(done, total)
            }
            Ok(ControlFlow::Break(recording)) => News::Done(Box::new(Ok(recording))),
            Err(error) => News::Done(Box::new(Err(error))),
        };
        // This fails only if the player has cancelled.
        self.news.send(news).ok()?;
        self.reader.is_some().then_some(self)
    }

    fn read_while(
        &mut self,
        mut has_time: impl FnMut() -> bool,
    ) -> Result<ControlFlow<Recording, RecordingReader>> {
        let mut reader = match self.reader.take() {
            Some(reader) => reader,
            None => self.source.open()?,
        };
        loop {
            match reader.step().with_context(|| self.source.name())? {
                ControlFlow::Continue(rest) if has_time() => reader = rest,
                last => return Ok(last),
            }
        }
    }
}

/// A recording that is being read. Dropping this stops the work.
pub struct Loader {
    news: Receiver<News>,
    progress: (u64, u64),
    result: Option<Box<Result<Recording>>>,
}

impl Loader {
    pub(super) fn start(worker: &dyn Worker, source: Source) -> Self {
        let (sender, news) = mpsc::channel();
        let job = LoadJob {
            source,
            reader: None,
            news: sender,
        };
        worker.load(job, MAX_WAIT);

        let mut loader = Self {
            news,
            progress: (0, 0),
            result: None,
        };
        loader.update();
        loader
    }

    /// How many ticks have been played so far, and how many there are.
    pub fn progress(&self) -> (u64, u64) {
        self.progress
    }

    pub fn is_done(&self) -> bool {
        self.result.is_some()
    }

    /// Applies `command`. After any result other than [`Loaded::NotYet`], including an error, the
    /// loader is finished and the caller should drop it.
    pub(super) fn apply(&mut self, command: Command) -> Result<Loaded> {
        Ok(match command {
            Command::GoOn if let Some(result) = self.result.take() => {
                Loaded::Recording(Box::new((*result)?))
            }
            Command::GoOn | Command::Pick(_) | Command::Delete(_) => Loaded::NotYet,
            Command::Cancel => Loaded::Cancelled,
        })
    }

    pub(super) fn wake_after(&self) -> Option<Duration> {
        (!self.is_done()).then_some(FRAME_TIME)
    }

    /// Collects the progress and the result that the job has sent since the last call.
    pub(super) fn update(&mut self) {
        for news in self.news.try_iter() {
            match news {
                News::Progress(done, total) => self.progress = (done, total),
                News::Done(result) => self.result = Some(result),
            }
        }
    }
}
