//! `parlour pacman`

mod check;
mod output;
mod rules;
mod stored;

use std::path::{Path, PathBuf};
use std::sync::mpsc;

use anyhow::Result;
use clap::{Args, Subcommand};
use parlour_core::Size;
use parlour_judge::referee::PacmanReferee;
use parlour_pacman::{Format, Level, LevelFile, Playlist, generate};
use parlour_play::pacman::editor::LevelEditor;
use parlour_play::pacman::game::PacmanGame;
use parlour_play::pacman::menu::PacmanMenu;
use parlour_play::stored::Shelf;

use self::output::{OutputOptions, Target};
pub use self::rules::Rules;
use super::bot::BotOptions;
use super::{Status, streams, text_output};
use crate::disk::{Folders, LevelsOnDisk};
use crate::screens::{BotScreen, EditorScreen, GameScreen, MenuScreen, PacmanBotView};
use crate::{seed, terminal};

/// Play Pac-Man, and build levels for it
#[derive(Subcommand)]
#[command(after_help = "Examples:
  parlour pacman
  parlour pacman --difficulty insane
  parlour pacman edit mine
  parlour pacman play mine")]
pub enum Verb {
    /// Open the menu, or start at once if given a level, a difficulty or a save
    #[command(after_help = "Examples:
  parlour pacman play first.pac second.lay --difficulty easy
  parlour pacman play wine-cellar --seed 7
  parlour pacman play --ghosts best --ghost-count 2
  parlour pacman play --practice --difficulty hard
  parlour pacman play --load quicksave")]
    Play(Box<Play>),

    /// Edit a level
    #[command(after_help = "Examples:
  parlour pacman edit
  parlour pacman edit mine.pac --levels maps")]
    Edit {
        /// A file in the levels folder, a path, or the name of a built-in level to copy
        name: Option<String>,
        #[command(flatten)]
        folder: LevelFolderOption,
        /// Make w and x put │, and a and d put ─
        #[arg(long)]
        swap_bars: bool,
    },

    /// Count a level's cells and list its problems. The status is 1 if it is not playable
    #[command(after_help = "Examples:
  parlour pacman check mine.pac --json
  parlour pacman check wine-cellar")]
    Check {
        /// A path, or the name of a built-in level or of one in the levels folder
        file: PathBuf,
        #[command(flatten)]
        folder: LevelFolderOption,
        /// Print one JSON object
        #[arg(long)]
        json: bool,
    },

    /// List the ten best scores
    #[command(after_help = "Examples:
  parlour pacman scores --json")]
    Scores {
        /// List the ten best of each set of levels and each difficulty
        #[arg(long)]
        all: bool,
        /// Print a JSON object for each
        #[arg(long)]
        json: bool,
    },

    /// List the saves, with the score, level and date of each
    #[command(after_help = "Examples:
  parlour pacman saves
  parlour pacman saves --replays --json")]
    Saves {
        /// List the replays instead
        #[arg(long)]
        replays: bool,
        /// Print a JSON object for each
        #[arg(long)]
        json: bool,
    },

    /// Watch a recorded game
    #[command(after_help = "Examples:
  parlour pacman replay
  parlour pacman replay best.json --json")]
    Replay {
        /// A replay or a save [default: the last game played]
        file: Option<PathBuf>,
        /// Print how it ended, without a screen
        #[arg(long)]
        json: bool,
    },

    /// Write a level in the other format, as a picture, or as a link to the web site
    #[command(after_help = "Examples:
  parlour pacman convert classic.lay -o classic.pac
  parlour pacman convert mine.pac --to lay
  parlour pacman convert mine.pac -o mine.png
  parlour pacman convert mine.pac --to link --site https://example.org/parlour/")]
    Convert {
        /// A path, or the name of a built-in level or of one in the levels folder
        #[arg(value_name = "IN")]
        file: PathBuf,
        #[command(flatten)]
        folder: LevelFolderOption,
        #[command(flatten)]
        output: OutputOptions,
    },

    /// Make a random level
    #[command(after_help = "Examples:
  parlour pacman generate -o random.pac
  parlour pacman generate --size 41x31 --seed 7")]
    Generate {
        /// The size in cells, from 15x11 to 256x256
        #[arg(long, value_name = "WxH", default_value_t = Level::STANDARD_SIZE)]
        size: Size,
        /// Makes the level repeatable
        #[arg(long, value_name = "N")]
        seed: Option<u64>,
        #[command(flatten)]
        output: OutputOptions,
    },
}

#[derive(Args)]
pub struct Play {
    /// Paths, or names of built-in levels or of those in the levels folder. They cycle
    #[arg(value_name = "LEVEL")]
    names: Vec<PathBuf>,
    #[command(flatten)]
    rules: Rules,
    /// Makes the ghosts' random turns repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Go on with a saved game
    #[arg(long, value_name = "NAME")]
    #[arg(conflicts_with_all = ["names", "difficulty", "ghost_count", "rung", "seed", "bot"])]
    load: Option<String>,
    /// Practise with rewind and slow motion. Nothing is stored
    #[arg(long, alias = "practise", conflicts_with_all = ["bot", "ghosts"])]
    practice: bool,
    #[command(flatten)]
    bot_options: BotOptions,
    #[command(flatten)]
    folder: LevelFolderOption,
}

