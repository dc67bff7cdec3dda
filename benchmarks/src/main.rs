//! Measures the Parlour libraries on one core. `docs/performance.md` has the figures and the method.

mod generators;
mod pacman;
mod solvers;
mod trial;

use std::path::PathBuf;

use anyhow::Result;
use clap::{Parser, Subcommand};

/// Without a command, it runs them all.
#[derive(Parser)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// The Pac-Man engine
    Pacman,
    /// Maze generators against their peers
    Generate,
    /// Each job at two sizes, ten times apart
    Scale,
    /// Corner to corner against pathfinding's bfs
    Solve,
    /// Scenario queries against pathfinding's astar
    Scenarios {
        /// Moving AI maps, each with a .map.scen beside it [default: maps made here]
        maps: Vec<PathBuf>,
    },
    /// One job, in a process of its own so that its memory can be told
    #[command(hide = true)]
    Trial { job: String, side: usize, seed: u64 },
}

fn main() -> Result<()> {
    match Cli::parse().command {
        Some(Command::Pacman) => pacman::run(),
        Some(Command::Generate) => generators::compare()?,
        Some(Command::Scale) => generators::scale()?,
        Some(Command::Solve) => solvers::corner_to_corner()?,
        Some(Command::Scenarios { maps }) => solvers::scenarios(&maps)?,
        Some(Command::Trial { job, side, seed }) => {
            trial::serve(|| generators::run_job(&job, side, seed))?
        }
        None => {
            pacman::run();
            generators::compare()?;
            generators::scale()?;
            solvers::corner_to_corner()?;
            solvers::scenarios(&[])?;
        }
    }
    Ok(())
}
