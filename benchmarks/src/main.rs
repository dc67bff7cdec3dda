//! Measures the Parlour libraries on one core. `docs/performance.md` has the figures.
//!
//! `cargo run --release -p parlour-benchmarks [WORD]` runs those whose names contain the word.

mod pacman;

use std::io::{self, Write};
use std::time::{Duration, Instant};

const SAMPLES: usize = 9;
const SAMPLE_TIME: Duration = Duration::from_millis(300);

/// Something to measure.
struct Benchmark {
    name: &'static str,
    /// What is counted, in the plural.
    unit: &'static str,
    /// Prepares a batch of work that lasts a few milliseconds and returns its count.
    prepare: fn() -> Box<dyn FnMut() -> u64>,
}

fn main() -> io::Result<()> {
    let word = std::env::args().nth(1).unwrap_or_default();
    let mut out = io::stdout().lock();

    for benchmark in pacman::BENCHMARKS
        .iter()
        .filter(|benchmark| benchmark.name.contains(&word))
    {
        let mut batch = (benchmark.prepare)();
        let mut rates = [(); SAMPLES].map(|()| millions_a_second(&mut batch));
        rates.sort_by(f64::total_cmp);

        let Benchmark { name, unit, .. } = benchmark;
        let [slowest, median, fastest] = [0, SAMPLES / 2, SAMPLES - 1].map(|index| rates[index]);
        writeln!(
            out,
            "{name:<16}{median:>7.2} million {unit} a second ({slowest:.2} to {fastest:.2})"
        )?;
    }
    Ok(())
}

fn millions_a_second(batch: &mut dyn FnMut() -> u64) -> f64 {
    let start = Instant::now();
    let mut count = 0;
    while start.elapsed() < SAMPLE_TIME {
        count += batch();
    }
    count as f64 / start.elapsed().as_secs_f64() / 1e6
}
