//! The maze as pixel art. Each function centres its drawing on `at`, the middle pixel of a cell.

use parlour_core::{Direction, Point};

use super::art::{Art, FRIGHT_COLOUR, PUPIL_COLOUR, Picture, fruit_colour, ghost_colour};
use super::{Dot, PELLET_COLOUR, Sprite, WallShapes};
use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Place, Surface};

/// Draws a cell's wall, and its share of the filling to the right and below. Cells must be drawn in
/// reading order.
pub fn wall(
    surface: &mut Surface,
    art: &Art,
    at: Place,
    wall_shapes: &WallShapes,
    cell: Point,
    colour: Rgb,
) {
    let arms = wall_shapes.arms(cell);
    let filling = palette::BACKGROUND.mixed(colour, 22);

    if wall_shapes.is_filled(cell) {
        // The filling leaves out its left or top edge if a wall's line runs along that edge.
        let has = |way| arms.is_some_and(|arms| arms.contains(way));
        let left = i32::from(has(Direction::Down));
        let top = i32::from(has(Direction::Right));
        surface.pixels(
            at.moved(left, top),
            art.spacing - left,
            art.spacing - top,
            filling,
        );
    }

    let Some(arms) = arms else {
        return;
    };
    if arms.is_empty() {
        return plain(surface, at, &[".#.", "#.#", ".#."], colour);
    }

    for (dx, dy) in arms.iter().map(Direction::offset) {
        for step in 1..=art.spacing / 2 {
            surface.pixel(at.moved(step * dx, step * dy), colour);
        }
    }
    // A corner is rounded by dimming its very tip.
    let is_corner = arms.len() == 2 && !arms.iter().any(|way| arms.contains(way.opposite()));
    surface.pixel(at, if is_corner { filling } else { colour });
}

pub fn outline(surface: &mut Surface, art: &Art, at: Place, colour: Rgb) {
    plain(surface, at, art.cursor, colour);
}

pub fn dot(surface: &mut Surface, art: &Art, at: Place, dot: Dot) {
    match dot {
        Dot::Pellet => surface.pixel(at, PELLET_COLOUR),
        Dot::Power => plain(surface, at, art.power, PELLET_COLOUR),
        Dot::Door => plain(
            surface,
            at,
            art.door,
            palette::PINK.mixed(palette::BACKGROUND, 40),
        ),
        Dot::Grid => surface.pixel(at, palette::HIGHLIGHT),
        Dot::Target(name) => plain(surface, at, art.target, ghost_colour(name)),
        Dot::Route(name) => {
            // Each ghost has its own corner of the cell, so that shared routes all show.
            let (dx, dy) = [(1, -1), (-1, -1), (1, 1), (-1, 1)][name.index()];
            surface.pixel(at.moved(dx, dy), ghost_colour(name));
        }
    }
}

pub fn sprite(surface: &mut Surface, art: &Art, at: Place, sprite: Sprite) {
    match sprite {
        Sprite::Pacman {
            heading,
            mouth_opening,
        } => pacman(surface, art.radius, at, heading, mouth_opening),
        Sprite::Burst => plain(surface, at, art.burst, palette::YELLOW),
        Sprite::Ghost {
            name,
            heading,
            is_second_frame,
        } => {
            plain(
                surface,
                at,
                art.ghost[usize::from(is_second_frame)],
                ghost_colour(name),
            );
            eyes(surface, art, at, heading);
        }
        Sprite::Frightened {
            is_flashing,
            is_second_frame,
        } => {
            let (body, face) = if is_flashing {
                (palette::WHITE, palette::RED)
            } else {
                (FRIGHT_COLOUR, palette::WHITE)
            };
            plain(surface, at, art.ghost[usize::from(is_second_frame)], body);
            plain(surface, at, art.frightened_face, face);
        }
        Sprite::Eyes { heading } => eyes(surface, art, at, heading),
        Sprite::Fruit(fruit) => coloured(surface, at, (art.fruit)(fruit), |letter| match letter {
            '#' => Some(fruit_colour(fruit)),
            'g' => Some(palette::GREEN.mixed(palette::BLACK, 20)),
            'w' => Some(palette::WHITE),
            _ => None,
        }),
    }
}

/// Draws a disc with a wedge cut out for the mouth. The wedge starts just behind the disc's middle.
fn pacman(surface: &mut Surface, radius: i32, at: Place, heading: Direction, mouth_opening: f32) {
    let (ahead_x, ahead_y) = heading.offset();

    for Place { x, y } in Area::new(-radius, -radius, 2 * radius + 1, 2 * radius + 1).places() {
        let forward = (x * ahead_x + y * ahead_y) as f32 + 0.5;
        let sideways = (x * ahead_y + y * ahead_x).abs() as f32;
        let angle = sideways.atan2(forward) / std::f32::consts::PI;

        if x * x + y * y <= radius * (radius + 1) && angle >= mouth_opening {
            surface.pixel(at.moved(x, y), palette::YELLOW);
        }
    }
}

fn eyes(surface: &mut Surface, art: &Art, at: Place, heading: Direction) {
    coloured(
        surface,
        at,
        art.eyes[heading.index()],
        |letter| match letter {
            'p' => Some(PUPIL_COLOUR),
            'w' => Some(palette::WHITE),
            _ => None,
        },
    );
}

fn plain(surface: &mut Surface, at: Place, picture: Picture, colour: Rgb) {
    coloured(surface, at, picture, |letter| {
        (letter == '#').then_some(colour)
    });
}

fn coloured(
    surface: &mut Surface,
    at: Place,
    picture: Picture,
    colour_of: impl Fn(char) -> Option<Rgb>,
) {
    let corner = at.moved(-(picture[0].len() as i32) / 2, -(picture.len() as i32) / 2);
    surface.bitmap(corner, picture, 1, colour_of);
}
