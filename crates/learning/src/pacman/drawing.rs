//! A game or a level as a picture.

use std::f32::consts::TAU;

use parlour_core::{Direction, Point};
use parlour_pacman::{ActorView, CellKind, Game, GhostView, Level};
use parlour_play::pacman::scene::is_door_towards;
use parlour_play::pacman::sprites::{RESTING_MOUTH_OPENING, Sprite, ghost_sprite};
use parlour_play::pacman::wall_shapes::WallShapes;

use super::{Map, State, text};
use crate::canvas::{self, Canvas, Colour, Place, Zoom, middle};

const GHOST_COLOURS: [Colour; 4] = [canvas::RED, canvas::PINK, canvas::CYAN, canvas::ORANGE];
const PELLET_COLOUR: Colour = [255, 214, 170];
const ACTOR_RADIUS: f32 = 0.62;

impl State {
    pub fn picture(&self) -> Canvas {
        self.map().draw(self.game(), Zoom::Large)
    }

    pub fn text(&self) -> String {
        text(self.game())
    }
}

impl Map {
    /// Draws `game`, which must be a game on this map.
    pub fn draw(&self, game: &Game, zoom: Zoom) -> Canvas {
        let backdrop = self.backdrops[zoom as usize].get_or_init(|| {
            let is_door = |cell, way| is_door_towards(game, cell, way);
            draw_walls(game.level(), zoom.cell_pixels(game.level().size()), is_door)
        });
        let mut canvas = backdrop.clone();

        for cell in self.size().points().filter(|&cell| game.has_pellet(cell)) {
            draw_pellet(&mut canvas, cell, game.level().cell(cell).kind());
        }
        if let Some((_, cell)) = game.fruit() {
            draw_fruit(&mut canvas, cell);
        }

        draw_pacman(&mut canvas, centre_of(game.pacman()), game.pacman().heading);
        for ghost in game.ghosts().rev() {
            draw_ghost(&mut canvas, game, ghost);
        }
        canvas
    }
}

/// Draws a level with a figure on each of its spawns. It need not be playable.
pub fn picture_of(level: &Level) -> Canvas {
    let longest = level.size().width.max(level.size().height);
    let mut canvas = draw_walls(level, (2048 / longest).min(32), |_, _| false);
    let mut colours = GHOST_COLOURS.into_iter().cycle();

    for cell in level.size().points() {
        match level.cell(cell).kind() {
            kind @ (CellKind::Pellet | CellKind::Power) => draw_pellet(&mut canvas, cell, kind),
            CellKind::Fruit => draw_fruit(&mut canvas, cell),
            CellKind::Pacman => draw_pacman(&mut canvas, middle(cell), Direction::Right),
            CellKind::Ghost => {
                draw_ghost_at(
                    &mut canvas,
                    middle(cell),
                    colours.next(),
                    Some(Direction::Left),
                );
            }
            _ => {}
        }
    }
    canvas
}

fn draw_pellet(canvas: &mut Canvas, cell: Point, kind: CellKind) {
    let (x, y) = middle(cell);
    match kind {
        CellKind::Power => canvas.disc((x, y), 0.36, PELLET_COLOUR),
        _ => canvas.rectangle((x - 0.125, y - 0.125), (0.25, 0.25), PELLET_COLOUR),
    }
}

fn draw_fruit(canvas: &mut Canvas, cell: Point) {
    let (x, y) = middle(cell);
    canvas.lines([[(x, y), (x + 0.25, y - 0.45)]], 0.14, canvas::GREEN);
    canvas.disc((x, y + 0.1), 0.36, canvas::RED);
}

