//! `parlour mouse`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::{Args, Subcommand};
use parlour_core::Size;
use parlour_judge::referee::MouseReferee;
use parlour_maze::mouse::{CONTEST_CELLS, Finish};
use parlour_play::mouse;

use super::bot::BotOptions;
use super::maze::InputOptions;
use super::{Status, one_of, streams};
use crate::screens::{BotScreen, MouseBotView};
use crate::terminal;

const EXAMPLES: &str = "Examples:
  parlour mouse
  parlour mouse play apec2024.txt --bot 'python3 Main.py'";

/// Watch a micromouse find the centre of a maze
#[derive(Subcommand)]
#[command(flatten_help = true, disable_help_subcommand = true, after_help = EXAMPLES)]
pub enum Verb {
    /// Run a mouse that speaks the commands of the mms simulator, or the built-in `best`
    #[command(after_help = EXAMPLES)]
    Play(Play),
}

#[derive(Args)]
pub struct Play {
    /// A maze made of cells, in place of a contest-style one
    #[arg(conflicts_with = "size")]
    file: Option<PathBuf>,
    /// The size of a contest-style maze, in cells
    #[arg(long, value_name = "WxH", default_value_t = CONTEST_CELLS)]
    size: Size,
    /// Makes that maze repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    bot_options: BotOptions,
    #[command(flatten)]
    rules: Rules,
}

#[derive(Args, Clone, Copy)]
pub struct Rules {
    /// Where a mouse's run ends [default: centre]
    #[arg(long, value_name = "CELLS", value_parser = one_of(Finish::ALL, Finish::name))]
    pub finish: Option<Finish>,
    /// Judge a mouse after this many moves and turns [default: 10000]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub max_moves: Option<u64>,
}

impl Rules {
    pub fn for_file(self, file: &Path) -> Result<MouseReferee> {
        let maze = InputOptions::default().mouse_maze(file)?;
        let referee = self.chosen().for_maze(maze);
        referee.with_context(|| streams::name_of(file))
    }

    pub fn for_seed(self, cells: Size, seed: u64) -> Result<MouseReferee> {
        self.chosen().for_seed(cells, seed)
    }

    pub fn chosen(self) -> mouse::Rules {
        mouse::Rules {
            finish: self.finish,
            max_moves: self.max_moves,
        }
    }
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        let Self::Play(Play {
            file,
            size,
            seed,
            bot_options,
            rules,
        }) = self;
        let given = file
            .as_deref()
            .map(|file| rules.for_file(file))
            .transpose()?;

        let setup = bot_options.setup(mouse::USUAL_BOT, seed, move |seed| {
            let referee = match &given {
                Some(referee) => referee.clone(),
                None => rules.for_seed(size, seed)?,
            };
            Ok(referee.with_sketch())
        });
        terminal::run(BotScreen::new(
            MouseBotView::default(),
            setup,
            file.as_deref().map(streams::name_of),
        )?)
    }
}
