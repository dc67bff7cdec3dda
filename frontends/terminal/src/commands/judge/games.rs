//! The games that every bot plays, and the command that shows each on screen.

use std::ffi::OsString;
use std::path::Path;

use anyhow::Result;
use parlour_judge::{Bot, BotError, Game, Limits, command_line};
use parlour_play::judging::SeedRange;

use super::Judge;
use super::source::{self, RunResult, Source};
use crate::commands::{as_operand, streams};

pub struct Games {
    game: Game,
    sources: Vec<Source>,
    /// Running totals: for each source, how many games it and the sources before it hold for one
    /// seed.
    ends: Vec<usize>,
    seeds: SeedRange,
    /// The flags that the game's own command needs to play as the judge did.
    flags: Vec<String>,
    ghosts: Option<Bot>,
}

impl Games {
    pub fn new(judge: &Judge) -> Result<Self> {
        let flags = judge.settings().flags()?;
        let sources = source::all(judge)?;
        let ends = sources.iter().scan(0, |end, source| {
            *end += source.count();
            Some(*end)
        });
        let usual_seeds = match judge.files.is_empty() {
            true => SeedRange::USUAL,
            false => SeedRange { first: 1, count: 1 },
        };
        Ok(Self {
            game: judge.game,
            ends: ends.collect(),
            sources,
            seeds: judge.seeds.unwrap_or(usual_seeds),
            flags,
            ghosts: judge.pacman.ghosts.clone(),
        })
    }

    pub fn count(&self) -> usize {
        self.ends.last().map_or(0, |end| end * self.seeds.count)
    }

    pub fn seed(&self, index: usize) -> u64 {
        self.seeds.first + (index % self.seeds.count) as u64
    }

    pub fn file(&self, index: usize) -> Option<&Path> {
        self.locate(index).0.file.as_deref()
    }

    /// The files that the games were read from.
    pub fn paths(&self) -> Vec<&Path> {
        let paths = self.sources.iter().map(|source| source.path.as_deref());
        paths.flatten().collect()
    }

    /// What to call a game in a report.
    pub fn name(&self, index: usize) -> String {
        let (file, board) = (self.file(index), self.board(index));
        let seed =
            (file.is_none() || self.seeds.count > 1).then(|| format!("seed {}", self.seed(index)));
        let parts = [file.map(streams::name_of), board, seed];
        Vec::from_iter(parts.into_iter().flatten()).join(", ")
    }

    pub fn play(
        &self,
        index: usize,
        bot: &Bot,
        limits: Limits,
    ) -> Result<Result<RunResult, BotError>> {
        let (source, place) = self.locate(index);
        (source.play)(place, self.seed(index), bot, limits)
    }

    /// The words of the command that shows the game. If `is_elsewhere`, it will be run in another
    /// folder, so its paths are absolute.
    pub fn replay(&self, index: usize, bot: &Bot, is_elsewhere: bool) -> Vec<OsString> {
        let mut words: Vec<OsString> = vec!["parlour".into(), self.game.name().into()];
        let (Source { file, path, .. }, _) = self.locate(index);

        if let Some(board) = self.board(index) {
            words.extend(["--board".into(), board.into()]);
        } else if let Some(file) = file {
            let found = match path {
                Some(path) if streams::is_standard(path) => path.clone(),
                Some(path) if is_elsewhere => std::path::absolute(path).unwrap_or(path.clone()),
                Some(path) => as_operand(path),
                None => file.clone(),
            };
            words.extend(["play".into(), found.into()]);
        }
        words.extend(["--seed".into(), self.seed(index).to_string().into()]);
        words.extend(self.flags.iter().map(OsString::from));

        if let Some(ghosts) = &self.ghosts {
            let text = match is_elsewhere {
                true => runnable_anywhere(ghosts),
                false => ghosts.to_string(),
            };
            words.extend(flag_with_value("--ghosts", text));
        }
        words.extend(flag_with_value("--bot", bot.to_string()));
        words
    }

    fn board(&self, index: usize) -> Option<String> {
        let (source, place) = self.locate(index);
        Some(source.boards.as_ref()?.get(place)?.start.to_string())
    }

    /// Returns the source that game number `index` comes from, and the game's index in that source.
    fn locate(&self, index: usize) -> (&Source, usize) {
        let game = index / self.seeds.count;
        let found = self.ends.partition_point(|&end| end <= game);
        let source = &self.sources[found];
        (source, game + source.count() - self.ends[found])
    }
}

fn flag_with_value(flag: &str, value: String) -> Vec<OsString> {
    match value.starts_with('-') {
        true => vec![format!("{flag}={value}").into()],
        false => vec![flag.into(), value.into()],
    }
}

/// The command line of `bot`, with an absolute path for each word that names a file here.
fn runnable_anywhere(bot: &Bot) -> String {
    if bot.is_built_in() {
        return bot.to_string();
    }
    command_line(bot.words().iter().map(Path::new).map(|word| {
        let absolute = std::path::absolute(word).ok();
        absolute
            .filter(|path| path.is_file())
            .unwrap_or(word.to_owned())
    }))
}
