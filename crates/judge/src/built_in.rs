//! The built-in bots. Each reads the same lines as a program would, and knows nothing more.

mod ghosts;
mod maze;
mod mouse;
mod navigate;
mod one_turn;
mod pacman;
mod slide;

use std::collections::VecDeque;

use parlour_core::Rng;
use parlour_navigate::{Random, Sweep};

pub use self::navigate::serve_navigator;
use self::one_turn::OneTurnBot;
pub(crate) use self::slide::best_solution;
use crate::Game;

/// Keeps the choices of random ghosts unrelated to those of a random Pac-Man.
const GHOSTS_SEED_MASK: u64 = 0x6768_6f73_7473_2121;

pub(crate) trait BuiltInBot: Send {
    /// Adds to `say` the lines that the bot sends before it has received any. Only a mouse does so.
    fn begin(&mut self, _say: &mut VecDeque<String>) {}

    fn hear(&mut self, line: &str, say: &mut VecDeque<String>);
}

pub(crate) fn start(game: Game, name: &str, seed: u64) -> Box<dyn BuiltInBot> {
    // The game was made from the same seed, so its bits are flipped to keep the bot's random
    // choices unrelated to the game's.
    let rng = (name == "random").then(|| Rng::new(!seed));

    match (game, rng) {
        (Game::Navigate, None) => Box::new(navigate::NavigatorBot(Sweep::default())),
        (Game::Navigate, Some(_)) => Box::new(navigate::NavigatorBot(Random::new(seed))),
        (Game::Maze, rng) => Box::new(OneTurnBot::new(maze::plan, rng)),
        (Game::Slide, rng) => Box::new(OneTurnBot::new(slide::plan, rng)),
        (Game::Pacman, _) if name == "greedy" => Box::new(pacman::SimpleBot::GREEDY),
        (Game::Pacman, _) if name == "wary" => Box::new(pacman::SimpleBot::WARY),
        (Game::Pacman, None) => Box::new(pacman::BestBot::default()),
        (Game::Pacman, Some(rng)) => Box::new(pacman::RandomBot(rng)),
        (Game::Ghosts, None) => Box::new(ghosts::BestBot::default()),
        (Game::Ghosts, Some(_)) => Box::new(ghosts::RandomBot(Rng::new(seed ^ GHOSTS_SEED_MASK))),
        (Game::Mouse, None) => Box::new(mouse::BestBot::default()),
        (Game::Mouse, Some(rng)) => Box::new(mouse::RandomBot::new(rng)),
    }
}
