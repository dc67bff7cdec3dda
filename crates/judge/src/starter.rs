//! Starter bots. Their sources are in the crate's `starters` folder.

use parlour_core::UnknownName;
use strum::{Display, EnumString, VariantNames};

use crate::{Game, command_line};

/// On Windows, `python3` is usually a stub that only offers to install Python.
pub(crate) const PYTHON: &str = if cfg!(windows) { "py" } else { "python3" };

macro_rules! source {
    ($($part:expr),+) => {
        include_str!(concat!("../starters/", $($part),+))
    };
}

/// The text of the file for `game`, from a folder that has one file for each game.
macro_rules! for_game {
    ($game:expr, $folder:literal, $ending:literal) => {
        match $game {
            Game::Navigate => source!($folder, "/navigate", $ending),
            Game::Maze => source!($folder, "/maze", $ending),
            Game::Slide => source!($folder, "/slide", $ending),
            Game::Pacman => source!($folder, "/pacman", $ending),
            Game::Ghosts => source!($folder, "/ghosts", $ending),
            Game::Mouse => source!($folder, "/mouse", $ending),
        }
    };
}

/// A language in which starter bots are available.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[derive(Display, EnumString, VariantNames)]
#[strum(serialize_all = "kebab-case", ascii_case_insensitive)]
#[strum(parse_err_ty = UnknownName, parse_err_fn = UnknownName::among::<Self>)]
#[non_exhaustive]
pub enum Language {
    /// Python 3.9 or later.
    Python,
    /// C++11 or later.
    Cpp,
    /// Rust, edition 2021.
    Rust,
    /// JavaScript, for Node.js 18 or later.
    #[cfg_attr(feature = "serde", serde(rename = "javascript"))]
    #[strum(serialize = "javascript")]
    JavaScript,
    /// C99 or later, for GCC or Clang.
    C,
    /// Java 11 or later.
    Java,
}

impl Language {
    /// Every language.
    pub const ALL: &[Self] = &[
        Self::Python,
        Self::Cpp,
        Self::Rust,
        Self::JavaScript,
        Self::C,
        Self::Java,
    ];

    /// `python`, `cpp`, `rust`, `javascript`, `c` or `java`.
    pub fn name(self) -> &'static str {
        Self::VARIANTS[self as usize]
    }

    /// The command that builds a starter inside its folder, if it needs one.
    pub fn build_command(self) -> Option<&'static str> {
        match self {
            Self::Python | Self::JavaScript => None,
            Self::Cpp => Some("g++ -std=c++17 -O2 -o bot bot.cpp"),
            Self::Rust => Some("rustc -O --edition 2021 bot.rs"),
            Self::C => Some("gcc -std=c11 -O2 -o bot bot.c -lm"),
            Self::Java => Some("javac -encoding UTF-8 Bot.java"),
        }
    }

    /// The command line that runs a starter from inside its folder.
    pub fn run_command(self) -> &'static str {
        match self {
            Self::Python if cfg!(windows) => "py bot.py",
            Self::Python => "python3 bot.py",
            Self::Cpp | Self::Rust | Self::C => "./bot",
            Self::JavaScript => "node bot.js",
            Self::Java => "java -cp . Bot",
        }
    }
}

/// One file of a starter.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StarterFile {
    /// Its name in the starter's folder.
    pub name: &'static str,
    /// What it holds.
    pub text: String,
}

/// The files of a starter bot, which runs without any changes. The student edits the first file.
pub fn starter(game: Game, language: Language) -> Vec<StarterFile> {
    let bot = match language {
        Language::Python => ("bot.py", for_game!(game, "python", ".py")),
        Language::Cpp => ("bot.cpp", for_game!(game, "cpp", ".cpp")),
        Language::Rust => ("bot.rs", for_game!(game, "rust", ".rs")),
        Language::JavaScript => ("bot.js", for_game!(game, "javascript", ".js")),
        Language::C => ("bot.c", for_game!(game, "c", ".c")),
        // A public class must be in a file of its own name, so each game has a folder.
        Language::Java => ("Bot.java", for_game!(game, "java", "/Bot.java")),
    };
    let sources = [bot].into_iter().chain(support_files(game, language));

    let mut files: Vec<_> = sources
        .map(|(name, text)| StarterFile {
            name,
            text: text.to_owned(),
        })
        .collect();
    files.push(StarterFile {
        name: "README.md",
        text: handout(game, language, files[0].name),
    });
    files
}

fn support_files(game: Game, language: Language) -> Vec<(&'static str, &'static str)> {
    macro_rules! files {
        ($folder:literal: $($name:literal),+) => {
            vec![$(($name, source!($folder, "/", $name))),+]
        };
    }

    match (language, game) {
        (Language::Python, Game::Mouse) => files!("python": "mms.py"),
        (Language::Python, _) => files!("python": "parlour.py"),
        (Language::Cpp, Game::Mouse) => files!("cpp": "mms.h", "output.h"),
        (Language::Cpp, Game::Navigate) => files!("cpp": "maze2.h", "messages.h", "output.h"),
        (Language::Cpp, _) => files!("cpp": "parlour.h", "messages.h", "output.h"),
        (Language::Rust, Game::Mouse) => files!("rust": "mms.rs"),
        (Language::Rust, _) => files!("rust": "parlour.rs", "messages.rs"),
        (Language::JavaScript, Game::Mouse) => files!("javascript": "mms.js", "lines.js"),
        (Language::JavaScript, _) => files!("javascript": "parlour.js", "lines.js"),
        (Language::C, Game::Mouse) => files!("c": "mms.h", "lines.h"),
        (Language::C, _) => files!("c": "parlour.h", "json.h", "lines.h"),
        (Language::Java, Game::Mouse) => files!("java": "Mms.java", "Lines.java"),
        (Language::Java, _) => files!("java": "Parlour.java", "Json.java", "Lines.java"),
    }
}

fn handout(game: Game, language: Language, file: &str) -> String {
    let build = language
        .build_command()
        .map_or_else(String::new, |command| format!("{command}\n"));
    let bot = command_line([language.run_command()]);
    let print = match language {
        Language::Python => "`print`",
        Language::Cpp => "`std::cout` or `printf`",
        Language::Rust => "`eprintln!`",
        Language::JavaScript => "`console.log`",
        Language::C => "`printf`",
        Language::Java => "`System.out.println`",
    };

    let running = match game {
        Game::Ghosts => source!("handouts/running-ghosts.md"),
        _ => source!("handouts/running.md"),
    };

    [for_game!(game, "handouts", ".md"), running]
        .concat()
        .replace("{file}", file)
        .replace("{build}", &build)
        .replace("{bot}", &bot)
        .replace("{game}", game.name())
        .replace("{print}", print)
}
