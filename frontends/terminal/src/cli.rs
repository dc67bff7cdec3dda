//! The top of the command line. Each game's own arguments are in its module of `commands`.

use std::ffi::OsString;

use anyhow::Result;
use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, Parser, Subcommand};
use parlour_core::text::printable;

use crate::commands::{
    Status, animals, bot, judge, lab, manual, maze, mouse, navigate, pacman, slide, web,
};
use crate::disk::Folders;
use crate::screens::Launcher;
use crate::terminal;

/// For each game, the word that must come before a file, as `play` does in
/// `parlour maze play maze.txt`. It is suggested to a user who has left it out.
const WORD_BEFORE_FILE: [(&str, &str); 5] = [
    ("maze", "play"),
    ("slide", "--image"),
    ("pacman", "play"),
    ("animals", "--tree"),
    ("mouse", "play"),
];

/// Five classic games of programming courses. Without a game, it opens the launcher.
#[derive(Parser)]
#[command(
    name = "parlour",
    version,
    subcommand_value_name = "COMMAND",
    subcommand_help_heading = "Commands"
)]
#[command(after_help = "\
A game without a verb means `play`. The exit status is 0 for success, 1 for a clean no, and 2 for
an error. Data is kept in the platform's data folder, or in $PARLOUR_HOME when that is set.

Examples:
  parlour
  parlour pacman --difficulty hard
  parlour slide --image cat.jpg
  parlour maze show maze.ints
  parlour bot new navigate my-bot
  parlour lab new bit-maze my-lab")]
pub struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    #[command(subcommand)]
    Maze(maze::Verb),
    #[command(subcommand)]
    Navigate(navigate::Verb),
    #[command(subcommand)]
    Slide(slide::Verb),
    #[command(subcommand)]
    Pacman(pacman::Verb),
    #[command(subcommand)]
    Animals(animals::Verb),
    #[command(subcommand)]
    Mouse(mouse::Verb),
    #[command(subcommand)]
    Bot(bot::Verb),
    Judge(Box<judge::Judge>),
    #[command(subcommand)]
    Lab(lab::Verb),
    Web(web::Web),
    Completions(manual::Completions),
    Man(manual::Manual),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        match self.command {
            None => terminal::run(Launcher::new(Folders::locate()?)),
            Some(Command::Maze(verb)) => verb.run(),
            Some(Command::Navigate(verb)) => verb.run(),
            Some(Command::Slide(verb)) => verb.run(),
            Some(Command::Pacman(verb)) => verb.run(),
            Some(Command::Animals(verb)) => verb.run(),
            Some(Command::Mouse(verb)) => verb.run(),
            Some(Command::Bot(verb)) => verb.run(),
            Some(Command::Judge(judge)) => judge.run(),
            Some(Command::Lab(verb)) => verb.run(),
            Some(Command::Web(web)) => web.run(),
            Some(Command::Completions(completions)) => completions.run(Self::command()),
            Some(Command::Man(manual)) => manual.run(Self::command()),
        }
    }
}

/// Reads the command line, or exits with its help or a usage error.
pub fn parse(words: Vec<OsString>) -> Cli {
    let words = with_default_verb(words);

    Cli::try_parse_from(&words).unwrap_or_else(|mut error| {
        if let (ErrorKind::InvalidSubcommand, [_, game, file, ..]) = (error.kind(), &words[..])
            && let Some((_, words)) = WORD_BEFORE_FILE.iter().find(|(name, _)| game == name)
        {
            let tip = format!(
                "to play a file, use `parlour {} {words} {}`",
                game.display(),
                file.display()
            );
            error.insert(
                ContextKind::Suggested,
                ContextValue::StyledStrs(vec![printable(&tip).into_owned().into()]),
            );
        }
        error.exit()
    })
}

/// Inserts `play` after a game's name if no verb follows it. For example, `parlour maze --seed 7`
/// becomes `parlour maze play --seed 7`.
fn with_default_verb(mut words: Vec<OsString>) -> Vec<OsString> {
    let has_play = |game: &clap::Command| game.find_subcommand("play").is_some();
    let is_game = words
        .get(1)
        .is_some_and(|word| Cli::command().find_subcommand(word).is_some_and(has_play));

    let lacks_verb = words.get(2).is_none_or(|word| {
        word.as_encoded_bytes().starts_with(b"-") && word != "-h" && word != "--help"
    });
    if is_game && lacks_verb {
        words.insert(2, "play".into());
    }
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_examples_parse(command: &clap::Command) {
        let help = command
            .get_after_help()
            .map(ToString::to_string)
            .unwrap_or_default();
        let (_, examples) = help
            .split_once("Examples:\n")
            .unwrap_or_else(|| panic!("{command} has none"));

        for example in examples.lines() {
            // After splitting at the quotes, every second piece is a quoted word.
            let pieces = example.split('\'').enumerate();
            let words = pieces.flat_map(|(index, piece)| match index % 2 {
                0 => piece.split_whitespace().collect(),
                _ => vec![piece],
            });
            let parsed =
                Cli::try_parse_from(with_default_verb(words.map(OsString::from).collect()));
            assert!(parsed.is_ok(), "{example}");
        }
        command.get_subcommands().for_each(assert_examples_parse);
    }

    #[test]
    fn every_help_ends_with_examples_that_parse() {
        Cli::command().debug_assert();
        assert_examples_parse(&Cli::command());
    }
}
