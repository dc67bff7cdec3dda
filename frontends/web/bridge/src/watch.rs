//! What every page that shows a bot playing has in common: its commands, its keys and its status.

use parlour_judge::{Bot, Game};
use parlour_play::bots::{Command, LEAVING_KEYS, PLAYBACK_KEYS, Setup, View, Watchable};
use parlour_play::keys::{Hint, Key, KeyTable};
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::address::Options;
use crate::host::platform;
use crate::shared::Message;

#[derive(Deserialize, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum WatchCommand {
    Pause,
    Step,
    /// Moves this many places up the list of speeds.
    Speed(isize),
    Restart,
    /// Adds this to the seed.
    Seed(i32),
    Targets,
    Reset,
}

impl From<WatchCommand> for Command {
    fn from(command: WatchCommand) -> Self {
        match command {
            WatchCommand::Pause => Self::Pause,
            WatchCommand::Step => Self::Step,
            WatchCommand::Speed(by) => Self::Speed(by),
            WatchCommand::Restart => Self::Restart,
            WatchCommand::Seed(by) => Self::Seed(by.into()),
            WatchCommand::Targets => Self::Targets,
            WatchCommand::Reset => Self::Reset,
        }
    }
}

/// The command that `key` stands for while a game of `R` is watched.
pub fn command_of<R: Watchable>(key: Key) -> Option<Command> {
    let tables = [PLAYBACK_KEYS, R::KEYS, LEAVING_KEYS];
    tables.into_iter().find_map(|keys| keys.command(key))
}

/// The playback keys for the help. A page has no pane of errors to hide, so that key is left out.
pub fn playback_hints() -> Vec<Hint> {
    let is_for_pane = |key| matches!(PLAYBACK_KEYS.command(key), Some(Command::ErrorPane));
    let mut hints = PLAYBACK_KEYS.hints();
    hints.retain(|hint| !hint.click.is_some_and(is_for_pane));
    hints
}

/// Sets up the built-in bot that the option `bot` names, or else the `usual` one.
pub fn built_in_setup<R: Watchable>(
    options: &Options,
    usual: &str,
    seed: Option<u64>,
    referee: impl Fn(u64) -> anyhow::Result<R> + 'static,
) -> Setup<R> {
    Setup {
        bot: Bot::built_in(options.text("bot").unwrap_or(usual)),
        seed: seed.unwrap_or_else(|| platform().seeds.fresh()),
        limits: R::usual_limits(),
        referee: Box::new(referee),
    }
}

/// How a watched game stands, apart from its board.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct WatchStatus {
    bot: String,
    /// It is text, since a seed can be too large for JavaScript's numbers.
    seed: String,
    pub is_paused: bool,
    pub is_over: bool,
    steps_a_second: u32,
    /// Every speed on offer, with the slowest first.
    speeds: &'static [u32],
    /// What one step is called, such as "turn".
    step: &'static str,
    pub message: Option<Message>,
    /// The rest of a failure's explanation, whose first sentence is in the message.
    advice: Option<String>,
}

impl WatchStatus {
    pub fn of<R: Watchable>(view: &View<R>) -> Self {
        Self {
            bot: view.bot.to_string(),
            seed: view.seed.to_string(),
            is_paused: view.is_paused,
            is_over: view.game.outcome().is_some(),
            steps_a_second: view.steps_a_second,
            speeds: R::SPEEDS,
            step: R::STEP,
            message: view.message.clone().map(Message::from),
            advice: view.advice.and_then(after_first_sentence),
        }
    }
}

fn after_first_sentence(text: &str) -> Option<String> {
    text.split_once(". ").map(|(_, rest)| rest.to_owned())
}

#[derive(Serialize, Tsify)]
pub struct BuiltInBot {
    name: &'static str,
    description: &'static str,
}

#[derive(Serialize, Tsify)]
pub struct BuiltInBots(Vec<BuiltInBot>);

impl BuiltInBots {
    pub fn of(game: Game) -> Self {
        let bots = game.built_in_bots().iter();
        Self(Vec::from_iter(bots.map(|bot| BuiltInBot {
            name: bot.name,
            description: bot.description,
        })))
    }
}
