//! The table of high scores, as a dialog.

use crate::store::{HighScore, Scores};
use crate::ui::{Area, Ink, Surface, chrome, palette, text};

/// Draws the table, with the line at `highlight` picked out.
pub fn draw(surface: &mut Surface, over: Area, table: &[HighScore], highlight: Option<usize>) {
    let inside = chrome::dialog(surface, over, "High scores", 60, Scores::PLACES as i32);

    for place in 0..Scores::PLACES {
        let mut row = inside.row(place as i32);
        if highlight == Some(place) {
            surface.fill(row, palette::HIGHLIGHT);
            surface.put(row.corner(), '▌', palette::GOLD);
        }
        surface.right(row.take_left(4), &(place + 1).to_string(), palette::MUTED);
        row.take_left(2);

        let Some(entry) = table.get(place) else {
            surface.left(row, "·", palette::LINE);
            continue;
        };
        surface.left(row.take_left(19), &entry.name, Ink::bold(palette::TEXT));
        surface.right(
            row.take_left(8),
            &entry.score.to_string(),
            Ink::bold(palette::GOLD),
        );
        row.take_left(2);
        surface.left(
            row.take_left(7),
            &text::capitalised(&entry.difficulty),
            palette::MUTED,
        );
        surface.left(
            row.take_left(10),
            &format!("level {}", entry.level),
            palette::MUTED,
        );
        if entry.cheated {
            surface.left(row, "cheated", palette::PINK);
        }
    }
}
