//! The bots to judge, and building them.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::Result;
use parlour_judge::{Bot, Build, command_line};
use parlour_labs::{Confinement, Scratch, Work};
use parlour_sandbox::Sandbox;
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::commands::progress::Progress;
use crate::commands::streams;

pub struct NamedBot {
    pub name: String,
    /// The bot as the user would run it, and as it is run here.
    pub bot: Bot,
    pub running: Bot,
    /// The student's own folder, if this bot belongs to a class and is not inside an archive.
    pub folder: Option<PathBuf>,
    pub copy: Option<WorkingCopy>,
    pub build_command: Option<String>,
    /// What its build printed, and whether it failed. With no build, this is an empty success.
    pub build: Build,
}

/// A throwaway copy of a bot's files.
pub struct WorkingCopy {
    _scratch: Scratch,
    /// Where the bot is built and run.
    folder: PathBuf,
    sandbox: Option<Sandbox>,
}

impl WorkingCopy {
    /// `folder` is the bot's within `work`. If the bot is confined, it can still read the files
    /// that `words`, its command line, name by absolute paths.
    pub fn new(
        work: &Work,
        folder: &str,
        words: &[String],
        confinement: Option<&Confinement>,
    ) -> Result<Self> {
        let scratch = Scratch::new()?;
        work.write_to(scratch.path())?;

        let named = words
            .iter()
            .map(Path::new)
            .filter(|path| path.is_absolute() && path.is_file());
        let sandbox = confinement
            .map(|confinement| named.fold(confinement.sandbox(scratch.path()), Sandbox::reading));
        Ok(Self {
            folder: scratch.path().join(folder),
            sandbox,
            _scratch: scratch,
        })
    }

    pub fn running(&self, bot: &Bot) -> Bot {
        let bot = bot.clone().in_folder(&self.folder);
        match &self.sandbox {
            Some(sandbox) => bot.in_sandbox(sandbox.clone()),
            None => bot,
        }
    }
}

impl NamedBot {
    pub fn new(name: String, bot: &Bot) -> Self {
        Self {
            name,
            bot: bot.clone(),
            running: bot.clone(),
            folder: None,
            copy: None,
            build_command: None,
            build: Build::default(),
        }
    }

    /// A bot from the command line. A confined one gets a copy of the folder that holds its program
    /// or its script.
    pub fn given(bot: &Bot, confinement: Option<&Confinement>) -> Result<Self> {
        let mut named = Self::new(bot.to_string(), bot);
        if confinement.is_none() || bot.is_built_in() {
            return Ok(named);
        }

        let file_of = |(index, word): (usize, &String)| {
            let path = Path::new(word);
            let is_on_search_path = index == 0 && path.components().count() == 1;
            std::path::absolute(path)
                .ok()
                .filter(|path| path.is_file() && !is_on_search_path)
        };
        let files = Vec::from_iter(bot.words().iter().enumerate().map(file_of));
        // A program in a `bin` folder is an interpreter, if it is given a file.
        let folders = files.iter().flatten().filter_map(|file| file.parent());
        let home = folders
            .min_by_key(|folder| folder.ends_with("bin"))
            .unwrap_or(Path::new("."));

        let words = Vec::from_iter(
            bot.words()
                .iter()
                .zip(&files)
                .map(|(word, file)| match file {
                    Some(file) => match file.strip_prefix(home) {
                        Ok(inside) if file.parent() == Some(home) => {
                            Path::new(".").join(inside).display().to_string()
                        }
                        _ => file.display().to_string(),
                    },
                    None => word.clone(),
                }),
        );
        let work = Work::read(home)?;
        for problem in work.problems() {
            streams::note(format_args!("warning: {bot}: {problem}"));
        }

        let copy = WorkingCopy::new(&work, "", &words, confinement)?;
        named.running = copy.running(&command_line(&words).parse()?);
        named.copy = Some(copy);
        Ok(named)
    }

    fn run_build(&self, limit: Duration) -> Option<Build> {
        let command = self.build_command.as_ref()?;
        Some(match &self.copy {
            Some(WorkingCopy {
                folder,
                sandbox: Some(sandbox),
                ..
            }) => Build::run_in_sandbox(command, folder, sandbox, limit),
            Some(copy) => Build::run(command, &copy.folder, limit),
            None => Build::run(command, self.folder.as_ref()?, limit),
        })
    }
}

pub fn build(bots: &mut [NamedBot], limit: Duration, pool: &ThreadPool) {
    let progress = Progress::new("Building", bots.len());
    let build = |named: &mut NamedBot| {
        if let Some(build) = named.run_build(limit) {
            named.build = build;
        }
        progress.add(1);
    };
    // Each is a job of its own, so that none waits behind a slow one.
    pool.install(|| bots.par_iter_mut().with_max_len(1).for_each(build));
}
