//! Watching a recorded game.

use std::time::Duration;

use parlour_play::pacman::replay::{Command, KEYS, ReplayViewer, View};
use parlour_play::pacman::words::clock;

use super::game_view::GameView;
use crate::screens::{Flow, Screen};
use crate::ui::{Area, Button, Hint, Ink, Input, KeyTable, Surface, palette, text, widgets};

pub struct ReplayScreen {
    replay: ReplayViewer,
    game_view: GameView,
    /// Where the progress bar was last drawn.
    bar: Area,
}

impl ReplayScreen {
    pub fn new(replay: ReplayViewer) -> Self {
        Self {
            replay,
            game_view: GameView::default(),
            bar: Area::default(),
        }
    }
}

/// Draws the state, the progress bar and the time, and returns the bar's area.
fn draw_timeline(surface: &mut Surface, mut row: Area, view: &View) -> Area {
    let (now, length) = (view.game.ticks(), view.length);

    let state = view.state.to_string();
    surface.left(row.take_left(8), &state, Ink::bold(palette::GOLD));

    let times = format!("{} / {}", clock(now), clock(length));
    surface.right(
        row.take_right(2 * text::width(&clock(length)) + 4),
        &times,
        palette::MUTED,
    );
    widgets::progress(surface, row, now, length, palette::GOLD);
    row
}

impl Screen for ReplayScreen {
    fn title(&self) -> String {
        "Replay".to_owned()
    }

    fn status(&self) -> String {
        self.game_view.status(self.replay.view().game)
    }

    fn hints(&self) -> Vec<Hint> {
        KEYS.hints()
    }

    fn draw(&mut self, surface: &mut Surface) {
        let (mut body, view) = (surface.area(), self.replay.view());
        self.bar = draw_timeline(surface, body.take_bottom(1).inset(1, 0), &view);
        self.game_view.shows_targets = view.shows_targets;
        self.game_view
            .draw_with_panel(surface, body, view.game, None);
    }

    fn handle(&mut self, input: Input) -> Flow {
        let command = match input {
            Input::Key(key) => KEYS.command(key),
            Input::Click(place, Button::Left) | Input::Drag(place, Button::Left)
                if self.bar.contains(place) =>
            {
                let length = self.replay.view().length;
                Some(Command::Seek(widgets::progress_at(self.bar, place, length)))
            }
            _ => None,
        };
        command.map_or(Flow::Stay, |command| Ok(self.replay.apply(command)).into())
    }

    fn wake_after(&self) -> Option<Duration> {
        self.replay.wake_after()
    }

    fn advance(&mut self, elapsed: Duration) {
        self.replay.advance(elapsed);
    }
}
