//! `parlour maze play`

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use clap::Args;
use parlour_core::Size;
use parlour_judge::referee::MazeReferee;
use parlour_maze::{Maze, MazeError, Walk, generate};
use parlour_play::maze::walk::MazeWalk;

use super::input::InputOptions;
use crate::commands::bot::BotOptions;
use crate::commands::{Status, streams};
use crate::screens::{BotScreen, MazeBotView, MazeScreen};
use crate::{seed, terminal};

/// Walk a maze
#[derive(Args)]
#[command(after_help = "Examples:
  parlour maze play maze.txt
  parlour maze play --size 60x40 --seed 7")]
pub struct Play {
    /// The maze to walk, in place of a fresh one
    #[arg(conflicts_with = "size")]
    file: Option<PathBuf>,
    /// The size of a fresh maze, in cells
    #[arg(long, value_name = "WxH", default_value_t = Maze::DEFAULT_CELLS)]
    size: Size,
    /// Makes a fresh maze repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Show only what the walker has seen
    #[arg(long, conflicts_with = "bot")]
    fog: bool,
    #[command(flatten)]
    bot_options: BotOptions,
    #[command(flatten)]
    input: InputOptions,
}

impl Play {
    pub fn run(self) -> Result<Status> {
        if self.bot_options.bot.is_some() {
            return self.watch_bot();
        }
        match &self.file {
            Some(file) => self.walk_file(file),
            None => self.walk_fresh(),
        }
    }

    fn walk_fresh(&self) -> Result<Status> {
        // Check for a terminal first, since a large maze takes long to make.
        terminal::require()?;
        let seed = self.seed.unwrap_or_else(seed::fresh);
        self.show(MazeWalk::fresh(seed::source(), self.size, seed)?)
    }

    fn show(&self, game: MazeWalk) -> Result<Status> {
        terminal::run(MazeScreen::new(game.foggy(self.fog)))
    }

    fn walk_file(&self, file: &Path) -> Result<Status> {
        let name = streams::name_of(file);
        match Walk::new(self.input.maze_to_walk(file)?) {
            Ok(walk) => self.show(MazeWalk::named(seed::source(), name, walk)),
            Err(error @ MazeError::NoRoute(..)) => {
                streams::note(format_args!("{name}: {error}"));
                Ok(Status::No)
            }
            Err(error) => Err(error).context(name),
        }
    }

    fn watch_bot(&self) -> Result<Status> {
        let (file, cells) = (self.file.as_deref(), self.size);
        let read = |file| {
            MazeReferee::new(self.input.maze_to_walk(file)?).with_context(|| streams::name_of(file))
        };
        let given = file.map(read).transpose()?;

        let referee_for = move |seed| match &given {
            Some(referee) => Ok(referee.clone()),
            None => Ok(MazeReferee::new(generate(cells, seed)?)?),
        };
        let setup = self.bot_options.setup("best", self.seed, referee_for);
        let name = file.map(streams::name_of);
        terminal::run(BotScreen::new(MazeBotView, setup, name)?)
    }
}
