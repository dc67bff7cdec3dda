//! The tab `#/maze/bits`.

use anyhow::Context;
use parlour_core::Point;
use parlour_play::keys::KeyTable;
use parlour_play::maze::bits::{Command, KEYS, Line, MazeBits, View};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::address::Options;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::maze_scene::{MazeMark, MazeScene, rows_of};
use crate::shared::{Flow, Message, Result, from_js, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MazeBitsCommand {
    Choose(Point),
    ToggleAt(Point),
    PaintAt(Point),
    Undo,
    ShowLine(String),
    Clear,
    Reset,
}

#[derive(Serialize, Tsify)]
pub struct MazeBitsRow {
    /// A 0 or a 1 for each tile, from the left.
    bits: String,
    integer: i32,
    hexadecimal: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeBitsView {
    options: Options,
    rows: Vec<MazeBitsRow>,
    scene: MazeScene,
    chosen: Point,
    /// What the chosen tile is in its row's integer.
    explanation: String,
    line: &'static str,
    lines: Vec<&'static str>,
    can_undo: bool,
    message: Message,
}

#[wasm_bindgen]
pub struct MazeBitsEditor {
    bits: MazeBits,
}

#[wasm_bindgen]
impl MazeBitsEditor {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let options = from_js(options)?;
        let mut bits = match options.text("ints") {
            Some(list) => MazeBits::of_ints(list, options.number("width")?).context("ints")?,
            None => MazeBits::default(),
        };
        if let Some(line) = options.get("path")? {
            bits.apply(Command::ShowLine(line))?;
        }
        Ok(Self { bits })
    }

    pub fn restore(snapshot: &str) -> Result<Self> {
        let bits = MazeBits::restore(serde_json::from_str(snapshot)?)?;
        Ok(Self { bits })
    }

    pub fn snapshot(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.bits.snapshot())?)
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        to_js(KEYS.hints().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        let Some(command) = key_of(key)?.and_then(|key| KEYS.command(key)) else {
            return Ok(Flow::Ignored);
        };
        self.bits.apply(command)?;
        Ok(Flow::Stay)
    }

    pub fn apply(&mut self, command: &Ts<MazeBitsCommand>) -> Result<()> {
        Ok(self.bits.apply(match from_js(command)? {
            MazeBitsCommand::Choose(tile) => Command::Choose(tile),
            MazeBitsCommand::ToggleAt(tile) => Command::ToggleAt(tile),
            MazeBitsCommand::PaintAt(tile) => Command::PaintAt(tile),
            MazeBitsCommand::Undo => Command::Undo,
            MazeBitsCommand::ShowLine(name) => Command::ShowLine(name.parse()?),
            MazeBitsCommand::Clear => Command::Clear,
            MazeBitsCommand::Reset => Command::Reset,
        })?)
    }

    #[wasm_bindgen(js_name = setRow)]
    pub fn set_row(&mut self, y: usize, typed: &str) -> Result<()> {
        Ok(self.bits.set_row(y, typed)?)
    }

    pub fn open(&mut self, name: String, file: &[u8]) -> Result<()> {
        Ok(self.bits.open(file).context(name)?)
    }

    /// The maze in the format `ints`.
    pub fn file(&self) -> Result<String> {
        Ok(String::from_utf8(self.bits.file()?)?)
    }

    pub fn view(&self) -> Result<Ts<MazeBitsView>> {
        let view = self.bits.view();
        let width = view.maze.size().width;
        let row = |&integer: &i32| MazeBitsRow {
            bits: format!("{integer:0width$b}"),
            hexadecimal: format!("0x{integer:0digits$X}", digits = width.div_ceil(4)),
            integer,
        };

        let mut options = Options::default();
        if !view.is_classic {
            let list = Vec::from_iter(view.rows.iter().map(i32::to_string));
            options = options.with("ints", list.join(",")).with("width", width);
        }
        if view.line != Line::default() {
            options = options.with("path", view.line);
        }

        to_js(MazeBitsView {
            options,
            rows: view.rows.iter().map(row).collect(),
            scene: scene_of(&view),
            chosen: view.chosen,
            explanation: view.explanation(),
            line: view.line.into(),
            lines: Line::ALL.map(Into::into).to_vec(),
            can_undo: view.can_undo,
            message: view.message.into(),
        })
    }
}

/// Every tile is a block of one size here, so that each bit has the same room.
fn scene_of(view: &View) -> MazeScene {
    let mark = |tile| match &view.path {
        _ if view.maze.is_wall(tile) => MazeMark::Wall,
        Some(path) if path.contains(tile) => MazeMark::Visited,
        _ => MazeMark::Floor,
    };
    MazeScene {
        has_cells: false,
        rows: rows_of(Point::default(), view.maze.size(), mark),
        ..MazeScene::of(view.maze)
    }
}
