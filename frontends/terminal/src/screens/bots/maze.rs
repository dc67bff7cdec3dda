//! Draws a maze while a bot walks it.

use parlour_core::Point;
use parlour_judge::referee::MazeReferee;
use parlour_play::bots::View;

use super::{BotView, pane};
use crate::screens::maze::{FLOOR, TRAIL, WALL, markers};
use crate::screens::tiles;
use crate::ui::{Area, Surface, widgets};

pub struct MazeBotView;

impl BotView for MazeBotView {
    type Referee = MazeReferee;

    fn draw(&mut self, surface: &mut Surface, watch: &View<MazeReferee>) -> Area {
        let (referee, mut body) = (watch.game.referee(), surface.area());
        let message_row = body.take_bottom(1);
        pane::draw_beside(surface, &mut body, watch);
        body.take_top(2);

        let look = |tile: Point| match referee.maze().is_wall(tile) {
            true => WALL,
            false if referee.trail().get(tile) => TRAIL,
            false => FLOOR,
        };
        let markers = markers(&[referee.shortest().goal()], referee.position());
        let shown = tiles::draw(surface, body, referee.maze().size(), look, &markers);

        let stats = [
            ("Moves", referee.moves().len().to_string()),
            ("Fewest", referee.shortest().moves().len().to_string()),
        ];
        widgets::stats(surface, body.row(shown.y - body.y - 1), &stats);
        message_row
    }
}
