//! The table of high scores, as a dialog.

use parlour_play::stored::{HighScore, Scores};

use crate::ui::{Area, Ink, Surface, palette, text, widgets};

const GAP: i32 = 2;

/// Draws the table, with the line at `highlight` picked out.
pub fn draw(surface: &mut Surface, over: Area, table: &[HighScore], highlight: Option<usize>) {
    let inside = widgets::dialog(surface, over, "High scores", 70, Scores::PLACES as i32);

    for place in 0..Scores::PLACES {
        let mut row = inside.row(place as i32);
        if highlight == Some(place) {
            surface.fill(row, palette::HIGHLIGHT);
            surface.put(row.corner(), '▌', palette::GOLD);
        }
        surface.right(row.take_left(4), &(place + 1).to_string(), palette::MUTED);
        row.take_left(GAP);

        match table.get(place) {
            Some(entry) => draw_entry(surface, row, entry),
            None => _ = surface.left(row, "·", palette::LINE),
        }
    }
}

fn draw_entry(surface: &mut Surface, mut row: Area, entry: &HighScore) {
    let mut column = |width| {
        let area = row.take_left(width);
        row.take_left(GAP);
        area
    };
    let difficulty = text::capitalised(&entry.difficulty);

    surface.left(column(24), &entry.name, Ink::bold(palette::TEXT));
    surface.right(
        column(9),
        &entry.score.to_string(),
        Ink::bold(palette::GOLD),
    );
    surface.left(column(6), &difficulty, palette::MUTED);
    surface.left(
        column(10),
        &format!("level {}", entry.level),
        palette::MUTED,
    );
    if entry.cheated {
        surface.left(column(7), "cheated", palette::PINK);
    }
}
