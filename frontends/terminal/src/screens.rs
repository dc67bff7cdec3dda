//! The screens. Each one draws a game from `parlour_play`, and turns input into that game's commands.

mod animals;
mod bots;
mod launcher;
mod maze;
mod navigate;
mod pacman;
mod slide;
mod stack;
#[cfg(test)]
mod tests;
mod tiles;
mod watch;

use std::time::Duration;

use anyhow::Result;
use parlour_play::{Activity, Next};

pub use self::animals::{AnimalsScreen, BrowserScreen, GuesserScreen};
pub use self::bots::{BotScreen, MazeBotView, MouseBotView};
pub use self::launcher::Launcher;
pub use self::maze::MazeScreen;
pub use self::navigate::NavigateScreen;
pub use self::pacman::{EditorScreen, GameScreen, MenuScreen, PacmanBotView, ReplayScreen};
pub use self::slide::{SlideBotView, SlideReplayScreen, SlideScreen, SolvesScreen};
pub use self::stack::Stack;
pub use self::watch::WatchScreen;
use crate::ui::widgets::HelpSection;
use crate::ui::{Hint, Input, Surface};

/// What should happen after an input.
pub enum Flow {
    Stay,
    /// Show another screen, and come back to this one after it.
    Open(Box<dyn Screen>),
    Replace(Box<dyn Screen>),
    Leave,
    Help,
    /// Stay on this screen, and show the error in a dialog over it.
    Fail(anyhow::Error),
}

impl Flow {
    fn open(screen: impl Screen + 'static) -> Self {
        Self::Open(Box::new(screen))
    }

    fn try_open(screen: Result<impl Screen + 'static>) -> Self {
        screen.map_or_else(Self::Fail, Self::open)
    }
}

impl From<Result<Next>> for Flow {
    fn from(next: Result<Next>) -> Self {
        match next {
            Ok(Next::Stay) => Self::Stay,
            Ok(Next::Leave) => Self::Leave,
            Ok(Next::Help) => Self::Help,
            Ok(Next::Open(activity)) => Self::Open(screen_for(*activity)),
            Ok(Next::Replace(activity)) => Self::Replace(screen_for(*activity)),
            Err(error) => Self::Fail(error),
        }
    }
}

impl From<Result<()>> for Flow {
    fn from(result: Result<()>) -> Self {
        result.map_or_else(Self::Fail, |()| Self::Stay)
    }
}

fn screen_for(activity: Activity) -> Box<dyn Screen> {
    match activity {
        Activity::MazeWatch(watch) => Box::new(WatchScreen::new(watch)),
        Activity::PacmanGame(game) => Box::new(GameScreen::new(game)),
        Activity::Replay(replay) => Box::new(ReplayScreen::new(replay)),
        Activity::LevelEditor(editor) => Box::new(EditorScreen::new(editor)),
        Activity::TreeBrowser(browser) => Box::new(BrowserScreen::new(browser)),
        Activity::SlideReplay(replay) => Box::new(SlideReplayScreen::new(replay)),
        Activity::SlideSolves(list) => Box::new(SolvesScreen::new(list)),
    }
}

/// The part of the window between the title bar and the footer. A screen never uses the terminal or
/// the clock itself, so tests can run it without either.
pub trait Screen {
    fn title(&self) -> String;

    /// A note for the right of the title bar.
    fn status(&self) -> String {
        String::new()
    }

    /// The keys that work now, for the footer and the help.
    fn hints(&self) -> Vec<Hint>;

    /// Anything that the help should list beside the keys.
    fn more_help(&self) -> Option<HelpSection> {
        None
    }

    /// Whether the player is typing into a text field.
    fn is_typing(&self) -> bool {
        false
    }

    /// Whether the screen uses `?` itself at the moment. If it does, `?` does not open the help.
    fn takes_question_mark(&self) -> bool {
        self.is_typing()
    }

    /// Whether the screen wants to hear of the mouse's moves while no button is held.
    fn takes_hover(&self) -> bool {
        false
    }

    /// Draws the screen. It may also remember where it drew things, so that it can tell what a
    /// later click is on.
    fn draw(&mut self, surface: &mut Surface);

    fn handle(&mut self, input: Input) -> Flow;

    /// How long it is until the screen changes by itself. `None` means that only input changes it.
    fn wake_after(&self) -> Option<Duration> {
        None
    }

    /// Tells the screen that time has passed. It is not called while the screen is hidden.
    fn advance(&mut self, _elapsed: Duration) {}

    /// Something that went wrong while time passed, which is then shown in a dialog.
    fn take_failure(&mut self) -> Option<anyhow::Error> {
        None
    }

    /// Called when the screen is about to be hidden, for example by the help or by Ctrl-Z.
    fn pause(&mut self) {}

    /// Called when the screen above this one has closed.
    fn resume(&mut self) {}

    /// Saves the player's work. It is called when the screen closes, whether the player left it or
    /// the program was stopped.
    fn close(&mut self) -> Result<()> {
        Ok(())
    }
}
