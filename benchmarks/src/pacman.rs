//! The Pac-Man engine, without a screen.

use std::hint::black_box;

use parlour_core::Rng;
use parlour_pacman::{Action, Difficulty, Game, Phase, Playlist};

use crate::Benchmark;

const BATCH: u64 = 10_000;

pub const BENCHMARKS: &[Benchmark] = &[
    Benchmark {
        name: "pacman easy",
        unit: "moves",
        prepare: || random_play(Difficulty::Easy),
    },
    Benchmark {
        name: "pacman normal",
        unit: "moves",
        prepare: || random_play(Difficulty::Normal),
    },
    Benchmark {
        name: "pacman hard",
        unit: "moves",
        prepare: || random_play(Difficulty::Hard),
    },
    Benchmark {
        name: "pacman insane",
        unit: "moves",
        prepare: || random_play(Difficulty::Insane),
    },
    Benchmark {
        name: "pacman clone",
        unit: "copies",
        prepare: cloning,
    },
];

/// At every cell, takes one of its ways at random. Counts only Pac-Man's moves from cell to cell.
fn random_play(difficulty: Difficulty) -> Box<dyn FnMut() -> u64> {
    let playlist = Playlist::built_in();
    let mut rng = Rng::new(1);
    let mut game = Game::new(&playlist, difficulty, 1);

    Box::new(move || {
        let mut moves = 0;
        for _ in 0..BATCH {
            if game.phase() == Phase::GameOver {
                game = Game::new(&playlist, difficulty, rng.next_u64());
            }
            let ways = game.open_ways();
            if let Some(way) = ways.nth(rng.below(ways.len())) {
                game.apply(Action::Steer(way));
            }
            moves += u64::from(game.run_to_next_cell().reached_cell);
        }
        moves
    })
}

fn cloning() -> Box<dyn FnMut() -> u64> {
    let game = Game::new(&Playlist::built_in(), Difficulty::Normal, 1);
    Box::new(move || {
        for _ in 0..BATCH {
            black_box(black_box(&game).clone());
        }
        BATCH
    })
}
