//! A chart of upright bars, drawn in half blocks.

use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Surface};

/// Draws a bar `width` columns wide, whose foot is at the bottom of `area`. `share` is how much of
/// the area's height it takes, from 0 to 1.
pub fn bar(
    surface: &mut Surface,
    area: Area,
    (column, width): (i32, i32),
    share: f64,
    colour: Rgb,
) {
    let height = pixels_for(area, share);
    let top = area
        .corner()
        .to_pixel()
        .moved(column, 2 * area.height - height);
    surface.pixels(top, width, height, colour);
}

/// Draws only the top of such a bar, so that neighbouring ones make a line.
pub fn dot(surface: &mut Surface, area: Area, (column, width): (i32, i32), share: f64) {
    let top = area
        .corner()
        .to_pixel()
        .moved(column, 2 * area.height - pixels_for(area, share));
    surface.pixels(top, width, 1, palette::GOLD);
}

fn pixels_for(area: Area, share: f64) -> i32 {
    let most = 2 * area.height;
    ((share * f64::from(most)).round() as i32).max(1).min(most)
}
