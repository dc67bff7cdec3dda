//! The pane beside a bot's game: advice on a failure, and the bot's standard error.

use parlour_judge::Referee;
use parlour_play::bots::View;

use crate::ui::{Area, Surface, palette, text, widgets};

/// The most rows that one line of standard error takes.
const MAX_ROWS_PER_LINE: usize = 4;

/// If the pane is open, this draws it on the right of `body`, and shrinks `body` to the rest.
pub fn draw_beside(surface: &mut Surface, body: &mut Area, watch: &View<impl Referee>) {
    if watch.shows_error_pane {
        let width = if body.is_large() {
            (body.width - 112).clamp(26, 60)
        } else {
            (body.width / 3).max(26)
        };
        draw(surface, body.take_right(width), watch);
    }
}

pub fn draw(surface: &mut Surface, mut area: Area, watch: &View<impl Referee>) {
    let columns = area.width - 2;
    if let Some(advice) = watch.advice {
        let sentences = format!("{}.", text::capitalised(advice));
        let lines = text::wrapped(&sentences, columns, (area.height - 5).max(1) as usize);
        let top = area.take_top(lines.len() as i32 + 2);
        let inside = widgets::frame(surface, top, "Verdict", palette::RED);
        for (index, line) in (0..).zip(&lines) {
            surface.left(inside.row(index), line, palette::TEXT);
        }
    }

    let inside = widgets::frame(surface, area, "Standard error", palette::LINE);
    surface.right(area.take_bottom(1).inset(2, 0), " e hides ", palette::MUTED);
    let rows = inside.height as usize;
    let lines: Vec<String> = watch
        .game
        .error_lines(rows)
        .iter()
        .flat_map(|line| text::wrapped(line, columns, MAX_ROWS_PER_LINE))
        .collect();
    for (index, line) in (0..).zip(&lines[lines.len().saturating_sub(rows)..]) {
        surface.left(inside.row(index), line, palette::MUTED);
    }
}
