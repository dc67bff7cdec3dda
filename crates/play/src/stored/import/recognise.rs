//! Works out what an imported file is, checks that it is sound, and chooses its key.

use std::borrow::Cow;

use anyhow::{Result, bail, ensure};
use parlour_animals::{Table, Tree};
use parlour_core::envelope::Envelope;
use parlour_core::text::{self, quote};
use parlour_pacman::{Format, LevelFile, RecordingReader};

use crate::stored::layout::{self, FileKind};
use crate::stored::{
    AnimalFileKind, BotCode, DataFolder, LevelFolder, TreeFile, animal_shelf, level_drafts,
    pacman_scores, slide_records,
};

const RECORDING_FORMAT: &str = "parlour-pacman-recording";

pub enum Recognised<'a> {
    /// The text of a file that is to be merged.
    Scores(String),
    SlideRecords(String),
    File {
        key: String,
        bytes: Cow<'a, [u8]>,
    },
}

/// A file that is in a data folder must be what its place says. Any other is told by its contents.
pub fn recognise<'a>(path: &[&str], bytes: &'a [u8]) -> Result<Recognised<'a>> {
    let by_contents = || identify(path.last().copied().unwrap_or_default(), bytes);
    match layout::key_of(path) {
        None => by_contents(),
        // By its contents, it would pass for a table of animals.
        Some(key) if key == layout::SLIDE_EXPORT => check(key, bytes),
        // It may only seem to be in a data folder, as `pacman/layouts/small.lay` does.
        Some(key) if FileKind::of(&key) == FileKind::Other && !key.contains(".original") => {
            by_contents().or_else(|_| check(key, bytes))
        }
        Some(key) => check(key, bytes),
    }
}

fn check(key: String, bytes: &[u8]) -> Result<Recognised<'_>> {
    match FileKind::of(&key) {
        FileKind::Scores => return Ok(Recognised::Scores(text_of(bytes))),
        FileKind::SlideRecords => return Ok(Recognised::SlideRecords(text_of(bytes))),
        // Only the checksum is checked, since playing a long game again would hold up the import.
        FileKind::Save | FileKind::Replay => _ = RecordingReader::new(bytes)?,
        FileKind::Level => _ = LevelFile::read(bytes)?,
        FileKind::Draft => _ = level_drafts::parse(&text_of(bytes))?,
        FileKind::Tree => _ = Tree::read(bytes)?,
        FileKind::Table => _ = Table::read(bytes)?,
        FileKind::Bot => _ = BotCode::decode(bytes)?,
        FileKind::Other => {}
    }
    Ok(file(key, bytes))
}

fn identify<'a>(name: &str, bytes: &'a [u8]) -> Result<Recognised<'a>> {
    let text = text_of(bytes);
    let (stem, extension) = layout::stem_and_extension(name);
    if let Ok(envelope) = serde_json::from_str::<Envelope>(&text) {
        return identify_json(stem, &envelope, bytes);
    }

    // The extension only says what to try first, and which error to report.
    let level = || identify_level(name, bytes);
    let knowledge = || identify_knowledge(bytes);
    match extension.to_ascii_lowercase().as_str() {
        ".py" | ".js" => bail!("open a bot's code on the Bots page, which asks for its game"),
        ".tree" | ".csv" | ".tsv" => knowledge().or_else(|error| level().or(Err(error))),
        _ if Format::of_file(name).is_some() => level(),
        _ => match level().or_else(|_| knowledge()) {
            Ok(recognised) => Ok(recognised),
            Err(_) if text.contains("\"parlour-") => bail!("it is cut short or damaged"),
            Err(_) => bail!("it is not a save, a replay, a level, scores, a tree or a table"),
        },
    }
}

fn identify_json<'a>(stem: &str, envelope: &Envelope, bytes: &'a [u8]) -> Result<Recognised<'a>> {
    match envelope.format.as_str() {
        pacman_scores::FORMAT => Ok(Recognised::Scores(text_of(bytes))),
        slide_records::FORMAT => Ok(Recognised::SlideRecords(text_of(bytes))),
        level_drafts::FORMAT => check(format!("{}/{stem}.json", layout::DRAFTS), bytes),
        RECORDING_FORMAT => {
            // A save and a replay have the same format, so only the name tells them apart.
            let folder = match layout::time_in(stem).is_some() || stem.contains("replay") {
                true => layout::REPLAYS,
                false => layout::SAVES,
            };
            check(format!("{folder}/{stem}.json"), bytes)
        }
        other => bail!(
            "its format is {}, which Parlour does not know",
            quote(other)
        ),
    }
}

fn identify_level<'a>(name: &str, bytes: &'a [u8]) -> Result<Recognised<'a>> {
    let found = LevelFile::read(bytes)?;
    // The reader is forgiving enough to find a map in a maze, or in a program's comments.
    ensure!(
        Format::of_file(name).is_some() || found.level.spawn().is_some(),
        "it has no Pac-Man"
    );
    let name = LevelFolder::name_for(name, found.format);
    Ok(file(format!("{}/{name}", DataFolder::LEVELS), bytes))
}

fn identify_knowledge(bytes: &[u8]) -> Result<Recognised<'_>> {
    let (kind, bytes) = animal_shelf::playable(bytes)?;
    let key = match kind {
        AnimalFileKind::Tree => TreeFile::USUAL_NAME,
        AnimalFileKind::Table => layout::TABLE,
    };
    let key = key.to_owned();
    Ok(Recognised::File { key, bytes })
}

fn file(key: String, bytes: &[u8]) -> Recognised<'_> {
    let bytes = bytes.into();
    Recognised::File { key, bytes }
}

fn text_of(bytes: &[u8]) -> String {
    text::decode(bytes.to_vec())
}
