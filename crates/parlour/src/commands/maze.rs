//! `parlour maze`

mod files;
mod generate;
mod scenario;
mod solve;
mod style;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::Subcommand;
use parlour_core::Size;
use parlour_judge::referee::MazeReferee;
use parlour_maze::{Algorithm, Maze, MazeError, Solver, Walk, classic, combinations};
use serde_json::json;

pub use self::files::Input;
use self::files::Output;
use self::style::Style;
use super::bot::Watching;
use super::{Status, one_of, streams};
use crate::screens::{BotScreen, MazeScreen, MazeStage, Subject, WatchScreen};
use crate::{seed, terminal};

/// Make, solve, walk, draw and convert mazes
#[derive(Subcommand)]
#[command(after_help = "Examples:
  parlour maze --size 30x15 --seed 7
  parlour maze solve photo.jpg -o solved.svg
  parlour maze generate --size 40x30 --algorithm wilson -o maze.png
  parlour maze watch")]
pub enum Verb {
    /// Walk a maze
    #[command(after_help = "Examples:
  parlour maze play maze.txt
  parlour maze play --size 60x40 --seed 7")]
    Play {
        /// The maze to walk, in place of a fresh one
        #[arg(conflicts_with = "size")]
        file: Option<PathBuf>,
        /// The size of a fresh maze, in cells
        #[arg(long, value_name = "WxH", default_value_t = MazeScreen::DEFAULT_CELLS)]
        size: Size,
        /// Makes a fresh maze repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        /// Show only what the walker has seen
        #[arg(long, conflicts_with = "bot")]
        fog: bool,
        #[command(flatten)]
        watching: Watching,
        #[command(flatten)]
        input: Input,
    },

    /// Watch a maze being made, and then solved
    #[command(after_help = "Examples:
  parlour maze watch --algorithm wilson --solver a-star
  parlour maze watch maze.txt --solver wall-follower")]
    Watch {
        /// A maze to solve, in place of making one
        #[arg(conflicts_with_all = ["size", "seed", "algorithm", "braid"])]
        file: Option<PathBuf>,
        /// The size in cells, up to 256 a side
        #[arg(long, value_name = "WxH", default_value_t = MazeScreen::DEFAULT_CELLS)]
        size: Size,
        /// How to make it
        #[arg(long, value_name = "A", default_value = "backtracker", value_parser = one_of(Algorithm::ALL, Algorithm::name))]
        algorithm: Algorithm,
        /// How to solve it
        #[arg(long, value_name = "S", default_value = "breadth-first", value_parser = one_of(Solver::ALL, Solver::name))]
        solver: Solver,
        /// The share of dead ends to remove, from 0 to 1
        #[arg(long, value_name = "P", default_value_t = 0.0)]
        braid: f64,
        /// Makes the maze repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        input: Input,
    },

    Generate(generate::Generate),

    Solve(solve::Solve),

    /// Count a maze's open tiles, regions, dead ends and loops
    #[command(after_help = "Examples:
  parlour maze stats maze.png --json")]
    Stats {
        /// The maze
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
        #[command(flatten)]
        input: Input,
    },

    /// Draw a maze: as text when piped, else in colour
    #[command(after_help = "Examples:
  parlour maze show maze.ints --path path.ints
  parlour maze show maze.txt --style lines")]
    Show {
        /// The maze
        file: PathBuf,
        /// A path to draw on it
        #[arg(long, value_name = "FILE")]
        path: Option<PathBuf>,
        /// How to draw the walls [default: blocks in a terminal, else ascii]
        #[arg(long)]
        style: Option<Style>,
        #[command(flatten)]
        input: Input,
    },

    /// Write a maze in another format
    #[command(after_help = "Examples:
  parlour maze convert maze.txt -o maze.ints
  parlour maze convert - --to bits")]
    Convert {
        /// The maze
        #[arg(value_name = "IN")]
        file: PathBuf,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        input: Input,
    },

    /// Join four mazes of one size, less the rows and columns that face the middle
    #[command(after_help = "Examples:
  parlour maze merge a.bits b.bits c.bits d.bits -o merged.txt")]
    Merge {
        /// Top left, top right, bottom left and bottom right
        #[arg(required = true, num_args = 4, action = clap::ArgAction::Set, value_names = ["TL", "TR", "BL", "BR"])]
        quarters: Vec<PathBuf>,
        #[command(flatten)]
        output: Output,
        #[command(flatten)]
        input: Input,
    },

    /// Print every merge of some mazes, and say which of them a path fits
    #[command(after_help = "Examples:
  parlour maze combos a.bits b.bits c.bits d.bits --path path.ints")]
    Combos {
        /// Mazes of one size
        #[arg(required = true, value_name = "TILE")]
        tiles: Vec<PathBuf>,
        /// A path to try in each merge
        #[arg(long, value_name = "FILE")]
        path: Option<PathBuf>,
        #[command(flatten)]
        input: Input,
    },

    /// Test whether a path lies on open tiles only. The status is 1 if it does not
    #[command(after_help = "Examples:
  parlour maze fits maze.ints path.ints")]
    Fits {
        /// The maze
        maze: PathBuf,
        /// The path
        path: PathBuf,
        #[command(flatten)]
        input: Input,
    },

