//! Measures how fast a game of Pac-Man is copied. `python/engine.py` measures its moves.

use std::hint::black_box;
use std::time::{Duration, Instant};

use parlour_pacman::{Difficulty, Game, Playlist};

use crate::trial::median;

const BATCH: u64 = 10_000;
const SAMPLES: usize = 9;
const SAMPLE_TIME: Duration = Duration::from_millis(300);

pub fn run() {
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

fn cloning() -> impl FnMut() -> u64 {
    let game = Game::new(&Playlist::built_in(), Difficulty::Normal, 1);
    move || {
        for _ in 0..BATCH {
            black_box(black_box(&game).clone());
        }
        BATCH
    }
}
