//! `parlour maze`

mod generate;
mod input;
mod output;
mod overlay;
mod play;
mod print;
mod scenario;
mod solve;
mod stats;
mod style;
mod watch;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use clap::Subcommand;
use parlour_maze::{Maze, MazeError, classic, combinations};
use parlour_play::maze::file::MazeFile;
use parlour_play::maze::fit_in_words;

pub use self::input::InputOptions;
use self::output::OutputOptions;
use self::style::Style;
use super::{Status, streams};

/// Make, solve, walk, print and convert mazes
#[derive(Subcommand)]
#[command(after_help = "Examples:
  parlour maze --size 30x15 --seed 7
  parlour maze solve photo.jpg --overlay solved.jpg
  parlour maze generate --size 40x30 --algorithm wilson -o maze.png
  parlour maze print --difficulty 1..10 --solutions -o book.pdf
  parlour maze watch")]
pub enum Verb {
    Play(play::Play),

    Watch(watch::Watch),

    Generate(generate::Generate),

    Print(print::Print),

    Solve(solve::Solve),

    Stats(stats::Stats),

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
        input: InputOptions,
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
        output: OutputOptions,
        #[command(flatten)]
        input: InputOptions,
    },

    /// Join four mazes of one size, less the rows and columns that face the middle
    #[command(after_help = "Examples:
  parlour maze merge a.bits b.bits c.bits d.bits -o merged.txt")]
    Merge {
        /// Top left, top right, bottom left and bottom right
        #[arg(required = true, num_args = 4, action = clap::ArgAction::Set, value_names = ["TL", "TR", "BL", "BR"])]
        quarters: Vec<PathBuf>,
        #[command(flatten)]
        output: OutputOptions,
        #[command(flatten)]
        input: InputOptions,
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
        input: InputOptions,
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
        input: InputOptions,
    },

    /// Print the classic exercise: a big maze, its path, four tiles and their 256 merges
    #[command(after_help = "Examples:
  parlour maze tour")]
    Tour,
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Play(play) => return play.run(),
            Self::Watch(watch) => return watch.run(),
            Self::Solve(solve) => return solve.run(),
            Self::Fits { maze, path, input } => return fits(&maze, &path, &input),
            Self::Generate(generate) => generate.run()?,
            Self::Print(print) => print.run()?,
            Self::Stats(stats) => stats.run()?,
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
            } => {
                output.check()?;
                let read = input.read_walls(&file)?;
                output.check_overwrite(&file, &read, false)?;
                output.write(&read.into_maze(), None)?;
            }
            Self::Merge {
                quarters,
                output,
                input,
            } => {
                output.check()?;
                let mazes = input.mazes_of_one_size(&quarters)?;
                for (file, read) in quarters.iter().zip(&mazes) {
                    output.check_overwrite(file, read, false)?;
                }
                output.write(
                    &Maze::merge([0, 1, 2, 3].map(|index| mazes[index].maze()))?,
                    None,
                )?;
            }
            Self::Combos { tiles, path, input } => combos(&tiles, path.as_deref(), &input)?,
            Self::Tour => streams::print(classic::tour())?,
        }
        Ok(Status::Success)
    }
}

fn fits(maze_file: &Path, path_file: &Path, input: &InputOptions) -> Result<Status> {
    let maze = input.maze(maze_file)?;
    let collision = maze.first_collision(&input.path_for(path_file, &maze, maze_file)?)?;

    streams::print_line(fit_in_words(collision))?;
    Ok(Status::success_if(collision.is_none()))
}

fn combos(files: &[PathBuf], path_file: Option<&Path>, input: &InputOptions) -> Result<()> {
    let tiles = Vec::from_iter(
        input
            .mazes_of_one_size(files)?
            .into_iter()
            .map(MazeFile::into_maze),
    );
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
