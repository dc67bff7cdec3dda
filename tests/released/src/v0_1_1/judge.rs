//! What `parlour-judge` 0.1.1 added

use std::ffi::OsStr;
use std::fmt::{Debug, Display};
use std::path::Path;
use std::str::FromStr;
use std::time::Duration;

use parlour_judge::referee::{PacmanReferee, Referee};
use parlour_judge::{
    Bot, BotError, BotEvent, Build, Game, GhostOrders, Ghosts, Language, Limits, Match, Outcome,
    Relay, Verdict, command_line,
};
use parlour_pacman::Action;
use parlour_sandbox::Sandbox;

use crate::AutoTraits;

functions! {
    fn command_line(words: impl IntoIterator<Item = impl AsRef<OsStr>>) -> String;
}

methods!(impl Bot {
    fn relayed(name: &str, relay: &Relay) -> Bot;
    fn in_sandbox(self, sandbox: Sandbox) -> Bot;
    fn words(&self) -> &[String];
});

implements!(BotEvent: Clone, Debug, Eq, AutoTraits);
variants! { BotEvent { Output(Vec<u8>), Errors(Vec<u8>), Reading, Ran(Duration), Exited(i32), .. } }

implements!(Build: Clone, Debug, Default, PartialEq, AutoTraits);
fields! { Build { output: Vec<String>, failure: Option<Outcome>, .. } }
methods!(impl Build {
    fn run(command: &str, folder: &Path, limit: Duration) -> Build;
    fn run_in_sandbox(command: &str, folder: &Path, sandbox: &Sandbox, limit: Duration) -> Build;
});

implements!(Game: Display, FromStr, TryFrom<&'static str>);
variants! { Game { Ghosts, .. } }
const _: &[Game] = Game::WITH_GHOSTS;

implements!(GhostOrders: Clone, Debug, PartialEq, AutoTraits);
variants! { GhostOrders { Ready(Vec<Action>), Waiting, Failed(Outcome), .. } }

implements!(Ghosts: Debug, Send, Unpin);
methods!(impl Ghosts {
    fn start(game: &parlour_pacman::Game, bot: &Bot, limits: Limits) -> Result<Ghosts, BotError>;
    fn orders(&mut self, game: &parlour_pacman::Game, patience: Duration) -> GhostOrders;
    fn finish(&mut self, game: &parlour_pacman::Game);
    fn error_lines(&self, max_lines: usize) -> Vec<String>;
});

implements!(Language: Display, FromStr, TryFrom<&'static str>);
variants! { Language { JavaScript, C, Java, .. } }

methods!(
    impl<R: Referee> Match<R> {
        fn have_ghosts_failed(&self) -> bool;
        fn take_steps(&mut self, count: u32, patience: Duration) -> u32;
        fn time_left(&self) -> Option<Duration>;
    }
);

methods!(impl PacmanReferee {
    fn with_ghosts(self, bot: Bot) -> PacmanReferee;
});

methods!(
    impl<R: Referee> R {
        fn illegal_moves(&self) -> Option<usize>;
    }
);

implements!(Relay: Clone, Debug, Default, Eq, AutoTraits);
methods!(impl Relay {
    fn new() -> Relay;
    fn report(&self, event: BotEvent);
    fn backlog(&self) -> usize;
    fn take_input(&self) -> Vec<u8>;
});

implements!(Verdict: FromStr, TryFrom<&'static str>);
