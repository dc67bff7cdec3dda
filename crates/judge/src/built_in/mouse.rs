//! The built-in mice, which know only what the simulator's commands tell them.

mod best;
mod costs;
mod fastest_runs;
mod flood;
mod known_maze;
mod race;
mod random;

use std::collections::VecDeque;

pub(super) use self::best::BestBot;
pub(super) use self::random::RandomBot;

/// Asks for a statistic whose value is [`UNFINISHED`] until the mouse has finished a run.
const ASK_IF_FINISHED: &str = "getStat best-run-turns";
const UNFINISHED: &str = "-1";

fn is_about_a_move(reply: &str) -> bool {
    matches!(reply, "ack" | "crash")
}

fn say_all(say: &mut VecDeque<String>, commands: &[&str]) {
    say.extend(commands.iter().map(|&command| command.to_owned()));
}
