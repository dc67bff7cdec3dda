//! What a student is asked to write, and the files that it is written in.

use anyhow::{Context, Result, bail, ensure};
use parlour_core::text::quote;
use parlour_judge::{Bot, Game, Language, StarterFile, command_line, starter};

use super::{SeedRange, Settings};
use crate::bots::size_limit::{MAX_DRAWN_CELLS, check_size};
use crate::link_word;
use crate::stored::BotCode;

/// The languages that a sandbox can run, with the endings of their files. The first is the usual one.
const LANGUAGES: [(Language, &str); 2] = [(Language::Python, ".py"), (Language::JavaScript, ".js")];
/// The results are all listed, so there is a limit on their number.
const MAX_SEEDS: usize = 1000;
/// In a starter's README, the task ends here and the commands for a terminal begin.
const COMMANDS_HEADING: &str = "\n## Running it";

#[derive(Clone, Copy)]
pub struct Assignment {
    pub settings: Settings,
    pub language: Language,
    pub seeds: SeedRange,
}

/// The files of a bot, which make a folder that `parlour judge` can run.
pub struct BotFiles {
    /// The one that the student edits.
    pub main: StarterFile,
    /// Those that talk to the judge.
    pub support: Vec<StarterFile>,
    pub readme: StarterFile,
}

impl Assignment {
    pub const USUAL_GAME: Game = Game::Navigate;

    pub fn languages() -> [Language; LANGUAGES.len()] {
        LANGUAGES.map(|(language, _)| language)
    }

    pub fn new(
        settings: Settings,
        language: Option<Language>,
        seeds: Option<SeedRange>,
    ) -> Result<Self> {
        const REMEDY: &str = "the program `parlour` can judge that";
        let language = language.unwrap_or(Self::languages()[0]);
        let seeds = seeds.unwrap_or(SeedRange::USUAL);

        settings.flags()?;
        ensure!(
            Self::languages().contains(&language),
            "a browser cannot run a bot in {language}; {REMEDY}"
        );
        ensure!(
            seeds.count <= MAX_SEEDS,
            "this page plays up to {MAX_SEEDS} seeds, and {seeds} is more; {REMEDY}"
        );
        if let Some(size) = settings.size {
            check_size(size, MAX_DRAWN_CELLS)?;
        }
        // This makes one game, so that a bad size is refused before any bot runs.
        settings.start(&Bot::built_in("random"), seeds.first)?;

        Ok(Self {
            settings,
            language,
            seeds,
        })
    }

    /// The starter's files, with `code` in the main one if it is given.
    pub fn files(&self, code: Option<&str>) -> BotFiles {
        let mut support = starter(self.settings.game, self.language);
        let mut main = support.remove(0);
        let readme = support.pop().expect("every starter has a README");
        if let Some(code) = code {
            main.text = code.to_owned();
        }
        BotFiles {
            main,
            support,
            readme,
        }
    }

    /// The task, as Markdown.
    pub fn handout(&self) -> String {
        let mut readme = self.files(None).readme.text;
        readme.truncate(readme.find(COMMANDS_HEADING).unwrap_or(readme.len()));
        readme
    }

    /// The options that were chosen, as flags that each have a value.
    pub fn flags(&self) -> Result<Vec<String>> {
        let mut flags = self.settings.flags()?;
        if self.seeds != SeedRange::USUAL {
            flags.extend(["--seeds".to_owned(), self.seeds.to_string()]);
        }
        Ok(flags)
    }

    /// The command that grades the bot on the same games, inside its folder.
    pub fn command(&self) -> Result<String> {
        let (game, bot) = (self.settings.game.name(), self.language.run_command());
        let mut words = Vec::from(["parlour", "judge", game, "--bot", bot].map(String::from));
        words.extend(self.flags()?);
        Ok(command_line(words))
    }
}

/// Reads a bot's main file, whose `name` tells its language.
pub fn read_bot(name: &str, bytes: &[u8]) -> Result<(Language, String)> {
    let is_its_own = |(_, ending): &(_, &str)| name.to_lowercase().ends_with(ending);
    let Some((language, _)) = LANGUAGES.into_iter().find(is_its_own) else {
        let advice = match name.to_lowercase().ends_with(".zip") {
            true => "unzip it, and open the bot.py or bot.js inside",
            false => "open a Python file (.py) or a JavaScript file (.js)",
        };
        bail!("the file {} is not a bot; {advice}", quote(name));
    };
    let code = BotCode::decode(bytes).with_context(|| format!("cannot open {}", quote(name)))?;
    Ok((language, code))
}

/// The code as one word for a link.
pub fn code_to_link(code: &str) -> Result<String> {
    BotCode::decode(code.as_bytes()).context("this code cannot go in a link")?;
    Ok(link_word::encode(code))
}

pub fn code_from_link(word: &str) -> Result<String> {
    let read = |file: &[u8]| BotCode::decode(file).ok();
    link_word::decode(word, "code", BotCode::MAX_MIB << 20, read)
}
