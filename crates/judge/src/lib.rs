#![doc = include_str!("../README.md")]

mod bot;
#[cfg(feature = "processes")]
mod build;
mod built_in;
mod crash_message;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
mod ghosts;
mod link;
mod matches;
mod outcome;
mod protocol;
pub mod referee;
mod report;
mod shell;
mod starter;

pub use bot::{Bot, BotError};
#[cfg(feature = "processes")]
pub use build::{Build, build};
pub use built_in::serve_navigator;
pub use game::{BuiltIn, Game};
pub use ghosts::{GhostOrders, Ghosts};
#[cfg(feature = "processes")]
pub use link::stop_all_bots;
pub use link::{BotEvent, Relay};
pub use matches::{Limits, Match, Progress};
pub use outcome::{Outcome, Verdict};
pub use referee::Referee;
pub use report::{Junit, Standing, Standings};
pub use shell::command_line;
pub use starter::{Language, StarterFile, starter};
