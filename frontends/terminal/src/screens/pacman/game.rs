//! Playing Pac-Man.

mod dialogs;

use std::time::Duration;

use anyhow::Result;
use parlour_play::pacman::game::{Mode, PacmanGame};

use self::dialogs::Dialogs;
use super::game_view::GameView;
use crate::screens::{Flow, Screen};
use crate::ui::{Hint, Input, KeyTable, Prompt, Surface};

pub struct GameScreen {
    game: PacmanGame,
    game_view: GameView,
    dialogs: Dialogs,
}

impl GameScreen {
    pub fn new(game: PacmanGame) -> Self {
        Self {
            dialogs: Dialogs::new(game.view().mode),
            game,
            game_view: GameView::default(),
        }
    }
}

impl Screen for GameScreen {
    fn title(&self) -> String {
        let view = self.game.view();
        match view.practice_speed {
            Some(percent) => format!("Practice at {percent}%"),
            None if view.is_trial => "Trying the level".to_owned(),
            None => "Pac-Man".to_owned(),
        }
    }

    fn status(&self) -> String {
        self.game_view.status(self.game.view().game)
    }

    fn hints(&self) -> Vec<Hint> {
        match self.game.view().mode {
            Mode::Loading(picker) => picker.keys().hints(),
            _ if self.is_typing() => Prompt::hints(),
            _ => self.game.keys().hints(),
        }
    }

    fn is_typing(&self) -> bool {
        matches!(
            self.game.view().mode,
            Mode::Saving { .. } | Mode::Naming { .. }
        )
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (body, view) = (surface.area(), self.game.view());
        self.game_view.shows_targets = view.shows_targets;
        let maze = self
            .game_view
            .draw_with_panel(surface, body, view.game, view.best);
        self.dialogs.draw(surface, maze, &self.game);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let command = match input {
            Input::Key(key) => self.game.read_key(key),
            _ => None,
        };
        let command = command.or_else(|| self.dialogs.handle(input, &mut self.game));
        let flow = command.map_or(Flow::Stay, |command| self.game.apply(command).into());
        self.dialogs.follow(self.game.view().mode);
        flow
    }

    fn wake_after(&self) -> Option<Duration> {
        self.game.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.game.advance(elapsed);
    }

    fn take_failure(&mut self) -> Option<anyhow::Error> {
        self.game.take_ghost_failure()
    }

    fn pause(&mut self) {
        self.game.pause();
    }

    fn close(&mut self) -> Result<()> {
        self.game.close()
    }
}
