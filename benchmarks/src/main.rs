//! Measures the Parlour libraries on one core. `docs/performance.md` has the figures and the method.

mod animals;
mod generators;
mod judge;
mod labs;
mod pacman;
mod pictures;
mod printing;
mod slide;
mod solvers;
mod trial;
mod yardstick;

use std::path::PathBuf;
use std::time::Duration;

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
    /// The share of damaged photos that are solved, and the cost of 12 megapixels
    Pictures {
        /// How many photos to try for each kind of damage
        #[arg(default_value_t = 40, value_parser = clap::value_parser!(u64).range(1..))]
        photos: u64,
    },
    /// A booklet of 100 mazes, and ten times the cells
    Print,
    /// The optimal 15-puzzle solver against pathfinding's idastar
    Slide(slide::Options),
    /// Short solutions for large sliding puzzles
    SlideQuick {
        /// Boards with the blank first in their goal, each with its optimal length after a #
        boards: Option<PathBuf>,
    },
    /// A turn through the judge against a bare echo, two jobs against one, and floods
    Judge,
    /// Grading a class of 20 and a class of 200, on two cores
    Labs,
    /// How the built-in bots fare at each of Pac-Man's difficulties
    Difficulties {
        #[arg(default_value_t = 1000)]
        games: u64,
    },
    /// The forgiving guesser against the tree, and the cost of a question
    Animals {
        /// A table to try beside the starter table
        table: Option<PathBuf>,
    },
    /// A bot that works this many microseconds a turn, and stops at that turn unless it is 0
    #[command(hide = true)]
    Bot { microseconds: u64, turns: usize },
    /// One photo, in a process of its own so that its memory can be told
    #[command(hide = true)]
    Photo { file: PathBuf, length: usize },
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
            trial::run_and_print(|| generators::run_job(&job, side, seed))?
        }
        Some(Command::Pictures { photos }) => pictures::run(photos)?,
        Some(Command::Photo { file, length }) => {
            trial::run_and_print(|| pictures::solve(&file, length))?
        }
        Some(Command::Print) => printing::run()?,
        Some(Command::Slide(options)) => slide::optimal(&options)?,
        Some(Command::SlideQuick { boards }) => slide::quick(boards.as_deref())?,
        Some(Command::Judge) => judge::costs()?,
        Some(Command::Labs) => labs::run()?,
        Some(Command::Difficulties { games }) => judge::difficulties(games)?,
        Some(Command::Animals { table }) => animals::run(table.as_deref())?,
        Some(Command::Bot {
            microseconds,
            turns,
        }) => judge::run_bot(Duration::from_micros(microseconds), turns)?,
        None => {
            pacman::run();
            generators::compare()?;
            generators::scale()?;
            solvers::corner_to_corner()?;
            solvers::scenarios(&[])?;
            pictures::run(40)?;
            printing::run()?;
            slide::optimal(&slide::Options::default())?;
            slide::quick(None)?;
            judge::costs()?;
            labs::run()?;
            judge::difficulties(1000)?;
            animals::run(None)?;
        }
    }
    Ok(())
}
