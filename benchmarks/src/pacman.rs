//! Measures the Pac-Man engine, without a screen.

use std::hint::black_box;
use std::time::{Duration, Instant};

use parlour_core::Rng;
use parlour_pacman::{Action, Difficulty, Game, Phase, Playlist};

use crate::trial::median;

const BATCH: u64 = 10_000;
const SAMPLES: usize = 9;
const SAMPLE_TIME: Duration = Duration::from_millis(300);

pub fn run() {
    for difficulty in Difficulty::ALL {
        let rate = millions_a_second(random_play(difficulty));
        println!(
            "pacman {:<8}{rate:>6.2} million moves a second",
            difficulty.name()
        );
    }
    println!(
        "pacman copies  {:>6.2} million a second",
        millions_a_second(cloning())
    );
}

/// `batch` works for a few milliseconds, and returns how much it did.
fn millions_a_second(mut batch: impl FnMut() -> u64) -> f64 {
    median([(); SAMPLES].map(|()| {
        let start = Instant::now();
        let mut count = 0;
        while start.elapsed() < SAMPLE_TIME {
            count += batch();
        }
        count as f64 / start.elapsed().as_secs_f64() / 1e6
    }))
}

/// Plays a Pac-Man who turns at random in every cell. It counts only his moves from cell to cell.
fn random_play(difficulty: Difficulty) -> impl FnMut() -> u64 {
    let playlist = Playlist::built_in();
    let mut rng = Rng::new(1);
    let mut game = Game::new(&playlist, difficulty, 1);

    move || {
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
    }
}

fn cloning() -> impl FnMut() -> u64 {
    let game = Game::new(&Playlist::built_in(), Difficulty::Normal, 1);
    move || {
        for _ in 0..BATCH {
            black_box(black_box(&game).clone());
        }
        BATCH
    }
}
