//! Watching a bot play, at a speed that the player chooses.

mod bookmark;
mod games;
pub mod size_limit;

use std::time::Duration;

use anyhow::Result;
use parlour_judge::{Bot, Limits, Match, Referee, Verdict};

use self::bookmark::History;
pub use self::bookmark::{Bookmark, Happening};
pub use self::games::Watchable;
use crate::Next;
use crate::keys::{Binding, Key};
use crate::timing::Playback;
use crate::words::{Message, Tone, capitalised};

/// A frame waits no longer than this for the bot, however many steps are due.
const MAX_WAIT: Duration = Duration::from_millis(6);
/// When a bot has not answered for this long, the player is told. Each frame then waits only very
/// briefly for it, so that the screen stays responsive.
const LONG_SILENCE: Duration = Duration::from_millis(700);
/// How soon to look again for the bot's answer.
const EAGER_WAIT: Duration = Duration::from_millis(16);
/// How soon to look again after a long silence.
const IDLE_WAIT: Duration = Duration::from_millis(60);
/// A failure message that is longer than this may not fit on one line, so it is also shown in full
/// in the error pane.
const MAX_MESSAGE_CHARACTERS: usize = 68;
/// On the way back to a bookmark, one frame plays no more steps than this.
const MAX_RETRACED_STEPS: u32 = 400;

#[derive(Clone, Copy)]
pub enum Command {
    Pause,
    Step,
    /// Moves this many places up the list of speeds. A negative number slows the game down.
    Speed(isize),
    Restart,
    /// Adds this to the seed, and starts that game.
    Seed(i64),
    /// Shows or hides the bot's standard error.
    ErrorPane,
    /// Shows or hides the targets of Pac-Man's ghosts.
    Targets,
    /// Presses a micromouse's reset button.
    Reset,
    Quit,
}

/// The keys that work for every game. [`Watchable::KEYS`] has each game's own.
#[rustfmt::skip]
pub const PLAYBACK_KEYS: &[Binding<Command>] = &[
    Binding::new(&[(Key::Char(' '), Command::Pause)], ["Space", "pause", "Pause, or go on"]),
    Binding::new(&[(Key::Char('s'), Command::Step), (Key::Char('.'), Command::Step)], ["s", "step", "One step"]),
    Binding::new(&[(Key::Char('+'), Command::Speed(1)), (Key::Char('='), Command::Speed(1)), (Key::Char('-'), Command::Speed(-1))], ["+ -", "speed", "Faster or slower"]),
    Binding::new(&[(Key::Char('n'), Command::Seed(1))], ["n", "next", "The next seed's game"]),
    Binding::new(&[(Key::Char('p'), Command::Seed(-1))], ["p", "", "The seed before"]),
    Binding::new(&[(Key::Char('r'), Command::Restart)], ["r", "restart", "Start the bot afresh, with any changes to it"]),
    Binding::new(&[(Key::Char('e'), Command::ErrorPane)], ["e", "", "Show or hide its standard error"]),
];

pub const LEAVING_KEYS: &[Binding<Command>] = &[Binding::new(
    &[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)],
    ["q", "leave", "Leave"],
)];

/// Which bot plays which game.
pub struct Setup<R> {
    pub bot: Bot,
    pub seed: u64,
    pub limits: Limits,
    /// Makes the referee for the game with a given seed.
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

pub struct BotWatch<R> {
    setup: Setup<R>,
    game: Match<R>,
    playback: Playback,
    /// How many steps should have been played by now, but are still waiting for the bot's answer.
    steps_owed: u32,
    history: History,
    /// What must still be played again to get back to a bookmark.
    to_retrace: History,
    /// Whether the player wants to see the error pane. It is `None` until they have chosen.
    shows_error_pane: Option<bool>,
    shows_targets: bool,
}

pub struct View<'a, R> {
    pub bot: &'a Bot,
    pub seed: u64,
    pub game: &'a Match<R>,
    pub steps_a_second: u32,
    pub is_paused: bool,
    /// Whether to show the pane with the advice and the bot's standard error.
    pub shows_error_pane: bool,
    /// The full explanation of a failure, when it is too long for `message`.
    pub advice: Option<&'a str>,
    pub shows_targets: bool,
    pub message: Option<Message>,
}

impl<R: Watchable> BotWatch<R> {
    pub fn new(setup: Setup<R>) -> Result<Self> {
        Ok(Self {
            game: setup.start(setup.seed)?,
            setup,
            playback: Playback::new(R::SPEEDS, R::USUAL_SPEED),
            steps_owed: 0,
            history: History::default(),
            to_retrace: History::default(),
            shows_error_pane: None,
            shows_targets: false,
        })
    }

