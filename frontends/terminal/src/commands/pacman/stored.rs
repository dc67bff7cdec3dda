//! `parlour pacman scores`, `saves` and `replay`

use std::io::Read;
use std::ops::ControlFlow;
use std::path::Path;

use anyhow::Result;
use parlour_pacman::{Game, Phase, Recording};
use parlour_play::pacman::replay::ReplayViewer;
use parlour_play::platform::Calendar;
use parlour_play::stored::{Scores, Shelf};
use serde_json::{Value, json};

use crate::calendar::{self, SystemCalendar};
use crate::commands::progress::Progress;
use crate::commands::{Status, streams};
use crate::disk::{Folders, given_path};
use crate::screens::ReplayScreen;
use crate::terminal;

pub fn read_recording(reader: &mut dyn Read) -> Result<Recording> {
    let progress = Progress::new("Loading", 1);
    Ok(Recording::read_with(reader, |done, total| {
        progress.set(done as usize, total as usize);
        ControlFlow::Continue(())
    })?)
}

/// Returns the file name and the recording that `given` names, which may be a path or the name of a
/// save or a replay. If nothing is given, it returns the last game played.
fn find_recording(given: Option<&Path>) -> Result<(String, Recording)> {
    let file = match given {
        Some(path) if streams::is_standard(path) || path.exists() => {
            return Ok((
                path.display().to_string(),
                streams::read(path, read_recording)?,
            ));
        }
        Some(path) => {
            let (data, name) = (Folders::locate()?.data(), path.to_string_lossy());
            let stored = data
                .saves()
                .find(&name)
                .or_else(|_| data.replays().find(&name));
            stored.unwrap_or_else(|_| given_path(path))
        }
        None => Folders::locate()?.data().replays().latest()?,
    };
    Ok((file.to_string(), file.read(read_recording)?))
}

pub fn scores(all: bool, json: bool) -> Result<()> {
    let data = Folders::locate()?.data();
    let count = if all { usize::MAX } else { Scores::PLACES };

    for (rank, entry) in (1..).zip(data.scores().read()?).take(count) {
        if json {
            let replay = entry
                .replay
                .and_then(|name| data.replays().find(&name).ok());
            streams::print_json(&json!({
                "name": entry.name,
                "score": entry.score,
                "difficulty": entry.difficulty,
                "level": entry.level,
                "cheated": entry.cheated,
                "levels": entry.levels.map(|set| set.name),
                "date": entry.date.map(calendar::in_utc),
                "replay": replay.map(|file| file.to_string()),
            }))?;
        } else {
            let mark = if entry.cheated { "  (cheated)" } else { "" };
            let (score, difficulty, name) = (entry.score, &entry.difficulty, &entry.name);
            let details = entry
                .levels
                .zip(entry.date)
                .map(|(set, date)| format!("  ({}, {})", set.name, SystemCalendar.local(date)));
            streams::print_line(format_args!(
                "{rank:>2}  {score:>8}  {difficulty:<6}  {name}{mark}{}",
                details.unwrap_or_default()
            ))?;
        }
    }
    Ok(())
}

/// Lists the saves or the replays. One that cannot be read gets a warning, and the rest go on.
pub fn list(shelf: Shelf, json: bool) -> Result<()> {
    let (data, now) = (Folders::locate()?.data(), SystemCalendar.now());

    for entry in shelf.list(&data) {
        let (file, date) = (shelf.find(&data, &entry.name)?, shelf.date_of(&entry, now));
        let recording = match file.read(read_recording) {
            Ok(recording) => recording,
            Err(error) => {
                streams::note(format_args!("warning: {error:#}"));
                continue;
            }
        };

        let game = recording.game();
        if json {
            let mut facts = facts_of(&file.to_string(), game);
            facts["name"] = entry.name.into();
            facts["date"] = calendar::in_utc(date).into();
            streams::print_json(&facts)?;
        } else {
            let (date, score, level) = (
                SystemCalendar.local(date),
                game.score(),
                game.level_number(),
            );
            streams::print_line(format_args!(
                "{date}  {score:>8}  level {level:<3}  {}",
                entry.name
            ))?;
        }
    }
    Ok(())
}

pub fn replay(file: Option<&Path>, json: bool) -> Result<Status> {
    let (file, recording) = find_recording(file)?;
    if !json {
        return terminal::run(ReplayScreen::new(ReplayViewer::new(&recording)));
    }
    streams::print_json(&facts_of(&file, recording.game()))?;
    Ok(Status::Success)
}

fn facts_of(file: &str, game: &Game) -> Value {
    json!({
        "file": file,
        "score": game.score(),
        "level": game.level_number(),
        "lives": game.lives(),
        "ticks": game.ticks(),
        "difficulty": game.difficulty().name(),
        "seed": game.seed(),
        "cheated": game.is_cheated(),
        "over": game.phase() == Phase::GameOver,
    })
}
