//! `parlour lab`

mod check;
mod export;
mod grade;
mod show;

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use anyhow::Result;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Args, Command, Subcommand};
use parlour_core::text;
use parlour_judge::Language;
use parlour_labs::{Lab, Rubric};
use serde_json::json;

use super::bot::{command_to_enter, write_new_files};
use super::{Status, one_of, streams};

/// The largest rubric or gradebook.
const MAX_MIB: usize = 64;

const EXAMPLES: &str = "Examples:
  parlour lab list
  parlour lab new bit-maze my-lab
  parlour lab check bit-maze my-lab
  parlour lab grade bit-maze submissions.zip -o marks --gradebook grades.csv";

/// Start an exercise, check your work on it, or grade a class
#[derive(Subcommand)]
#[command(after_help = EXAMPLES)]
pub enum Verb {
    /// Name the labs
    #[command(after_help = "Examples:\n  parlour lab list")]
    List {
        /// Print a JSON object for each
        #[arg(long)]
        json: bool,
    },
    /// Write a lab's handout and starter
    #[command(after_help = "Examples:
  parlour lab new bit-maze my-lab
  parlour lab new ghosts my-ghosts --lang java")]
    New {
        #[command(flatten)]
        lab: LabOptions,
        /// The folder to write them in
        #[arg(value_name = "DIR")]
        folder: PathBuf,
        /// The language, for a lab that leaves it open [default: python]
        #[arg(long, value_parser = one_of(Language::ALL, Language::name))]
        lang: Option<Language>,
    },
    Check(check::Check),
    Grade(grade::Grade),
    /// Print the points for each test, as a file that you can change and give to --rubric
    #[command(after_help = "Examples:\n  parlour lab rubric animals")]
    Rubric {
        #[command(flatten)]
        lab: LabOptions,
    },
    Export(export::Export),
}

#[derive(Args)]
pub struct LabOptions {
    /// The lab
    #[arg(value_parser = LabParser)]
    lab: &'static Lab,
    /// A TOML file with the points for each test, in place of the usual ones
    #[arg(long, value_name = "FILE")]
    rubric: Option<PathBuf>,
}

/// Reads the labs only when one is named or they are listed. A `PossibleValuesParser` alone would
/// read them at the start of every command.
#[derive(Clone)]
struct LabParser;

impl LabParser {
    fn names() -> impl Iterator<Item = PossibleValue> {
        Lab::all().iter().map(|lab| PossibleValue::new(lab.name))
    }
}

impl TypedValueParser for LabParser {
    type Value = &'static Lab;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<Self::Value, clap::Error> {
        PossibleValuesParser::new(Self::names())
            .try_map(|name| Lab::named(&name).ok_or("there is no such lab"))
            .parse_ref(command, argument, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(Self::names()))
    }
}

impl LabOptions {
    fn rubric(&self) -> Result<Rubric> {
        match &self.rubric {
            Some(path) => streams::read(path, |file| {
                Rubric::parse(self.lab, &text::read(file, MAX_MIB)?)
            }),
            None => Ok(Rubric::usual(self.lab)),
        }
    }
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::List { json } => list(json)?,
            Self::New { lab, folder, lang } => write_starter(&lab, lang, &folder)?,
            Self::Check(check) => return check.run(),
            Self::Grade(grade) => grade.run()?,
            Self::Rubric { lab } => streams::print(lab.rubric()?.to_toml())?,
            Self::Export(export) => export.run()?,
        }
        Ok(Status::Success)
    }
}

fn list(json: bool) -> Result<()> {
    for lab in Lab::all() {
        let (name, language, summary) = (lab.name, lab.language_name(), &lab.summary);
        if json {
            streams::print_json(
                &json!({ "lab": name, "title": lab.title, "language": language, "summary": summary }),
            )?;
        } else {
            streams::print_line(format_args!("{name:10} {language:13} {summary}"))?;
        }
    }
    Ok(())
}

fn write_starter(options: &LabOptions, language: Option<Language>, folder: &Path) -> Result<()> {
    let files = options.lab.starter(language, &options.rubric()?)?;
    write_new_files(folder, &files)?;

    streams::print_line(format_args!(
        "Read the task in {}, and start with {}. To check your work:",
        folder.join("README.md").display(),
        files[0].0
    ))?;
    streams::print_line(format_args!("  {}", command_to_enter(folder)))?;
    streams::print_line(format_args!("  parlour lab check {}", options.lab.name))
}
