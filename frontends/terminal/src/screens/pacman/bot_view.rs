//! Draws Pac-Man while a bot plays it.

use parlour_judge::referee::PacmanReferee;
use parlour_play::bots::View;

use super::game_view::GameView;
use crate::screens::bots::{BotView, pane};
use crate::ui::{Area, Surface, palette};

#[derive(Default)]
pub struct PacmanBotView {
    view: GameView,
}

impl BotView for PacmanBotView {
    type Referee = PacmanReferee;

    fn draw(&mut self, surface: &mut Surface, watch: &View<PacmanReferee>) -> Area {
        let (game, mut body) = (watch.game.referee().pacman(), surface.area());
        let message_row = body.take_bottom(1);
        pane::draw_beside(surface, &mut body, watch);

        self.view.shows_targets = watch.shows_targets;
        self.view.draw_with_panel(surface, body, game, None);
        if watch.message.is_none()
            && let Some(summary) = self.view.summary(game)
        {
            surface.centre(message_row, &summary, palette::TEXT);
        }
        message_row
    }
}
