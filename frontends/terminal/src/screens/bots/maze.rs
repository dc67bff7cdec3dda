//! A bot's way through a maze.

use parlour_core::Point;
use parlour_judge::referee::MazeReferee;

use super::{Bench, Stage, answer_message};
use crate::screens::maze::{FLOOR, TRAIL, WALL, markers};
use crate::screens::tiles;
use crate::ui::{Area, Ink, Playback, Surface, chrome};

pub struct MazeStage;

impl Stage for MazeStage {
    type Referee = MazeReferee;
    type Action = ();

    const TITLE: &str = "Maze";
    const STEP: &str = "move";

    fn playback() -> Playback {
        Playback::new(&[2, 5, 10, 30, 60, 200, 1000, 10_000], 30)
    }

    fn draw(&mut self, surface: &mut Surface, bench: &Bench<MazeReferee>) -> Area {
        let (referee, mut body) = (bench.referee(), surface.area());
        let message_row = body.take_bottom(1);
        bench.draw_pane_beside(surface, &mut body);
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
        chrome::stats(surface, body.row(shown.y - body.y - 1), &stats);
        message_row
    }

    fn message(&self, bench: &Bench<MazeReferee>) -> (String, Ink) {
        answer_message(bench.referee().answer_length())
    }
}
