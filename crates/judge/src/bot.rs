use std::fmt;
use std::io::{self, ErrorKind};
use std::path::PathBuf;
use std::str::FromStr;

use parlour_core::text::{printable, quote};

use crate::link::{self, Link, Place, Relay};
use crate::starter::PYTHON;
use crate::{Game, Language, built_in, command_line, shell};

/// A bot: one of the built-in ones, a program, or one that [you run yourself](Self::relayed).
///
/// Text with no space or `/`, such as `best`, names a built-in bot. Any other text, such as
/// `./bot`, is a command line. It is split into words as a shell would split it, but is run without
/// a shell. On Windows a `\` counts as a `/`, and needs no quotes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bot {
    text: String,
    /// The words of the command line. It is empty unless the bot is a program.
    words: Vec<String>,
    place: Place,
    relay: Option<Relay>,
}

/// Why a bot cannot play.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BotError {
    /// The command line is empty, or has a quote that is not closed.
    #[error("{} is not a command line; it is empty, or a quote is not closed", quote(.0))]
    BadCommandLine(String),
    /// The game has no built-in bot of this name.
    #[error("{}", describe_unknown(.name, *.game))]
    #[non_exhaustive]
    UnknownBuiltIn {
        /// The name.
        name: String,
        /// The game.
        game: Game,
    },
    /// The program could not be started.
    #[error("cannot start {}: {}", printable(.program), describe_cause(.cause))]
    #[non_exhaustive]
    CannotStart {
        /// The command line's first word.
        program: String,
        /// The operating system's error.
        cause: io::Error,
    },
}

fn describe_unknown(name: &str, game: Game) -> String {
    let names: Vec<&str> = game.built_in_bots().iter().map(|bot| bot.name).collect();
    let shown = printable(name);
    let command = match shown.rsplit_once('.') {
        Some((_, "py")) => command_line([format!("{PYTHON} {shown}")]),
        Some((_, "js")) => command_line([format!("node {shown}")]),
        Some((class, "java")) => {
            command_line([format!("java -cp . {class}")]) + " after building it"
        }
        Some((program, "c" | "cpp" | "rs")) => format!("./{program} after building it"),
        _ => format!("./{shown}"),
    };
    format!(
        "{} is not one of the built-in bots ({}); for a program, write {command}",
        quote(name),
        names.join(", ")
    )
}

fn describe_cause(cause: &io::Error) -> String {
    match cause.kind() {
        ErrorKind::NotFound => {
            "there is no such program; check its name, and that it is built".to_owned()
        }
        ErrorKind::PermissionDenied => format!(
            "it is not a program that may be run; put its interpreter first, as in {}",
            command_line([Language::Python.run_command()])
        ),
        _ => cause.to_string(),
    }
}

impl FromStr for Bot {
    type Err = BotError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let is_name = !text.is_empty() && !text.contains([' ', '/', std::path::MAIN_SEPARATOR]);
        if is_name {
            return Ok(Self::built_in(text));
        }

        let words = shell::split(text).unwrap_or_default();
        if words.is_empty() {
            return Err(BotError::BadCommandLine(text.to_owned()));
        }
        Ok(Self {
            text: text.to_owned(),
            words,
            place: Place::default(),
            relay: None,
        })
    }
}

/// Shows the text that the bot was parsed from.
impl fmt::Display for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

impl Bot {
    /// The built-in bot called `name`. Every game has a `best` and a `random`.
    pub fn built_in(name: &str) -> Self {
        Self {
            text: name.to_owned(),
            words: Vec::new(),
            place: Place::default(),
            relay: None,
        }
    }

    /// A bot that you run yourself, and whose doings you report through `relay`. It is shown as
    /// `name`. Make a new one, with a new relay, for each match.
    pub fn relayed(name: &str, relay: &Relay) -> Self {
        Self {
            relay: Some(relay.clone()),
            ..Self::built_in(name)
        }
    }

    /// The same bot, run inside `folder`.
    #[must_use]
    pub fn in_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.place.folder = Some(folder.into());
        self
    }

    /// The same bot, run inside `sandbox`. It starts in the sandbox's folder, unless it has been
    /// given [another](Self::in_folder).
    #[cfg(feature = "processes")]
    #[must_use]
    pub fn in_sandbox(mut self, sandbox: parlour_sandbox::Sandbox) -> Self {
        let folder = || sandbox.folder().to_owned();
        self.place.folder.get_or_insert_with(folder);
        self.place.sandbox = Some(Box::new(sandbox));
        self
    }

    /// Whether it is one of the bots that come with the games.
    pub fn is_built_in(&self) -> bool {
        self.words.is_empty() && !self.is_relayed()
    }

    pub(crate) fn is_relayed(&self) -> bool {
        self.relay.is_some()
    }

    /// The words of its command line. Only a program has any.
    pub fn words(&self) -> &[String] {
        &self.words
    }

    /// Checks the bot as far as is possible without starting it.
    ///
    /// # Errors
    ///
    /// If it names a built-in bot that `game` does not have.
    pub fn check(&self, game: Game) -> Result<(), BotError> {
        let is_known = game.built_in_bots().iter().any(|bot| bot.name == self.text);
        if is_known || !self.is_built_in() {
            return Ok(());
        }
        Err(BotError::UnknownBuiltIn {
            name: self.text.clone(),
            game,
        })
    }

    pub(crate) fn start(&self, game: Game, seed: u64) -> Result<Box<dyn Link>, BotError> {
        self.check(game)?;
        if let Some(relay) = &self.relay {
            return Ok(relay.link());
        }
        let Some((program, arguments)) = self.words.split_first() else {
            let bot = built_in::start(game, &self.text, seed);
            return Ok(link::to_built_in(bot, game));
        };

        link::to_program(program, arguments, &self.place).map_err(|cause| BotError::CannotStart {
            program: program.clone(),
            cause,
        })
    }
}
