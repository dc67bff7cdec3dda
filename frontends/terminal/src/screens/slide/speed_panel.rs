//! The panel of the speed mode, and of any board that leaves no room for the usual one.

use parlour_play::slide::View;
use parlour_play::slide::history::{AVERAGES, average};
use parlour_play::slide::pace_in_words;

use super::panel;
use crate::ui::{Area, Ink, Surface, palette, text};

/// The fewest columns that it needs.
pub const MIN_WIDTH: i32 = 14;

pub fn draw(surface: &mut Surface, area: Area, view: &View) {
    let is_narrow = area.width < 24;
    let solves = view.record.map_or(&[][..], |record| &record.solves);

    let pace_label = if is_narrow {
        "Moves/s"
    } else {
        "Moves a second"
    };
    let mut rows = vec![
        ("Time".to_owned(), view.time_in_words(), view.new_bests.time),
        (
            "Moves".to_owned(),
            view.state.moves().len().to_string(),
            view.new_bests.moves,
        ),
        (pace_label.to_owned(), pace_in_words(view.pace()), false),
        Default::default(),
        (
            "Best".to_owned(),
            text::time_or_dash(view.record.map(|record| record.best_time())),
            false,
        ),
    ];
    rows.extend(AVERAGES.map(|count| {
        let label = if is_narrow { "Ao" } else { "Average of " };
        (
            format!("{label}{count}"),
            text::time_or_dash(average(solves, count)),
            false,
        )
    }));

    let mut column = area.centred(area.width.min(28), rows.len() as i32 + 8);
    for (label, value, is_new_best) in rows {
        let row = column.take_top(1);
        surface.left(row, &label, palette::MUTED);
        surface.right(row, &value, panel::best_ink(is_new_best));
    }

    column.take_top(1);
    let (headline, ink) = panel::headline(view);
    for (words, ink) in [(&headline, ink), (&view.distance, Ink::from(palette::TEXT))] {
        for line in text::wrapped(words, column.width, 4) {
            surface.left(column.take_top(1), &line, ink);
        }
    }
}
