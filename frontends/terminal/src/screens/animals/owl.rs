//! The owl who does the guessing.

use parlour_play::animals::conversation::Mood;

use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Surface};

#[rustfmt::skip]
const BODY: [&str; 18] = [
    "...d............d...",
    "...dd..........dd...",
    "...dbbbbbbbbbbbbd...",
    "...bbfffbbbbfffbb...",
    "..bbfffffbbfffffbb..",
    "..bffffffffffffffb..",
    "..bffffffffffffffb..",
    "..bffffffooffffffb..",
    "..bbfffffoofffffbb..",
    "..dbbfffbbbbfffbbd..",
    ".ddbbbbbccccbbbbbdd.",
    ".ddbbccccccccccbbdd.",
    ".dddbcsccssccscbddd.",
    "..ddbccccccccccbdd..",
    "...dbccsccccsccbd...",
    "....bbccccccccbb....",
    "tttttooottttooottgg.",
    ".tttttttttttttttttgg",
];

fn eye(mood: Mood) -> [&'static str; 4] {
    match mood {
        Mood::Curious => [".yy.", "ykwy", "ykky", ".yy."],
        Mood::Pleased => ["....", ".kk.", "k..k", "...."],
        Mood::Stumped => ["....", "kkkk", "ykky", ".yy."],
    }
}

/// The rows that the owl takes.
pub fn rows(scale: i32) -> i32 {
    BODY.len() as i32 * scale / 2
}

pub fn draw(surface: &mut Surface, area: Area, scale: i32, mood: Mood) {
    let width = BODY[0].len() as i32 * scale;
    let corner = area.corner().moved((area.width - width) / 2, 0).to_pixel();

    surface.bitmap(corner, &BODY, scale, colour_of);
    for column in [4, 12] {
        surface.bitmap(
            corner.moved(column * scale, 4 * scale),
            &eye(mood),
            scale,
            colour_of,
        );
    }
}

/// Draws the owl for a preview, and returns an area of `rows_below` under it.
pub fn draw_above(surface: &mut Surface, area: Area, rows_below: i32) -> Area {
    let scale = if area.height > 28 { 2 } else { 1 };
    let mut both = area.centred(40, rows(scale) + scale + rows_below + 2);
    draw(surface, both.take_top(rows(scale)), scale, Mood::Curious);
    both.take_bottom(rows_below)
}

fn colour_of(letter: char) -> Option<Rgb> {
    Some(match letter {
        'b' => Rgb(168, 112, 66),
        'd' => Rgb(118, 74, 48),
        'f' => Rgb(250, 238, 214),
        'c' => Rgb(232, 200, 150),
        's' => Rgb(190, 140, 90),
        't' => Rgb(88, 62, 52),
        'g' => palette::GREEN,
        'o' => palette::ORANGE,
        'y' => palette::GOLD,
        'k' => Rgb(30, 22, 30),
        'w' => palette::WHITE,
        _ => return None,
    })
}
