//! `parlour lab export`

use std::path::{Path, PathBuf};
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use clap::{Args, ValueEnum};
use parlour_labs::{Program, gradescope_autograder};
use walkdir::WalkDir;

use super::LabOptions;
use crate::commands::streams;
use crate::package::SITE_FOLDER;

/// Write an autograder for a course site. It holds a copy of this program
#[derive(Args)]
#[command(after_help = "Examples:
  parlour lab export cells --to gradescope -o autograder.zip")]
pub struct Export {
    #[command(flatten)]
    lab: LabOptions,
    /// The site
    #[arg(long, value_name = "SITE")]
    to: Site,
    /// The zip to write
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
    /// Parlour's program or wheel for Linux on x86-64, if this one is for another system
    #[arg(long, value_name = "FILE")]
    program: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum Site {
    Gradescope,
}

impl Export {
    pub fn run(self) -> Result<()> {
        let Site::Gradescope = self.to;
        let inputs = Vec::from_iter(self.lab.rubric.iter().chain(&self.program));
        streams::check_output(Some(&self.output), &inputs)?;

        // A slip must not destroy the zip of submissions, which is often in the same folder.
        if self.output.is_file() {
            let name = b"run_autograder";
            ensure!(
                fs::read(&self.output)?
                    .windows(name.len())
                    .any(|bytes| bytes == name),
                "{} exists already, and is not an autograder; give another name",
                self.output.display()
            );
        }

        let rubric = self.lab.rubric()?;
        let program = match &self.program {
            Some(path) => {
                given_program(path).with_context(|| format!("cannot use {}", path.display()))?
            }
            None => this_program()?,
        };
        let zip = gradescope_autograder(self.lab.lab, &rubric, program)?;
        streams::write(Some(&self.output), |out| out.write_all(&zip))?;

        streams::note(format_args!(
            "Upload {} under Configure Autograder, and make the assignment worth {} points.",
            self.output.display(),
            rubric.total()
        ));
        Ok(())
    }
}

fn given_program(path: &Path) -> Result<Program> {
    /// Where an ELF file names its processor, and the number of x86-64.
    const PROCESSOR: (usize, u8) = (18, 62);

    ensure!(fs::metadata(path)?.is_file(), "it is not a file");
    let (name, bytes) = (path.to_string_lossy(), fs::read(path)?);
    if name.contains("linux") && name.ends_with("x86_64.whl") {
        Ok(Program::Wheel(bytes))
    } else if bytes.starts_with(b"\x7fELF") && bytes.get(PROCESSOR.0) == Some(&PROCESSOR.1) {
        Ok(Program::Executable(bytes))
    } else {
        bail!("it is neither a program nor a wheel for Linux on x86-64")
    }
}

fn this_program() -> Result<Program> {
    ensure!(
        cfg!(all(target_os = "linux", target_arch = "x86_64")),
        "Gradescope needs Parlour for Linux on x86-64; give that program, or its wheel, with \
         --program"
    );
    // From the Python package, the running program is Python itself, and ours is beside the site.
    let Some(site) = SITE_FOLDER.get() else {
        return given_program(&env::current_exe()?).context("cannot read this program");
    };
    let package = site.parent().unwrap_or(site);

    let is_needed =
        |entry: &walkdir::DirEntry| entry.path() != site && entry.file_name() != "__pycache__";
    let mut files = Vec::new();
    for entry in WalkDir::new(package)
        .sort_by_file_name()
        .into_iter()
        .filter_entry(is_needed)
    {
        let path = entry?.into_path();
        if path.is_file() {
            files.push((
                path.strip_prefix(package)?.display().to_string(),
                fs::read(&path)?,
            ));
        }
    }
    Ok(Program::Package(files))
}
