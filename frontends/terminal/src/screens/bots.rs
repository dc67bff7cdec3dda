//! Watching a bot play. Navigate has a screen of its own, on the same bench.

#[path = "../../../../crates/play/src/bots.rs"]
mod bench;
mod maze;
mod mouse;
mod mouse_maze;
mod pane;

use std::time::Duration;

use anyhow::Result;
use parlour_judge::Referee;

pub use self::bench::{Bench, CONTROLS, Control, Setup};
pub use self::maze::MazeStage;
pub use self::mouse::MouseStage;
use super::{Flow, Screen};
use crate::ui::{Area, Binding, Hint, Ink, Input, Key, KeyTable, Playback, Surface, palette, text};

const LEAVING: &[Binding<()>] = &[Binding::new(
    &[(Key::Char('q'), ()), (Key::Esc, ())],
    ["q", "leave", "Leave"],
)];

/// How one game looks while a bot plays it.
pub trait Stage {
    type Referee: Referee;
    /// What a key of its own does.
    type Action: Copy + 'static;

    const TITLE: &str;
    /// What a step is called.
    const STEP: &str;
    /// How many of them one press of the step key takes.
    const STEPS_BY_HAND: u32 = 1;
    const KEYS: &[Binding<Self::Action>] = &[];

    fn playback() -> Playback;

    /// Draws the game and the bench's pane, and returns the row for a message.
    fn draw(&mut self, surface: &mut Surface, bench: &Bench<Self::Referee>) -> Area;

    /// What to say while there is nothing to say of the bot.
    fn message(&self, bench: &Bench<Self::Referee>) -> (String, Ink);

    fn press(&mut self, _action: Self::Action, _referee: &mut Self::Referee) {}
}

pub struct BotScreen<S: Stage> {
    stage: S,
    bench: Bench<S::Referee>,
    /// The file that the game comes from, if the seed does not make it.
    file: Option<String>,
}

impl<S: Stage> BotScreen<S> {
    pub fn new(stage: S, setup: Setup<S::Referee>, file: Option<String>) -> Result<Self> {
        Ok(Self {
            stage,
            bench: Bench::new(setup, S::playback())?,
            file,
        })
    }
}

impl<S: Stage> Screen for BotScreen<S> {
    fn title(&self) -> String {
        let bot = text::shortened_from_start(&self.bench.setup.bot.to_string(), 18);
        format!("{}: {bot}", S::TITLE)
    }

    fn status(&self) -> String {
        let game = match &self.file {
            Some(file) => text::shortened_from_start(file, 16),
            None => format!("Seed {}", self.bench.setup.seed),
        };
        format!(
            "{game}, {} {}s a second",
            self.bench.playback.rate(),
            S::STEP
        )
    }

    fn hints(&self) -> Vec<Hint> {
        [CONTROLS.hints(), S::KEYS.hints(), LEAVING.hints()].concat()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let row = self.stage.draw(surface, &self.bench);
        let (message, ink) = self
            .bench
            .message()
            .unwrap_or_else(|| self.stage.message(&self.bench));
        surface.centre(row, &message, ink);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Input::Key(key) = input else {
            return Flow::Stay;
        };
        if let Some(action) = S::KEYS.action(key) {
            self.stage.press(action, self.bench.game.referee_mut());
        }

        if let Some(control) = CONTROLS.action(key)
            && let Err(error) = self.bench.control(control, S::STEPS_BY_HAND)
        {
            return Flow::Fail(error);
        }

        if LEAVING.action(key).is_some() {
            Flow::Leave
        } else {
            Flow::Stay
        }
    }

    fn wake_after(&self) -> Option<Duration> {
        self.bench.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.bench.advance(elapsed);
    }
}

/// For the games whose answer is a list of moves.
pub fn answer_message(length: Option<usize>) -> (String, Ink) {
    let words = match length {
        Some(length) => format!("Playing its answer of {}.", text::counted(length, "move")),
        None => "The bot is thinking…".to_owned(),
    };
    (words, palette::MUTED.into())
}
