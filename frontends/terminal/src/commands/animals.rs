//! `parlour animals`

mod bars;
mod convert;
mod knows;

use std::io::{self, BufRead, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, Subcommand};
use parlour_animals::{Dialogue, Game, Tree};
use parlour_play::animals::browser::TreeBrowser;
use parlour_play::animals::classic::ClassicGame;
use parlour_play::animals::guesser::{GuesserGame, guesser_for};
use parlour_play::stored::{TableFile, TreeFile};
use serde_json::json;

use super::{Status, streams, text_output};
use crate::disk::{Folders, file, given_path};
use crate::screens::{AnimalsScreen, BrowserScreen, GuesserScreen};
use crate::terminal;

/// Think of an animal: the computer guesses it, or learns it
#[derive(Subcommand)]
#[command(
    flatten_help = true,
    disable_help_subcommand = true,
    after_help = "Examples:
  parlour animals
  parlour animals --smart
  parlour animals knows ladybug wolves
  parlour animals --plain --tree zoo.tree
  parlour animals convert zoo.csv -o zoo.tree
  parlour animals check animals.tree --json"
)]
pub enum Verb {
    /// Play, and teach it each animal that it misses
    #[command(after_help = "Examples:
  parlour animals play
  parlour animals play --plain --tree zoo.tree
  parlour animals play --smart --table zoo.csv --learn")]
    Play(Play),

    /// Say which of these animals twenty questions knows, and under which names
    #[command(after_help = "Examples:
  parlour animals knows ladybug wolves 'golden retriever'
  parlour animals knows okapi --table zoo.csv --json")]
    Knows(knows::Knows),

    /// Fold, search, rename and delete in a tree
    #[command(after_help = "Examples:
  parlour animals browse zoo.tree")]
    Browse {
        /// The tree
        #[arg(default_value = TreeFile::USUAL_NAME)]
        file: PathBuf,
    },

    /// Turn a tree or a table into a tree, a table or a drawing
    #[command(after_help = "Examples:
  parlour animals convert zoo.csv -o zoo.tree
  parlour animals convert animals.tree --to svg")]
    Convert(convert::Convert),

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

#[derive(Args)]
pub struct Play {
    /// The tree that holds what it knows
    #[arg(long, value_name = "FILE", default_value = TreeFile::USUAL_NAME)]
    tree: PathBuf,
    /// Play twenty questions, which forgives wrong answers. It also takes ? for not sure, p for probably and pn for probably not
    #[arg(long, conflicts_with = "tree")]
    smart: bool,
    /// The CSV of animals by questions for --smart [default: your own, in the data folder]
    #[arg(long, value_name = "FILE", conflicts_with = "tree")]
    table: Option<PathBuf>,
    /// Write what it learns to the --table
    #[arg(long, conflicts_with = "tree")]
    learn: bool,
    /// Talk a line at a time, as it does without a terminal
    #[arg(long)]
    plain: bool,
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Play(play) if play.smart || play.table.is_some() || play.learn => {
                play.with_table()
            }
            Self::Play(play) => play.with_tree(),
            Self::Browse { file } => {
                terminal::require()?;
                let path = require_file_path(file)?;
                ensure!(
                    !given_path(&path).is_missing(),
                    "there is no {}; playing a round makes one",
                    path.display()
                );
                let file = TreeFile::new(given_path(&path));
                let tree = file.read_with(bars::observer("Reading"))?;
                terminal::run(BrowserScreen::new(TreeBrowser::new(file, tree)))
            }
            Self::Knows(knows) => knows.run(),
            Self::Convert(convert) => convert.run().map(|()| Status::Success),
            Self::Check { file, json } => check(&file, json).map(|()| Status::Success),
        }
    }
}

impl Play {
    fn with_tree(self) -> Result<Status> {
        let path = require_file_path(self.tree)?;
        match file::require_writable(&path) {
            Ok(()) => {}
            Err(error) if given_path(&path).is_missing() => return Err(error),
            // A tree that can only be read is still good for playing.
            Err(error) => streams::note(format_args!(
                "warning: {error:#}, so no lesson can be saved"
            )),
        }

        let file = TreeFile::new(given_path(&path));
        let mut game = Game::new(file.read_with(bars::observer("Reading"))?)?;
        if !self.plain && terminal::is_present() {
            return terminal::run(AnimalsScreen::new(ClassicGame::new(file, game)));
        }

        let mut dialogue = dialogue();
        while let Some(lesson) = dialogue.next_lesson(&mut game)? {
            let saved = file.teach(&[lesson], game.tree(), bars::observer("Saving"))?;
            text_output::report_kept_original(saved.original);
            game = Game::new(saved.contents)?;
        }
        file.write_if_missing(game.tree())?;
        Ok(Status::Success)
    }

    fn with_table(self) -> Result<Status> {
        let path = self.table.map(require_file_path).transpose()?;
        let file = match &path {
            Some(path) => TableFile::new(given_path(path), self.learn),
            None => Folders::locate()?.data().animal_table(),
        };
        streams::check_output(path.as_deref().filter(|_| self.learn), &[] as &[&Path])?;

        let table = file.read_with(bars::observer("Reading"))?;
        text_output::print_warnings(file.name().as_ref(), table.warnings());
        if !self.plain && terminal::is_present() {
            return terminal::run(GuesserScreen::new(GuesserGame::new(file, table)));
        }

        let (mut guesser, mut dialogue) = (guesser_for(table), dialogue().with_good_grammar(true));
        while let Some(findings) = dialogue.next_lesson(&mut guesser)? {
            if let Some(saved) = file.teach(&[findings], bars::observer("Saving"))? {
                text_output::report_kept_original(saved.original);
                guesser.set_table(saved.contents);
            }
        }
        Ok(Status::Success)
    }
}

fn require_file_path(path: PathBuf) -> Result<PathBuf> {
    ensure!(
        !streams::is_standard(&path),
        "this needs a file and not -, since standard input is for your answers"
    );
    file::require_folder_of(&path)?;
    Ok(path)
}

fn dialogue() -> Dialogue<impl BufRead, impl Write> {
    // A terminal shows what the user types, but a pipe does not. So with a pipe, the dialogue
    // prints the answers itself.
    Dialogue::new(io::stdin().lock(), streams::stdout()).echoing(!terminal::is_present())
}

fn check(file: &Path, json: bool) -> Result<()> {
    let observer = bars::observer("Reading");
    let (tree, _) = streams::read(file, |reader| Tree::read_with(reader, observer))?;
    let summary = tree.summary()?;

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
