//! A game with its history, which serves as both a save and a replay.

use std::io::{self, Read, Write};

use parlour_core::Direction;
use parlour_core::text::{self, TextError, quote};
use serde::{Deserialize, Serialize};

use crate::{Action, Difficulty, Events, Game, Level, Phase, Playlist, RULES};

const FORMAT: &str = "parlour-pacman-recording";
const VERSION: u32 = 1;
const FILE_LIMIT_MIB: usize = 256;

/// Nineteen days of play. Reading plays the game again, so a damaged count must not be believed.
const MOST_TICKS: u64 = 100_000_000;

/// An action, and how many ticks had passed when it was done.
pub(crate) type Input = (u64, Action);

/// A game that remembers every action done to it.
///
/// Its file holds the levels, the seed and the actions. Reading it plays them again, so a saved
/// game goes on exactly where it was, and can be [watched](crate::Replay) from its start.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Recording {
    game: Game,
    inputs: Vec<Input>,
}

/// Why a recording cannot be read.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum RecordingError {
    /// The file cannot be read as text.
    #[error(transparent)]
    Text(#[from] TextError),
    /// It is something else, or has been cut short or changed.
    #[error("it is damaged, or is not a Pac-Man save or replay: {0}")]
    Damaged(String),
    /// It was written by a later release.
    #[error("it has format version {version} and rules {rules}, which need a newer Parlour")]
    #[non_exhaustive]
    TooNew {
        /// The version of its format.
        version: u32,
        /// The rules that it was played under.
        rules: u32,
    },
}

/// The fields that every version has.
#[derive(Deserialize, Serialize)]
struct Header {
    format: String,
    version: u32,
    rules: u32,
}

#[derive(Deserialize, Serialize)]
struct File {
    #[serde(flatten)]
    header: Header,
    difficulty: String,
    seed: u64,
    /// Each as the lines of its `.pac` file.
    levels: Vec<Vec<String>>,
    ticks: u64,
    /// Words such as `120L`, a hundred to a string.
    inputs: Vec<String>,
    /// Of the game's last state. It shows up an engine that no longer plays by the same rules.
    fingerprint: String,
    /// Of all the above, so that damage is found before any time goes on playing it.
    checksum: String,
}

impl File {
    fn checksum(&self) -> String {
        let numbers = [self.seed, self.ticks].map(|number| number.to_string());
        let fields = [&self.difficulty, &self.fingerprint]
            .into_iter()
            .chain(&numbers);
        let lines = fields
            .chain(self.levels.iter().flatten())
            .chain(&self.inputs);

        let bytes = lines.flat_map(|line| line.bytes().chain([b'\n']));
        format!("{:016x}", hash(bytes.map(u64::from)))
    }
}

/// FNV-1a, a value at a time. The standard library's hashes may change between releases.
pub(crate) fn hash(values: impl Iterator<Item = u64>) -> u64 {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    values.fold(BASIS, |hash, value| (hash ^ value).wrapping_mul(PRIME))
}

impl Recording {
    /// Starts a new game, as [`Game::new`] does.
    pub fn new(playlist: &Playlist, difficulty: Difficulty, seed: u64) -> Self {
        Self {
            game: Game::new(playlist, difficulty, seed),
            inputs: Vec::new(),
        }
    }

    /// The game as it stands.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Does and remembers what the player asks.
    pub fn apply(&mut self, action: Action) {
        if self.game.phase() != Phase::GameOver {
            self.inputs.push((self.game.ticks(), action));
            self.game.apply(action);
        }
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) -> Events {
        self.game.tick()
    }

    /// Ticks until a bot has something to decide, as [`Game::run_to_next_cell`] does.
    pub fn run_to_next_cell(&mut self) -> Events {
        self.game.run_to_next_cell()
    }

