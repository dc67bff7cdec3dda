//! The bots to judge: either those that `--bot` names, or one for each student of a class.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, bail, ensure};
use parlour_judge::{Bot, Build};
use rayon::ThreadPool;

use crate::commands::jobs;
use crate::commands::progress::Progress;
use crate::disk::file;

/// Zip programs and Python leave these folders beside the students' folders.
const IGNORED_FOLDERS: [&str; 2] = ["__MACOSX", "__pycache__"];

pub struct NamedBot {
    pub name: String,
    pub bot: Bot,
    /// The student's folder, if this bot belongs to a class.
    pub folder: Option<PathBuf>,
    /// What its build printed, and whether it failed. Without `--build`, this is an empty success.
    pub build: Build,
}

impl NamedBot {
    pub fn new(bot: &Bot) -> Self {
        Self {
            name: bot.to_string(),
            bot: bot.clone(),
            folder: None,
            build: Build::default(),
        }
    }
}

/// A bot for each subfolder of `class`, in the order of their names.
pub fn class(class: &Path, bots: &[Bot]) -> Result<Vec<NamedBot>> {
    let [bot] = bots else {
        bail!("--class takes one --bot, which is run inside each subfolder");
    };
    let student = |folder: PathBuf| NamedBot {
        name: folder
            .file_name()
            .unwrap_or_default()
            .to_string_lossy()
            .into_owned(),
        bot: bot.clone().in_folder(&folder),
        folder: Some(folder),
        build: Build::default(),
    };

    let folders = file::visible_in(class)?
        .into_iter()
        .filter(|path| path.is_dir() && !IGNORED_FOLDERS.iter().any(|name| path.ends_with(name)));
    let students: Vec<NamedBot> = folders.map(student).collect();
    ensure!(
        !students.is_empty(),
        "{} has no subfolders; put each student's work in one",
        class.display()
    );
    Ok(students)
}

pub fn build(
    students: &mut [NamedBot],
    command: &str,
    limit: Duration,
    pool: &ThreadPool,
) -> Result<()> {
    let progress = Progress::new("Building", students.len());
    let folders: Vec<Option<PathBuf>> = students
        .iter()
        .map(|student| student.folder.clone())
        .collect();
    let build = |index: usize| Some(Build::run(command, folders[index].as_deref()?, limit));

    jobs::in_order(pool, folders.len(), build, |index, build| {
        students[index].build = build.unwrap_or_default();
        progress.add(1);
        Ok(())
    })
}
