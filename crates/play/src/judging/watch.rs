//! Watching a game that a sandboxed bot has played, or is still playing.

use std::time::Duration;

use anyhow::Result;
use parlour_judge::Outcome;
use parlour_judge::referee::{
    MazeReferee, MouseReferee, NavigateReferee, PacmanReferee, SlideReferee,
};

use super::transcript::Feeder;
use super::{Mistake, Referees, Settings, Transcript};
use crate::bots::{BotWatch, Command, Setup, Watchable};

/// How many of the last lines of standard error are shown.
const MAX_ERROR_LINES: usize = 200;

pub enum AnyWatch {
    Navigate(BotWatch<NavigateReferee>),
    Maze(BotWatch<MazeReferee>),
    Slide(BotWatch<SlideReferee>),
    Pacman(BotWatch<PacmanReferee>),
    Mouse(BotWatch<MouseReferee>),
}

/// Evaluates `$body` with `$watch` as the [`BotWatch`] of whichever game it is.
macro_rules! with_watch {
    ($any:expr, |$watch:ident| $body:expr) => {
        match $any {
            AnyWatch::Navigate($watch) => $body,
            AnyWatch::Maze($watch) => $body,
            AnyWatch::Slide($watch) => $body,
            AnyWatch::Pacman($watch) => $body,
            AnyWatch::Mouse($watch) => $body,
        }
    };
}

pub struct RunWatch {
    watch: AnyWatch,
    feeder: Feeder,
    /// Without a bot, the game stays at its start.
    has_bot: bool,
    is_skipping: bool,
}

impl RunWatch {
    /// Shows the start of a game, in which nothing happens until it is given a
    /// [transcript](Self::show).
    pub fn new(settings: &Settings, seed: u64) -> Result<Self> {
        let feeder = Feeder::new(Transcript::default());
        let parts = (&feeder, settings, seed);
        let watch = match settings.referees() {
            Referees::Navigate(new) => AnyWatch::Navigate(watch_of(parts, new)?),
            Referees::Maze(new) => AnyWatch::Maze(watch_of(parts, new)?),
            Referees::Slide(new) => AnyWatch::Slide(watch_of(parts, new)?),
            Referees::Pacman(new) => AnyWatch::Pacman(watch_of(parts, new)?),
            Referees::Mouse(new) => {
                let with_sketch = move |seed| Ok(new(seed)?.with_sketch());
                AnyWatch::Mouse(watch_of(parts, Box::new(with_sketch))?)
            }
        };
        Ok(Self {
            watch,
            feeder,
            has_bot: false,
            is_skipping: false,
        })
    }

    /// Shows the start of the game with this `seed`, with no bot in it.
    pub fn show_start(&mut self, seed: u64) -> Result<()> {
        self.show(seed, Transcript::default())?;
        self.has_bot = false;
        Ok(())
    }

    /// Plays `transcript` from its start, at the same speed as before.
    pub fn show(&mut self, seed: u64, transcript: Transcript) -> Result<()> {
        self.feeder = Feeder::new(transcript);
        self.has_bot = true;
        self.is_skipping = false;
        with_watch!(&mut self.watch, |watch| {
            watch.set_bot(self.feeder.bot());
            watch.unpause();
            watch.restart(seed)
        })
    }

    /// The bot is not here to play another seed or to heed a reset, so those commands do nothing.
    pub fn apply(&mut self, command: Command) -> Result<()> {
        self.is_skipping = false;
        match command {
            Command::Restart | Command::Step if !self.has_bot => Ok(()),
            Command::Restart => self.show(self.seed(), self.feeder.transcript.clone()),
            Command::Seed(_) | Command::Reset => Ok(()),
            _ => {
                self.feeder.feed();
                with_watch!(&mut self.watch, |watch| watch.apply(command)).map(drop)
            }
        }
    }

    /// Plays the rest of the game as fast as it can, which may take several frames.
    pub fn skip_to_end(&mut self) {
        self.is_skipping = true;
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if !self.has_bot {
            return;
        }
        self.feeder.feed();
        with_watch!(&mut self.watch, |watch| match self.is_skipping {
            true => watch.hurry(),
            false => watch.advance(elapsed),
        });
    }

    pub fn wake_after(&self) -> Option<Duration> {
        if !self.has_bot || self.outcome().is_some() {
            return None;
        }
        if self.is_skipping {
            return Some(Duration::ZERO);
        }
        with_watch!(&self.watch, |watch| watch.wake_after())
    }

    pub fn watch(&self) -> &AnyWatch {
        &self.watch
    }

    pub fn seed(&self) -> u64 {
        with_watch!(&self.watch, |watch| watch.view().seed)
    }

    pub fn outcome(&self) -> Option<&Outcome> {
        with_watch!(&self.watch, |watch| watch.view().game.outcome())
    }

    /// What the bot had printed by this point in the game.
    pub fn error_lines(&self) -> Vec<String> {
        with_watch!(&self.watch, |watch| {
            watch.view().game.error_lines(MAX_ERROR_LINES)
        })
    }

    /// Where the bot crashed, once the game is over. It may have done so after its verdict.
    pub fn mistake(&self) -> Option<Mistake> {
        self.outcome()?;
        Mistake::find(&self.error_lines())
    }
}

fn watch_of<R: Watchable>(
    (feeder, settings, seed): (&Feeder, &Settings, u64),
    referee: Box<dyn Fn(u64) -> Result<R>>,
) -> Result<BotWatch<R>> {
    BotWatch::new(Setup {
        bot: feeder.bot(),
        seed,
        limits: settings.limits(),
        referee,
    })
}
