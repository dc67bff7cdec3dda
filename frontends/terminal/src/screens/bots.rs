//! Watching a bot play. Navigate has a screen of its own, because the player can take over there.

mod maze;
mod mouse;
mod mouse_maze;
pub mod pane;

use std::time::Duration;

use anyhow::Result;
use parlour_play::bots::{BotWatch, LEAVING_KEYS, PLAYBACK_KEYS, Setup, View, Watchable};

pub use self::maze::MazeBotView;
pub use self::mouse::MouseBotView;
use super::{Flow, Screen};
use crate::ui::{Area, Binding, Hint, Input, KeyTable, Surface, text};

/// How one game looks while a bot plays it.
pub trait BotView {
    type Referee: Watchable;

    /// The key, if there is one, that only changes how the game is drawn.
    const LOOK_KEY: &[Binding<()>] = &[];

    /// Draws the game and the pane of errors, and returns the row for a message.
    fn draw(&mut self, surface: &mut Surface, watch: &View<Self::Referee>) -> Area;

    /// Called when the [`Self::LOOK_KEY`] is pressed.
    fn switch_look(&mut self) {}
}

pub struct BotScreen<V: BotView> {
    view: V,
    watch: BotWatch<V::Referee>,
    /// The file that the game comes from. It is `None` for a game that is made from a seed.
    file: Option<String>,
}

impl<V: BotView> BotScreen<V> {
    pub fn new(view: V, setup: Setup<V::Referee>, file: Option<String>) -> Result<Self> {
        Ok(Self {
            view,
            watch: BotWatch::new(setup)?,
            file,
        })
    }
}

impl<V: BotView> Screen for BotScreen<V> {
    fn title(&self) -> String {
        let bot = text::shortened_from_start(&self.watch.view().bot.to_string(), 18);
        format!("{}: {bot}", V::Referee::TITLE)
    }

    fn status(&self) -> String {
        let watch = self.watch.view();
        let game = match &self.file {
            Some(file) => text::shortened_from_start(file, 16),
            None => format!("Seed {}", watch.seed),
        };
        format!(
            "{game}, {} {}s a second",
            watch.steps_a_second,
            V::Referee::STEP
        )
    }

    fn hints(&self) -> Vec<Hint> {
        [
            PLAYBACK_KEYS.hints(),
            V::LOOK_KEY.hints(),
            V::Referee::KEYS.hints(),
            LEAVING_KEYS.hints(),
        ]
        .concat()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let watch = self.watch.view();
        let row = self.view.draw(surface, &watch);
        if let Some(message) = &watch.message {
            surface.centre(row, &message.text, message.tone);
        }
    }

    fn handle(&mut self, input: Input) -> Flow {
        let Input::Key(key) = input else {
            return Flow::Stay;
        };
        if V::LOOK_KEY.command(key).is_some() {
            self.view.switch_look();
        }

        let tables = [PLAYBACK_KEYS, V::Referee::KEYS, LEAVING_KEYS];
        let command = tables.into_iter().find_map(|keys| keys.command(key));
        command.map_or(Flow::Stay, |command| self.watch.apply(command).into())
    }

    fn wake_after(&self) -> Option<Duration> {
        self.watch.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.watch.advance(elapsed);
    }
}
