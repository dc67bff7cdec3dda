//! `parlour lab grade`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_core::text::{self, counted};
use parlour_labs::{
    Checker, Class, Confinement, Findings, Gradebook, Graded, Mark, Marks, Points, Student, output,
};
use parlour_sandbox::Sandbox;
use serde::Serialize;

use super::{LabOptions, MAX_MIB};
use crate::commands::jobs::{self, Jobs};
use crate::commands::progress::Progress;
use crate::commands::streams;
use crate::disk::file;
use crate::{terminal, ui};

const MARKS: &str = "marks.csv";
const GRADEBOOK: &str = "gradebook.csv";
const INDEX: &str = "index.html";
/// Each student's findings are kept here, so that a later run need not test their work again.
const SAVED: &str = "findings";

/// Grade a class, and write its marks and a page of feedback for each student
#[derive(Args)]
#[command(
    after_help = "Run it again to go on after an interruption, to add late work, or to change the rubric.
Only work that has changed is tested again.

Examples:
  parlour lab grade bit-maze submissions.zip -o marks
  parlour lab grade animals class -o marks --gradebook grades.csv --rubric points.toml"
)]
pub struct Grade {
    #[command(flatten)]
    lab: LabOptions,
    /// The zip from Moodle or Canvas, or a folder with a folder for each student
    submissions: PathBuf,
    /// The folder for the marks and the feedback
    #[arg(short, long, value_name = "DIR")]
    output: PathBuf,
    /// Fill in a copy of Moodle's grading worksheet or of Canvas's gradebook
    #[arg(long, value_name = "FILE")]
    gradebook: Option<PathBuf>,
    /// The gradebook's column for the marks, if it cannot be worked out
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Print a JSON object for each student
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    jobs: Jobs,
    /// Let the students' programs run with all your rights
    #[arg(long)]
    unconfined: bool,
}

#[derive(Serialize)]
struct JsonStudent<'a> {
    name: &'a str,
    id: Option<&'a str>,
    late: bool,
    points: Points,
    max_points: Points,
    tests: Vec<Mark>,
}

impl Grade {
    pub fn run(self) -> Result<()> {
        let (lab, rubric) = (self.lab.lab, self.lab.rubric()?);
        let gradebook = self.read_gradebook()?;
        let class = Class::open(&self.submissions)?;
        terminal::stop_bots_on_signals()?;
        let checker = Checker::new(lab, self.confinement()?)?;
        self.prepare_output()?;
        streams::continue_on_broken_pipe();

        let students = &class.students;
        let widest = students
            .iter()
            .map(|student| ui::text::width(&student.name))
            .max()
            .unwrap_or(0);
        let mut graded = Vec::new();
        let mut failures = Vec::new();

        let progress = Progress::new("Grading", students.len());
        let grade = |index: usize| {
            let student = &students[index];
            let marks = Marks::new(lab, self.findings(&checker, &class, student)?, &rubric);
            self.write(
                &output::page_of(student),
                output::feedback_page(Some(student), &marks)?,
            )?;
            anyhow::Ok(Graded { student, marks })
        };
        let grade_and_count = |index| {
            let result = grade(index);
            progress.add(1);
            result
        };
        jobs::in_order(
            &self.jobs.pool()?,
            students.len(),
            grade_and_count,
            |index, result| {
                // A fault of this machine, such as a missing compiler, must not become a mark of 0.
                match result {
                    Ok(one) => {
                        progress.while_hidden(|| self.print(&one, widest))?;
                        graded.push(one);
                    }
                    Err(error) => failures.push(format!(
                        "{} has no mark: {error:#}.",
                        students[index].label()
                    )),
                }
                Ok(())
            },
        )?;
        drop(progress);

        self.finish(&class, &graded, gradebook, &failures)?;
        ensure!(
            failures.is_empty(),
            "{} could not be graded; mend that, and run the same command again",
            counted(failures.len(), "student")
        );
        Ok(())
    }

    fn read_gradebook(&self) -> Result<Option<Gradebook>> {
        let parse = |text: &str| Gradebook::parse(text, self.lab.lab, self.column.as_deref());
        let read = |path: &PathBuf| streams::read(path, |file| parse(&text::read(file, MAX_MIB)?));
        self.gradebook.as_ref().map(read).transpose()
    }

    fn inputs(&self) -> Vec<PathBuf> {
        let inputs = [
            Some(&self.submissions),
            self.gradebook.as_ref(),
            self.lab.rubric.as_ref(),
        ];
        inputs.into_iter().flatten().cloned().collect()
    }

    fn confinement(&self) -> Result<Confinement> {
        if self.unconfined {
            return Ok(Confinement::Unconfined);
        }
        if let Err(reason) = Sandbox::check() {
            anyhow::bail!(
                "this system cannot confine the students' programs ({reason}); they could then \
                 read or delete your files, so grade in a container or a virtual machine, with \
                 --unconfined"
            );
        }
        Ok(Confinement::Hiding(
            [self.inputs(), vec![self.output.clone()]].concat(),
        ))
    }

