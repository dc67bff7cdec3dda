//! The page `#/bots`.

mod code;
mod grading;
mod run;
mod watch;

use std::num::NonZero;

use parlour_judge::{Game, Language, StarterFile};
use parlour_pacman::Difficulty;
use parlour_play::judging::{self, Assignment, Settings};
use parlour_play::mouse::Rules;
use parlour_slide::Shuffle;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::address::Options;
use crate::shared::{Result, from_js, to_js};

fn settings_of(options: &Options) -> anyhow::Result<Settings> {
    let game = options.get("game")?.unwrap_or(Assignment::USUAL_GAME);
    anyhow::ensure!(
        Game::ALL.contains(&game),
        "a bot for the {game} runs only in the terminal program"
    );
    Ok(Settings {
        game,
        size: options.get("size")?,
        pacman: parlour_play::pacman::Rules {
            difficulty: options.get("difficulty")?,
            ghost_count: None,
            rung: None,
        },
        shuffle: options.get("shuffle")?,
        mouse: Rules {
            finish: None,
            max_moves: options.number("max-moves")?.map(NonZero::get),
        },
        turn_ms: options.number("turn-ms")?.map(NonZero::get),
    })
}

fn assignment_of(options: &Ts<Options>) -> Result<Assignment> {
    let options = from_js(options)?;
    let (language, seeds) = (options.get("lang")?, options.get("seeds")?);
    Ok(Assignment::new(settings_of(&options)?, language, seeds)?)
}

#[derive(Serialize, Tsify)]
pub struct BotFile {
    name: &'static str,
    text: String,
}

#[derive(Serialize, Tsify)]
pub struct BotFiles {
    main: BotFile,
    support: Vec<BotFile>,
    readme: BotFile,
}

impl From<judging::BotFiles> for BotFiles {
    fn from(files: judging::BotFiles) -> Self {
        let file = |StarterFile { name, text, .. }| BotFile { name, text };
        Self {
            main: file(files.main),
            support: files.support.into_iter().map(file).collect(),
            readme: file(files.readme),
        }
    }
}

/// The files of the bot whose own code is `code`.
#[wasm_bindgen(js_name = botFiles)]
pub fn bot_files(options: &Ts<Options>, code: &str) -> Result<Ts<BotFiles>> {
    to_js(assignment_of(options)?.files(Some(code)).into())
}

/// What an address asks for, and what else could be chosen.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BotTask {
    /// The address's options, apart from the watched seed and any code.
    options: Options,
    game: &'static str,
    games: Vec<&'static str>,
    language: &'static str,
    languages: Vec<&'static str>,
    starter: BotFiles,
    /// It is Markdown.
    handout: String,
    /// The command that gives the same grades in a terminal.
    command: String,
    seeds: String,
    /// Each of these is null in a game that does not have it.
    size: Option<String>,
    difficulty: Option<BotChoices>,
    shuffle: Option<BotChoices>,
}

#[derive(Serialize, Tsify)]
pub struct BotChoices {
    chosen: &'static str,
    all: Vec<&'static str>,
}

impl BotChoices {
    fn of<T: Copy + Default>(chosen: Option<T>, all: &[T], name: fn(T) -> &'static str) -> Self {
        Self {
            chosen: name(chosen.unwrap_or_default()),
            all: all.iter().copied().map(name).collect(),
        }
    }
}

#[wasm_bindgen(js_name = botTask)]
pub fn bot_task(options: &Ts<Options>) -> Result<Ts<BotTask>> {
    let assignment = assignment_of(options)?;
    let Assignment {
        settings, language, ..
    } = assignment;

    let mut options = Options::default()
        .with("game", settings.game)
        .with("lang", language);
    for [flag, value] in assignment.flags()?.as_chunks().0 {
        options = options.with(flag.trim_start_matches('-'), value);
    }

    to_js(BotTask {
        options,
        game: settings.game.name(),
        games: Game::ALL.iter().map(|game| game.name()).collect(),
        language: language.name(),
        languages: Assignment::languages().map(Language::name).into(),
        starter: assignment.files(None).into(),
        handout: assignment.handout(),
        command: assignment.command()?,
        seeds: assignment.seeds.to_string(),
        size: settings.played_size().map(|size| size.to_string()),
        difficulty: (settings.game == Game::Pacman).then(|| {
            BotChoices::of(
                settings.pacman.difficulty,
                &Difficulty::ALL,
                Difficulty::name,
            )
        }),
        shuffle: (settings.game == Game::Slide)
            .then(|| BotChoices::of(settings.shuffle, Shuffle::ALL, Shuffle::name)),
    })
}
