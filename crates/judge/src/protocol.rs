//! The messages that a bot reads, as referees write them and the built-in bots read them.
//!
//! A `turn` of navigate or Pac-Man holds the observation of that game's episode.
//!
//! Existing bots depend on every name here. New fields may be added, but old ones must not change.

use parlour_core::Point;
use parlour_episode::pacman::{Ghost, Pacman};
use parlour_pacman::{CellKind, GhostName, Ways};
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

pub(crate) fn write_end(out: &mut Vec<u8>, verdict: Verdict, score: f64) {
    #[derive(Serialize)]
    struct End {
        verdict: &'static str,
        score: u64,
    }

    // Only a mouse has a score that is not whole, and a mouse gets no `end`.
    let end = End {
        verdict: verdict.name(),
        score: score as u64,
    };
    write(out, "end", end);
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

/// It holds all that a bot needs to simulate the game, except the seed.
#[derive(Default, Deserialize, Serialize)]
#[serde(default)]
pub(crate) struct PacmanStart {
    pub difficulty: String,
    pub level_number: u32,
    pub ghost_count: usize,
    /// Where Pac-Man begins each life, and where he would in the standard game.
    pub home: Position,
    pub spawn: Position,
    pub ghost_spawns: Vec<Position>,
    pub fruit_spawns: Vec<Position>,
    /// This comes last, since some bots take all the text after it for rows.
    pub rows: Vec<String>,
}

impl PacmanStart {
    pub fn of(game: &parlour_pacman::Game) -> Self {
        let level = game.level();
        let symbol = |point| match level.cell(point).kind() {
            CellKind::Wall => '%',
            CellKind::Pellet if game.has_pellet(point) => '.',
            CellKind::Power if game.has_pellet(point) => 'o',
            _ => ' ',
        };
        let row = |y| {
            (0..level.size().width)
                .map(|x| symbol(Point::new(x, y)))
                .collect()
        };

        Self {
            difficulty: game.difficulty().name().to_owned(),
            level_number: game.level_number(),
            ghost_count: game.ghosts().count(),
            home: position(game.start()),
            spawn: position(level.spawn().unwrap_or(game.start())),
            ghost_spawns: level.find(CellKind::Ghost).map(position).collect(),
            fruit_spawns: level.find(CellKind::Fruit).map(position).collect(),
            rows: (0..level.size().height).map(row).collect(),
        }
    }
}

/// A turn of the ghosts' bot, in which `ghost` must take one of the `legal` ways from `at`.
#[derive(Deserialize, Serialize)]
pub(crate) struct GhostTurn {
    pub ghost: GhostName,
    pub at: Position,
    pub legal: Ways,
    pub score: u64,
    pub lives: u32,
    pub pacman: Pacman,
    pub ghosts: Vec<Ghost>,
    pub eaten: Vec<Position>,
    pub fruit: Option<Position>,
    pub tick: u64,
    pub fright_ticks: u32,
}
