//! `parlour maze watch`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use parlour_core::Size;
use parlour_maze::{Algorithm, Maze, Solver};
use parlour_play::maze::watch::{MazeWatch, Subject};

use super::input::InputOptions;
use crate::commands::{Status, one_of, streams};
use crate::screens::WatchScreen;
use crate::{seed, terminal};

/// Watch a maze being made, and then solved
#[derive(Args)]
#[command(after_help = "Examples:
  parlour maze watch --algorithm wilson --solver a-star
  parlour maze watch --braid 0.5 --race a-star,depth-first
  parlour maze watch maze.txt --solver wall-follower")]
pub struct Watch {
    /// A maze to solve, in place of making one
    #[arg(conflicts_with_all = ["size", "seed", "algorithm", "braid"])]
    file: Option<PathBuf>,
    /// The size in cells, up to 256 a side
    #[arg(long, value_name = "WxH", default_value_t = Maze::DEFAULT_CELLS)]
    size: Size,
    /// How to make it
    #[arg(long, value_name = "A", default_value_t, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Algorithm,
    /// How to solve it
    #[arg(long, value_name = "S", default_value_t, value_parser = one_of(Solver::ALL, Solver::name))]
    solver: Solver,
    /// Other solvers to race against it, side by side
    #[arg(long, value_name = "S,...", value_delimiter = ',', value_parser = one_of(Solver::ALL, Solver::name))]
    race: Vec<Solver>,
    /// The share of dead ends to remove, from 0 to 1
    #[arg(long, value_name = "P", default_value_t = 0.0)]
    braid: f64,
    /// Makes the maze repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    input: InputOptions,
}

impl Watch {
    pub fn run(self) -> Result<Status> {
        let subject = match &self.file {
            Some(file) => Subject::Given {
                maze: self.input.maze_to_walk(file)?,
                name: streams::name_of(file),
            },
            None => Subject::Made {
                cells: self.size,
                algorithm: self.algorithm,
                braid: self.braid,
                seed: self.seed.unwrap_or_else(seed::fresh),
            },
        };
        let mut watch = MazeWatch::new(seed::source(), subject, self.solver)?;
        if !self.race.is_empty() {
            watch.race(&[&[self.solver], &self.race[..]].concat())?;
        }
        terminal::run(WatchScreen::new(watch))
    }
}
