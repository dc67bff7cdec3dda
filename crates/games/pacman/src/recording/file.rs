//! A recording as it is stored.

use std::io::{self, Read, Write};

use parlour_core::Direction;
use parlour_core::envelope::{Envelope, Fit};
use parlour_core::text::{self, quote};
use serde::{Deserialize, Serialize};

use super::{Input, Recording, RecordingError};
use crate::arena::Arena;
use crate::hash::hash;
use crate::{
    Action, Difficulty, Game, GhostName, Level, Playlist, PlaylistError, RULES, Start, Variant,
};

const FORMAT: &str = "parlour-pacman-recording";
/// Version 2 adds the variant and the ghosts' orders. A game that has neither is written in version
/// 1, so that older releases can open it.
const VERSION: u32 = 2;
/// The letter of each ghost in an order.
const GHOST_LETTERS: [char; 4] = ['b', 'p', 'i', 'c'];
const MAX_FILE_MIB: usize = 256;
const WORDS_PER_LINE: usize = 100;

/// Checks the fields that every version has, so that a newer file is not taken for a damaged one.
fn check_versions(text: &str) -> Result<(), RecordingError> {
    #[derive(Deserialize)]
    struct Rules {
        rules: u32,
    }

    // These are read separately, because with `flatten` an error would name the wrong line.
    let envelope: Envelope = serde_json::from_str(text).map_err(damaged)?;
    let Rules { rules } = serde_json::from_str(text).map_err(damaged)?;
    let (version, fit) = (envelope.version, envelope.fit(FORMAT, VERSION));

    if fit == Fit::Foreign || rules == 0 {
        let format = quote(&envelope.format);
        return Err(damaged(format!(
            "its format is {format} {version}, rules {rules}"
        )));
    }
    if fit == Fit::TooNew || rules > RULES {
        return Err(RecordingError::TooNew { version, rules });
    }
    Ok(())
}

#[derive(Deserialize, Serialize)]
pub(super) struct File {
    #[serde(flatten)]
    envelope: Envelope,
    rules: u32,
    difficulty: String,
    seed: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    variant: Option<Variant>,
    /// Each level, as the lines of its `.pac` file.
    levels: Vec<Vec<String>>,
    ticks: u64,
    /// Lines of words such as `120L`, which means "steer left at tick 120", and `120bL`, which
    /// tells Blinky to go left.
    inputs: Vec<String>,
    /// A hash of the game's last state. If playing the inputs again gives a different hash, this
    /// engine's rules differ from those of the engine that wrote the file.
    fingerprint: String,
    /// A hash of the fields above, so that damage is found before any time is spent playing the
    /// game again.
    checksum: String,
}

impl File {
    pub fn of(recording: &Recording) -> Self {
        let game = recording.game();
        let words: Vec<String> = recording.inputs().iter().copied().map(word_of).collect();
        let lines_of = |level: &Level| level.to_string().lines().map(str::to_owned).collect();
        let variant = (!recording.is_standard()).then(|| game.variant());

        let mut file = Self {
            envelope: Envelope::new(FORMAT, if variant.is_some() { VERSION } else { 1 }),
            rules: RULES,
            difficulty: game.difficulty().name().to_owned(),
            seed: game.seed(),
            variant,
            levels: game.playlist().levels().map(lines_of).collect(),
            ticks: game.ticks(),
            inputs: words
                .chunks(WORDS_PER_LINE)
                .map(|line| line.join(" "))
                .collect(),
            fingerprint: format!("{:016x}", game.fingerprint()),
            checksum: String::new(),
        };
        file.checksum = file.computed_checksum();
        file
    }

    pub fn write(&self, mut writer: impl Write) -> io::Result<()> {
        serde_json::to_writer_pretty(&mut writer, self)?;
        writeln!(writer)
    }

    /// Reads a file, and checks all that can be checked without building its levels.
    pub fn read(reader: impl Read) -> Result<Self, RecordingError> {
        let text = text::read(reader, MAX_FILE_MIB)?;
        check_versions(&text)?;

        let file: Self = serde_json::from_str(&text).map_err(damaged)?;
        if file.variant.is_some() != (file.envelope.version > 1) {
            return Err(damaged("its fields are not those of its version"));
        }
        if file.levels.len() > Playlist::MAX_LEVELS {
            return Err(damaged(PlaylistError::TooMany));
        }
        if file.ticks > Recording::MAX_TICKS {
            return Err(RecordingError::TooLong);
        }
        if file.checksum != file.computed_checksum() {
            return Err(damaged("its contents do not match its checksum"));
        }
        Ok(file)
    }

    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// Parses the inputs, and checks that they are in order and that none comes after the last
    /// tick.
    pub fn inputs(&self) -> Result<Vec<Input>, RecordingError> {
        let mut inputs = Vec::new();
        let mut earliest = 0;

        for word in self.inputs.iter().flat_map(|line| line.split_whitespace()) {
            let (tick, action) = input_of(word)
                .filter(|(tick, _)| (earliest..=self.ticks).contains(tick))
                .ok_or_else(|| damaged(format!("the input {} is wrong", quote(word))))?;
            inputs.push((tick, action));
            earliest = tick;
        }
        Ok(inputs)
    }

