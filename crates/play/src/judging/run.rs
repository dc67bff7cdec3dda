//! Judging one game from the news that comes out of a sandbox.

use std::time::Duration;

use anyhow::Result;
use parlour_judge::{BotEvent, Outcome, Verdict};

use super::settings::AnyMatch;
use super::transcript::{Feeder, news_of};
use super::{Settings, Transcript};

/// One call plays no more steps than this.
const MAX_STEPS: usize = 5000;
/// A bot is cut off once it has been silent for this much longer than it had. That leaves time for
/// its news to arrive.
const GRACE: Duration = Duration::from_millis(300);
/// A longer gap between two calls, as when the computer sleeps, is not the bot's fault.
const MAX_CHARGED_GAP: Duration = Duration::from_millis(200);
const MAX_TRANSCRIPT_MIB: usize = 64;

/// One game of a bot that is in a sandbox.
pub struct Run {
    seed: u64,
    game: Box<dyn AnyMatch>,
    feeder: Feeder,
    has_more_steps: bool,
    silence: Duration,
    is_cut_off: bool,
}

impl Run {
    pub fn new(settings: &Settings, seed: u64) -> Result<Self> {
        let feeder = Feeder::new(Transcript::default());
        Ok(Self {
            seed,
            game: settings.start(&feeder.bot(), seed)?,
            feeder,
            has_more_steps: true,
            silence: Duration::ZERO,
            is_cut_off: false,
        })
    }

    /// Takes in news from the bot's [host](super::BotHost), which need not be honest.
    pub fn hear(&mut self, news: &[u8]) {
        if self.is_cut_off || self.outcome().is_some() {
            return;
        }
        if self.transcript().bytes() + news.len() > MAX_TRANSCRIPT_MIB << 20 {
            let note = format!("\n(stopped after {MAX_TRANSCRIPT_MIB} MiB of output)\n");
            self.add(BotEvent::Errors(note.into()));
            return self.cut_off();
        }
        self.transcript().add(news);
        self.silence = Duration::ZERO;
    }

    /// Judges a little of the news. If there is none, `elapsed` counts against the bot.
    pub fn advance(&mut self, elapsed: Duration) {
        if !self.is_behind() {
            self.silence += elapsed.min(MAX_CHARGED_GAP);
            let is_late = |left: Duration| self.silence > left.saturating_add(GRACE);
            if self.game.time_left().is_some_and(is_late) {
                self.cut_off();
            }
        }
        self.feeder.feed();
        self.has_more_steps = self.game.play_on(MAX_STEPS) == MAX_STEPS;
    }

    /// Whether there is news that has yet to be judged.
    pub fn is_behind(&self) -> bool {
        self.outcome().is_none() && (self.has_more_steps || self.feeder.has_more())
    }

    /// Ends the game as if the bot never answered again.
    pub fn cut_off(&mut self) {
        self.is_cut_off = true;
        self.add(BotEvent::Ran(Duration::MAX));
    }

    pub fn seed(&self) -> u64 {
        self.seed
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        self.game.outcome()
    }

    pub fn transcript(&self) -> &Transcript {
        &self.feeder.transcript
    }

    /// Whether the bot lost by running out of time. A mouse that does so is only said to fail.
    pub(super) fn is_lost_on_time(&self) -> bool {
        self.outcome().is_some_and(|outcome| match outcome.verdict {
            Verdict::Timeout => true,
            Verdict::Failed => self.is_cut_off,
            _ => false,
        })
    }

    fn add(&self, event: BotEvent) {
        self.transcript().add(&news_of(&[event]));
    }
}