    pub fn view(&self) -> View<'_, R> {
        View {
            bot: &self.setup.bot,
            seed: self.setup.seed,
            game: &self.game,
            steps_a_second: self.playback.rate(),
            is_paused: self.playback.is_paused,
            shows_error_pane: self.shows_error_pane(),
            advice: self.advice(),
            shows_targets: self.shows_targets,
            message: self.message().or_else(|| self.game.referee().message()),
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        match command {
            Command::Pause => {
                self.playback.toggle_pause();
                self.steps_owed = 0;
            }
            Command::Step => {
                self.playback.is_paused = true;
                self.to_retrace = History::default();
                self.steps_owed += R::STEPS_BY_HAND;
                self.catch_up();
            }
            Command::Speed(by) => self.playback.change_speed(by),
            Command::Restart => self.restart(self.setup.seed)?,
            Command::Seed(by) => self.restart(self.setup.seed.saturating_add_signed(by))?,
            Command::ErrorPane => self.shows_error_pane = Some(!self.shows_error_pane()),
            Command::Targets => self.shows_targets = !self.shows_targets,
            Command::Reset => self.intervene(Happening::Reset),
            Command::Quit => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    pub fn wake_after(&self) -> Option<Duration> {
        match self.steps_owed {
            _ if self.game.outcome().is_some() => None,
            _ if self.is_retracing() => Some(EAGER_WAIT),
            0 => self.playback.wake_after(),
            _ if self.is_long_silent() => Some(IDLE_WAIT),
            _ => Some(EAGER_WAIT),
        }
    }

    pub fn advance(&mut self, elapsed: Duration) {
        if self.is_retracing() {
            return self.retrace();
        }
        // This uses `max` and not `+`, so that the game does not rush to catch up after the bot has
        // been slow.
        self.steps_owed = self.steps_owed.max(self.playback.steps(elapsed));
        self.catch_up();
    }

    pub fn bookmark(&self) -> Bookmark {
        let mut history = self.history.clone();
        history.0.extend(&self.to_retrace.0);
        Bookmark {
            history,
            steps_a_second: self.playback.rate(),
            is_paused: self.playback.is_paused,
        }
    }

    /// Brings a game that has just started back to `bookmark`. A long game takes several frames to
    /// get there.
    pub fn return_to(&mut self, bookmark: Bookmark) {
        self.playback = Playback::new(R::SPEEDS, bookmark.steps_a_second);
        self.playback.is_paused = bookmark.is_paused;
        self.to_retrace = bookmark.history;
        self.retrace();
    }

    pub(crate) fn is_retracing(&self) -> bool {
        !self.to_retrace.0.is_empty()
    }

    /// Lets the player act on the game. If it was on its way back to a bookmark, it goes on from
    /// here instead.
    pub(crate) fn intervene(&mut self, happening: Happening) {
        self.to_retrace = History::default();
        self.enact(happening);
    }

    pub(crate) fn restart(&mut self, seed: u64) -> Result<()> {
        self.game = self.setup.start(seed)?;
        self.setup.seed = seed;
        self.history = History::default();
        self.to_retrace = History::default();
        self.steps_owed = 0;
        Ok(())
    }

    /// Chooses the bot for the next game that starts.
    pub(crate) fn set_bot(&mut self, bot: Bot) {
        self.setup.bot = bot;
    }

    pub(crate) fn unpause(&mut self) {
        self.playback.is_paused = false;
    }

    /// Plays as many steps as a frame has time for, whatever the speed.
    pub(crate) fn hurry(&mut self) {
        self.steps_owed = MAX_RETRACED_STEPS;
        self.catch_up();
        self.steps_owed = 0;
    }

    fn retrace(&mut self) {
        let mut steps_left = MAX_RETRACED_STEPS;
        while steps_left > 0
            && let Some(happening) = self.to_retrace.take(steps_left)
        {
            self.enact(happening);
            if let Happening::Steps(steps) = happening {
                steps_left -= steps;
            }
        }
    }

    fn enact(&mut self, happening: Happening) {
        match happening {
            Happening::Steps(steps) => _ = self.game.take_steps(steps, MAX_WAIT),
            Happening::Reset => self.game.referee_mut().reset_button(),
            Happening::Steer(way) => self.game.referee_mut().steer_by_hand(way),
        }
        self.history.add(happening);
    }

    fn catch_up(&mut self) {
        let patience = if self.is_long_silent() {
            MAX_WAIT / 16
        } else {
            MAX_WAIT
        };
        let taken = self.game.take_steps(self.steps_owed, patience);

        // A match learns that it is over in a step that it does not count. So that the history has
        // that step too, all that were owed are then taken as played.
        let played = match self.game.outcome() {
            Some(_) => self.steps_owed,
            None => taken,
        };
        self.steps_owed -= played;
        self.history.add(Happening::Steps(played));
    }

    fn is_long_silent(&self) -> bool {
        self.game
            .silence()
            .is_some_and(|silence| silence > LONG_SILENCE)
    }

    /// Unless the player has chosen, the pane opens when there is something to put in it.
    fn shows_error_pane(&self) -> bool {
        let has_contents = || self.advice().is_some() || !self.game.error_lines(1).is_empty();
        self.shows_error_pane.unwrap_or_else(has_contents)
    }

    /// The full explanation of a failure, if it is more than one short sentence.
    fn advice(&self) -> Option<&str> {
        let outcome = self.game.outcome()?;
        let detail = outcome.detail.as_str();
        let is_long = detail.contains(". ") || detail.chars().count() > MAX_MESSAGE_CHARACTERS;
        (outcome.verdict != Verdict::Solved && is_long).then_some(detail)
    }

    /// The message about the bot: its result, a long wait for it, or a pause.
    fn message(&self) -> Option<Message> {
        if let Some(outcome) = self.game.outcome() {
            let (verdict, detail) = (outcome.verdict, &outcome.detail);
            let tone = if verdict == Verdict::Solved {
                Tone::Won
            } else {
                Tone::Lost
            };
            let first_sentence = detail.split(". ").next().unwrap_or(detail);
            return Some(tone.says(format!(
                "{}: {first_sentence}.",
                capitalised(verdict.name())
            )));
        }
        if let Some(silence) = self.game.silence().filter(|_| self.is_long_silent()) {
            return Some(
                Tone::Notice.says(format!("Waiting for the bot: {} s", silence.as_secs())),
            );
        }
        self.playback.is_paused.then(|| Tone::Paused.says("Paused"))
    }
}
