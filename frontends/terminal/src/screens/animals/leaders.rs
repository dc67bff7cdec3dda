//! The likeliest animals, as bars that grow, shrink and overtake each other.

use std::cmp::Ordering;

use parlour_play::animals::leaders::{Leaders, Shown};

use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Ink, Surface};

/// Draws the likeliest animals, one every `spacing` rows.
pub fn draw(surface: &mut Surface, area: Area, leaders: &Leaders, spacing: i32) {
    let mut surface = surface.within(area);

    // The likeliest is drawn last, so that it stays on top when two bars cross.
    for leader in leaders.shown().rev() {
        let top = leader.place * f64::from(spacing);
        draw_leader(&mut surface, area.row(top.round() as i32), &leader);
    }
}

fn draw_leader(surface: &mut Surface, mut row: Area, leader: &Shown) {
    let chance = leader.chance;
    surface.fill(row, palette::BACKGROUND);
    let (arrow, arrow_colour) = match leader.trend {
        Ordering::Greater => ("▲", palette::GREEN),
        Ordering::Less => ("▼", palette::RED),
        Ordering::Equal => ("·", palette::MUTED),
    };
    surface.left(row.take_left(2), arrow, arrow_colour);

    let colour = colour_of(chance);
    let name_ink = if chance > 0.25 {
        Ink::bold(colour)
    } else {
        palette::TEXT.into()
    };
    surface.left(
        row.take_left((row.width * 2 / 5).max(16)),
        leader.name,
        name_ink,
    );
    row.take_left(1);

    surface.right(row.take_right(4), &leader.percent(), palette::MUTED);

    let length = (leader.bar_length() * f64::from(row.width)).ceil() as usize;
    surface.left(row, &"▆".repeat(length.min(row.width as usize)), colour);
}

/// The bar's colour, which goes from violet for an unlikely animal to gold for a likely one.
fn colour_of(chance: f64) -> Rgb {
    let percent = (250.0 * chance.sqrt()).min(200.0) as u32;
    match percent.checked_sub(100) {
        None => palette::VIOLET.mixed(palette::PINK, percent),
        Some(rest) => palette::PINK.mixed(palette::GOLD, rest),
    }
}
