//! Draws a maze of square tiles, as large as fits, for both Maze and Navigate.

use parlour_core::{Point, Size};

use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Ink, Place, Surface, scrolled};

/// The limits on a tile's side, in pixels. The smallest tile takes two columns and one row.
const MIN_TILE_SIDE: i32 = 2;
const MAX_TILE_SIDE: i32 = 8;

/// How a tile looks: a colour, and two characters to use if the terminal has no colour.
#[derive(Clone, Copy)]
pub struct TileLook {
    pub colour: Rgb,
    pub shape: [char; 2],
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Shape {
    Circle,
    Square,
}

/// Something that stands on a tile.
#[derive(Clone, Copy)]
pub struct Marker {
    tile: Point,
    shape: Shape,
    colour: Rgb,
}

impl Marker {
    pub fn circle(tile: Point, colour: Rgb) -> Self {
        Self {
            tile,
            shape: Shape::Circle,
            colour,
        }
    }

    pub fn square(tile: Point, colour: Rgb) -> Self {
        Self {
            tile,
            shape: Shape::Square,
            colour,
        }
    }
}

/// Where the maze goes in a screen's `body`, leaving rows for a line of text above and below.
pub fn window(mut body: Area) -> Area {
    body.take_top(2);
    body.take_bottom(1);
    body
}

/// The rows of `body` just above and just below the tiles that are `shown`.
pub fn rows_beside(body: Area, shown: Area) -> (Area, Area) {
    (
        body.row(shown.y - 1 - body.y),
        body.row(shown.bottom() - body.y),
    )
}

/// Draws the tiles, scrolled to the last of `markers`, and returns the area that they took.
pub fn draw(
    surface: &mut Surface,
    area: Area,
    size: Size,
    look: impl Fn(Point) -> TileLook,
    markers: &[Marker],
) -> Area {
    draw_no_smaller(MIN_TILE_SIDE, surface, area, size, look, markers)
}

/// As [`draw`], but the tiles may shrink to `min_side` pixels before they scroll.
pub fn draw_no_smaller(
    min_side: i32,
    surface: &mut Surface,
    area: Area,
    size: Size,
    look: impl Fn(Point) -> TileLook,
    markers: &[Marker],
) -> Area {
    let mut surface = surface.within(area);
    let (width, height) = (size.width as i32, size.height as i32);

    let fitting = (area.width / width).min(2 * area.height / height);
    let side = if surface.has_colour() {
        fitting.clamp(min_side, MAX_TILE_SIDE)
    } else {
        MIN_TILE_SIDE
    };
    let rows = (height * side + 1) / 2;

    let focus = markers
        .last()
        .map_or(Point::default(), |marker| marker.tile);
    let left = area.x + scrolled(area.width, width * side, focus.x as i32 * side);
    let top = area.y + scrolled(area.height, rows, focus.y as i32 * side / 2);
    let origin = Place::new(left, top).to_pixel();
    let corner_of = |tile: Point| origin.moved(tile.x as i32 * side, tile.y as i32 * side);

    let shown = Area::new(left, top, width * side, rows).overlap(area);
    let visible = |from: i32, to: i32, count: i32| {
        (from / side) as usize..((to + side - 1) / side).min(count) as usize
    };
    let visible_rows = visible(
        2 * shown.y - origin.y,
        2 * shown.bottom() - origin.y,
        height,
    );
    let visible_columns = visible(shown.x - left, shown.right() - left, width);
    for y in visible_rows {
        for x in visible_columns.clone() {
            let tile = Point::new(x, y);
            draw_tile(&mut surface, corner_of(tile), side, look(tile));
        }
    }

    for marker in markers {
        let corner = corner_of(marker.tile);
        draw_marker(&mut surface, corner, side, marker);
        point_to_hidden_marker(&mut surface, shown, corner.to_character(), marker.colour);
    }
    shown
}

/// Puts an arrow at the edge of `shown` that is nearest to `place`.
fn point_to_hidden_marker(surface: &mut Surface, shown: Area, place: Place, colour: Rgb) {
    let arrow = match place {
        _ if place.y >= shown.bottom() => '▼',
        _ if place.y < shown.y => '▲',
        _ if place.x >= shown.right() => '▶',
        _ if place.x < shown.x => '◀',
        _ => return,
    };
    let edge = Place::new(
        place.x.min(shown.right() - 1).max(shown.x),
        place.y.min(shown.bottom() - 1).max(shown.y),
    );
    surface.put(edge, arrow, Ink::bold(palette::WHITE).on(colour));
}

fn draw_tile(surface: &mut Surface, corner: Place, side: i32, look: TileLook) {
    if surface.has_colour() {
        surface.pixels(corner, side, side, look.colour);
    } else {
        for (column, glyph) in (0..).zip(look.shape) {
            surface.put(corner.to_character().moved(column, 0), glyph, palette::TEXT);
        }
    }
}

fn draw_marker(surface: &mut Surface, corner: Place, side: i32, marker: &Marker) {
    let is_circle = marker.shape == Shape::Circle;

    if side == MIN_TILE_SIDE && (is_circle || !surface.has_colour()) {
        // A circle cannot be drawn in 2x2 pixels, so a character is used instead.
        surface.text(
            corner.to_character(),
            if is_circle { "●" } else { "[]" },
            Ink::bold(marker.colour),
        );
        return;
    }

    // A circle of three pixels would be a plus sign, so it overlaps the tiles around it.
    let overlap = i32::from(is_circle && side == 3);
    let (corner, side) = (corner.moved(-overlap, -overlap), side + 2 * overlap);
    for pixel in Area::new(0, 0, side, side).places() {
        let (dx, dy) = (2 * pixel.x + 1 - side, 2 * pixel.y + 1 - side);
        if !is_circle || dx * dx + dy * dy < side * side - 1 {
            surface.pixel(corner.moved(pixel.x, pixel.y), marker.colour);
        }
    }
}
