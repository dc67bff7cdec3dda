//! The panel beside the board: the whole picture, the moves and the time, advice, and records.

use parlour_play::slide::history::average;
use parlour_play::slide::{View, pace_in_words};
use parlour_slide::Frame;

use super::board;
use crate::ui::{Area, Ink, Surface, palette, text, widgets};

/// The number of rows that the text and the buttons take under the picture.
const ROWS_UNDER_PICTURE: i32 = 12;

/// Where the panel can be clicked.
#[derive(Clone, Copy, Default)]
pub struct Buttons {
    pub hint: Area,
    pub solve: Area,
    pub rewind: Area,
}

pub fn draw(surface: &mut Surface, area: Area, view: &View, picture: Option<&Frame>) -> Buttons {
    let size = view.state.board().size();
    let (columns, rows) = (size.width as i32, size.height as i32);
    let max_side = (area.width - 8).min(2 * (area.height - ROWS_UNDER_PICTURE));
    let [width, height] = [columns, rows].map(|side| (max_side * side / columns.max(rows)).max(2));
    let picture_rows = picture.map_or(0, |_| height / 2);

    let mut column = area.centred(area.width, picture_rows + ROWS_UNDER_PICTURE);
    let thumbnail = column.take_top(picture_rows).centred(width, picture_rows);
    if let Some(picture) = picture {
        board::draw_scaled(surface, thumbnail, picture);
    }

    let stats = [
        ("Moves", view.state.moves().len().to_string()),
        ("Time", view.time_in_words()),
    ];
    widgets::stats(surface, column.row(1), &stats);
    if view.state.is_whole() && view.pace().is_some() {
        let pace = [("Moves a second", pace_in_words(view.pace()))];
        widgets::stats(surface, column.row(2), &pace);
    }

    let (headline, ink) = headline(view);
    surface.centre(column.row(3), &headline, ink);
    surface.centre(column.row(4), &view.distance, palette::TEXT);
    draw_record(surface, [column.row(6), column.row(7)], view);
    draw_buttons(surface, column.take_bottom(3), view)
}

pub fn headline(view: &View) -> (String, Ink) {
    if let Some(((_, direction), advice)) = view.hint.zip(view.hint_in_words()) {
        let words = format!("Hint: {} {advice}", board::arrow(direction));
        return (words, Ink::bold(palette::GOLD));
    }
    (view.headline.text.clone(), view.headline.tone.into())
}

fn draw_record(surface: &mut Surface, [first, second]: [Area; 2], view: &View) {
    if view.start.shuffle().is_none() {
        return;
    }
    if let Some(record) = view.record {
        let best = [
            ("Best ", palette::MUTED.into()),
            (
                &*text::counted(record.best_moves, "move"),
                best_ink(view.new_bests.moves),
            ),
            (", ", palette::MUTED.into()),
            (
                &*text::stopwatch(record.best_time()),
                best_ink(view.new_bests.time),
            ),
        ];
        let width = best.iter().map(|(words, _)| text::width(words)).sum();
        let mut place = first.centred(width, 1).corner();
        for (words, ink) in best {
            place = surface.text(place, words, ink);
        }
    } else {
        surface.centre(first, "No record yet", palette::MUTED);
    }

    if view.was_helped {
        surface.centre(second, "A helped game sets none", palette::MUTED);
    } else if let Some(record) = view.record
        && let Some(average) = average(&record.solves, 5)
    {
        widgets::stats(
            surface,
            second,
            &[("Average of 5", text::stopwatch(average))],
        );
    }
}

pub fn best_ink(is_new: bool) -> Ink {
    Ink::bold(if is_new {
        palette::GREEN
    } else {
        palette::TEXT
    })
}

fn draw_buttons(surface: &mut Surface, area: Area, view: &View) -> Buttons {
    const WIDTHS: [i32; 3] = [8, 9, 10];
    const GAP: i32 = 1;

    let mut row = area.centred(WIDTHS.iter().sum::<i32>() + 2 * GAP, 3);
    let [hint, solve, rewind] = WIDTHS.map(|width| row.take_left(width + GAP).take_left(width));
    let solve_label = if view.is_solver_on { "Stop" } else { "Solve" };

    widgets::button(surface, hint, "Hint", palette::HIGHLIGHT);
    widgets::button(surface, solve, solve_label, palette::HIGHLIGHT);
    widgets::button(surface, rewind, "Rewind", palette::BLUE);
    Buttons {
        hint,
        solve,
        rewind,
    }
}
