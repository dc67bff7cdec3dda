//! `parlour animals`

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::Subcommand;
use parlour_animals::{Dialogue, Game, Tree};
use serde_json::json;

use super::{Status, streams};
use crate::screens::AnimalsScreen;
use crate::store::TreeFile;
use crate::terminal;

/// Think of an animal: the computer guesses it, or learns it
#[derive(Subcommand)]
#[command(
    flatten_help = true,
    disable_help_subcommand = true,
    after_help = "Examples:
  parlour animals
  parlour animals --plain --tree zoo.tree
  parlour animals check animals.tree --json"
)]
pub enum Verb {
    /// Play, and teach it each animal that it misses
    #[command(after_help = "Examples:
  parlour animals play
  parlour animals play --plain --tree zoo.tree")]
    Play {
        /// The file that holds what it knows
        #[arg(long, value_name = "FILE", default_value = TreeFile::USUAL_NAME)]
        tree: PathBuf,
        /// Talk a line at a time, as it does without a terminal
        #[arg(long)]
        plain: bool,
    },

    /// Check a tree file and measure it
    #[command(after_help = "Examples:
  parlour animals check animals.tree --json")]
    Check {
        /// The tree
        file: PathBuf,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Play { tree, plain } => {
                ensure!(
                    !streams::is_standard(&tree),
                    "--tree needs a file, since lessons are written to it"
                );
                let file = TreeFile::new(tree);
                if !plain && terminal::is_present() {
                    return terminal::run(AnimalsScreen::open(file)?);
                }
                talk(&file)?;
            }
            Self::Check { file, json } => check(&file, json)?,
        }
        Ok(Status::Success)
    }
}

fn talk(file: &TreeFile) -> Result<()> {
    let mut game = Game::new(file.read()?)?;

    // The terminal shows what is typed only if the dialogue goes there too.
    let is_typed_in_view = io::stdin().is_terminal() && io::stdout().is_terminal();
    let mut dialogue =
        Dialogue::new(io::stdin().lock(), streams::stdout()).echoing(!is_typed_in_view);

    while let Some(lesson) = dialogue.next_lesson(&mut game)? {
        game = Game::new(file.teach(&[lesson], game.tree())?)?;
    }
    file.write_if_missing(game.tree())
}

fn check(file: &Path, json: bool) -> Result<()> {
    let summary = streams::read(file, |reader| Tree::read(reader))?.summary()?;

    if json {
        return streams::print_json(&json!({
            "animals": summary.animals,
            "questions": summary.questions,
            "height": summary.height,
            "mean_depth": summary.mean_depth,
        }));
    }
    streams::print(format_args!(
        "Animals     {}\nQuestions   {}\nHeight      {}\nMean depth  {:.2}\n",
        summary.animals, summary.questions, summary.height, summary.mean_depth
    ))
}
