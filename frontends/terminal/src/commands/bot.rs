//! `parlour bot`, and the flags with which each game is handed to a bot.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use clap::{Args, Subcommand};
use parlour_judge::{Bot, Game, Language, Limits, command_line, starter};
use parlour_play::bots::{Setup, Watchable};
use serde_json::json;

use super::{Status, as_operand, one_of, streams};
use crate::disk::file;
use crate::seed;

const EXAMPLES: &str = "Examples:
  parlour bot new navigate --lang python my-bot
  parlour bot new mouse --lang cpp my-mouse
  parlour bot list";

/// The shell command that enters a folder. Windows needs `pushd`, because its `cd` does not go to
/// another drive.
pub fn command_to_enter(folder: &Path) -> String {
    let verb = if cfg!(windows) { "pushd" } else { "cd" };
    command_line([Path::new(verb), &as_operand(folder)])
}

/// Start a bot of your own, or list the built-in ones
#[derive(Subcommand)]
#[command(flatten_help = true, disable_help_subcommand = true, after_help = EXAMPLES)]
pub enum Verb {
    /// Write a starter that runs as it is, with one function to fill in
    #[command(after_help = EXAMPLES)]
    New {
        /// The game
        #[arg(value_parser = one_of(Game::WITH_GHOSTS, Game::name))]
        game: Game,
        /// The folder to write it in
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The language
        #[arg(long, default_value = "python", value_parser = one_of(Language::ALL, Language::name))]
        lang: Language,
    },
    /// Name the built-in bots
    #[command(after_help = EXAMPLES)]
    List {
        /// Print a JSON object for each
        #[arg(long)]
        json: bool,
    },
}

#[derive(Args, Clone, Copy)]
pub struct TurnLimit {
    /// The time that a bot has for a turn [default: 1000, or 10000 in maze and slide]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..))]
    pub turn_ms: Option<u64>,
}

impl TurnLimit {
    /// The limits that `--turn-ms` sets, if it was given.
    pub fn chosen(self) -> Option<Limits> {
        self.turn_ms.map(Duration::from_millis).map(Limits::turn)
    }
}

#[derive(Args)]
pub struct BotOptions {
    /// Watch a bot play: a built-in's name, or a command line such as "python3 bot.py"
    #[arg(long)]
    pub bot: Option<Bot>,
    #[command(flatten)]
    pub limit: TurnLimit,
}

impl BotOptions {
    /// The setup for watching the games that `referee` makes from a seed. The built-in bot `usual`
    /// plays, unless `--bot` names another.
    pub fn setup<R: Watchable>(
        &self,
        usual: &str,
        seed: Option<u64>,
        referee: impl Fn(u64) -> Result<R> + 'static,
    ) -> Setup<R> {
        Setup {
            bot: self.bot.clone().unwrap_or_else(|| Bot::built_in(usual)),
            seed: seed.unwrap_or_else(seed::fresh),
            limits: self.limit.chosen().unwrap_or_else(R::usual_limits),
            referee: Box::new(referee),
        }
    }
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::New { game, folder, lang } => write_starter(game, lang, &folder)?,
            Self::List { json } => list(json)?,
        }
        Ok(Status::Success)
    }
}

fn write_starter(game: Game, language: Language, folder: &Path) -> Result<()> {
    let files = starter(game, language);
    let texts = Vec::from_iter(files.iter().map(|file| (file.name, file.text.clone())));
    write_new_files(folder, &texts)?;

    let bot = folder.join(files[0].name);
    streams::print_line(format_args!(
        "Fill in {}. README.md beside it has the task. To watch it:",
        bot.display()
    ))?;

    let mut commands = vec![command_to_enter(folder)];
    commands.extend(language.build_command().map(String::from));
    let watch: &[&str] = match game {
        Game::Ghosts => &["parlour", "pacman", "--bot", "best", "--ghosts"],
        _ => &["parlour", game.name(), "--bot"],
    };
    commands.push(command_line([watch, &[language.run_command()]].concat()));
    for command in commands {
        streams::print_line(format_args!("  {command}"))?;
    }
    Ok(())
}

/// Writes the files, given by name and text, into `folder`. It writes none if any is there already.
pub fn write_new_files(folder: &Path, files: &[(&str, String)]) -> Result<()> {
    for (name, _) in files {
        let path = folder.join(name);
        ensure!(
            path.symlink_metadata().is_err(),
            "{} exists already; choose a new folder",
            path.display()
        );
    }

    ensure!(
        folder.is_dir() || !folder.exists(),
        "{} is a file; choose a new folder",
        folder.display()
    );
    fs::create_dir_all(folder).with_context(|| format!("cannot create {}", folder.display()))?;
    streams::check_output(Some(&folder.join(files[0].0)), &[] as &[&Path])?;
    for (name, text) in files {
        file::write(&folder.join(name), |out| out.write_all(text.as_bytes()))?;
    }
    Ok(())
}

fn list(json: bool) -> Result<()> {
    for game in Game::WITH_GHOSTS {
        for bot in game.built_in_bots() {
            let (game, name, description) = (game.name(), bot.name, bot.description);
            if json {
                streams::print_json(
                    &json!({ "game": game, "bot": name, "description": description }),
                )?;
            } else {
                streams::print_line(format_args!("{game:9} {name:7} {description}"))?;
            }
        }
    }
    Ok(())
}
