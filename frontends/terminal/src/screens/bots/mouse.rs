//! Draws a micromouse in its maze, with its score.

use std::time::Duration;

use anyhow::Result;
use parlour_core::Size;
use parlour_judge::referee::MouseReferee;
use parlour_maze::mouse::{CONTEST_CELLS, Effort};
use parlour_play::bots::{Setup, View};
use parlour_play::mouse::Scoreboard;

use super::{BotView, mouse_maze, pane};
use crate::ui::{Area, Binding, Ink, Key, Surface, palette, widgets};

const PANEL_WIDTH: i32 = 28;
const SCORE_HEIGHT: i32 = 8;

#[derive(Default)]
pub struct MouseBotView {
    /// A small window has room for the cells' text or for thick walls, but not for both. By
    /// default, the user's own bot gets the text and a built-in bot gets the walls. This flag swaps
    /// the two.
    is_text_switched: bool,
}

impl MouseBotView {
    /// Draws the launcher's preview: a mouse part of the way through its search.
    pub fn preview(surface: &mut Surface, area: Area) -> Result<()> {
        let cells = if area.width > 70 {
            CONTEST_CELLS
        } else {
            Size::new(8, 7)
        };
        let mut game = Setup::best_mouse(cells, 3).start(3)?;
        for _ in 0..cells.area() * 2 / 3 {
            game.step(Duration::MAX);
        }
        mouse_maze::draw(surface, area, game.referee(), false);
        Ok(())
    }
}

impl BotView for MouseBotView {
    type Referee = MouseReferee;

    const LOOK_KEY: &[Binding<()>] = &[Binding::new(
        &[(Key::Char('t'), ())],
        [
            "t",
            "text",
            "In a small window, the cells' text or thick walls",
        ],
    )];

    fn draw(&mut self, surface: &mut Surface, watch: &View<MouseReferee>) -> Area {
        let mut body = surface.area();
        let message_row = body.take_bottom(1);
        let panel_width = if body.is_large() { 40 } else { PANEL_WIDTH };

        let mut room = body;
        room.take_right(panel_width + 1);
        let (width, height) =
            mouse_maze::extent(surface, room, watch.game.referee().mouse().cells());
        let gap = ((room.width - width) / 4).clamp(1, 5);
        let mut both = body.centred(width + gap + panel_width, body.height);
        let prefers_text = watch.bot.is_built_in() == self.is_text_switched;
        mouse_maze::draw(
            surface,
            both.take_left(width),
            watch.game.referee(),
            prefers_text,
        );

        let height = if watch.shows_error_pane {
            height.max(21)
        } else {
            SCORE_HEIGHT
        };
        let mut panel = both.take_right(panel_width).centred(panel_width, height);
        draw_score(surface, panel.take_top(SCORE_HEIGHT), watch.game.referee());
        if watch.shows_error_pane {
            pane::draw(surface, panel, watch);
        }
        message_row
    }

    fn switch_look(&mut self) {
        self.is_text_switched = !self.is_text_switched;
    }
}

fn draw_score(surface: &mut Surface, area: Area, referee: &MouseReferee) {
    let Scoreboard { score, efforts } = Scoreboard::of(referee);
    let inside = widgets::frame(surface, area, "", palette::LINE).inset(1, 0);

    let (score, colour) = match score {
        Some(score) => (score.to_string(), palette::GOLD),
        None => ("-".to_owned(), palette::MUTED),
    };
    widgets::stat(surface, inside.corner(), "Score", score, colour);
    if referee.crashes() > 0 {
        surface.right(
            inside,
            &format!("Crashes {}", referee.crashes()),
            palette::RED,
        );
    }

    let columns = |turns: &str, distance: &str| format!("{turns:>5} {distance:>9}");
    let figures = |effort: Effort| {
        columns(
            &effort.turns.to_string(),
            &effort.effective_distance.to_string(),
        )
    };
    surface.right(inside.row(2), &columns("Turns", "Distance"), palette::MUTED);

    for (index, (name, effort)) in (3..).zip(efforts) {
        surface.left(inside.row(index), name, palette::MUTED);
        surface.right(
            inside.row(index),
            &effort.map_or_else(|| columns("-", "-"), figures),
            Ink::bold(palette::TEXT),
        );
    }
}
