//! The widgets that all screens share: the title bar, the footer, dialogs, buttons and the help.

use super::palette::{self, Rgb};
use super::{Area, Hint, Ink, Key, Place, Surface, text};

/// The columns and rows of the smallest window that the screens fit in.
pub const MIN_WINDOW_SIZE: (i32, i32) = (80, 24);

/// A titled list of keys or commands and what they do.
pub struct HelpSection {
    pub title: &'static str,
    pub rows: Vec<(String, &'static str)>,
}

pub fn title_bar(surface: &mut Surface, row: Area, title: &str, status: &str) {
    surface.fill(row, palette::PANEL);
    let mut end = surface.text(
        row.corner(),
        " ◆ Parlour ",
        Ink::bold(palette::BACKGROUND).on(palette::GOLD),
    );
    end = surface.text(end.moved(1, 0), title, Ink::bold(palette::TEXT));
    surface.right(
        Area::new(end.x + 2, row.y, row.right() - end.x - 3, 1),
        status,
        palette::MUTED,
    );
}

/// Draws as many of the main keys as fit, and returns where each can be clicked. The last two are
/// always kept, because they tell how to leave and how to get help.
pub fn footer(surface: &mut Surface, row: Area, hints: &[Hint]) -> Vec<(Area, Key)> {
    let width = |hint: &Hint| text::width(hint.keys) + 1 + text::width(hint.brief);
    let mut hints: Vec<&Hint> = hints.iter().filter(|hint| !hint.brief.is_empty()).collect();
    while hints.len() > 2 && hints.iter().map(|hint| width(hint) + 2).sum::<i32>() > row.width {
        hints.remove(hints.len() - 3);
    }

    surface.fill(row, palette::PANEL);
    let mut place = row.corner().moved(1, 0);
    let mut targets = Vec::new();
    for hint in hints {
        targets.extend(
            hint.click
                .map(|key| (Area::new(place.x, place.y, width(hint), 1), key)),
        );
        place = surface.text(place, hint.keys, Ink::bold(palette::GOLD));
        place = surface
            .text(place.moved(1, 0), hint.brief, palette::MUTED)
            .moved(2, 0);
    }
    targets
}

/// Draws a rounded frame round the edge of `area`, and returns what is inside it.
pub fn frame(surface: &mut Surface, area: Area, title: &str, colour: Rgb) -> Area {
    for place in area
        .places()
        .filter(|&place| !area.inset(1, 1).contains(place))
    {
        let (is_left, is_right) = (place.x == area.x, place.x == area.right() - 1);
        let (is_top, is_bottom) = (place.y == area.y, place.y == area.bottom() - 1);
        let glyph = match (is_top, is_bottom) {
            (true, _) if is_left => '╭',
            (true, _) if is_right => '╮',
            (_, true) if is_left => '╰',
            (_, true) if is_right => '╯',
            (false, false) => '│',
            _ => '─',
        };
        surface.put(place, glyph, colour);
    }

    if !title.is_empty() {
        surface.centre(
            area.inset(2, 0),
            &format!(" {title} "),
            Ink::bold(palette::TEXT),
        );
    }
    area.inset(1, 1)
}

/// Draws a panel in the middle of `over` with room for contents of that size, and returns that room.
pub fn dialog(surface: &mut Surface, over: Area, title: &str, width: i32, height: i32) -> Area {
    surface.within(over).dim();
    surface.set_cursor(None);

    let area = over.centred(width + 6, height + 4);
    surface.fill(area, palette::PANEL);
    frame(surface, area, title, palette::GOLD).centred(width, height)
}

/// Draws `label` on a filled `area`, whose top and bottom rows are half filled if it has three.
pub fn button(surface: &mut Surface, area: Area, label: &str, colour: Rgb) {
    let middle = area.row(area.height / 2);
    if !surface.has_colour() {
        surface.centre(middle, &format!("[ {label} ]"), Ink::bold(palette::TEXT));
        return;
    }

    if area.height == 3 {
        surface.pixels(area.corner().to_pixel().moved(0, 1), area.width, 4, colour);
    }
    surface.fill(middle, colour);
    let is_light = colour.brightness() > 140;
    surface.centre(
        middle,
        label,
        Ink::bold(if is_light {
            palette::BACKGROUND
        } else {
            palette::WHITE
        }),
    );
}

/// Writes a label and its value, and returns the place after them.
pub fn stat(
    surface: &mut Surface,
    place: Place,
    label: &str,
    value: impl ToString,
    colour: Rgb,
) -> Place {
    let end = surface.text(place, label, palette::MUTED);
    surface.text(end.moved(1, 0), &value.to_string(), Ink::bold(colour))
}

/// Writes several labels and values in the middle of `row`.
pub fn stats(surface: &mut Surface, row: Area, stats: &[(&str, String)]) {
    const GAP: i32 = 4;

    let widths = stats
        .iter()
        .map(|(label, value)| text::width(label) + 1 + text::width(value) + GAP);
    let mut place = row.centred(widths.sum::<i32>() - GAP, 1).corner();
    for (label, value) in stats {
        place = stat(surface, place, label, value, palette::TEXT).moved(GAP, 0);
    }
}

/// Draws a progress bar along `row`, with `done` out of `total` lit.
pub fn progress(surface: &mut Surface, row: Area, done: u64, total: u64, colour: Rgb) {
    let lit = (done * row.width as u64 / total.max(1)) as i32;
    for place in row.places() {
        match place.x - row.x < lit {
            true => surface.put(place, '━', colour),
            false => surface.put(place, '─', palette::LINE),
        }
    }
}

/// Converts a click at `place` on the progress bar along `row` to a number from 0 to `total`.
pub fn progress_at(row: Area, place: Place, total: u64) -> u64 {
    total * (place.x - row.x) as u64 / (row.width - 1).max(1) as u64
}

/// Shows `sections` side by side.
pub fn help(surface: &mut Surface, over: Area, sections: &[HelpSection]) {
    const GAP: i32 = 2;

    let widths_of = |section: &HelpSection| {
        let widest =
            |width: fn(&(String, &str)) -> i32| section.rows.iter().map(width).max().unwrap_or(0);
        (
            widest(|row| text::width(&row.0)) + 1,
            widest(|row| text::width(row.1)),
        )
    };
    let width = sections
        .iter()
        .map(widths_of)
        .map(|(keys, words)| keys + words + GAP)
        .sum::<i32>()
        - GAP;
    let height = sections
        .iter()
        .map(|section| section.rows.len())
        .max()
        .unwrap_or(0) as i32
        + 1;
    let mut inside = dialog(surface, over, "Help", width, height);

    for section in sections {
        let (keys_width, words_width) = widths_of(section);
        let column = inside.take_left(keys_width + words_width + GAP);
        surface.left(column, section.title, palette::MUTED);

        for (index, (keys, description)) in (1..).zip(&section.rows) {
            let mut row = column.row(index);
            surface.left(row.take_left(keys_width), keys, Ink::bold(palette::GOLD));
            surface.left(row, description, palette::TEXT);
        }
    }
}

pub fn failure(surface: &mut Surface, over: Area, message: &str) {
    const WIDTH: i32 = 60;

    let lines = text::wrapped(message, WIDTH, 12);
    let inside = dialog(surface, over, "Error", WIDTH, lines.len() as i32);
    for (index, line) in (0..).zip(&lines) {
        surface.centre(inside.row(index), line, palette::TEXT);
    }
}

pub fn too_small(surface: &mut Surface) {
    let area = surface.area();
    let (width, height) = MIN_WINDOW_SIZE;
    let message = format!(
        "Needs {width}x{height}. This window is too small, at {}x{}.",
        area.width, area.height
    );

    let lines = text::wrapped(&message, area.width, area.height as usize);
    let block = area.centred(area.width, lines.len() as i32);
    for (index, line) in (0..).zip(&lines) {
        surface.centre(block.row(index), line, palette::GOLD);
    }
}
