//! The messages that a bot reads, as referees write them and the built-in bots read them.
//!
//! A `turn` of navigate or Pac-Man holds the observation of that game's episode.
//!
//! Existing bots depend on every name here. New fields may be added, but old ones must not change.

use parlour_core::Point;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::{Game, Verdict};

const VERSION: u32 = 1;

pub(crate) type Position = [usize; 2];

pub(crate) fn position(point: Point) -> Position {
    [point.x, point.y]
}

pub(crate) fn point([x, y]: Position) -> Point {
    Point::new(x, y)
}

#[derive(Serialize)]
struct Message<'a, T> {
    r#type: &'a str,
    #[serde(flatten)]
    body: T,
}

/// Adds a line to `out`.
fn write(out: &mut Vec<u8>, r#type: &str, body: impl Serialize) {
    serde_json::to_writer(&mut *out, &Message { r#type, body }).expect("messages are plain data");
    out.push(b'\n');
}

pub(crate) fn write_start(out: &mut Vec<u8>, game: Game, body: impl Serialize) {
    #[derive(Serialize)]
    struct Start<T> {
        game: &'static str,
        protocol: u32,
        #[serde(flatten)]
        body: T,
    }

    let start = Start {
        game: game.name(),
        protocol: VERSION,
        body,
    };
    write(out, "start", start);
}

pub(crate) fn write_turn(out: &mut Vec<u8>, body: impl Serialize) {
    write(out, "turn", body);
}

pub(crate) fn write_end(out: &mut Vec<u8>, verdict: Verdict) {
    write(out, "end", serde_json::json!({ "verdict": verdict.name() }));
}

/// A message as a bot sees it, for a game whose `start` holds `S` and whose turns hold `T`.
#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "lowercase")]
pub(crate) enum Incoming<S, T> {
    Start(S),
    Turn(T),
}

/// Parses a `start` or a `turn`. Returns `None` for an `end`, or for any other line.
pub(crate) fn read<S: DeserializeOwned, T: DeserializeOwned>(line: &str) -> Option<Incoming<S, T>> {
    serde_json::from_str(line).ok()
}

/// A message that has no fields of its own.
#[derive(Deserialize, Serialize)]
pub(crate) struct NoFields {}

#[derive(Deserialize, Serialize)]
pub(crate) struct MazeStart {
    pub rows: Vec<String>,
    pub start: Position,
    pub goal: Position,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct SlideStart {
    pub board: Vec<Vec<usize>>,
}

#[derive(Deserialize, Serialize)]
pub(crate) struct PacmanStart {
    pub rows: Vec<String>,
}
