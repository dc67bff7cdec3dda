//! `parlour slide`

mod answer;
pub mod boards;
mod solve;
mod tables;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use parlour_core::{Rng, Size};
use parlour_judge::referee::SlideReferee;
use parlour_play::slide::{Look, SlideGame, Start};
use parlour_slide::{Board, Picture, ReadOptions, Shuffle};
use serde_json::json;

use super::bot::BotOptions;
use super::progress::Progress;
use super::{Status, one_of, streams};
use crate::disk::{Folders, picture};
use crate::screens::{BotScreen, SlideBotView, SlideScreen};
use crate::ui::text;
use crate::{seed, terminal};

const EXAMPLES: &str = "Examples:
  parlour slide
  parlour slide --image cat.jpg --size 5x4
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
    /// Start with 30 to 59 random moves, or from any solvable board
    #[arg(
        long,
        value_name = "KIND",
        default_value = "classic",
        conflicts_with = "board"
    )]
    #[arg(value_parser = one_of(Shuffle::ALL, Shuffle::name))]
    shuffle: Shuffle,
    /// Makes the shuffle repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start from this board or scramble, written as for `slide solve`
    #[arg(long, allow_hyphen_values = true, value_parser = boards::not_a_flag)]
    board: Option<String>,
    /// Start with the tiles numbered
    #[arg(long)]
    numbers: bool,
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
            Self::Records { json } => records(json),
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
                shuffle: self.shuffle,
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
            };
            let game = SlideGame::new(&Folders::locate()?.platform(), start, look)?;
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

fn records(json: bool) -> Result<Status> {
    let records = Folders::locate()?.data().slide_records().read()?;
    if records.is_empty() {
        streams::note("there are no records yet; solve a puzzle without help to set one");
    } else if !json {
        streams::print_line("Size   Shuffle  Games  Best moves  Best time  Average of 5")?;
    }

    for record in records {
        if json {
            streams::print_json(&json!({
                "size": record.size,
                "shuffle": record.shuffle,
                "games": record.games,
                "best_moves": record.best_moves,
                "best_seconds": record.best_time().as_secs_f64(),
                "average_seconds": record.average_of_five().map(|time| time.as_secs_f64()),
            }))?;
        } else {
            streams::print_line(format_args!(
                "{:5}  {:7}  {:5}  {:10}  {:>9}  {:>12}",
                record.size,
                record.shuffle,
                record.games,
                record.best_moves,
                text::stopwatch(record.best_time()),
                record
                    .average_of_five()
                    .map_or("-".to_owned(), text::stopwatch),
            ))?;
        }
    }
    Ok(Status::Success)
}
