//! The built-in mice, which know only what the simulator's commands tell them.

mod chart;
mod costs;
mod flood;
mod prospects;
mod race;
mod racer;
mod wanderer;

use std::collections::VecDeque;

pub(super) use self::racer::Racer;
pub(super) use self::wanderer::Wanderer;

/// A stat that is [`UNFINISHED`] until a run is finished.
const ASK_IF_FINISHED: &str = "getStat best-run-turns";
const UNFINISHED: &str = "-1";

fn is_about_a_move(reply: &str) -> bool {
    matches!(reply, "ack" | "crash")
}

fn say_all(say: &mut VecDeque<String>, commands: &[&str]) {
    say.extend(commands.iter().map(|&command| command.to_owned()));
}
