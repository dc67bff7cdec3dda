//! The figures beside the maze.

use parlour_pacman::{Fruit, Game, GhostName};
use parlour_play::pacman::words::{credit, ghost_state};
use parlour_play::words::capitalised;
use serde::Serialize;
use tsify::Tsify;

/// A title can be megabytes long, and is sent with every frame.
const MAX_TITLE_CHARACTERS: usize = 80;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanPanel {
    // A score and a seed are text, since they may be too large for JavaScript's numbers.
    score: String,
    best: Option<String>,
    seed: String,
    lives: u32,
    level_number: u32,
    level_title: String,
    credit: Option<String>,
    fruit: Fruit,
    difficulty: String,
    pellets_eaten: u32,
    pellets: u32,
    is_god_mode: bool,
    ghosts: Vec<GhostLine>,
}

#[derive(Serialize, Tsify)]
pub struct GhostLine {
    name: GhostName,
    label: &'static str,
    state: &'static str,
}

impl PacmanPanel {
    /// `best` is the best score in the table, if that is to be shown.
    pub fn of(game: &Game, best: Option<u64>) -> Self {
        let ghosts = game.ghosts().map(|ghost| GhostLine {
            name: ghost.name,
            label: ghost.name.name(),
            state: ghost_state(ghost.state),
        });
        let title = game.level().title().chars().take(MAX_TITLE_CHARACTERS);

        Self {
            score: game.score().to_string(),
            best: best.map(|best| best.max(game.score()).to_string()),
            seed: game.seed().to_string(),
            lives: game.lives(),
            level_number: game.level_number(),
            level_title: title.collect(),
            credit: credit(game.level()),
            fruit: Fruit::of_level(game.level_number()),
            difficulty: capitalised(game.difficulty().name()),
            pellets_eaten: game.pellets_eaten(),
            pellets: game.pellets_eaten() + game.pellets_left(),
            is_god_mode: game.is_god_mode(),
            ghosts: ghosts.collect(),
        }
    }
}