    /// Writes the recording as JSON.
    ///
    /// # Errors
    ///
    /// If `writer` fails.
    pub fn write(&self, mut writer: impl Write) -> io::Result<()> {
        let words: Vec<String> = self.inputs.iter().map(|&input| word_of(input)).collect();
        let lines_of = |level: &Level| level.to_string().lines().map(str::to_owned).collect();

        let mut file = File {
            header: Header {
                format: FORMAT.to_owned(),
                version: VERSION,
                rules: RULES,
            },
            difficulty: self.game.difficulty().name().to_owned(),
            seed: self.game.seed(),
            levels: self.game.playlist().levels().map(lines_of).collect(),
            ticks: self.game.ticks(),
            inputs: words.chunks(100).map(|chunk| chunk.join(" ")).collect(),
            fingerprint: format!("{:016x}", self.game.fingerprint()),
            checksum: String::new(),
        };
        file.checksum = file.checksum();
        serde_json::to_writer_pretty(&mut writer, &file)?;
        writeln!(writer)
    }

    /// Reads a recording and plays it to where it was.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is damaged, or comes from a later release.
    pub fn read(reader: impl Read) -> Result<Self, RecordingError> {
        let text = text::read(reader, FILE_LIMIT_MIB)?;

        let Header {
            format,
            version,
            rules,
        } = serde_json::from_str(&text).map_err(damaged)?;
        if format != FORMAT || version == 0 || rules == 0 {
            return Err(damaged(format!(
                "its format is {} {version}, rules {rules}",
                quote(&format)
            )));
        }
        if version > VERSION || rules > RULES {
            return Err(RecordingError::TooNew { version, rules });
        }

        let file: File = serde_json::from_str(&text).map_err(damaged)?;
        let mut recording = Self::set_up(&file)?;
        if file.checksum != file.checksum() {
            return Err(damaged("its contents do not match its checksum"));
        }
        if file.ticks > MOST_TICKS {
            return Err(damaged(format!(
                "it is longer than the limit of {MOST_TICKS} ticks"
            )));
        }

        for word in file
            .inputs
            .iter()
            .flat_map(|words| words.split_whitespace())
        {
            let in_order = |(tick, _): &Input| (recording.game.ticks()..=file.ticks).contains(tick);
            let (tick, action) = input_of(word)
                .filter(in_order)
                .ok_or_else(|| damaged(format!("the input {} is wrong", quote(word))))?;
            run_to(&mut recording.game, tick);
            recording.apply(action);
        }
        run_to(&mut recording.game, file.ticks);

        let is_same =
            u64::from_str_radix(&file.fingerprint, 16) == Ok(recording.game.fingerprint());
        if !is_same || recording.game.ticks() != file.ticks {
            return Err(damaged("its inputs do not lead to the game that was saved"));
        }
        Ok(recording)
    }

    fn set_up(file: &File) -> Result<Self, RecordingError> {
        let difficulty = Difficulty::from_name(&file.difficulty)
            .ok_or_else(|| damaged(format!("{} is no difficulty", quote(&file.difficulty))))?;

        let mut levels = Vec::new();
        for (number, lines) in (1..).zip(&file.levels) {
            let level = (lines.join("\n") + "\n").parse();
            levels.push(level.map_err(|error| damaged(format!("level {number}, {error}")))?);
        }
        Ok(Self::new(
            &Playlist::new(levels).map_err(damaged)?,
            difficulty,
            file.seed,
        ))
    }

    pub(crate) fn inputs(&self) -> &[Input] {
        &self.inputs
    }
}

/// Ticks until `tick` have passed in all, or the game is over.
pub(crate) fn run_to(game: &mut Game, tick: u64) {
    while game.ticks() < tick && game.phase() != Phase::GameOver {
        game.tick();
    }
}

fn damaged(cause: impl ToString) -> RecordingError {
    RecordingError::Damaged(cause.to_string())
}

fn word_of((tick, action): Input) -> String {
    let letter = match action {
        Action::Steer(way) => way.letter(),
        Action::ToggleGodMode => 'G',
        Action::AddLives => 'X',
    };
    format!("{tick}{letter}")
}

fn input_of(word: &str) -> Option<Input> {
    let mut characters = word.chars();
    let action = match characters.next_back()? {
        'G' => Action::ToggleGodMode,
        'X' => Action::AddLives,
        letter => Action::Steer(Direction::from_letter(letter)?),
    };
    Some((characters.as_str().parse().ok()?, action))
}
