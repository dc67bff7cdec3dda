//! The built-in bots. Each reads the same lines as a program would, and knows nothing more.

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
use self::one_turn::OneTurn;
pub(crate) use self::slide::best_solution;
use crate::Game;

pub(crate) trait Player: Send {
    /// Says whatever comes before any message.
    fn begin(&mut self, _say: &mut VecDeque<String>) {}

    fn hear(&mut self, line: &str, say: &mut VecDeque<String>);
}

pub(crate) fn built_in(game: Game, is_random: bool, seed: u64) -> Box<dyn Player> {
    // The game was made from the same seed, and the bot's choices should not echo it.
    let dice = is_random.then(|| Rng::new(!seed));

    match (game, dice) {
        (Game::Navigate, None) => Box::new(navigate::Steering(Sweep::default())),
        (Game::Navigate, Some(_)) => Box::new(navigate::Steering(Random::new(seed))),
        (Game::Maze, dice) => Box::new(OneTurn::new(maze::plan, dice)),
        (Game::Slide, dice) => Box::new(OneTurn::new(slide::plan, dice)),
        (Game::Pacman, None) => Box::new(pacman::Forager::default()),
        (Game::Pacman, Some(dice)) => Box::new(pacman::Wanderer(dice)),
        (Game::Mouse, None) => Box::new(mouse::Racer::default()),
        (Game::Mouse, Some(dice)) => Box::new(mouse::Wanderer::new(dice)),
    }
}
