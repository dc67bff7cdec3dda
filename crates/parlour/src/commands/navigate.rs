//! `parlour navigate`

use anyhow::Result;
use clap::{Args, Subcommand};
use parlour_core::{Point, Size};
use parlour_navigate::{Course, Outcome, Run};
use serde_json::json;

use super::{Status, one_of, streams};
use crate::screens::{Bot, NavigateScreen};
use crate::{seed, terminal};

const EXAMPLES: &str = "Examples:
  parlour navigate --maze 7
  parlour navigate --size 79x41 --bot random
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
    /// The navigator
    #[arg(long, value_name = "NAME", default_value = "sweep", value_parser = one_of(Bot::ALL, Bot::name))]
    bot: Bot,
    /// Run without a screen and print the result. The status is 1 on failure
    #[arg(long)]
    json: bool,
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        let Self::Play(Play {
            maze,
            size,
            bot,
            json,
        }) = self;
        let course = Course::new(maze.unwrap_or_else(seed::fresh), size)?;

        if json {
            report(course, bot)
        } else {
            terminal::run(NavigateScreen::new(course, bot))
        }
    }
}

fn report(course: Course, bot: Bot) -> Result<Status> {
    let mut navigator = bot.navigator(course.number());
    let mut run = Run::new(course);
    let is_reached = run.finish(navigator.as_mut()) == Outcome::Reached;

    let course = run.course();
    let pair = |point: Point| [point.x, point.y];
    streams::print_json(&json!({
        "maze": course.number(),
        "bot": bot.name(),
        "reached": is_reached,
        "moves": run.moves().iter().map(|way| way.letter()).collect::<String>(),
        "illegal": run.illegal_moves(),
        "start": pair(course.start()),
        "target": pair(course.target()),
        "rows": course.maze().to_string().lines().collect::<Vec<_>>(),
    }))?;
    Ok(Status::success_if(is_reached))
}
