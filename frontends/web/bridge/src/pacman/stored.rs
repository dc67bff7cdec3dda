//! The high scores, saves and replays, as lists to show and files to download.

use parlour_play::pacman::picker::{Listed, Picker};
use parlour_play::pacman::score_board::{ScoreLine, ScoreTable};
use parlour_play::stored::Shelf;
use parlour_play::words::capitalised;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::host::platform;
use crate::shared::{Result, to_js};

#[derive(Serialize, Tsify)]
pub struct PacmanScoreTables(Vec<PacmanScores>);

#[derive(Serialize, Tsify)]
pub struct PacmanScores {
    name: String,
    lines: Vec<PacmanScore>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanScore {
    name: String,
    score: String,
    difficulty: String,
    level: u32,
    is_cheated: bool,
    date: String,
    replay: Option<String>,
}

impl PacmanScores {
    pub fn of(table: &ScoreTable) -> Self {
        let line = |line: &ScoreLine| PacmanScore {
            name: line.entry.name.clone(),
            score: line.entry.score.to_string(),
            difficulty: capitalised(&line.entry.difficulty),
            level: line.entry.level,
            is_cheated: line.entry.cheated,
            date: line.date.clone(),
            replay: line.replay.clone(),
        };
        Self {
            name: table.name.clone(),
            lines: table.lines.iter().map(line).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct PacmanRecordings(Vec<PacmanRecording>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanRecording {
    name: String,
    title: String,
    date: String,
    summary: String,
    is_doomed: bool,
}

impl PacmanRecordings {
    pub fn of(lines: &[Listed]) -> Self {
        let line = |line: &Listed| PacmanRecording {
            name: line.name.clone(),
            title: line.title.clone(),
            date: line.date.clone(),
            summary: line.summary.clone(),
            is_doomed: line.is_doomed,
        };
        Self(lines.iter().map(line).collect())
    }
}

/// The menu's list of saves or of replays.
#[wasm_bindgen]
pub struct PacmanShelf {
    picker: Picker,
}

#[wasm_bindgen]
impl PacmanShelf {
    #[wasm_bindgen(constructor)]
    pub fn new(holds_saves: bool) -> Self {
        let shelf = if holds_saves {
            Shelf::Saves
        } else {
            Shelf::Replays
        };
        Self {
            picker: Picker::new(&platform(), shelf),
        }
    }

    /// Works out a few more of the scores, and returns whether any were missing.
    pub fn update(&mut self) -> bool {
        let was_busy = self.picker.wake_after().is_some();
        self.picker.update();
        was_busy
    }

    pub fn delete(&mut self, place: usize) -> Result<()> {
        Ok(self.picker.delete(place)?)
    }

    pub fn lines(&self) -> Result<Ts<PacmanRecordings>> {
        to_js(PacmanRecordings::of(self.picker.lines()))
    }
}

/// What the player has stored. It is read afresh each time, since another tab may add to it.
#[wasm_bindgen]
pub struct PacmanStore;

#[wasm_bindgen]
impl PacmanStore {
    pub fn scores() -> Result<Ts<PacmanScoreTables>> {
        let tables = ScoreTable::all(&platform())?;
        to_js(PacmanScoreTables(
            tables.iter().map(PacmanScores::of).collect(),
        ))
    }

    #[wasm_bindgen(js_name = latestAutosave)]
    pub fn latest_autosave() -> Option<String> {
        platform().data.saves().latest_autosave()
    }

    #[wasm_bindgen(js_name = saveFile)]
    pub fn save_file(name: &str) -> Result<Vec<u8>> {
        Ok(platform().data.saves().find(name)?.bytes()?)
    }

    #[wasm_bindgen(js_name = replayFile)]
    pub fn replay_file(name: &str) -> Result<Vec<u8>> {
        Ok(platform().data.replays().find(name)?.bytes()?)
    }
}
