//! A bot at the controls.

use parlour_judge::referee::PacmanReferee;

use super::game_view::GameView;
use super::{TICK_RATES, TICKS_PER_SECOND};
use crate::screens::bots::{Bench, Stage};
use crate::ui::{Area, Binding, Ink, Key, Playback, Surface, palette};

#[derive(Default)]
pub struct PacmanStage {
    view: GameView,
}

impl Stage for PacmanStage {
    type Referee = PacmanReferee;
    type Action = ();

    const TITLE: &str = "Pac-Man";
    const STEP: &str = "tick";
    /// About one cell, and so one turn.
    const STEPS_BY_HAND: u32 = 8;
    const KEYS: &[Binding<()>] = &[Binding::new(
        &[(Key::Char('t'), ())],
        ["t", "targets", "Show each ghost's target and route"],
    )];

    fn playback() -> Playback {
        Playback::new(TICK_RATES, TICKS_PER_SECOND)
    }

    fn draw(&mut self, surface: &mut Surface, bench: &Bench<PacmanReferee>) -> Area {
        let (game, mut body) = (bench.referee().pacman(), surface.area());
        let message_row = body.take_bottom(1);
        bench.draw_pane_beside(surface, &mut body);

        self.view.draw_with_panel(surface, body, game, None);
        message_row
    }

    fn message(&self, bench: &Bench<PacmanReferee>) -> (String, Ink) {
        let summary = self.view.summary(bench.referee().pacman());
        (summary.unwrap_or_default(), palette::TEXT.into())
    }

    fn press(&mut self, (): (), _: &mut PacmanReferee) {
        self.view.shows_targets = !self.view.shows_targets;
    }
}
