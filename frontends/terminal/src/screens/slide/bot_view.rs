//! A bot's answer, played on the picture.

use parlour_judge::referee::SlideReferee;
use parlour_slide::{Board, Game};

use super::board::{BoardView, Extras};
use super::glide::Glides;
use super::{SlideLook, frame_of};
use crate::screens::bots::{Bench, Stage, answer_message};
use crate::ui::{Area, Ink, Playback, Surface, chrome};

pub struct SlideStage {
    look: SlideLook,
    /// The picture, laid out as the board last was.
    game: Option<Game>,
}

impl SlideStage {
    pub fn new(look: SlideLook) -> Self {
        Self { look, game: None }
    }

    fn game_of(&mut self, board: &Board) -> Option<&Game> {
        if self.game.as_ref().is_none_or(|game| game.board() != board) {
            let picture = match self.game.take() {
                Some(game) => game.picture().clone(),
                None => frame_of(self.look.picture, self.look.photo.as_ref(), board.size()),
            };
            self.game = Game::from_board(picture, board.clone()).ok();
        }
        self.game.as_ref()
    }
}

impl Stage for SlideStage {
    type Referee = SlideReferee;
    type Action = ();

    const TITLE: &str = "Slide";
    const STEP: &str = "move";

    fn playback() -> Playback {
        Playback::new(&[1, 2, 6, 15, 60, 250, 2000], 6)
    }

    fn draw(&mut self, surface: &mut Surface, bench: &Bench<SlideReferee>) -> Area {
        let (referee, mut body) = (bench.referee(), surface.area());
        let message_row = body.take_bottom(1);
        bench.draw_pane_beside(surface, &mut body);

        let moves = referee.moves();
        let latest = moves[moves.len().saturating_sub(12)..]
            .iter()
            .map(|way| way.letter());
        let stats = [
            ("Moves", moves.len().to_string()),
            ("Latest", format!("{:>12}", String::from_iter(latest))),
        ];
        chrome::stats(surface, body.take_top(1), &stats);

        let extras = Extras {
            has_numbers: true,
            glides: &Glides::default(),
            hint: None,
        };
        if let Some(game) = self.game_of(referee.board()) {
            BoardView::fit(body, game.board()).draw(surface, game, &extras);
        }
        message_row
    }

    fn message(&self, bench: &Bench<SlideReferee>) -> (String, Ink) {
        answer_message(bench.referee().answer_length())
    }
}