    pub fn difficulty(&self) -> Result<Difficulty, RecordingError> {
        Difficulty::from_name(&self.difficulty)
            .ok_or_else(|| damaged(format!("{} is no difficulty", quote(&self.difficulty))))
    }

    /// Prepares the level at `index` for play, if the file has that many.
    pub fn arena(&self, index: usize) -> Option<Result<Arena, RecordingError>> {
        let level = (self.levels.get(index)?.join("\n") + "\n").parse::<Level>();
        let level = level.map_err(|error| damaged(format!("level {}, {error}", index + 1)));
        Some(level.and_then(|level| Playlist::prepare(index, level).map_err(damaged)))
    }

    /// The game before its first tick.
    pub fn new_game(
        &self,
        arenas: Vec<Arena>,
        difficulty: Difficulty,
    ) -> Result<Game, RecordingError> {
        let playlist = Playlist::of_prepared(arenas).map_err(damaged)?;
        let variant = self.variant.unwrap_or_default();
        Game::with_variant(&playlist, difficulty, variant, self.seed).map_err(damaged)
    }

    /// Checks that `game` is the one that was saved.
    pub fn confirm_end(&self, game: &Game) -> Result<(), RecordingError> {
        let is_same = u64::from_str_radix(&self.fingerprint, 16) == Ok(game.fingerprint());
        if !is_same || game.ticks() != self.ticks {
            return Err(damaged("its inputs do not lead to the game that was saved"));
        }
        Ok(())
    }

    fn computed_checksum(&self) -> String {
        let (seed, ticks) = (self.seed.to_string(), self.ticks.to_string());
        let variant = self.variant.map(words_of_variant);
        let lines = [&self.difficulty, &self.fingerprint, &seed, &ticks]
            .into_iter()
            .chain(self.levels.iter().flatten())
            .chain(&self.inputs)
            .chain(&variant);

        let bytes = lines.flat_map(|line| line.bytes().chain([b'\n']));
        format!("{:016x}", hash(bytes.map(u64::from)))
    }
}

fn damaged(cause: impl ToString) -> RecordingError {
    RecordingError::Damaged(cause.to_string())
}

/// The variant as the checksum covers it, such as `4 3 1 random`.
fn words_of_variant(variant: Variant) -> String {
    let start = match variant.start {
        Start::Spawn => "spawn".to_owned(),
        Start::Random => "random".to_owned(),
        Start::At(point) => format!("{} {}", point.x, point.y),
    };
    let (ghosts, lives, level) = (variant.ghost_count, variant.lives, variant.level_number);
    format!("{ghosts} {lives} {level} {start}")
}

fn word_of((tick, action): Input) -> String {
    match action {
        Action::Steer(way) => format!("{tick}{}", way.letter()),
        Action::ToggleGodMode => format!("{tick}G"),
        Action::AddLives => format!("{tick}X"),
        Action::SteerGhost(name, way) => {
            let ghost = GHOST_LETTERS[name.index()];
            format!("{tick}{ghost}{}", way.map_or('-', Direction::letter))
        }
    }
}

fn input_of(word: &str) -> Option<Input> {
    let mut characters = word.chars();
    let letter = characters.next_back()?;
    let mut ghosts = GhostName::ALL.into_iter().zip(GHOST_LETTERS);
    let order = ghosts.find_map(|(name, initial)| {
        let tick = characters.as_str().strip_suffix(initial)?;
        Some((tick, name))
    });

    let action = match (order, letter) {
        (Some((_, name)), '-') => Action::SteerGhost(name, None),
        (Some((_, name)), _) => Action::SteerGhost(name, Some(Direction::from_letter(letter)?)),
        (None, 'G') => Action::ToggleGodMode,
        (None, 'X') => Action::AddLives,
        (None, _) => Action::Steer(Direction::from_letter(letter)?),
    };
    let tick = order.map_or(characters.as_str(), |(tick, _)| tick);
    Some((tick.parse().ok()?, action))
}
