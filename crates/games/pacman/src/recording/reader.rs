//! Reading a recording a little at a time.

use std::fmt;
use std::io::Read;
use std::ops::ControlFlow;

use super::file::File;
use super::{Input, Recording, RecordingError};
use crate::arena::Arena;
use crate::{Difficulty, Game, Phase};

/// One step plays at most this many ticks, which is quick even on the largest level.
pub(super) const STEP_TICKS: u64 = 16;

/// Reads a [`Recording`] in short steps, for a program that has no thread to spare, such as a web
/// page. [`Recording::read`] takes all the steps at once.
///
/// ```
/// use std::ops::ControlFlow;
///
/// use parlour_pacman::{Difficulty, Playlist, Recording, RecordingReader};
///
/// let saved = Recording::new(&Playlist::built_in(), Difficulty::Easy, 7);
/// let mut file = Vec::new();
/// saved.write(&mut file)?;
///
/// let mut reader = RecordingReader::new(file.as_slice())?;
/// let loaded = loop {
///     match reader.step()? {
///         ControlFlow::Continue(rest) => reader = rest,
///         ControlFlow::Break(recording) => break recording,
///     }
/// };
/// assert_eq!(loaded, saved);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct RecordingReader(Box<State>);

struct State {
    file: File,
    difficulty: Difficulty,
    inputs: Vec<Input>,
    /// How many of the inputs have been applied.
    applied: usize,
    /// The levels that have been prepared. When all are ready, they move into `game`.
    arenas: Vec<Arena>,
    game: Option<Game>,
}

impl RecordingReader {
    /// Reads the file and checks its checksum, without playing any of it.
    ///
    /// # Errors
    ///
    /// If it cannot be read, is damaged or too long, or comes from a later release.
    pub fn new(reader: impl Read) -> Result<Self, RecordingError> {
        let file = File::read(reader)?;
        Ok(Self(Box::new(State {
            inputs: file.inputs()?,
            difficulty: file.difficulty()?,
            file,
            applied: 0,
            arenas: Vec::new(),
            game: None,
        })))
    }

    /// How many ticks have been played again so far, and how many there are in all.
    pub fn progress(&self) -> (u64, u64) {
        let played = self.0.game.as_ref().map_or(0, Game::ticks);
        (played, self.0.file.ticks())
    }

    /// Prepares one level, or plays a few ticks. It returns the recording if that was the last
    /// step, and otherwise the reader.
    ///
    /// # Errors
    ///
    /// If a level is damaged, or the inputs do not lead to the game that was saved.
    pub fn step(mut self) -> Result<ControlFlow<Recording, Self>, RecordingError> {
        if self.0.game.is_none() {
            self.0.prepare()?;
        } else if let Some(game) = self.0.play() {
            self.0.file.confirm_end(&game)?;
            let inputs = self.0.inputs;
            return Ok(ControlFlow::Break(Recording { game, inputs }));
        }
        Ok(ControlFlow::Continue(self))
    }
}

impl fmt::Debug for RecordingReader {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("RecordingReader")
            .field("progress", &self.progress())
            .finish_non_exhaustive()
    }
}

impl State {
    /// Prepares the next level, or starts the game if there are no more.
    fn prepare(&mut self) -> Result<(), RecordingError> {
        match self.file.arena(self.arenas.len()).transpose()? {
            Some(arena) => {
                // Otherwise, starting the game would work these out for every level in one go.
                if self.difficulty.knows_the_maze() {
                    arena.distances();
                }
                self.arenas.push(arena);
            }
            None => {
                let arenas = std::mem::take(&mut self.arenas);
                self.game = Some(self.file.new_game(arenas, self.difficulty)?);
            }
        }
        Ok(())
    }

    /// Plays a few ticks. If the game had already reached its end, it is returned.
    fn play(&mut self) -> Option<Game> {
        let game = self.game.as_mut()?;
        for played in 0..STEP_TICKS {
            while let Some(&(tick, action)) = self.inputs.get(self.applied)
                && tick <= game.ticks()
            {
                game.apply(action);
                self.applied += 1;
            }
            if game.ticks() >= self.file.ticks() || game.phase() == Phase::GameOver {
                return self.game.take_if(|_| played == 0);
            }
            game.tick();
        }
        None
    }
}
