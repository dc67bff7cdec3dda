//! The map's fields, and the legend of cells and their keys.

use parlour_pacman::editor::Draft;
use parlour_pacman::{Cell, CellKind, GhostName};
use parlour_play::pacman::editor::cell_for;

use super::map::sprite_of;
use crate::screens::pacman::board::{self, PELLET_COLOUR, WALL_COLOUR, Zoom};
use crate::ui::{Area, Ink, Surface, line_glyph, palette, text};

/// The wall pieces, laid out as their keys are on the keyboard.
const WALL_ROWS: [&str; 3] = ["qweWX", "a dAD", "zxc"];

const THING_ROWS: [[(Cell, &str); 2]; 3] = [
    [(Cell::PELLET, "pellet"), (Cell::POWER, "power")],
    [(Cell::FRUIT, "fruit"), (Cell::GHOST, "ghost")],
    [(Cell::PACMAN, "Pac-Man"), (Cell::FLOOR, "")],
];

/// One cell in the legend.
struct Entry {
    area: Area,
    key: char,
    cell: Cell,
    words: &'static str,
}

/// Draws the panel, and returns where each cell of the legend can be clicked.
pub fn draw(
    surface: &mut Surface,
    area: Area,
    draft: &Draft,
    brush: Cell,
    swaps_bars: bool,
) -> Vec<(Area, Cell)> {
    let is_roomy = area.height >= 30;
    surface.fill(area, palette::PANEL.mixed(palette::BACKGROUND, 50));
    let mut column = area.inset(1 + i32::from(is_roomy), i32::from(is_roomy));
    draw_fields(surface, &mut column, draft, is_roomy);

    let legend = lay_out_legend(column, swaps_bars);
    for entry in &legend {
        draw_entry(surface, entry, entry.cell == brush);
    }
    legend
        .iter()
        .map(|entry| (entry.area, entry.cell))
        .collect()
}

/// Draws the fields in rows taken from the top of `column`.
fn draw_fields(surface: &mut Surface, column: &mut Area, draft: &Draft, is_roomy: bool) {
    let (title_rows, author_rows) = if is_roomy { (2, 6) } else { (1, 2) };
    let name = text::shortened_from_start(draft.name.as_deref().unwrap_or_default(), column.width);
    let fields = [
        ("Map file name", name.as_str(), ":w NAME", 1),
        ("Map title", draft.level.title(), ":t TITLE", title_rows),
        (
            "Author",
            draft.level.author(),
            ":a NAME <EMAIL>",
            author_rows,
        ),
    ];

    for (label, value, command, rows) in fields {
        surface.left(column.take_top(1), label, palette::MUTED);
        let field = column.take_top(rows + 1);
        if value.is_empty() {
            surface.left(field, command, palette::LINE);
        }
        for (index, line) in (0..).zip(text::wrapped(value, field.width, rows as usize)) {
            surface.left(field.row(index), &line, Ink::bold(palette::TEXT));
        }
    }
}

fn lay_out_legend(mut column: Area, swaps_bars: bool) -> Vec<Entry> {
    let mut legend = Vec::new();

    for keys in WALL_ROWS {
        let mut row = column.take_top(2).row(0);
        for key in keys.chars() {
            let area = row.take_left(column.width / 5);
            if let Some(cell) = cell_for(key, swaps_bars).filter(|cell| cell.is_wall()) {
                legend.push(Entry {
                    area,
                    key,
                    cell,
                    words: "",
                });
            }
        }
    }
    for things in THING_ROWS {
        let mut row = column.take_top(2).row(0);
        for (cell, words) in things {
            let area = row.take_left((column.width + 3) / 2);
            legend.push(Entry {
                area,
                key: cell.to_char(),
                cell,
                words,
            });
        }
    }
    legend
}

fn draw_entry(surface: &mut Surface, entry: &Entry, is_brush: bool) {
    let (mut area, cell) = (entry.area, entry.cell);
    let key_ink = if is_brush {
        Ink::bold(palette::BACKGROUND).on(palette::GOLD)
    } else {
        Ink::bold(palette::GOLD)
    };
    if cell == Cell::FLOOR {
        let end = surface.left(area, if area.width < 11 { "Spc" } else { "Space" }, key_ink);
        surface.text(end, " erase", palette::MUTED);
        return;
    }
    // In a narrow panel, a wall piece is drawn right beside its key. With a gap, it would seem to
    // belong to the next key.
    let key_width = if cell.is_wall() && area.width < 5 {
        1
    } else {
        2
    };
    surface.put(area.take_left(key_width).corner(), entry.key, key_ink);

    let picture = area.take_left(3).corner();
    match cell.kind() {
        CellKind::Wall => surface.put(
            picture,
            line_glyph(|way| cell.arms().contains(way))[0],
            WALL_COLOUR.mixed(palette::WHITE, 30),
        ),
        CellKind::Pellet => surface.put(picture, '·', Ink::bold(PELLET_COLOUR)),
        CellKind::Power => surface.put(picture, '●', PELLET_COLOUR),
        _ => {
            if let Some(sprite) = sprite_of(cell, || Some(GhostName::Blinky)) {
                board::draw_sprite_at(surface, picture, sprite, Zoom::Characters);
            }
        }
    }
    surface.left(area, entry.words, palette::MUTED);
}
