//! The pane beside a bot's game: advice on a failure, and the bot's standard error.

use parlour_judge::{Match, Referee, Verdict};

use crate::ui::{Area, Surface, chrome, palette, text};

/// The most of a detail that the message row can show.
const MESSAGE_COLUMNS: i32 = 68;
/// The most rows that one line of standard error takes.
const ROWS_A_LINE: usize = 4;

pub fn has_contents(game: &Match<impl Referee>) -> bool {
    advice(game).is_some() || !game.error_lines(1).is_empty()
}

pub fn draw(surface: &mut Surface, mut area: Area, game: &Match<impl Referee>) {
    let columns = area.width - 2;
    if let Some(advice) = advice(game) {
        let sentences = format!("{}.", text::capitalised(advice));
        let lines = text::wrapped(&sentences, columns, (area.height - 5).max(1) as usize);
        let top = area.take_top(lines.len() as i32 + 2);
        let inside = chrome::frame(surface, top, "Verdict", palette::RED);
        for (index, line) in (0..).zip(&lines) {
            surface.left(inside.row(index), line, palette::TEXT);
        }
    }

    let inside = chrome::frame(surface, area, "Standard error", palette::LINE);
    surface.right(area.take_bottom(1).inset(2, 0), " e hides ", palette::MUTED);
    let rows = inside.height as usize;
    let lines: Vec<String> = game
        .error_lines(rows)
        .iter()
        .flat_map(|line| text::wrapped(line, columns, ROWS_A_LINE))
        .collect();
    for (index, line) in (0..).zip(&lines[lines.len().saturating_sub(rows)..]) {
        surface.left(inside.row(index), line, palette::MUTED);
    }
}

/// The whole of a failure's detail, if the message row has only its start.
fn advice(game: &Match<impl Referee>) -> Option<&str> {
    let outcome = game.outcome()?;
    let detail = outcome.detail.as_str();
    let is_cut_short = detail.contains(". ") || text::width(detail) > MESSAGE_COLUMNS;
    (outcome.verdict != Verdict::Solved && is_cut_short).then_some(detail)
}
