//! Draws the sliding puzzle while a bot's moves are played on it.

use parlour_judge::referee::SlideReferee;
use parlour_play::bots::View;
use parlour_play::slide::Glides;
use parlour_slide::{Frame, Picture};

use super::board::{BoardView, Scene};
use super::picture_cache::PictureCache;
use crate::screens::bots::{BotView, pane};
use crate::ui::{Area, Surface, widgets};

pub struct SlideBotView {
    picture: Option<Picture>,
    picture_cache: PictureCache,
}

impl SlideBotView {
    pub fn new(picture: Option<Picture>, photo: Option<Frame>) -> Self {
        Self {
            picture,
            picture_cache: PictureCache::new(photo),
        }
    }
}

impl BotView for SlideBotView {
    type Referee = SlideReferee;

    fn draw(&mut self, surface: &mut Surface, watch: &View<SlideReferee>) -> Area {
        let (referee, mut body) = (watch.game.referee(), surface.area());
        let message_row = body.take_bottom(1);
        pane::draw_beside(surface, &mut body, watch);

        let moves = referee.moves();
        let latest = moves[moves.len().saturating_sub(12)..]
            .iter()
            .map(|way| way.letter());
        let stats = [
            ("Moves", moves.len().to_string()),
            ("Latest", format!("{:>12}", String::from_iter(latest))),
        ];
        widgets::stats(surface, body.take_top(1), &stats);

        let board = referee.board();
        let is_whole = board.is_solved();
        let scene = Scene {
            board,
            frame: self
                .picture_cache
                .tiles(self.picture, board, is_whole)
                .frame(),
            is_whole,
            has_numbers: true,
            glides: &Glides::default(),
            hint: None,
        };
        BoardView::fit(body, board).draw(surface, &scene);
        message_row
    }
}
