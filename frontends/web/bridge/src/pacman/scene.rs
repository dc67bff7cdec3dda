//! What is in the maze at one moment. It is also shown for a bot and on the home page.

use parlour_core::{Direction, Point};
use parlour_pacman::{Fruit, Game, GhostName, Phase};
use parlour_play::pacman::scene::{self, Routes};
use parlour_play::pacman::sprites::{self, Sprite};
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::shape::{ShapeCounter, hexadecimal_digit};

// These come from `parlour_pacman`, which knows nothing of TypeScript.
#[wasm_bindgen(typescript_custom_section)]
const ENGINE_TYPES: &str = r#"
export type GhostName = "blinky" | "pinky" | "inky" | "clyde";
export type Fruit = "cherry" | "strawberry" | "orange" | "apple" | "melon" | "star" | "bell" | "key";
"#;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanScene {
    tick: u64,
    /// How much of the time to the next tick has passed. At 1, the actors are drawn exactly where
    /// they are. Below that, they are drawn on their way from the previous scene.
    tick_fraction: f32,
    /// Among the scenes of one `SceneMaker`, this changes whenever the level's shape does.
    shape_number: u32,
    level_number: u32,
    are_walls_flashing: bool,
    /// A hexadecimal digit for each four cells in reading order. Its bits, from the lowest, say
    /// which of them still have their pellets.
    pellets: String,
    pacman: PacmanActor,
    ghosts: Vec<PacmanActor>,
    fruit: Option<PacmanActor>,
    /// Points that were just scored, and where.
    popup: Option<(Point, u32)>,
    /// Where to tell the player to get ready.
    ready: Option<Point>,
    aims: Vec<GhostAim>,
}

#[derive(Serialize, Tsify)]
pub struct PacmanActor {
    x: f32,
    y: f32,
    sprite: Option<PacmanSprite>,
}

#[derive(Serialize, Tsify)]
pub struct GhostAim {
    name: GhostName,
    target: Point,
    route: Vec<Point>,
}

#[derive(Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum PacmanSprite {
    /// `mouth` goes from 0, which is shut, to 1, which leaves nothing of him.
    #[serde(rename_all = "camelCase")]
    Pacman {
        heading: Direction,
        mouth: f32,
        is_chewing: bool,
        is_shielded: bool,
    },
    Burst,
    Ghost {
        name: GhostName,
        heading: Direction,
    },
    #[serde(rename_all = "camelCase")]
    Frightened {
        is_flashing: bool,
    },
    Eyes {
        heading: Direction,
    },
    Fruit {
        fruit: Fruit,
    },
}

impl PacmanScene {
    /// A scene that stands alone. For one frame after another, use a [`SceneMaker`].
    pub fn of(game: &Game, shows_targets: bool) -> Self {
        Self::with_routes(game, shows_targets.then_some(&mut Routes::default()))
    }

    /// If `routes` is given, the ghosts' targets and routes are shown.
    fn with_routes(game: &Game, routes: Option<&mut Routes>) -> Self {
        let actor = |(x, y), sprite: Option<Sprite>| PacmanActor {
            x,
            y,
            sprite: sprite.map(|sprite| PacmanSprite::of(sprite, game)),
        };
        let shows_ghosts = sprites::are_ghosts_visible(game);
        let ghosts = game.ghosts().filter(|_| shows_ghosts).map(|ghost| {
            let sprite = sprites::ghost_sprite(game, ghost);
            actor(ghost.actor.position, Some(sprite))
        });
        let fruit = game
            .fruit()
            .map(|(fruit, Point { x, y })| actor((x as f32, y as f32), Some(Sprite::Fruit(fruit))));
        let routes = routes.filter(|_| shows_ghosts);

        Self {
            tick: game.ticks(),
            tick_fraction: 1.0,
            shape_number: 0,
            level_number: game.level_number(),
            are_walls_flashing: scene::are_walls_flashing(game),
            pellets: pellets_of(game),
            pacman: actor(game.pacman().position, sprites::pacman_sprite(game)),
            ghosts: ghosts.collect(),
            fruit,
            popup: game.popup().map(|popup| (popup.at, popup.points)),
            ready: scene::ready_cell(game),
            aims: routes.map_or_else(Vec::new, |routes| aims_of(game, routes)),
        }
    }
}

impl PacmanSprite {
    pub fn of(sprite: Sprite, game: &Game) -> Self {
        match sprite {
            Sprite::Pacman {
                heading,
                mouth_opening,
            } => Self::Pacman {
                heading,
                mouth: mouth_opening,
                is_chewing: game.phase() == Phase::Playing && game.pacman().is_moving,
                is_shielded: game.is_god_mode(),
            },
            Sprite::Burst => Self::Burst,
            Sprite::Ghost { name, heading, .. } => Self::Ghost { name, heading },
            Sprite::Frightened { is_flashing, .. } => Self::Frightened { is_flashing },
            Sprite::Eyes { heading } => Self::Eyes { heading },
            Sprite::Fruit(fruit) => Self::Fruit { fruit },
        }
    }
}

fn pellets_of(game: &Game) -> String {
    let size = game.level().size();
    let mut digits = vec![0; size.area().div_ceil(4)];
    for (index, cell) in size.points().enumerate() {
        digits[index / 4] |= u32::from(game.has_pellet(cell)) << (index % 4);
    }
    digits.into_iter().map(hexadecimal_digit).collect()
}

fn aims_of(game: &Game, routes: &mut Routes) -> Vec<GhostAim> {
    let aim = |(name, route): (GhostName, &Vec<Point>)| {
        Some(GhostAim {
            name,
            target: scene::target_cell(game, name)?,
            route: route.clone(),
        })
    };
    let named = GhostName::ALL.into_iter().zip(routes.of(game));
    named.filter_map(aim).collect()
}

/// Makes the scenes of one frame after another.
#[derive(Default)]
pub struct SceneMaker {
    routes: Routes,
    shapes: ShapeCounter,
}

impl SceneMaker {
    pub fn scene(&mut self, game: &Game, shows_targets: bool, tick_fraction: f32) -> PacmanScene {
        let routes = shows_targets.then_some(&mut self.routes);
        PacmanScene {
            tick_fraction,
            shape_number: self.shapes.number_of(game),
            ..PacmanScene::with_routes(game, routes)
        }
    }
}
