//! Runs bots, written in any language, against the Parlour games.
//!
//! A [`Match`] joins a [`Bot`] to a [`Referee`], which holds one game. A batch
//! [finishes](Match::finish) it in one call, and a screen [steps](Match::step) it without ever
//! waiting long. The manual's page on bots has the line protocol.
//!
//! ```
//! use parlour_judge::referee::NavigateReferee;
//! use parlour_judge::{Bot, Limits, Match, Verdict};
//! use parlour_navigate::Course;
//!
//! let referee = NavigateReferee::new(Course::new(7, Course::DEFAULT_SIZE)?);
//! let bot: Bot = "best".parse()?; // Or a command line, such as "python3 bot.py".
//!
//! let mut run = Match::start(referee, &bot, 7, Limits::default())?;
//! assert_eq!(run.finish().verdict, Verdict::Solved);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Bots are **not sandboxed**: a program runs with all the rights of whoever judges it.

mod bot;
#[cfg(feature = "processes")]
mod build;
mod built_in;
mod crash_message;
#[cfg(fuzzing)]
pub mod fuzzing;
mod game;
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
#[cfg(feature = "processes")]
pub use link::stop_all_bots;
pub use matches::{Limits, Match, Progress};
pub use outcome::{Outcome, Verdict};
pub use referee::Referee;
pub use report::{Junit, Standing, Standings};
pub use shell::command_line;
pub use starter::{Language, StarterFile, starter};
