//! Plays a Pac-Man who turns at random in every cell, and prints how that went.
//!
//! `benchmarks/python/engine.py` builds it against two versions of the engine, so it may use only
//! what the first release had.

use std::env;

use parlour_core::Rng;
use parlour_pacman::{Action, Difficulty, Game, Phase, Playlist};

const TURNS: u64 = 4_000_000;

fn main() {
    let difficulty = env::args()
        .nth(1)
        .and_then(|name| Difficulty::from_name(&name));
    let difficulty = difficulty.expect("the argument names a difficulty");
    let (playlist, mut rng) = (Playlist::built_in(), Rng::new(1));
    let mut game = Game::new(&playlist, difficulty, 1);
    let (mut moves, mut points, mut ticks) = (0, 0, 0);

    for _ in 0..TURNS {
        if game.phase() == Phase::GameOver {
            (points, ticks) = (points + game.score(), ticks + game.ticks());
            game = Game::new(&playlist, difficulty, rng.next_u64());
        }
        let ways = game.open_ways();
        if let Some(way) = ways.nth(rng.below(ways.len())) {
            game.apply(Action::Steer(way));
        }
        moves += u64::from(game.run_to_next_cell().reached_cell);
    }
    println!("{moves} moves, {points} points, {ticks} ticks");
}
