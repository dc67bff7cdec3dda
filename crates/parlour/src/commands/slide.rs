//! `parlour slide`

use std::path::PathBuf;

use anyhow::{Context, Result, bail};
use clap::{Args, Subcommand};
use parlour_core::Size;
use parlour_slide::{Board, BoardError, Picture};

use super::{Status, one_of, streams};
use crate::screens::{SlideScreen, SlideStart};
use crate::store::picture;
use crate::{seed, terminal};

const EXAMPLES: &str = "Examples:
  parlour slide
  parlour slide --image cat.jpg --size 5x4
  parlour slide --numbers --board '1 2 3/4 0 6/7 5 8'";

/// Slide tiles to make a picture whole
#[derive(Subcommand)]
#[command(flatten_help = true, disable_help_subcommand = true, after_help = EXAMPLES)]
pub enum Verb {
    /// Play the puzzle
    #[command(after_help = EXAMPLES)]
    Play(Play),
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
    /// Makes the scramble repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start from this board: rows split by /, with 0 for the blank
    #[arg(long)]
    board: Option<String>,
    /// Start with the tiles numbered
    #[arg(long)]
    numbers: bool,
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        let Self::Play(play) = self;

        let start = match &play.board {
            Some(text) => SlideStart::Board(text.parse().context("--board")?),
            None => SlideStart::Scramble {
                size: Board::goal(play.size.unwrap_or(SlideScreen::DEFAULT_SIZE))?.size(),
                seed: play.seed.unwrap_or_else(seed::fresh),
            },
        };
        if let Some(size) = play.size.filter(|&size| size != start.size()) {
            bail!(
                "--size is {size} but --board is {}; leave out --size",
                start.size()
            );
        }
        if matches!(&start, SlideStart::Board(board) if !board.is_solvable()) {
            streams::note(BoardError::Unsolvable);
            return Ok(Status::No);
        }

        let read_photo = |file: &PathBuf| {
            streams::read(file, |reader| {
                picture::for_slide::read(reader, start.size())
            })
        };
        let photo = play.image.as_ref().map(read_photo).transpose()?;
        terminal::run(SlideScreen::new(start, photo, play.picture, play.numbers)?)
    }
}
