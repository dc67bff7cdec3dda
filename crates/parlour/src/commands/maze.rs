//! `parlour maze`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand};
use parlour_core::Size;
use parlour_maze::{Format, Maze, MazeError, ReadOptions, Walk, classic, combinations};

use super::maze_style::{self, Style};
use super::{Status, one_of, streams};
use crate::screens::MazeScreen;
use crate::{seed, terminal};

/// Walk, draw, convert and merge mazes
#[derive(Subcommand)]
#[command(after_help = "Examples:
  parlour maze --size 30x15 --seed 7
  parlour maze show maze.ints --path path.ints
  parlour maze tour")]
pub enum Verb {
    /// Walk a maze
    #[command(after_help = "Examples:
  parlour maze play maze.txt
  parlour maze play --size 60x40 --seed 7")]
    Play {
        /// The maze to walk, in place of a fresh one
        #[arg(conflicts_with_all = ["size", "seed"])]
        file: Option<PathBuf>,
        /// The size of a fresh maze, in cells
        #[arg(long, value_name = "WxH", default_value_t = MazeScreen::DEFAULT_CELLS)]
        size: Size,
        /// Makes a fresh maze repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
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

#[derive(Args)]
pub struct Input {
    /// The format of the input [default: told from its content]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name))]
    from: Option<Format>,
    /// The width of a maze of integers [default: its number of rows]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u8).range(1..=32))]
    width: Option<u8>,
}

#[derive(Args)]
pub struct Output {
    /// The file to write [default: standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// The format to write [default: by the file's extension, or text]
    #[arg(long, value_name = "FORMAT", value_parser = one_of(Format::ALL, Format::name))]
    to: Option<Format>,
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Play {
                file: Some(file),
                input,
                ..
            } => return walk_file(&file, &input),
            Self::Play { size, seed, .. } => {
                terminal::require()?;
                return terminal::run(MazeScreen::fresh(size, seed.unwrap_or_else(seed::fresh))?);
            }
            Self::Fits { maze, path, input } => return fits(&maze, &path, &input),
            Self::Show {
                file,
                path,
                style,
                input,
            } => show(&file, path.as_deref(), style, &input)?,
            Self::Convert {
                file,
                output,
                input,
            } => output.write(&input.maze(&file)?)?,
            Self::Merge {
                quarters,
                output,
                input,
            } => {
                let mazes = input.mazes_of_one_size(&quarters)?;
                output.write(&Maze::merge([0, 1, 2, 3].map(|index| &mazes[index]))?)?;
            }
            Self::Combos { tiles, path, input } => combos(&tiles, path.as_deref(), &input)?,
            Self::Tour => streams::print(classic::tour())?,
        }
        Ok(Status::Success)
    }
}

impl Input {
    fn options(&self) -> ReadOptions {
        let mut options = ReadOptions::default();
        options.format = self.from;
        options.width = self.width.map(usize::from);
        options
    }

    fn maze(&self, file: &Path) -> Result<Maze> {
        streams::read(file, |reader| Maze::read(reader, self.options()))
    }

    fn path(&self, file: &Path) -> Result<parlour_maze::Path> {
        streams::read(file, |reader| {
            parlour_maze::Path::read(reader, self.options())
        })
    }

    /// A path that is the size of `maze`, which was read from `maze_file`.
    fn path_for(&self, file: &Path, maze: &Maze, maze_file: &Path) -> Result<parlour_maze::Path> {
        let path = self.path(file)?;
        require_one_size((maze_file, maze.size()), (file, path.size()))?;
        Ok(path)
    }

    fn mazes_of_one_size(&self, files: &[PathBuf]) -> Result<Vec<Maze>> {
        let mazes: Vec<Maze> = files
            .iter()
            .map(|file| self.maze(file))
            .collect::<Result<_>>()?;
        for (file, maze) in files.iter().zip(&mazes) {
            require_one_size((&files[0], mazes[0].size()), (file, maze.size()))?;
        }
        Ok(mazes)
    }
}

impl Output {
    fn write(&self, maze: &Maze) -> Result<()> {
        let file = self.output.as_deref();
        let extension = file
            .and_then(Path::extension)
            .map(|extension| extension.to_string_lossy());

        let format = match (self.to, extension) {
            (Some(format), _) => format,
            (None, None) => Format::Text,
            (None, Some(extension)) => Format::from_name(&extension).with_context(|| {
                format!(
                    "no format has the extension .{extension}; use .ints, .bits or .txt, or --to"
                )
            })?,
        };
        streams::write(file, |writer| maze.write(writer, format))
    }
}

fn require_one_size(first: (&Path, Size), second: (&Path, Size)) -> Result<()> {
    if first.1 != second.1 {
        let [first, second] =
            [first, second].map(|(file, size)| format!("{} is {size}", streams::name_of(file)));
        bail!("{first} but {second}; they must be the same size");
    }
    Ok(())
}

fn walk_file(file: &Path, input: &Input) -> Result<Status> {
    let name = streams::name_of(file);
    match Walk::new(input.maze(file)?) {
        Ok(walk) => terminal::run(MazeScreen::named(name, walk)),
        Err(error @ MazeError::NoRoute(..)) => {
            streams::note(format_args!("{name}: {error}"));
            Ok(Status::No)
        }
        Err(error) => Err(error).context(name),
    }
}

fn show(file: &Path, path_file: Option<&Path>, style: Option<Style>, input: &Input) -> Result<()> {
    let maze = input.maze(file)?;
    let path = path_file
        .map(|path_file| input.path_for(path_file, &maze, file))
        .transpose()?;

    let is_terminal = io::stdout().is_terminal();
    match (style, &path) {
        (None | Some(Style::Ascii), Some(path)) if !is_terminal => {
            streams::print(maze.with_path(path)?)
        }
        (None | Some(Style::Ascii), None) if !is_terminal => streams::print(maze),
        _ => streams::write(None, |out| {
            maze_style::draw(
                out,
                &maze,
                path.as_ref(),
                style.unwrap_or(Style::Blocks),
                is_terminal,
            )
        }),
    }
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
