//! The high scores, saves and replays, as lists to show and files to download.

use parlour_play::platform::Entry;
use parlour_play::stored::HighScore;
use parlour_play::words::{ago, capitalised};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::host::platform;
use crate::shared::{Result, to_js};

#[derive(Serialize, Tsify)]
pub struct PacmanScores(Vec<PacmanScore>);

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanScore {
    name: String,
    score: String,
    difficulty: String,
    level: u32,
    is_cheated: bool,
}

impl PacmanScores {
    pub fn of(table: &[HighScore]) -> Self {
        let line = |entry: &HighScore| PacmanScore {
            name: entry.name.clone(),
            score: entry.score.to_string(),
            difficulty: capitalised(&entry.difficulty),
            level: entry.level,
            is_cheated: entry.cheated,
        };
        Self(table.iter().map(line).collect())
    }
}

#[derive(Serialize, Tsify)]
pub struct PacmanRecordings(Vec<PacmanRecording>);

#[derive(Serialize, Tsify)]
pub struct PacmanRecording {
    name: String,
    age: String,
}

impl PacmanRecordings {
    pub fn of(entries: &[Entry]) -> Self {
        let line = |entry: &Entry| PacmanRecording {
            name: entry.name.clone(),
            age: ago(entry.age),
        };
        Self(entries.iter().map(line).collect())
    }
}

/// What the player has stored. It is read afresh each time, since another tab may add to it.
#[wasm_bindgen]
pub struct PacmanStore;

#[wasm_bindgen]
impl PacmanStore {
    pub fn scores() -> Result<Ts<PacmanScores>> {
        to_js(PacmanScores::of(&platform().data.scores().read()?))
    }

    pub fn saves() -> Result<Ts<PacmanRecordings>> {
        to_js(PacmanRecordings::of(&platform().data.saves().list()))
    }

    pub fn replays() -> Result<Ts<PacmanRecordings>> {
        to_js(PacmanRecordings::of(&platform().data.replays().list()))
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
