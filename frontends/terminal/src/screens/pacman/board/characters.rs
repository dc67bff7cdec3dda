//! The maze in characters. Each function draws from `at`, the top left pixel of a cell.

use parlour_core::{Direction, Point};

use super::art::{FRIGHT_COLOUR, PUPIL_COLOUR, fruit_colour, ghost_colour};
use super::{Dot, PELLET_COLOUR, Sprite, WallShapes, Zoom};
use crate::ui::palette::{self, Rgb};
use crate::ui::{Ink, Place, Surface, line_glyph};

pub fn wall(
    surface: &mut Surface,
    at: Place,
    wall_shapes: &WallShapes,
    cell: Point,
    colour: Rgb,
    zoom: Zoom,
) {
    let place = at.to_character();
    let glow = palette::BACKGROUND.mixed(colour, if surface.has_colour() { 15 } else { 0 });
    // Thin lines look darker than solid pixels, so their colour is lightened.
    let ink = Ink::bold(colour.mixed(palette::WHITE, 18)).on(glow);

    let glyphs = match wall_shapes.arms(cell) {
        Some(arms) => line_glyph(|way| arms.contains(way)),
        None if wall_shapes.is_solid(cell) => [' '; 2],
        None => return,
    };
    surface.put(place, glyphs[0], ink);

    // The cell's second column is drawn only if the wall goes on to the right. Otherwise it would
    // stick out into the corridor.
    if zoom == Zoom::Characters && wall_shapes.is_solid(Point::new(cell.x + 1, cell.y)) {
        surface.put(place.moved(1, 0), glyphs[1], ink);
    }
}

pub fn dot(surface: &mut Surface, at: Place, dot: Dot) {
    let at = at.to_character();
    match dot {
        Dot::Pellet => surface.put(at, '·', Ink::bold(PELLET_COLOUR)),
        Dot::Power => surface.put(at, '●', PELLET_COLOUR),
        Dot::Door => surface.put(at, '┄', palette::PINK),
        Dot::Grid => surface.put(at, '+', palette::HIGHLIGHT),
        Dot::Route(name) => surface.put(at.moved(1, 0), '•', ghost_colour(name)),
        Dot::Target(name) => {
            let initial = name.name().chars().next().unwrap_or_default();
            surface.put(at, '×', Ink::bold(ghost_colour(name)));
            surface.put(at.moved(1, 0), initial, Ink::bold(ghost_colour(name)));
        }
    }
}

pub fn sprite(surface: &mut Surface, at: Place, sprite: Sprite, zoom: Zoom) {
    let (face, face_colour, body) = look_of(sprite, surface.has_colour());

    // A face needs a whole character. So a sprite between two rows has its face in the lower row,
    // and half a row of its body above that.
    let is_between_rows = at.y % 2 != 0;
    if let Some(body) = body.filter(|_| is_between_rows && surface.has_colour()) {
        surface.pixels(at, 2, 1, body);
    }
    let at = at.moved(0, i32::from(is_between_rows));

    let ink = body.map_or(Ink::bold(face_colour), |body| {
        Ink::bold(face_colour).on(body)
    });
    let glyphs = face
        .chars()
        .skip(usize::from(zoom == Zoom::Narrow && face.starts_with(' ')));
    for (column, glyph) in (0..).zip(glyphs.take(if zoom == Zoom::Narrow { 1 } else { 2 })) {
        surface.put(at.to_character().moved(column, 0), glyph, ink);
    }
}

/// A sprite's two characters, their colour, and the colour of its body if it has one.
fn look_of(sprite: Sprite, has_colour: bool) -> (&'static str, Rgb, Option<Rgb>) {
    match sprite {
        Sprite::Pacman {
            mouth_opening: 0.75..,
            ..
        } => ("▗▖", palette::YELLOW, None),
        Sprite::Pacman {
            mouth_opening: 0.55..,
            ..
        } => ("▄▄", palette::YELLOW, None),
        Sprite::Pacman {
            mouth_opening: 0.35..,
            ..
        } => ("▙▟", palette::YELLOW, None),
        Sprite::Pacman {
            heading,
            mouth_opening,
        } => (
            mouth(heading, mouth_opening > 0.0),
            palette::BLACK,
            Some(palette::YELLOW),
        ),
        Sprite::Burst => ("><", palette::YELLOW, None),
        Sprite::Ghost { name, .. } if !has_colour => {
            (&name.name()[..2], palette::BLACK, Some(palette::WHITE))
        }
        Sprite::Ghost { name, heading, .. } => {
            (eyes(heading), PUPIL_COLOUR, Some(ghost_colour(name)))
        }
        Sprite::Frightened {
            is_flashing: true, ..
        } => ("~~", palette::RED, Some(palette::WHITE)),
        Sprite::Frightened { .. } => (
            "~~",
            palette::WHITE,
            Some(if has_colour {
                FRIGHT_COLOUR
            } else {
                palette::BLACK
            }),
        ),
        Sprite::Eyes { .. } => ("°°", palette::WHITE, None),
        Sprite::Fruit(fruit) => ("●●", fruit_colour(fruit), None),
    }
}

fn mouth(heading: Direction, is_open: bool) -> &'static str {
    match (heading, is_open) {
        (Direction::Right, true) => " ◀",
        (Direction::Left, true) => "▶ ",
        (Direction::Up, true) => "▝▘",
        (Direction::Down, true) => "▗▖",
        (Direction::Right, false) => " ─",
        (Direction::Left, false) => "─ ",
        (Direction::Up | Direction::Down, false) => "  ",
    }
}

fn eyes(heading: Direction) -> &'static str {
    match heading {
        Direction::Up => "°°",
        _ => "••",
    }
}
