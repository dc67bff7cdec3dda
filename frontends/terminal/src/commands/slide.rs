//! `parlour slide`

mod answer;
pub mod boards;
mod records;
mod replay;
mod solve;
mod tables;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use parlour_core::{Rng, Size};
use parlour_judge::referee::SlideReferee;
use parlour_play::slide::{Colours, Look, SlideGame, Start};
use parlour_slide::{Board, Picture, ReadOptions, Shuffle};
use serde_json::json;

use super::bot::BotOptions;
use super::progress::Progress;
use super::{Status, one_of, streams};
use crate::disk::{Folders, picture};
use crate::screens::{BotScreen, SlideBotView, SlideScreen};
use crate::{seed, terminal};

const EXAMPLES: &str = "Examples:
  parlour slide
  parlour slide --image cat.jpg --size 5x4
  parlour slide --speed
  parlour slide solve '8 6 7/2 5 4/3 0 1'
  parlour slide scramble --count 100";

/// Slide tiles to make a picture whole
#[derive(Subcommand)]
#[command(disable_help_subcommand = true, after_help = EXAMPLES)]
pub enum Verb {
    /// Play the puzzle
    #[command(after_help = "Examples:
  parlour slide
  parlour slide --image cat.jpg --size 5x4
  parlour slide --shuffle uniform --numbers
  parlour slide --speed --size 5x5 --colours rows
  parlour slide --board '1 2 3/4 0 6/7 5 8'")]
    Play(Play),
    /// Find the fewest moves for up to 16 cells, or a short solution for more
    #[command(after_help = "A move's letter is the way that the tile goes.

Examples:
  parlour slide solve '8 6 7/2 5 4/3 0 1'
  parlour slide solve 283164705 --goal spiral
  parlour slide solve 'R2 D L' --size 3x3
  parlour slide solve --file korf100.txt --blank first --json
  parlour slide solve --file five-by-five.txt --time-limit 10")]
    Solve(solve::Solve),
    /// Print solvable boards, each as likely as any other
    #[command(after_help = "Examples:
  parlour slide scramble
  parlour slide scramble --size 5x5 --count 20 --seed 1")]
    Scramble(Scramble),
    /// Print your best moves and times
    #[command(after_help = "Examples:
  parlour slide records")]
    Records {
        /// Print a JSON object for each size and kind of shuffle
        #[arg(long)]
        json: bool,
    },
    /// Print each of your solves
    #[command(after_help = "Examples:
  parlour slide solves --size 4x4
  parlour slide solves --csv")]
    Solves(records::Solves),
    /// Watch a solve, with each move that lost ground marked
    #[command(after_help = "A move's letter is the way that the tile goes.

Examples:
  parlour slide replay
  parlour slide replay '1 2 3/4 0 6/7 5 8' 'L R U L' --json")]
    Replay(replay::Replay),
    /// Manage the optimal solver's cached tables
    #[command(subcommand, after_help = tables::EXAMPLES)]
    Tables(tables::Verb),
}

#[derive(Args)]
pub struct Play {
    /// A PNG, JPEG, GIF or BMP to play on, cropped to shape
    #[arg(long, value_name = "FILE", conflicts_with = "picture")]
    image: Option<PathBuf>,
    /// A built-in picture [default: chosen by the seed]
    #[arg(long, value_name = "NAME", value_parser = one_of(Picture::ALL, Picture::name))]
    picture: Option<Picture>,
    /// The size in tiles, from 2x2 to 16x16 [default: 4x4]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Start with 30 to 59 random moves, or from any solvable board [default: classic, or uniform with --speed]
    #[arg(long, value_name = "KIND", conflicts_with = "board")]
    #[arg(value_parser = one_of(Shuffle::ALL, Shuffle::name))]
    shuffle: Option<Shuffle>,
    /// Makes the shuffle repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start from this board or scramble, written as for `slide solve`
    #[arg(long, allow_hyphen_values = true, value_parser = boards::not_a_flag)]
    board: Option<String>,
    /// Start with the tiles numbered
    #[arg(long)]
    numbers: bool,
    /// Show only the numbers, coloured by fringe or by row
    #[arg(long, value_name = "HOW", visible_alias = "colors", conflicts_with_all = ["image", "picture", "bot"])]
    #[arg(value_parser = one_of(Colours::ALL, Colours::name))]
    colours: Option<Colours>,
    /// Play for time: move with the mouse, wasd or ijkl, and press Space for the next scramble
    #[arg(long, conflicts_with = "bot")]
    speed: bool,
    #[command(flatten)]
    bot_options: BotOptions,
}

