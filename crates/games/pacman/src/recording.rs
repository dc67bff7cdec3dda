//! A game with its history, which serves as both a save and a replay.

mod file;
mod reader;

use std::io::{self, Read, Write};
use std::ops::ControlFlow;

use parlour_core::text::TextError;

use self::file::File;
pub use self::reader::RecordingReader;
use crate::{Action, Difficulty, Events, Game, Phase, Playlist, Variant};

/// While a recording is being read, progress is reported once in this many ticks.
const REPORT_TICKS: u64 = 16 * reader::STEP_TICKS;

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
    /// The file is not a recording, or has been cut short or changed.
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
    /// It lasts longer than [`Recording::MAX_TICKS`].
    #[error("it is longer than the limit of {} ticks", Recording::MAX_TICKS)]
    TooLong,
    /// The observer stopped the reading.
    #[error("the reading was cancelled")]
    Cancelled,
}

impl Recording {
    /// The longest recording that can be read, which is nineteen days of play.
    pub const MAX_TICKS: u64 = 100_000_000;

    /// Starts a new game, as [`Game::new`] does.
    pub fn new(playlist: &Playlist, difficulty: Difficulty, seed: u64) -> Self {
        Self {
            game: Game::new(playlist, difficulty, seed),
            inputs: Vec::new(),
        }
    }

    /// Starts to record `game` from its beginning. Whatever has been played of it is left out.
    pub fn of_new(game: &Game) -> Self {
        Self {
            game: game.again(game.seed()),
            inputs: Vec::new(),
        }
    }

    /// Whether this is the standard game: it has no [`Variant`], and nobody has steered a ghost.
    /// Only such a game is written in the first version of the format.
    pub fn is_standard(&self) -> bool {
        let is_order = |(_, action): &Input| matches!(action, Action::SteerGhost(..));
        self.game.variant() == Variant::STANDARD && !self.inputs.iter().any(is_order)
    }

    /// The current state of the game.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// Carries out the player's action, and records it.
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
    pub fn write(&self, writer: impl Write) -> io::Result<()> {
        File::of(self).write(writer)
    }

    /// Reads a recording and plays it to where it was.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is damaged or too long, or comes from a later release.
    pub fn read(reader: impl Read) -> Result<Self, RecordingError> {
        Self::read_with(reader, |_, _| ControlFlow::Continue(()))
    }

    /// Reads as [`Recording::read`] does, and tells `observer` how many ticks have been played
    /// again so far and how many there are in all.
    ///
    /// Reading usually takes milliseconds, but can take a minute for hours of a hard game on a huge
    /// level. The file's checksum is checked before `observer` is first called.
    ///
    /// # Errors
    ///
    /// If [`Recording::read`] would fail, or if `observer` returns [`ControlFlow::Break`].
    pub fn read_with(
        reader: impl Read,
        mut observer: impl FnMut(u64, u64) -> ControlFlow<()>,
    ) -> Result<Self, RecordingError> {
        let mut reader = RecordingReader::new(reader)?;
        loop {
            reader = match reader.step()? {
                ControlFlow::Continue(rest) => rest,
                ControlFlow::Break(recording) => return Ok(recording),
            };

            let (done, total) = reader.progress();
            let is_report_due = done > 0 && done.is_multiple_of(REPORT_TICKS);
            if is_report_due && observer(done, total).is_break() {
                return Err(RecordingError::Cancelled);
            }
        }
    }

    pub(crate) fn inputs(&self) -> &[Input] {
        &self.inputs
    }
}
