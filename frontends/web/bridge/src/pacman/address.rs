//! The options of `#/pacman`.

use anyhow::{Result, bail};
use parlour_core::text::quote;
use parlour_play::pacman::session::{NewGame, Start};
use parlour_play::stored::{DataFolder, LevelFolder};

use crate::address::Options;
use crate::host::top;

/// The player's own levels.
pub fn levels() -> LevelFolder {
    LevelFolder::alone(top().join(DataFolder::LEVELS))
}

pub fn is_session(options: &Options) -> Result<bool> {
    let names_a_recording = ["load", "replay", "file"]
        .into_iter()
        .any(|name| options.text(name).is_some());
    Ok(names_a_recording || new_game_of(options)?.skips_the_menu())
}

pub fn start_of(options: &Options) -> Result<Start> {
    if let Some(name) = options.text("file") {
        bail!(
            "a link cannot hold the file {}; open it from the menu",
            quote(name)
        );
    }
    Ok(match (options.text("load"), options.text("replay")) {
        (Some(name), _) if options.flag("practice")? => Start::Practise(name.to_owned()),
        (Some(name), _) => Start::Load(name.to_owned()),
        (_, Some("")) => Start::Replay(None),
        (_, Some(name)) => Start::Replay(Some(name.to_owned())),
        _ => Start::New(new_game_of(options)?),
    })
}

pub fn options_of(game: NewGame) -> Options {
    let given = [
        (
            "level",
            (!game.levels.is_empty()).then(|| game.levels.join(",")),
        ),
        ("start", game.first),
        ("difficulty", game.difficulty.map(|each| each.to_string())),
        ("seed", game.seed.map(|seed| seed.to_string())),
    ];
    let add = |options: Options, (name, value): (&str, Option<String>)| match value {
        Some(value) => options.with(name, value),
        None => options,
    };
    let options = given.into_iter().fold(Options::default(), add);
    options.with_flag("practice", game.is_practice)
}

fn new_game_of(options: &Options) -> Result<NewGame> {
    let names = options.text("level").map(|list| levels().split_names(list));
    Ok(NewGame {
        levels: names.unwrap_or_default(),
        first: options.text("start").map(str::to_owned),
        difficulty: options.get("difficulty")?,
        seed: options.seed()?,
        is_practice: options.flag("practice")?,
    })
}
