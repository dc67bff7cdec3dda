//! A table of high scores, as a dialog.

use parlour_play::pacman::score_board::{ScoreLine, ScoreTable};
use parlour_play::stored::Scores;

use crate::ui::{Area, Ink, Surface, palette, text, widgets};

const WIDTH: i32 = 72;
const GAP: i32 = 2;

/// Draws the table, with the line at `highlight` picked out. Arrows beside its name show that
/// there are `others`.
pub fn draw(
    surface: &mut Surface,
    over: Area,
    table: Option<&ScoreTable>,
    highlight: Option<usize>,
    others: bool,
) {
    let mut inside = widgets::dialog(
        surface,
        over,
        "High scores",
        WIDTH,
        Scores::PLACES as i32 + 2,
    );
    let heading = inside.take_top(2).row(0);
    let name = table.map_or("There are none yet", |table| &table.name);
    surface.centre(heading.inset(2, 0), name, Ink::bold(palette::TEXT));
    if others {
        surface.left(heading, "◀", palette::GOLD);
        surface.right(heading, "▶", palette::GOLD);
    }

    for place in 0..Scores::PLACES {
        let mut row = inside.row(place as i32);
        let line = table.and_then(|table| table.lines.get(place));
        if highlight == Some(place) && line.is_some() {
            surface.fill(row, palette::HIGHLIGHT);
            surface.put(row.corner(), '▌', palette::GOLD);
        }
        surface.right(row.take_left(4), &(place + 1).to_string(), palette::MUTED);
        row.take_left(GAP);

        match line {
            Some(line) => draw_line(surface, row, line),
            None => _ = surface.left(row, "·", palette::LINE),
        }
    }
}

fn draw_line(surface: &mut Surface, mut row: Area, line: &ScoreLine) {
    let entry = &line.entry;
    let mut column = |width| {
        let area = row.take_left(width);
        row.take_left(GAP);
        area
    };

    surface.left(column(18), &entry.name, Ink::bold(palette::TEXT));
    surface.right(
        column(9),
        &entry.score.to_string(),
        Ink::bold(palette::GOLD),
    );
    surface.left(
        column(10),
        &format!("level {}", entry.level),
        palette::MUTED,
    );
    // The table from an earlier release has no dates, and mixes the difficulties.
    let date = if entry.levels.is_some() {
        line.date.clone()
    } else {
        text::capitalised(&entry.difficulty)
    };
    surface.left(column(10), &date, palette::MUTED);
    surface.left(
        column(7),
        if entry.cheated { "cheated" } else { "" },
        palette::PINK,
    );
    if line.replay.is_some() {
        surface.left(column(1), "▶", palette::GREEN);
    }
}