fn draw_walls(
    level: &Level,
    cell_pixels: usize,
    is_door: impl Fn(Point, Direction) -> bool,
) -> Canvas {
    let size = level.size();
    let mut canvas = Canvas::new(size, cell_pixels);
    let shapes = WallShapes::joined(level);

    let mut arms = Vec::new();
    for cell in size.points() {
        let centre = middle(cell);
        if let Some(ways) = shapes.arms(cell) {
            // A wall that stands alone is a dot.
            arms.push([centre, centre]);
            arms.extend(ways.iter().map(|way| [centre, towards(centre, way, 0.5)]));
        }
        for (way, across) in [
            (Direction::Up, Direction::Left),
            (Direction::Left, Direction::Up),
        ] {
            if is_door(cell, way) {
                let door = [-0.8, 0.8].map(|length| towards(centre, across, length));
                canvas.lines([door], 0.12, canvas::PINK);
            }
        }
    }

    // A wide line with a narrower one on top of it leaves an outline.
    canvas.lines(arms.iter().copied(), 0.6, canvas::BLUE);
    canvas.lines(arms, 0.38, canvas::PANEL);
    for cell in size.points().filter(|&cell| shapes.is_filled(cell)) {
        canvas.rectangle(middle(cell), (1.0, 1.0), canvas::PANEL);
    }
    canvas
}

fn draw_pacman(canvas: &mut Canvas, centre: Place, heading: Direction) {
    let (dx, dy) = heading.offset();
    let facing = (dy as f32).atan2(dx as f32) / TAU;

    let first = facing + RESTING_MOUTH_OPENING / 2.0;
    let rim = arc(centre, first, first + 1.0 - RESTING_MOUTH_OPENING);
    let throat = towards(centre, heading, -0.15);
    canvas.polygon(rim.chain([throat]), canvas::YELLOW);
}

fn draw_ghost(canvas: &mut Canvas, game: &Game, ghost: GhostView) {
    let (body, is_frightened) = match ghost_sprite(game, ghost) {
        Sprite::Frightened {
            is_flashing: true, ..
        } => (Some(canvas::WHITE), true),
        Sprite::Frightened { .. } => (Some(canvas::BLUE), true),
        Sprite::Eyes { .. } => (None, false),
        _ => (Some(GHOST_COLOURS[ghost.name.index()]), false),
    };
    let gaze = (!is_frightened).then_some(ghost.actor.heading);
    draw_ghost_at(canvas, centre_of(ghost.actor), body, gaze);
}

/// An eaten ghost has no body, and a frightened one has no gaze.
fn draw_ghost_at(
    canvas: &mut Canvas,
    (x, y): Place,
    body: Option<Colour>,
    gaze: Option<Direction>,
) {
    if let Some(colour) = body {
        let hem = (0..=6).map(|point| {
            let lift = if point % 2 == 1 { 0.22 } else { 0.0 };
            (
                x + ACTOR_RADIUS * (1.0 - point as f32 / 3.0),
                y + ACTOR_RADIUS - lift,
            )
        });
        canvas.polygon(arc((x, y), 0.5, 1.0).chain(hem), colour);
    }
    for eye in [(x - 0.25, y - 0.12), (x + 0.25, y - 0.12)] {
        if let Some(gaze) = gaze {
            canvas.disc(eye, 0.2, canvas::WHITE);
            canvas.disc(towards(eye, gaze, 0.09), 0.11, canvas::PANEL);
        } else {
            canvas.disc(eye, 0.11, canvas::PINK);
        }
    }
}

/// Points on an actor's rim, between two angles that are given in whole turns.
fn arc((x, y): Place, from: f32, to: f32) -> impl Iterator<Item = Place> {
    const SEGMENTS: u8 = 20;

    (0..=SEGMENTS).map(move |segment| {
        let angle = TAU * (from + (to - from) * f32::from(segment) / f32::from(SEGMENTS));
        (
            x + ACTOR_RADIUS * angle.cos(),
            y + ACTOR_RADIUS * angle.sin(),
        )
    })
}

fn centre_of(actor: ActorView) -> Place {
    (actor.position.0 + 0.5, actor.position.1 + 0.5)
}

fn towards((x, y): Place, way: Direction, length: f32) -> Place {
    let (dx, dy) = way.offset();
    (x + dx as f32 * length, y + dy as f32 * length)
}