    /// Print the classic exercise: a big maze, its path, four tiles and their 256 merges
    #[command(after_help = "Examples:
  parlour maze tour")]
    Tour,
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Play {
                file,
                size,
                seed,
                watching,
                input,
                ..
            } if watching.bot.is_some() => {
                return watch_bot(file.as_deref(), &input, (size, seed), &watching);
            }
            Self::Play {
                file: Some(file),
                fog,
                input,
                ..
            } => return walk_file(&file, fog, &input),
            Self::Play {
                size, seed, fog, ..
            } => {
                terminal::require()?;
                return terminal::run(
                    MazeScreen::fresh(size, seed.unwrap_or_else(seed::fresh))?.foggy(fog),
                );
            }
            Self::Watch {
                file,
                size,
                algorithm,
                solver,
                braid,
                seed,
                input,
            } => {
                let subject = match file {
                    Some(file) => Subject::Given {
                        maze: input.maze(&file)?,
                        name: streams::name_of(&file),
                    },
                    None => Subject::Made {
                        cells: size,
                        algorithm,
                        braid,
                        seed: seed.unwrap_or_else(seed::fresh),
                    },
                };
                return terminal::run(WatchScreen::new(subject, solver)?);
            }
            Self::Solve(solve) => return solve.run(),
            Self::Fits { maze, path, input } => return fits(&maze, &path, &input),
            Self::Generate(generate) => generate.run()?,
            Self::Stats { file, json, input } => stats(&input.maze(&file)?, json)?,
            Self::Show {
                file,
                path,
                style,
                input,
            } => {
                let maze = input.maze(&file)?;
                let path = path
                    .map(|path| input.path_for(&path, &maze, &file))
                    .transpose()?;
                style::show(&maze, path.as_ref(), style)?;
            }
            Self::Convert {
                file,
                output,
                input,
            } => output.write(&input.maze(&file)?, None)?,
            Self::Merge {
                quarters,
                output,
                input,
            } => {
                let mazes = input.mazes_of_one_size(&quarters)?;
                output.write(&Maze::merge([0, 1, 2, 3].map(|index| &mazes[index]))?, None)?;
            }
            Self::Combos { tiles, path, input } => combos(&tiles, path.as_deref(), &input)?,
            Self::Tour => streams::print(classic::tour())?,
        }
        Ok(Status::Success)
    }
}

fn watch_bot(
    file: Option<&Path>,
    input: &Input,
    (cells, seed): (Size, Option<u64>),
    watching: &Watching,
) -> Result<Status> {
    let read = |file| MazeReferee::new(input.maze(file)?).with_context(|| streams::name_of(file));
    let given = file.map(read).transpose()?;

    let setup = watching.setup("best", seed, move |seed| match &given {
        Some(referee) => Ok(referee.clone()),
        None => Ok(MazeReferee::new(parlour_maze::generate(cells, seed)?)?),
    });
    terminal::run(BotScreen::new(
        MazeStage,
        setup,
        file.map(streams::name_of),
    )?)
}

fn walk_file(file: &Path, fog: bool, input: &Input) -> Result<Status> {
    let name = streams::name_of(file);
    match Walk::new(input.maze(file)?) {
        Ok(walk) => terminal::run(MazeScreen::named(name, walk).foggy(fog)),
        Err(error @ MazeError::NoRoute(..)) => {
            streams::note(format_args!("{name}: {error}"));
            Ok(Status::No)
        }
        Err(error) => Err(error).context(name),
    }
}

fn stats(maze: &Maze, json: bool) -> Result<()> {
    let (size, stats) = (maze.size(), maze.stats());

    if json {
        return streams::print_json(&json!({
            "width": size.width,
            "height": size.height,
            "open": stats.open,
            "components": stats.components,
            "dead_ends": stats.dead_ends,
            "loops": stats.loops,
            "perfect": stats.is_perfect(),
        }));
    }

    let rows = [
        ("Tiles", size.to_string()),
        ("Open", stats.open.to_string()),
        ("Components", stats.components.to_string()),
        ("Dead ends", stats.dead_ends.to_string()),
        ("Loops", stats.loops.to_string()),
        (
            "Perfect",
            if stats.is_perfect() { "yes" } else { "no" }.to_owned(),
        ),
    ];
    rows.iter()
        .try_for_each(|(label, value)| streams::print_line(format_args!("{label:<12}{value}")))
}

fn fits(maze_file: &Path, path_file: &Path, input: &Input) -> Result<Status> {
    let maze = input.maze(maze_file)?;
    let collision = maze.first_collision(&input.path_for(path_file, &maze, maze_file)?)?;

    match collision {
        None => streams::print_line("The path fits this maze.")?,
        Some(tile) => streams::print_line(format_args!("The path meets a wall at {tile}."))?,
    }
    Ok(Status::success_if(collision.is_none()))
}

fn combos(files: &[PathBuf], path_file: Option<&Path>, input: &Input) -> Result<()> {
    let tiles = input.mazes_of_one_size(files)?;
    let path = path_file.map(|file| input.path(file)).transpose()?;

    let mut merges = match (combinations(&tiles, path.as_ref()), path_file) {
        (Err(MazeError::SizesDiffer(merged, found)), Some(file)) => {
            bail!(
                "the merges are {merged} but {} is {found}; they must be the same size",
                streams::name_of(file)
            )
        }
        (merges, _) => merges?.enumerate(),
    };
    streams::write(None, |out| {
        merges.try_for_each(|(index, merge)| {
            write!(out, "{}{merge}", if index == 0 { "" } else { "\n" })
        })
    })
}
