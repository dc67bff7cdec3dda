//! Compares our maze generators with those of other crates. The crates make different random mazes,
//! so the mazes cannot be compared. Each is checked to be perfect instead: it must be connected and
//! have no loops.

use std::io;
use std::ops::ControlFlow;

use amaze::generators::{Kruskal4, MazeGenerator2D, Prim4};
use amaze::preamble::Wall4Grid;
use anyhow::{Context, Result, ensure};
use knossos::maze::{Eller, GameMap, OrthogonalMazeBuilder};
use parlour_core::{BitGrid, Point, Size};
use parlour_maze::{Algorithm, Format, Generator, Maze, ReadOptions, generate, solve};
use rand::SeedableRng;
use rand::rngs::SmallRng;

use crate::trial::{self, Trial, measured, median};

const SEEDS: [u64; 3] = [1, 2, 3];

/// Each entry is our job, the job that it is compared with, and the number of cells on a side.
const PAIRS: [(&str, &str, usize); 5] = [
    ("backtracker", "irrgarten", 4000),
    ("kruskal", "amaze-kruskal", 2000),
    ("prim", "amaze-prim", 2000),
    ("wilson", "backtracker", 4000),
    ("eller", "knossos-eller", 4000),
];

pub fn compare() -> Result<()> {
    for (ours, peer, side) in PAIRS {
        let mut trials = Vec::new();
        for seed in SEEDS {
            trials.push([trial::run(ours, side, seed)?, trial::run(peer, side, seed)?]);
        }

        let [our_time, their_time] =
            [0, 1].map(|who| median(trials.iter().map(|pair| pair[who].seconds)));
        let [our_size, their_size] =
            [0, 1].map(|who| median(trials.iter().map(|pair| pair[who].megabytes)));
        println!(
            "{ours:<12}{side}x{side}  {our_time:.3} s {our_size:>5.1} MB   {peer:<14}{their_time:.3} s {their_size:>6.1} MB   {:.2} times as fast",
            their_time / our_time
        );
    }

    let Trial { seconds, megabytes } = trial::run("stream", 16_384, 1)?;
    println!("eller, streamed, 16384x16384  {seconds:.3} s {megabytes:.1} MB");
    Ok(())
}

pub fn scale() -> Result<()> {
    // The second size has ten times as many cells as the first.
    const SIDES: [usize; 2] = [2000, 6325];

    for job in Algorithm::ALL
        .iter()
        .map(|algorithm| algorithm.name())
        .chain(["solve", "stats"])
    {
        print!("{job:<14}");
        for side in SIDES {
            let trials: Vec<Trial> = SEEDS
                .iter()
                .map(|&seed| trial::run(job, side, seed))
                .collect::<Result<_>>()?;
            let nanoseconds =
                median(trials.iter().map(|trial| trial.seconds)) * 1e9 / (side * side) as f64;
            print!(
                "   {side}x{side} {nanoseconds:>5.1} ns a cell {:>6.1} MB",
                median(trials.iter().map(|trial| trial.megabytes))
            );
        }
        println!();
    }
    Ok(())
}

pub fn run_job(job: &str, side: usize, seed: u64) -> Result<Trial> {
    let cells = Size::new(side, side);
    let tiles = Size::new(2 * side + 1, 2 * side + 1);

    let (is_right, trial) = match job {
        "irrgarten" => {
            let blank = || irrgarten::Maze::new(tiles.width, tiles.height);
            let (maze, trial) =
                measured(|| blank().map(|maze| maze.generate(&mut SmallRng::seed_from_u64(seed))));
            let maze = maze?;
            (
                Maze::new(BitGrid::from_fn(tiles, |tile| maze[tile.y][tile.x] == 1))?
                    .stats()
                    .is_perfect(),
                trial,
            )
        }
        "amaze-kruskal" => amaze_job(Kruskal4::new_from_seed(seed), side)?,
        "amaze-prim" => amaze_job(Prim4::new_from_seed(seed), side)?,
        "knossos-eller" => {
            let builder = || {
                OrthogonalMazeBuilder::new()
                    .width(side)
                    .height(side)
                    .algorithm(Box::new(Eller))
            };
            let (maze, trial) = measured(|| builder().build());
            // That crate's own check is recursive, and overflows the stack at this size.
            let file = tempfile::NamedTempFile::new()?;
            maze.save(&file.path().to_string_lossy(), GameMap::new().span(1))
                .map_err(anyhow::Error::msg)?;
            // That crate's mazes have loops as it draws them, so they are only checked to be
            // connected.
            (
                Maze::read(file, ReadOptions::default())?.stats().components == 1,
                trial,
            )
        }
        "stream" => {
            let generator = Generator::new(cells, seed).algorithm(Algorithm::Eller);
            let file = io::BufWriter::new(tempfile::tempfile()?);
            let (written, trial) =
                measured(|| generator.write(file, Format::Pbm, |_| ControlFlow::Continue(())));
            (written.is_ok(), trial)
        }
        "solve" => {
            // The goal is walled off, so every search covers the whole maze and sizes can be
            // compared.
            let (mut walls, goal) = (generate(cells, seed)?.walls().clone(), Point::new(0, 0));
            walls.set(goal, false);
            let maze = Maze::new(walls)?;
            let (route, trial) = measured(|| solve(&maze, Point::new(1, 1), &[goal]));
            (route?.is_none(), trial)
        }
        "stats" => {
            let maze = generate(cells, seed)?;
            measured(|| maze.stats().is_perfect())
        }
        _ => {
            let algorithm: Algorithm = job.parse().ok().context("there is no such job")?;
            let (maze, trial) =
                measured(|| Generator::new(cells, seed).algorithm(algorithm).generate());
            (maze?.stats().is_perfect(), trial)
        }
    };
    ensure!(is_right, "its answer is wrong");
    Ok(trial)
}

fn amaze_job(generator: impl MazeGenerator2D, side: usize) -> Result<(bool, Trial)> {
    let (grid, trial): (Wall4Grid, _) = measured(|| generator.generate(side, side));

    let mut walls = BitGrid::filled(Size::new(2 * side + 1, 2 * side + 1));
    for cell in grid.coords() {
        for other in grid.open_neighbors(cell).chain([cell]) {
            walls.set(
                Point::new(cell.x + other.x + 1, cell.y + other.y + 1),
                false,
            );
        }
    }
    Ok((Maze::new(walls)?.stats().is_perfect(), trial))
}
