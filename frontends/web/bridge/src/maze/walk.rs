//! The tab `#/maze`, where the player walks.

use parlour_core::{Point, Size};
use parlour_maze::Walk;
use parlour_play::Next;
use parlour_play::daily::Day;
use parlour_play::keys::KeyTable;
use parlour_play::maze::Place;
use parlour_play::maze::walk::{Command, DAILY_CELLS, KEYS, MazeWalk, Tile, usual_cells};
use parlour_play::words::clock;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::address::Options;
use crate::host::platform;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::maze_scene::{MazeMark, MazeScene, rows_of};
use crate::opened_maze::OpenedMaze;
use crate::shared::{Flow, Message, Result, duration, from_js, milliseconds, to_js};

/// A scene holds at most this many tiles on a side, so that a step in a huge maze stays quick.
const MAX_SCENE_SIDE: usize = 513;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum MazeWalkCommand {
    Drag {
        x: f32,
        y: f32,
    },
    Tap {
        x: f32,
        y: f32,
    },
    Hint,
    Fog,
    Restart,
    NewMaze,
    /// The size in cells, such as `16x16`.
    NewMazeOf(String),
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MazeWalkView {
    /// The address at which this walk begins.
    options: Options,
    scene: MazeScene,
    name: String,
    /// It is null for a maze that the player opened.
    cells: Option<Size>,
    /// The date, if this is the puzzle of a day.
    day: Option<String>,
    steps: usize,
    time: String,
    hints: usize,
    is_foggy: bool,
    has_arrived: bool,
    /// Whether the player has asked to watch mazes being made.
    wants_to_watch: bool,
    message: Message,
    /// For a screen reader.
    surroundings: String,
}

#[wasm_bindgen]
pub struct MazeWalker {
    game: MazeWalk,
    day: Option<Day>,
    /// The key under which the browser keeps the file that was opened.
    file: Option<String>,
    wants_to_watch: bool,
}

#[wasm_bindgen]
impl MazeWalker {
    /// The screen has room for `across` by `down` fingertips.
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: &Ts<Options>,
        opened: Option<Ts<OpenedMaze>>,
        across: usize,
        down: usize,
    ) -> Result<Self> {
        let (options, seeds) = (from_js(options)?, platform().seeds);
        let day = options.get::<Day>("day")?;

        let game = match opened.as_ref().map(from_js).transpose()? {
            Some(opened) => {
                let walk = Walk::new(opened.maze()?)?;
                MazeWalk::named(seeds, opened.name, walk).by_cells()
            }
            None => {
                let usual = usual_cells(day, options.seed()?, Size::new(across, down));
                let seed = options.seed()?.unwrap_or_else(|| seeds.fresh());
                MazeWalk::fresh_by_cells(seeds, options.get("size")?.unwrap_or(usual), seed)?
            }
        };
        Ok(Self {
            game: game.foggy(options.flag("fog")?),
            day,
            file: options.text("file").map(str::to_owned),
            wants_to_watch: false,
        })
    }

    pub fn bookmark(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.game.bookmark())?)
    }

    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(&mut self, bookmark: &str) -> Result<()> {
        self.game.return_to(&serde_json::from_str(bookmark)?);
        Ok(())
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        // With thin walls, a key walks a whole cell.
        let mut hints = KEYS.hints();
        for hint in hints
            .iter_mut()
            .filter(|hint| hint.description == "Walk a tile")
        {
            hint.description = "Walk";
        }
        to_js(hints.into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        let Some(command) = key_of(key)?.and_then(|key| KEYS.command(key)) else {
            return Ok(Flow::Ignored);
        };
        let next = self.game.apply(command)?;
        self.wants_to_watch = matches!(next, Next::Open(_));
        Ok(next.into())
    }

    pub fn apply(&mut self, command: &Ts<MazeWalkCommand>) -> Result<()> {
        self.game.apply(match from_js(command)? {
            MazeWalkCommand::Drag { x, y } => Command::Drag(Place { x, y }),
            MazeWalkCommand::Tap { x, y } => Command::Tap(Place { x, y }),
            MazeWalkCommand::Hint => Command::Hint,
            MazeWalkCommand::Fog => Command::Fog,
            MazeWalkCommand::Restart => Command::Restart,
            MazeWalkCommand::NewMaze => Command::NewMaze,
            MazeWalkCommand::NewMazeOf(size) => Command::NewMazeOf(size.parse()?),
        })?;
        Ok(())
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.game.advance(duration(elapsed));
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.game.wake_after().map(milliseconds)
    }

    pub fn view(&self) -> Result<Ts<MazeWalkView>> {
        let view = self.game.view();
        let day = self
            .day
            .filter(|day| view.made_from == Some((DAILY_CELLS, day.seed())));
        let options = match (day, view.made_from) {
            (Some(day), _) => Options::default().with("day", day),
            (None, Some((cells, seed))) => {
                Options::default().with("size", cells).with("seed", seed)
            }
            (None, None) => Options::default().with("file", self.file.as_deref().unwrap_or("")),
        };

        to_js(MazeWalkView {
            options: options.with_flag("fog", view.is_foggy),
            scene: scene_of(&self.game),
            name: view.name.to_owned(),
            cells: view.made_from.map(|(cells, _)| cells),
            day: day.map(|day| day.to_string()),
            steps: view.walk.steps(),
            time: clock(view.time),
            hints: view.hints_taken,
            is_foggy: view.is_foggy,
            has_arrived: view.walk.has_arrived(),
            wants_to_watch: self.wants_to_watch,
            surroundings: view.surroundings(),
            message: view.message.into(),
        })
    }
}

fn scene_of(game: &MazeWalk) -> MazeScene {
    let view = game.view();
    let (walk, size) = (view.walk, view.walk.maze().size());

    let shown = Size::new(
        size.width.min(MAX_SCENE_SIDE),
        size.height.min(MAX_SCENE_SIDE),
    );
    let first =
        |at: usize, shown: usize, whole: usize| at.saturating_sub(shown / 2).min(whole - shown);
    let corner = Point::new(
        first(walk.position().x, shown.width, size.width),
        first(walk.position().y, shown.height, size.height),
    );
    let mark = |tile| match game.tile(tile) {
        Tile::Fog => MazeMark::Fog,
        Tile::Wall => MazeMark::Wall,
        Tile::Trail => MazeMark::Visited,
        // Hints and the shortest route are drawn as lines of their own.
        Tile::Shortest if walk.trail().get(tile) => MazeMark::Visited,
        Tile::Shortest | Tile::Floor => MazeMark::Floor,
    };
    let route = walk
        .has_arrived()
        .then(|| walk.shortest().tiles().collect());

    MazeScene {
        size,
        has_cells: view.has_cells,
        corner,
        rows: rows_of(corner, shown, mark),
        start: walk.maze().start(),
        goals: walk.maze().goals().to_vec(),
        walker: Some(walk.position()),
        line: view.line.to_vec(),
        route: route.unwrap_or_default(),
        hint: view.hint.to_vec(),
    }
}
