//! `parlour lab check`

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use clap::{Args, ValueEnum};
use parlour_labs::{Checker, Confinement, Marks, Work, output};
use parlour_sandbox::Sandbox;

use super::{LabOptions, show};
use crate::commands::progress::Progress;
use crate::commands::{Status, streams};
use crate::terminal;

/// Test one piece of work. The status is 1 unless it earns all the points
#[derive(Args)]
#[command(after_help = "Examples:
  parlour lab check bit-maze
  parlour lab check cells my-cells -o feedback.html
  parlour lab check animals work.zip --to junit -o results.xml")]
pub struct Check {
    #[command(flatten)]
    lab: LabOptions,
    /// The work: a folder, a source file or an archive
    #[arg(value_name = "DIR", default_value = ".")]
    work: PathBuf,
    /// Print a JSON object for each test
    #[arg(long, conflicts_with_all = ["to", "output"])]
    json: bool,
    /// The format of the results [default: by the ending of FILE, or else text]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,
    /// Write the results to this file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Format {
    Text,
    Html,
    Junit,
    Gradescope,
    Autolab,
}

impl Check {
    pub fn run(self) -> Result<Status> {
        let (lab, rubric) = (self.lab.lab, self.lab.rubric()?);
        let work = Work::read(&self.work)?;
        let file = streams::named_file(self.output.as_deref());
        let inputs = [Some(&self.work), self.lab.rubric.as_ref()];
        streams::check_output(file, &Vec::from_iter(inputs.into_iter().flatten()))?;
        let format = self.format(file)?;

        // Students run their own programs anyway, so theirs are checked even where nothing can be
        // confined.
        let confinement = match Sandbox::check() {
            Ok(()) => Confinement::Hiding(vec![self.work.clone()]),
            Err(_) => Confinement::Unconfined,
        };
        terminal::stop_bots_on_signals()?;
        let progress = Progress::of_unknown_length("Checking");
        let findings = Checker::new(lab, confinement)?.check(work)?;
        drop(progress);

        let marks = Marks::new(lab, findings, &rubric);
        self.report(&marks, format, file)?;
        Ok(Status::success_if(marks.points() == marks.max_points()))
    }

    fn format(&self, file: Option<&Path>) -> Result<Format> {
        let ending = file
            .and_then(Path::extension)
            .unwrap_or_default()
            .to_ascii_lowercase();
        let by_ending = match ending.to_str() {
            Some("" | "txt") => Some(Format::Text),
            Some("html" | "htm") => Some(Format::Html),
            Some("xml") => Some(Format::Junit),
            Some("json") => Some(Format::Gradescope),
            _ => None,
        };
        // This keeps a slip such as `-o decodeMaze.c` from destroying the work.
        if let Some(file) = file {
            ensure!(
                by_ending.is_some() || self.to.is_some() && !file.is_file(),
                "cannot write {}: give it a name that ends in .txt, .html, .xml or .json",
                file.display()
            );
        }
        Ok(self.to.or(by_ending).unwrap_or(Format::Text))
    }

    fn report(&self, marks: &Marks, format: Format, file: Option<&Path>) -> Result<()> {
        if self.json {
            return marks
                .tests_with_notes()
                .iter()
                .try_for_each(streams::print_json);
        }
        let text = match format {
            Format::Text if file.is_none() => return show::print(marks),
            Format::Text => output::plain_text(marks),
            Format::Html => output::feedback_page(None, marks)?,
            Format::Junit => output::junit(marks)?,
            Format::Gradescope => output::gradescope(marks),
            Format::Autolab => output::autolab(marks),
        };
        streams::write(file, |out| out.write_all(text.as_bytes()))?;

        if let Some(file) = file {
            let (points, max_points) = (marks.points(), marks.max_points());
            streams::note(format_args!(
                "{points} of {max_points} points. The results are in {}.",
                file.display()
            ));
        }
        Ok(())
    }
}
