//! Checks that the files of `--csv` and `--junit` can be written, and would overwrite no input.

use std::fs;
use std::iter::successors;
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use parlour_judge::Bot;

use super::Judge;
use super::bots::NamedBot;
use crate::commands::streams;

/// A chain of more symbolic links than this is taken to be a loop.
const MAX_LINKS: usize = 40;

/// The reports that go to files, and not to standard output.
pub fn files(judge: &Judge) -> impl Iterator<Item = &Path> {
    let outputs = [&judge.csv, &judge.junit].into_iter().flatten();
    outputs
        .map(PathBuf::as_path)
        .filter(|path| !streams::is_standard(path))
}

/// Checks the reports' files against everything that the command line names, before any file is
/// read.
pub fn check(judge: &Judge, bots: &[NamedBot]) -> Result<()> {
    let mut inputs = judge.files.clone();
    inputs.extend(judge.class.clone());
    inputs.extend(named_in_commands(judge, bots));
    check_against(judge, &inputs)?;

    for output in files(judge).filter(|output| output.is_file()) {
        check_is_outside_students_folders(output, bots)?;
    }
    if let [csv, junit] = Vec::from_iter(files(judge))[..] {
        // It is fine to send both reports to one device, such as /dev/null.
        let is_device = csv.exists() && !csv.is_file();
        ensure!(
            is_device || destination(csv)? != destination(junit)?,
            "cannot write {}: --csv and --junit both name it; give each a file of its own",
            junit.display()
        );
    }
    Ok(())
}

pub fn check_against(judge: &Judge, inputs: &[impl AsRef<Path>]) -> Result<()> {
    files(judge).try_for_each(|output| streams::check_output(Some(output), inputs))
}

/// Returns each word of the bots' build and run commands as a path, because any of them may name a
/// file that must not be overwritten, as in `python3 bot.py`.
fn named_in_commands(judge: &Judge, bots: &[NamedBot]) -> Vec<PathBuf> {
    let build: Option<Bot> = judge.build.as_ref().and_then(|line| line.parse().ok());
    let mut paths = Vec::new();
    for named in bots {
        let folder = named.folder.clone().unwrap_or_default();
        let words = build.iter().chain([&named.bot]).flat_map(Bot::words);
        paths.extend(words.map(|word| folder.join(word)));
    }
    paths
}

/// Refuses a file inside a student's folder, since their build or their bot may read anything
/// there.
fn check_is_outside_students_folders(output: &Path, bots: &[NamedBot]) -> Result<()> {
    let output_path = destination(output)?;
    for named in bots {
        let folder = named.folder.as_ref().and_then(|it| it.canonicalize().ok());
        ensure!(
            !folder.is_some_and(|folder| output_path.starts_with(folder)),
            "cannot write {}: it is part of the work of {}, which would be lost; give another name",
            output.display(),
            named.name
        );
    }
    Ok(())
}

/// The canonical path of the file that writing to `path` would make. The file need not exist yet.
fn destination(path: &Path) -> Result<PathBuf> {
    if let Ok(existing) = path.canonicalize() {
        return Ok(existing);
    }

    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    let links = successors(Some(std::path::absolute(path)?), follow);
    let target = links.take(MAX_LINKS).last().unwrap_or_default();
    Ok(match (target.parent(), target.file_name()) {
        (Some(folder), Some(name)) => folder.canonicalize()?.join(name),
        _ => target,
    })
}
