//! The maze as pixel art. Each function centres its drawing on `at`, the middle pixel of a cell.

use parlour_core::{Direction, Point};

use super::art::{self, FRIGHT_COLOUR, PUPIL_COLOUR, Picture, fruit_colour, ghost_colour};
use super::{Dot, PELLET_COLOUR, Sprite, WallShapes};
use crate::ui::palette::{self, Rgb};
use crate::ui::{Area, Place, Surface};

/// The number of pixels from the middle of a sprite to its edge.
const RADIUS: i32 = 3;

/// Draws a cell's wall, and its share of the filling to the right and below. Cells must be drawn in
/// reading order.
pub fn wall(surface: &mut Surface, at: Place, wall_shapes: &WallShapes, cell: Point, colour: Rgb) {
    let arms = wall_shapes.arms(cell);
    let filling = palette::BACKGROUND.mixed(colour, 22);

    if wall_shapes.is_filled(cell) {
        // The filling leaves out its left or top edge if a wall's line runs along that edge.
        let has = |way| arms.is_some_and(|arms| arms.contains(way));
        let left = i32::from(has(Direction::Down));
        let top = i32::from(has(Direction::Right));
        surface.pixels(at.moved(left, top), 4 - left, 4 - top, filling);
    }

    let Some(arms) = arms else {
        return;
    };
    if arms.is_empty() {
        surface.bitmap(
            at.moved(-1, -1),
            &[".#.", "#.#", ".#."],
            1,
            single_colour(colour),
        );
        return;
    }

    for way in arms.iter() {
        let (dx, dy) = way.offset();
        surface.pixel(at.moved(dx, dy), colour);
        surface.pixel(at.moved(2 * dx, 2 * dy), colour);
    }
    // A corner is rounded by dimming its very tip.
    let is_corner = arms.len() == 2 && !arms.iter().any(|way| arms.contains(way.opposite()));
    surface.pixel(at, if is_corner { filling } else { colour });
}

pub fn outline(surface: &mut Surface, at: Place, colour: Rgb) {
    const CORNERS: Picture = [
        "##...##", "#.....#", ".......", ".......", ".......", "#.....#", "##...##",
    ];
    surface.bitmap(
        at.moved(-RADIUS, -RADIUS),
        &CORNERS,
        1,
        single_colour(colour),
    );
}

pub fn dot(surface: &mut Surface, at: Place, dot: Dot) {
    let mut round = |rows: &[&str], colour| {
        let radius = Place::new(rows[0].len() as i32 / 2, rows.len() as i32 / 2);
        surface.bitmap(
            at.moved(-radius.x, -radius.y),
            rows,
            1,
            single_colour(colour),
        );
    };
    match dot {
        Dot::Pellet => round(&["#"], PELLET_COLOUR),
        Dot::Power => round(
            &[".###.", "#####", "#####", "#####", ".###."],
            PELLET_COLOUR,
        ),
        Dot::Door => round(&["#####"], palette::PINK.mixed(palette::BACKGROUND, 40)),
        Dot::Grid => round(&["#"], palette::HIGHLIGHT),
        Dot::Target(name) => round(
            &["#...#", ".#.#.", "..#..", ".#.#.", "#...#"],
            ghost_colour(name),
        ),
        Dot::Route(name) => {
            // Each ghost has its own corner of the cell, so that shared routes all show.
            let (dx, dy) = [(1, -1), (-1, -1), (1, 1), (-1, 1)][name.index()];
            surface.pixel(at.moved(dx, dy), ghost_colour(name));
        }
    }
}

pub fn sprite(surface: &mut Surface, at: Place, sprite: Sprite) {
    let corner = at.moved(-RADIUS, -RADIUS);
    match sprite {
        Sprite::Pacman {
            heading,
            mouth_opening,
        } => pacman(surface, at, heading, mouth_opening),
        Sprite::Burst => surface.bitmap(corner, &art::BURST, 1, single_colour(palette::YELLOW)),
        Sprite::Ghost {
            name,
            heading,
            is_second_frame,
        } => {
            surface.bitmap(
                corner,
                &art::GHOST[usize::from(is_second_frame)],
                1,
                single_colour(ghost_colour(name)),
            );
            eyes(surface, at, heading);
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
            surface.bitmap(
                corner,
                &art::GHOST[usize::from(is_second_frame)],
                1,
                single_colour(body),
            );
            surface.bitmap(corner, &art::FRIGHTENED_FACE, 1, single_colour(face));
        }
        Sprite::Eyes { heading } => eyes(surface, at, heading),
        Sprite::Fruit(fruit) => {
            surface.bitmap(
                corner,
                &art::fruit_picture(fruit),
                1,
                |letter| match letter {
                    '#' => Some(fruit_colour(fruit)),
                    'g' => Some(palette::GREEN.mixed(palette::BLACK, 20)),
                    'w' => Some(palette::WHITE),
                    _ => None,
                },
            )
        }
    }
}

/// Draws a disc with a wedge cut out for the mouth. The wedge starts just behind the disc's middle.
fn pacman(surface: &mut Surface, at: Place, heading: Direction, mouth_opening: f32) {
    let (ahead_x, ahead_y) = heading.offset();

    for Place { x, y } in Area::new(-RADIUS, -RADIUS, 2 * RADIUS + 1, 2 * RADIUS + 1).places() {
        let forward = (x * ahead_x + y * ahead_y) as f32 + 0.5;
        let sideways = (x * ahead_y + y * ahead_x).abs() as f32;
        let angle = sideways.atan2(forward) / std::f32::consts::PI;

        if x * x + y * y <= RADIUS * (RADIUS + 1) && angle >= mouth_opening {
            surface.pixel(at.moved(x, y), palette::YELLOW);
        }
    }
}

/// Draws two eyes of 2x2 pixels, which look the way that the ghost is going.
fn eyes(surface: &mut Surface, at: Place, heading: Direction) {
    let (rows, top) = match heading {
        Direction::Up => (["pp", "ww"], -1),
        Direction::Down => (["ww", "pp"], 0),
        Direction::Left => (["ww", "pw"], -1),
        Direction::Right => (["ww", "wp"], -1),
    };
    let colour_of = |letter| {
        Some(if letter == 'p' {
            PUPIL_COLOUR
        } else {
            palette::WHITE
        })
    };

    for left in [-2, 1] {
        surface.bitmap(at.moved(left, top), &rows, 1, colour_of);
    }
}

fn single_colour(colour: Rgb) -> impl Fn(char) -> Option<Rgb> {
    move |letter| (letter == '#').then_some(colour)
}
