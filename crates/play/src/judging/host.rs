//! The judge as a bot in a sandbox meets it: as its standard input, output and error.

use std::mem::take;
use std::time::Duration;

use anyhow::Result;
use parlour_judge::{Bot, BotEvent, Game, Relay};

use super::Settings;
use super::settings::AnyMatch;
use super::transcript::{BOT_NAME, news_of};

/// News that is not urgent is saved up until there is this much, or it is this old.
const BATCH_BYTES: usize = 1 << 15;
const BATCH_TIME: Duration = Duration::from_millis(20);
/// A bot may enter an endless loop at any moment, and saved-up news is then lost. So this many of
/// the writes in each turn are sent at once.
const URGENT_WRITES: usize = 100;
/// Less time than this is added to the next report of time.
const MIN_REPORTED_TIME: Duration = Duration::from_millis(1);

/// Once a game has had this much standard error, only the last `ERROR_TAIL_BYTES` of each
/// `ERROR_TAIL_TIME` are passed on.
const MAX_WHOLE_ERROR_BYTES: usize = 4 << 20;
const ERROR_TAIL_BYTES: usize = 1 << 12;
const ERROR_TAIL_TIME: Duration = Duration::from_millis(200);

type SendNews = dyn Fn(&[u8]);

/// Plays one game with a bot that runs on the same thread, and so cannot be waited for.
pub struct BotHost {
    game: Box<dyn AnyMatch>,
    relay: Relay,
    /// A mouse writes many lines for each move, and only the move is urgent.
    is_output_urgent: bool,
    urgent_writes_left: usize,
    unreported_time: Duration,
    error_bytes: usize,
    error_tail: Vec<u8>,
    error_tail_age: Duration,
    batch: Batch,
    send: Box<SendNews>,
}

#[derive(Default)]
struct Batch {
    events: Vec<BotEvent>,
    bytes: usize,
    age: Duration,
}

impl BotHost {
    /// `send` must pass each piece of news to [`Run::hear`](super::Run::hear).
    pub fn new(settings: &Settings, seed: u64, send: impl Fn(&[u8]) + 'static) -> Result<Self> {
        let relay = Relay::new();
        Ok(Self {
            game: settings.start(&Bot::relayed(BOT_NAME, &relay), seed)?,
            relay,
            is_output_urgent: settings.game != Game::Mouse,
            urgent_writes_left: URGENT_WRITES,
            unreported_time: Duration::ZERO,
            error_bytes: 0,
            error_tail: Vec::new(),
            error_tail_age: Duration::ZERO,
            batch: Batch::default(),
            send: Box::new(send),
        })
    }

    /// Counts the time that the bot has run for, since it last called its host.
    pub fn add_time(&mut self, time: Duration) {
        self.unreported_time = self.unreported_time.saturating_add(time);
        if self.unreported_time < MIN_REPORTED_TIME {
            return;
        }

        let time = take(&mut self.unreported_time);
        self.batch.age = self.batch.age.saturating_add(time);
        self.error_tail_age = self.error_tail_age.saturating_add(time);
        if self.error_tail_age >= ERROR_TAIL_TIME {
            self.report_error_tail();
        }
        self.report(BotEvent::Ran(time), false);
    }

    /// The next bytes of the bot's input. There are none once it has ended.
    pub fn read(&mut self) -> Vec<u8> {
        self.report(BotEvent::Reading, false);
        self.relay.take_input()
    }

    pub fn write_output(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(BATCH_BYTES) {
            self.report(BotEvent::Output(part.into()), self.is_output_urgent);
        }
    }

    pub fn write_errors(&mut self, bytes: &[u8]) {
        for part in bytes.chunks(BATCH_BYTES) {
            if self.error_bytes < MAX_WHOLE_ERROR_BYTES {
                self.error_bytes += part.len();
                self.report(BotEvent::Errors(part.into()), true);
            } else {
                self.error_tail.extend(part);
                let excess = self.error_tail.len().saturating_sub(ERROR_TAIL_BYTES);
                self.error_tail.drain(..excess);
            }
        }
    }

    pub fn exit(&mut self, status: i32) {
        self.report_error_tail();
        self.report(BotEvent::Exited(status), false);
    }

    /// Whether the judge has stopped listening. The bot's writes should then fail, so that it ends.
    pub fn is_over(&self) -> bool {
        self.game.outcome().is_some()
    }

    fn report_error_tail(&mut self) {
        self.error_tail_age = Duration::ZERO;
        let mut tail = take(&mut self.error_tail);
        if tail.len() == ERROR_TAIL_BYTES {
            tail.splice(..0, "\n(too much was printed to show it all)\n…".bytes());
        }
        if !tail.is_empty() {
            self.report(BotEvent::Errors(tail), true);
        }
    }

    fn report(&mut self, event: BotEvent, is_urgent: bool) {
        if self.is_over() {
            return;
        }
        self.batch.bytes += match &event {
            BotEvent::Output(bytes) | BotEvent::Errors(bytes) => 4 + bytes.len(),
            _ => 4,
        };
        self.batch.events.push(event.clone());
        self.relay.report(event);

        let has_moved = self.game.play_on(usize::MAX) > 0;
        let is_urgent = is_urgent && self.urgent_writes_left > 0;
        self.urgent_writes_left = match has_moved {
            true => URGENT_WRITES,
            false => self.urgent_writes_left - usize::from(is_urgent),
        };

        let is_batch_due = self.batch.bytes >= BATCH_BYTES || self.batch.age >= BATCH_TIME;
        if has_moved || is_urgent || is_batch_due || self.is_over() {
            (self.send)(&news_of(&take(&mut self.batch).events));
        }
    }
}