#[derive(Args)]
pub struct LevelFolderOption {
    /// The levels folder [default: ./levels if it exists, else one in the data folder]
    #[arg(long, value_name = "DIR")]
    levels: Option<PathBuf>,
}

impl Verb {
    pub fn run(self) -> Result<Status> {
        match self {
            Self::Play(play) => return play.run(),
            Self::Edit {
                name,
                folder,
                swap_bars,
            } => return edit(name.as_deref(), &folder, swap_bars),
            Self::Check { file, folder, json } => return check::run(&folder.find(&file)?, json),
            Self::Replay { file, json } => return stored::replay(file.as_deref(), json),
            Self::Scores { all, json } => stored::scores(all, json)?,
            Self::Saves { replays, json } if replays => stored::list(Shelf::Replays, json)?,
            Self::Saves { json, .. } => stored::list(Shelf::Saves, json)?,
            Self::Convert {
                file,
                folder,
                output,
            } => convert(&file, &folder, &output)?,
            Self::Generate { size, seed, output } => {
                output.check(None)?;
                let chosen = seed.unwrap_or_else(seed::fresh);
                output.write(&generate(size, chosen)?)?;
                if seed.is_none() {
                    streams::note(format_args!("Seed {chosen}"));
                }
            }
        }
        Ok(Status::Success)
    }
}

impl Play {
    fn run(self) -> Result<Status> {
        let platform = Folders::locate()?.platform();

        if let Some(name) = &self.load {
            let recording = platform
                .data
                .saves()
                .find(name)?
                .read(stored::read_recording)?;
            return self.play_by_hand(PacmanGame::resume(&platform, recording));
        }
        let has_settings = self.practice || self.rules.is_any_given();
        if self.names.is_empty() && !has_settings && self.bot_options.bot.is_none() {
            let menu = PacmanMenu::new(&platform, self.folder.open()?.folder(), self.seed);
            return terminal::run(MenuScreen::new(menu));
        }

        let mut levels = Vec::new();
        for name in &self.names {
            let level = self.folder.find(name)?.level;
            if let Some(fault) = level.check().fault() {
                streams::note(format_args!(
                    "{} is not playable: {fault}",
                    streams::name_of(name)
                ));
                return Ok(Status::No);
            }
            levels.push(level);
        }

        let playlist = if levels.is_empty() {
            Playlist::built_in()
        } else {
            Playlist::new(levels)?
        };
        if self.bot_options.bot.is_some() {
            let rules = self.rules;
            let setup = self.bot_options.setup("best", self.seed, move |seed| {
                Ok(rules.steered(PacmanReferee::new(rules.chosen().game(&playlist, seed)?)))
            });
            return terminal::run(BotScreen::new(PacmanBotView::default(), setup, None)?);
        }
        let seed = self.seed.unwrap_or_else(seed::fresh);
        let game = self.rules.chosen().game(&playlist, seed)?;
        self.play_by_hand(PacmanGame::of_new(&platform, &game))
    }

    fn play_by_hand(&self, mut game: PacmanGame) -> Result<Status> {
        if self.practice {
            game = game.practising();
        }
        if let Some(bot) = &self.rules.ghosts {
            let limits = self.bot_options.limit.chosen().unwrap_or_default();
            game = game.with_ghosts(bot.clone(), limits)?;
        }
        terminal::run(GameScreen::new(game))
    }
}

/// A level that the command line names.
struct FoundLevel {
    level: Level,
    /// The file that it is in, with that file's format, unless it is built in.
    file: Option<(PathBuf, Format)>,
    warnings: Vec<String>,
}

impl LevelFolderOption {
    fn open(&self) -> Result<LevelsOnDisk> {
        Ok(Folders::locate()?.levels(self.levels.clone()))
    }

    /// Reads a level from a path, standard input, this folder or the built-in levels, and prints
    /// any warnings about it.
    fn find(&self, given: &Path) -> Result<FoundLevel> {
        // The data folder is looked up only when it is needed, because the user may have none.
        let path = match streams::is_standard(given) || given.is_file() {
            true => Some(given.to_owned()),
            false => self.open()?.locate(given),
        };
        let Some(path) = path else {
            return Ok(FoundLevel {
                level: self.open()?.built_in(given)?,
                file: None,
                warnings: Vec::new(),
            });
        };

        let file = streams::read(&path, |reader| LevelFile::read(reader))?;
        let warnings = Vec::from_iter(file.warnings.iter().map(ToString::to_string));
        text_output::print_warnings(&path, &warnings);
        Ok(FoundLevel {
            level: file.level,
            file: Some((path, file.format)),
            warnings,
        })
    }
}

fn edit(name: Option<&str>, folder: &LevelFolderOption, swap_bars: bool) -> Result<Status> {
    let (sender, notes) = mpsc::channel();
    let platform = Folders::locate()?.platform();
    let editor = LevelEditor::open(&platform, folder.open()?.folder(), name, swap_bars)?;
    let status = terminal::run(EditorScreen::new(editor.leaving_notes_with(sender)));

    for note in notes.try_iter() {
        streams::note(note);
    }
    status
}

fn convert(given: &Path, folder: &LevelFolderOption, output: &OutputOptions) -> Result<()> {
    output.check(None)?;
    let found = folder.find(given)?;

    // Each format holds things that the other cannot, so a conversion must not overwrite its input.
    if let Some((path, format)) = &found.file
        && output.target() != Target::File(*format)
    {
        output.check(Some(path))?;
    }
    output.write(&found.level)
}
