//! A bot under observation: its match, the controls that pace it, and its standard error.

use std::time::{Duration, Instant};

use anyhow::Result;
use parlour_judge::{Bot, Limits, Match, Progress, Referee, Verdict};

use super::pane;
use crate::ui::{Area, Binding, Ink, Key, Playback, Surface, palette, text};

/// A frame waits no longer for the bot, however many steps are due.
const PATIENCE: Duration = Duration::from_millis(6);
/// A bot that has been silent for this long is waited for less eagerly, and the screen says so.
const LONG_SILENCE: Duration = Duration::from_millis(700);
/// How soon to look again for an answer, and how soon after a long silence.
const EAGER_WAIT: Duration = Duration::from_millis(16);
const IDLE_WAIT: Duration = Duration::from_millis(60);

#[derive(Clone, Copy)]
pub enum Control {
    Pause,
    Step,
    Speed(isize),
    Restart,
    Seed(i64),
    Pane,
}

#[rustfmt::skip]
pub const CONTROLS: &[Binding<Control>] = &[
    Binding::new(&[(Key::Char(' '), Control::Pause)], ["Space", "pause", "Pause, or go on"]),
    Binding::new(&[(Key::Char('s'), Control::Step), (Key::Char('.'), Control::Step)], ["s", "step", "One step"]),
    Binding::new(&[(Key::Char('+'), Control::Speed(1)), (Key::Char('='), Control::Speed(1)), (Key::Char('-'), Control::Speed(-1))], ["+ -", "speed", "Faster or slower"]),
    Binding::new(&[(Key::Char('n'), Control::Seed(1))], ["n", "next", "The next seed's game"]),
    Binding::new(&[(Key::Char('p'), Control::Seed(-1))], ["p", "", "The seed before"]),
    Binding::new(&[(Key::Char('r'), Control::Restart)], ["r", "restart", "Start the bot afresh, with any changes to it"]),
    Binding::new(&[(Key::Char('e'), Control::Pane)], ["e", "", "Show or hide its standard error"]),
];

/// Who plays what.
pub struct Setup<R> {
    pub bot: Bot,
    pub seed: u64,
    pub limits: Limits,
    /// Makes the game of a seed.
    pub referee: Box<dyn Fn(u64) -> Result<R>>,
}

impl<R: Referee> Setup<R> {
    pub fn start(&self, seed: u64) -> Result<Match<R>> {
        Ok(Match::start(
            (self.referee)(seed)?,
            &self.bot,
            seed,
            self.limits,
        )?)
    }
}

pub struct Bench<R> {
    pub setup: Setup<R>,
    pub game: Match<R>,
    pub playback: Playback,
    /// The steps that are due, but that the bot has yet to answer for.
    steps_owed: u32,
    /// Unless the player has chosen, the pane opens when there is something to put in it.
    shows_pane: Option<bool>,
}

impl<R: Referee> Bench<R> {
    pub fn new(setup: Setup<R>, playback: Playback) -> Result<Self> {
        Ok(Self {
            game: setup.start(setup.seed)?,
            setup,
            playback,
            steps_owed: 0,
            shows_pane: None,
        })
    }

    pub fn referee(&self) -> &R {
        self.game.referee()
    }

    pub fn restart(&mut self, seed: u64) -> Result<()> {
        self.game = self.setup.start(seed)?;
        self.setup.seed = seed;
        self.steps_owed = 0;
        Ok(())
    }

    pub fn control(&mut self, control: Control, steps_by_hand: u32) -> Result<()> {
        match control {
            Control::Pause => {
                self.playback.toggle_pause();
                self.steps_owed = 0;
            }
            Control::Step => {
                self.playback.is_paused = true;
                self.steps_owed += steps_by_hand;
                self.catch_up();
            }
            Control::Speed(by) => self.playback.change_speed(by),
            Control::Restart => self.restart(self.setup.seed)?,
            Control::Seed(by) => self.restart(self.setup.seed.saturating_add_signed(by))?,
            Control::Pane => self.shows_pane = Some(!self.has_pane()),
        }
        Ok(())
    }

    pub fn wake_after(&self) -> Option<Duration> {
        match self.steps_owed {
            _ if self.game.outcome().is_some() => None,
            0 => self.playback.wake_after(),
            _ if self.is_long_silent() => Some(IDLE_WAIT),
            _ => Some(EAGER_WAIT),
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        // Time that the bot spends thinking is not made up for afterwards.
        self.steps_owed = self.steps_owed.max(self.playback.steps(elapsed));
        self.catch_up();
    }

    fn catch_up(&mut self) {
        let patience = if self.is_long_silent() {
            PATIENCE / 16
        } else {
            PATIENCE
        };
        let start = Instant::now();

        while self.steps_owed > 0 {
            // A built-in that answers at once is not hurried, so that it always plays at the same pace.
            let left = patience.checked_sub(start.elapsed());
            let patience = match left {
                _ if self.setup.bot.is_built_in() => patience,
                Some(left) => left,
                None => return,
            };
            match self.game.step(patience) {
                Progress::Moved => self.steps_owed -= 1,
                Progress::Waiting => return,
                Progress::Over => self.steps_owed = 0,
            }
        }
    }

    fn is_long_silent(&self) -> bool {
        self.game
            .silence()
            .is_some_and(|silence| silence > LONG_SILENCE)
    }

    /// What there is to say of the bot, beyond the game itself.
    pub fn message(&self) -> Option<(String, Ink)> {
        if let Some(outcome) = self.game.outcome() {
            let (verdict, detail) = (outcome.verdict, &outcome.detail);
            let colour = if verdict == Verdict::Solved {
                palette::GREEN
            } else {
                palette::RED
            };
            let first_sentence = detail.split(". ").next().unwrap_or(detail);
            let words = format!("{}: {first_sentence}.", text::capitalised(verdict.name()));
            return Some((words, Ink::bold(colour)));
        }
        if let Some(silence) = self.game.silence().filter(|_| self.is_long_silent()) {
            return Some((
                format!("Waiting for the bot: {} s", silence.as_secs()),
                palette::GOLD.into(),
            ));
        }
        self.playback
            .is_paused
            .then(|| ("Paused".to_owned(), Ink::bold(palette::GOLD)))
    }

    pub fn has_pane(&self) -> bool {
        let has_contents = || pane::has_contents(&self.game);
        self.shows_pane.unwrap_or_else(has_contents)
    }

    /// Draws the pane, if it is open, on the right of `body`, which keeps what is left.
    pub fn draw_pane_beside(&self, surface: &mut Surface, body: &mut Area) {
        if self.has_pane() {
            let width = if body.is_large() {
                (body.width - 112).clamp(26, 60)
            } else {
                (body.width / 3).max(26)
            };
            self.draw_pane(surface, body.take_right(width));
        }
    }

    pub fn draw_pane(&self, surface: &mut Surface, area: Area) {
        pane::draw(surface, area, &self.game);
    }
}
