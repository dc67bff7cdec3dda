//! A game as numbers for a learner. `docs/environments.md` describes each of them.

use parlour_core::{Direction, Point};
use parlour_pacman::{CellKind, Game, GhostName, GhostState, TICKS_PER_SECOND, Ways};

use super::Map;
use super::routes::has_bit;
use crate::tasks::{by_direction, cleared_planes};

/// The longest that a fright lasts at the arcade's pace.
const LONG_FRIGHT_TICKS: f32 = 6.0 * TICKS_PER_SECOND as f32;

pub fn feature_names() -> Vec<String> {
    let groups = [
        "open", "heading", "pellet", "danger", "prey", "power", "fruit",
    ];
    by_direction(&groups, &["row", "column", "fright", "pellets_left"])
}

#[inline]
pub fn features(game: &Game, map: &Map) -> [[f32; 4]; 8] {
    let (pacman, size, pellets) = (game.pacman(), map.size(), game.pellet_bits());
    let [mut pellet, mut danger, mut prey, mut power, mut fruit] = [[0.0; 4]; 5];

    map.with_routes(pacman.cell, |routes| {
        for (cell, is_dangerous, is_frightened) in game.ghost_outlines() {
            raise(&mut danger, routes.to(cell).nearness(is_dangerous));
            if is_frightened {
                raise(&mut prey, routes.to(cell).nearness(true));
            }
        }
        for &cell in map.power_cells() {
            raise(&mut power, routes.to(cell).nearness(has_bit(pellets, cell)));
        }
        if let Some((_, cell)) = game.fruit() {
            fruit = routes.to(size.index_of(cell)).nearness(true);
        }
        if let Some((_, route)) = routes.nearest(pellets) {
            pellet = route.nearness(true);
        }
    });

    let (open, heading) = (flags(game.open_ways()), flags(Ways::of(&[pacman.heading])));
    let rest = general_features(game, map, pacman.cell);
    [open, heading, pellet, danger, prey, power, fruit, rest]
}

pub fn ghost_feature_names() -> Vec<String> {
    let groups = ["open", "heading", "pacman", "ally"];
    let states = ["waiting", "frightened", "eyes", "at_junction"];
    by_direction(
        &groups,
        &[states, ["row", "column", "fright", "pellets_left"]].concat(),
    )
}

/// The directions are as seen from the ghost's next junction, since that is where it chooses.
pub fn ghost_features(game: &Game, map: &Map, name: GhostName) -> [[f32; 4]; 6] {
    let Some(me) = game.ghosts().find(|ghost| ghost.name == name) else {
        return Default::default();
    };
    let junction = game
        .junction_ahead(name)
        .map_or(me.actor.cell, |choice| choice.at);
    let (mut pacman, mut ally, mut steps_to_junction) = ([0.0; 4], [0.0; 4], 0);

    map.with_routes(junction, |routes| {
        let route_to = |cell| routes.to(map.size().index_of(cell));
        pacman = route_to(game.pacman().cell).nearness(true);
        for other in game.ghosts() {
            raise(
                &mut ally,
                route_to(other.actor.cell).nearness(other.name != name),
            );
        }
        steps_to_junction = route_to(me.actor.cell).steps();
    });

    let states = [
        me.state == GhostState::House,
        me.state == GhostState::Frightened,
        me.state == GhostState::Eyes,
        steps_to_junction <= 1,
    ];
    [
        flags(ghost_ways(game, name)),
        flags(Ways::of(&[me.actor.heading])),
        pacman,
        ally,
        states.map(f32::from),
        general_features(game, map, me.actor.cell),
    ]
}

/// The ways that a ghost may take at its next junction. If it is heading for none, no order makes
/// any difference, and all are allowed.
pub fn ghost_ways(game: &Game, name: GhostName) -> Ways {
    game.junction_ahead(name)
        .map_or(Ways::of(&Direction::ALL), |choice| choice.ways)
}

#[inline]
fn general_features(game: &Game, map: &Map, cell: Point) -> [f32; 4] {
    let share = |part: u32, whole: u32| part as f32 / whole as f32;
    let (size, left) = (map.size(), game.pellets_left());
    [
        share(cell.y as u32, size.height as u32),
        share(cell.x as u32, size.width as u32),
        (game.fright_ticks_left() as f32 / LONG_FRIGHT_TICKS).min(1.0),
        share(left, left + game.pellets_eaten()),
    ]
}

/// A 1 for each direction that is in `ways`, and a 0 for each other.
#[inline]
fn flags(ways: Ways) -> [f32; 4] {
    Direction::ALL.map(|way| f32::from(ways.contains(way)))
}

#[inline]
fn raise(values: &mut [f32; 4], others: [f32; 4]) {
    for (value, other) in values.iter_mut().zip(others) {
        // `max` would also check for NaN.
        *value = if other > *value { other } else { *value };
    }
}

#[rustfmt::skip]
pub const PLANE_NAMES: &[&str] = &[
    "walls", "pellets", "power_pellets", "fruit", "pacman", "blinky", "pinky", "inky", "clyde",
    "dangerous", "frightened", "eyes", "lives",
];

pub fn write_planes(game: &Game, out: &mut [u8]) {
    let (level, size) = (game.level(), game.level().size());
    let [
        walls,
        pellets,
        power,
        fruit,
        pacman,
        ghosts @ ..,
        dangerous,
        frightened,
        eyes,
        lives,
    ] = &mut cleared_planes::<13>(out);
    let heading = |way: Direction| 1 + way.index() as u8;

    for (index, cell) in size.points().enumerate() {
        let (kind, has_food) = (level.cell(cell).kind(), has_bit(game.pellet_bits(), index));
        walls[index] = u8::from(kind == CellKind::Wall);
        pellets[index] = u8::from(has_food && kind == CellKind::Pellet);
        power[index] = u8::from(has_food && kind == CellKind::Power);
    }
    if let Some((_, cell)) = game.fruit() {
        fruit[size.index_of(cell)] = 1;
    }
    pacman[size.index_of(game.pacman().cell)] = heading(game.pacman().heading);

    let fright_tenths = game.fright_ticks_left().div_ceil(TICKS_PER_SECOND / 10);
    for ghost in game.ghosts() {
        let index = size.index_of(ghost.actor.cell);
        ghosts[ghost.name.index()][index] = heading(ghost.actor.heading);
        match ghost.state {
            GhostState::Eyes => eyes[index] = 1,
            GhostState::Frightened => frightened[index] = fright_tenths as u8,
            _ => dangerous[index] = 1,
        }
    }
    lives.fill(game.lives() as u8);
}