#[derive(Args)]
pub struct Scramble {
    /// The size in tiles, from 2x2 to 16x16
    #[arg(long, value_name = "WxH", default_value = "4x4")]
    size: Size,
    /// How many boards
    #[arg(long, value_name = "N", default_value = "1")]
    count: u64,
    /// Makes the boards repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Play(play) => play.run(),
            Self::Solve(solve) => solve.run(),
            Self::Scramble(scramble) => scramble.run(),
            Self::Records { json } => records::print_records(json),
            Self::Solves(solves) => solves.run(),
            Self::Replay(replay) => replay.run(),
            Self::Tables(verb) => verb.run(),
        }
    }
}

impl Play {
    fn run(self) -> Result<Status> {
        let start = match &self.board {
            Some(text) => {
                let mut options = ReadOptions::usual_goal();
                options.size = self.size;
                Start::Board(boards::one(text, &options).context("--board")?)
            }
            None => Start::Shuffled {
                size: Board::goal(self.size.unwrap_or(Board::DEFAULT_SIZE))?.size(),
                shuffle: self.shuffle.unwrap_or(if self.speed {
                    Shuffle::Uniform
                } else {
                    Shuffle::Classic
                }),
                seed: self.seed.unwrap_or_else(seed::fresh),
            },
        };
        if let Start::Board(board) = &start
            && !board.is_solvable()
        {
            let reason = boards::why_unsolvable(board, &Board::goal(board.size())?);
            streams::note(format_args!("this board cannot be solved: {reason}"));
            return Ok(Status::No);
        }

        let read_photo = |file: &PathBuf| {
            streams::read(file, |reader| picture::read_frame(reader, start.size()))
        };
        let photo = self.image.as_ref().map(read_photo).transpose()?;
        if self.bot_options.bot.is_none() {
            let look = Look {
                has_photo: photo.is_some(),
                picture: self.picture,
                has_numbers: self.numbers,
                colours: self.colours,
            };
            let game = SlideGame::new(&Folders::locate()?.platform(), start, look)?;
            let game = if self.speed {
                game.in_speed_mode()
            } else {
                game
            };
            return terminal::run(SlideScreen::new(game, photo));
        }

        let setup = self.bot_options.setup("best", self.seed, move |seed| {
            Ok(SlideReferee::new(match &start {
                Start::Shuffled { size, shuffle, .. } => shuffle.board(*size, seed)?,
                Start::Board(board) => board.clone(),
            })?)
        });
        let view = SlideBotView::new(self.picture, photo);
        terminal::run(BotScreen::new(view, setup, None)?)
    }
}

impl Scramble {
    fn run(self) -> Result<Status> {
        Board::goal(self.size)?;
        let seed = self.seed.unwrap_or_else(seed::fresh);
        if self.seed.is_none() {
            streams::note(format_args!("Seed {seed}"));
        }
        let mut rng = Rng::new(seed);

        // On a terminal there is no bar. The boards show the progress, and would break up a bar.
        let total = usize::try_from(self.count).unwrap_or(usize::MAX);
        let progress = (!io::stdout().is_terminal()).then(|| Progress::new("Scrambling", total));
        let mut count = progress.as_ref().map(Progress::counter);

        streams::write(None, |out| {
            for _ in 0..self.count {
                if let Some(count) = &mut count {
                    count();
                }
                let board = Board::random(self.size, &mut rng)?.to_string();
                if self.json {
                    writeln!(out, "{}", json!({ "board": board, "seed": seed }))?;
                } else {
                    writeln!(out, "{board}")?;
                }
            }
            anyhow::Ok(())
        })?;
        Ok(Status::Success)
    }
}
