//! A bot that the judge's caller runs, and reports on.

use std::collections::VecDeque;
use std::fmt;
use std::mem::take;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use super::buffers::Buffers;
use super::{Activity, Exit, Link, Received};

/// Something that a [relayed](Relay) bot has done.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum BotEvent {
    /// It wrote these bytes to its standard output. They need not be whole lines.
    Output(Vec<u8>),
    /// It wrote these bytes to its standard error.
    Errors(Vec<u8>),
    /// It has used up its input, and waits for more, which [`Relay::take_input`] gives. If the
    /// judge is itself waiting for an answer, the bot would wait for ever, and is out of time.
    Reading,
    /// It ran for this long. No other time counts against it.
    Ran(Duration),
    /// It ended with this exit status.
    Exited(i32),
}

/// Joins a [`Match`](crate::Match) to a bot that you run yourself, such as one in an interpreter.
///
/// You report what the bot does, in order, and it is judged as a program would be. The match reads
/// no clock for it and never waits for it, and takes each event only when it needs one. So the same
/// events always give the same outcome, and you can keep them to show the game again. Clones of a
/// relay share its events.
///
/// ```
/// use std::time::Duration;
///
/// use parlour_judge::referee::SlideReferee;
/// use parlour_judge::{Bot, BotEvent, Limits, Match, Progress, Relay, Verdict};
///
/// let referee = SlideReferee::new("1 2 3/4 0 6/7 5 8".parse()?)?;
/// let relay = Relay::new();
/// let mut run = Match::start(referee, &Bot::relayed("mine", &relay), 1, Limits::default())?;
///
/// relay.report(BotEvent::Reading);
/// assert_eq!(run.step(Duration::ZERO), Progress::Waiting);
/// assert!(relay.take_input().ends_with(b"{\"type\":\"turn\"}\n"));
///
/// relay.report(BotEvent::Ran(Duration::from_millis(30)));
/// relay.report(BotEvent::Output(b"UL\n".to_vec()));
/// relay.report(BotEvent::Exited(0));
/// assert_eq!(run.finish().verdict, Verdict::Solved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Default)]
pub struct Relay(Arc<Mutex<Queues>>);

#[derive(Default)]
struct Queues {
    events: VecDeque<BotEvent>,
    input: Vec<u8>,
}

impl Relay {
    /// A relay with no events.
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds the next thing that the bot has done. It is kept until the match comes to it.
    pub fn report(&self, event: BotEvent) {
        self.queues().events.push_back(event);
    }

    /// How many events the match has yet to come to.
    pub fn backlog(&self) -> usize {
        self.queues().events.len()
    }

    /// Takes the lines for the bot's standard input.
    ///
    /// Report [`BotEvent::Reading`], and step the match until it no longer moves, before you call
    /// this. If there are no lines then, the bot's input has ended.
    pub fn take_input(&self) -> Vec<u8> {
        take(&mut self.queues().input)
    }

    pub(crate) fn link(&self) -> Box<dyn Link> {
        Box::new(Relayed {
            relay: self.clone(),
            buffers: Buffers::default(),
            reported_time: Duration::ZERO,
            is_input_ended: false,
            is_stuck_reading: false,
            exit: None,
        })
    }

    fn queues(&self) -> MutexGuard<'_, Queues> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A relay equals only its own clones.
impl PartialEq for Relay {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Relay {}

impl fmt::Debug for Relay {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Relay")
            .field("backlog", &self.backlog())
            .finish_non_exhaustive()
    }
}

/// The match's end of a relay.
struct Relayed {
    relay: Relay,
    buffers: Buffers,
    reported_time: Duration,
    is_input_ended: bool,
    is_stuck_reading: bool,
    exit: Option<Exit>,
}

impl Relayed {
    fn follow(&mut self, event: BotEvent) {
        match event {
            BotEvent::Output(bytes) => self.buffers.add_output(&bytes),
            BotEvent::Errors(bytes) => self.buffers.add_errors(&bytes),
            BotEvent::Reading if self.buffers.unsent.is_empty() && !self.is_input_ended => {
                self.is_stuck_reading = true;
                self.reported_time = Duration::MAX;
            }
            BotEvent::Reading => {
                let lines = self.buffers.unsent.drain(..);
                self.relay.queues().input.extend(lines);
            }
            BotEvent::Ran(time) => self.reported_time = time,
            BotEvent::Exited(status) => {
                self.buffers.end_output();
                self.exit = Some(Exit::Status(status));
            }
        }
    }
}

impl Link for Relayed {
    fn send(&mut self, lines: &[u8]) {
        self.buffers.add_input(lines);
    }

    /// It stops at a report of time, so that the match checks the limit before it hears more.
    fn receive(&mut self, _: Duration, max_bytes: usize) -> Received {
        while self.reported_time.is_zero() {
            if let Some(received) = self.buffers.next_line(max_bytes) {
                return received;
            }
            if let Some(exit) = self.exit {
                return Received::Exited(exit);
            }
            let Some(event) = self.relay.queues().events.pop_front() else {
                break;
            };
            self.follow(event);
        }
        Received::Nothing
    }

    fn take_reported_time(&mut self) -> Duration {
        take(&mut self.reported_time)
    }

    fn end_input(&mut self) {
        self.is_input_ended = true;
    }

    fn has_stopped_reading(&self) -> bool {
        self.buffers.has_stopped_reading()
    }

    fn activity(&self) -> Activity {
        if self.is_stuck_reading {
            Activity::Waiting
        } else if self.buffers.is_logging() {
            Activity::Logging
        } else {
            Activity::Computing
        }
    }

    fn error_lines(&self, max_lines: usize) -> Vec<String> {
        self.buffers.error_lines(max_lines)
    }
}
