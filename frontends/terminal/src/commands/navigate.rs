//! `parlour navigate`

use anyhow::Result;
use clap::{Args, Subcommand};
use parlour_core::{Point, Size};
use parlour_judge::Verdict;
use parlour_judge::referee::NavigateReferee;
use parlour_navigate::Course;
use parlour_play::bots::Setup;
use parlour_play::navigate::NavigateGame;
use serde_json::json;

use super::bot::BotOptions;
use super::progress::Progress;
use super::{Status, streams};
use crate::screens::NavigateScreen;
use crate::terminal;

const EXAMPLES: &str = "Examples:
  parlour navigate --maze 7
  parlour navigate --size 79x41 --bot random
  parlour navigate --bot 'python3 bot.py'
  parlour navigate --maze 7 --json";

/// Watch a navigator that cannot move left find its target
#[derive(Subcommand)]
#[command(flatten_help = true, disable_help_subcommand = true, after_help = EXAMPLES)]
pub enum Verb {
    /// Run a navigator through a numbered maze
    #[command(after_help = EXAMPLES)]
    Play(Play),
}

#[derive(Args)]
pub struct Play {
    /// The maze's number, which fixes it on every platform [default: a random one]
    #[arg(long, visible_alias = "seed", value_name = "N")]
    maze: Option<u64>,
    /// The size, in tiles
    #[arg(long, value_name = "WxH", default_value_t = Course::DEFAULT_SIZE)]
    size: Size,
    #[command(flatten)]
    bot_options: BotOptions,
    /// Run without a screen and print the result. The status is 1 on failure
    #[arg(long)]
    json: bool,
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        let Self::Play(Play {
            maze,
            size,
            bot_options,
            json,
        }) = self;
        let setup = bot_options.setup(NavigateGame::USUAL_BOT, maze, move |number| {
            Ok(NavigateReferee::new(Course::new(number, size)?))
        });

        if json {
            return report(&setup);
        }
        terminal::run(NavigateScreen::new(NavigateGame::new(setup)?))
    }
}

fn report(setup: &Setup<NavigateReferee>) -> Result<Status> {
    terminal::stop_bots_on_signals()?;
    let mut game = setup.start(setup.seed)?;
    let progress = Progress::new("Navigating", 1);
    let outcome = game.finish();
    drop(progress);
    let is_reached = outcome.verdict == Verdict::Solved;

    let run = game.referee().run();
    let course = run.course();
    let pair = |point: Point| [point.x, point.y];
    streams::print_json(&json!({
        "maze": course.number(),
        "bot": setup.bot.to_string(),
        "verdict": outcome.verdict.name(),
        "detail": outcome.detail,
        "reached": is_reached,
        "moves": run.moves().iter().map(|way| way.letter()).collect::<String>(),
        "illegal": run.illegal_moves(),
        "start": pair(course.start()),
        "target": pair(course.target()),
        "rows": course.maze().to_string().lines().collect::<Vec<_>>(),
    }))?;
    Ok(Status::success_if(is_reached))
}