    fn prepare_output(&self) -> Result<()> {
        // The folder may not exist yet, so the nearest one that does is compared.
        let output = std::path::absolute(&self.output)?;
        let nearest = output
            .ancestors()
            .find_map(|folder| folder.canonicalize().ok());
        ensure!(
            !nearest
                .unwrap_or_default()
                .starts_with(self.submissions.canonicalize()?),
            "cannot write {}: it is among the submissions, and would be taken for a student; \
             choose a folder outside them",
            self.output.display()
        );

        if !self.output.join(SAVED).is_dir() {
            for path in
                [MARKS, GRADEBOOK, INDEX, output::PAGES_FOLDER].map(|name| self.output.join(name))
            {
                ensure!(
                    !path.exists(),
                    "{} exists already, and is not Parlour's; choose a new folder",
                    path.display()
                );
            }
        }
        // The findings' folder comes first, since it marks the rest as ours.
        for folder in
            [&self.saved_folder(), output::PAGES_FOLDER].map(|name| self.output.join(name))
        {
            fs::create_dir_all(&folder)
                .with_context(|| format!("cannot create {}", folder.display()))?;
        }
        let names = [MARKS, INDEX]
            .into_iter()
            .chain(self.gradebook.as_ref().map(|_| GRADEBOOK));
        names.into_iter().try_for_each(|name| {
            streams::check_output(Some(&self.output.join(name)), &self.inputs())
        })
    }

    fn saved_folder(&self) -> String {
        format!("{SAVED}/{}", self.lab.lab.name)
    }

    /// Tests a student's work, unless an earlier run has tested the very same.
    fn findings(&self, checker: &Checker, class: &Class, student: &Student) -> Result<Findings> {
        let work = class.work(student)?;
        let fingerprint = checker.fingerprint(&work);
        let name = format!("{}/{}.json", self.saved_folder(), student.file_stem);

        let saved = fs::read_to_string(self.output.join(&name)).unwrap_or_default();
        if let Some(findings) = Findings::from_saved(&saved, self.lab.lab, &fingerprint) {
            return Ok(findings);
        }
        let findings = checker.check(work)?;
        self.write(&name, findings.to_saved(&fingerprint))?;
        Ok(findings)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<()> {
        file::write(&self.output.join(name), |out| {
            out.write_all(contents.as_ref())
        })
    }

    fn print(&self, Graded { student, marks }: &Graded, widest: i32) -> Result<()> {
        if self.json {
            return streams::print_json(&JsonStudent {
                name: &student.name,
                id: student.id.as_deref(),
                late: student.is_late,
                points: marks.points(),
                max_points: marks.max_points(),
                tests: marks.tests_with_notes(),
            });
        }
        let padding = " ".repeat((widest - ui::text::width(&student.name)) as usize);
        let late = if student.is_late { "Late. " } else { "" };
        let (points, max_points) = (marks.points(), marks.max_points());
        let line = format!(
            "{}{padding}  {points:>5}/{max_points}  {late}{}",
            student.name,
            marks.summary()
        );
        streams::print_line(line.trim_end())
    }

    /// Signs that the teacher has not graded what they meant to.
    fn doubts(&self, class: &Class, graded: &[Graded]) -> Vec<String> {
        let mut doubts = Vec::new();
        if !class.strays.is_empty() {
            doubts.push(format!(
                "These files belong to no student, and were left out: {}.",
                class.strays.join("; ")
            ));
        }
        if let [only] = &class.students[..]
            && only.id.is_none()
        {
            doubts.push(format!(
                "There is only one student, {}. If that holds the whole class, grade it instead.",
                only.name
            ));
        }
        if graded.len() > 1 && graded.iter().all(|one| one.marks.points() == Points::ZERO) {
            doubts.push(format!(
                "Nobody earned a point. Is this work really for {}?",
                self.lab.lab.name
            ));
        }
        if self.gradebook.is_none() && self.output.join(GRADEBOOK).exists() {
            doubts.push(format!(
                "{GRADEBOOK} is from an earlier run. Give --gradebook to fill it in again."
            ));
        }
        doubts
    }

    fn finish(
        &self,
        class: &Class,
        graded: &[Graded],
        gradebook: Option<Gradebook>,
        failures: &[String],
    ) -> Result<()> {
        let lab = self.lab.lab;
        let mut notes = [failures, &self.doubts(class, graded)].concat();
        let mut can_import = false;
        if let Some(gradebook) = &gradebook {
            let filled = gradebook.fill(&class.students, graded)?;
            self.write(GRADEBOOK, filled.csv)?;
            notes.extend(filled.notes);
            can_import = filled.count > 0;
        }
        self.write(MARKS, output::marks_csv(lab, graded)?)?;
        self.write(
            INDEX,
            output::class_page(lab, graded, &notes, gradebook.is_some())?,
        )?;

        let path = |name| self.output.join(name).display().to_string();
        let last = match can_import {
            true => format!("import {}", path(GRADEBOOK)),
            false => format!("find the marks in {}", path(MARKS)),
        };
        streams::note("");
        notes.iter().for_each(streams::note);
        streams::note(format_args!(
            "Graded {}. Open {}, and {last}.",
            counted(graded.len(), "student"),
            path(INDEX)
        ));
        Ok(())
    }
}
