//! The page `#/slide`.

mod replay;
mod solver;
mod solves;
mod view;

use std::ops::ControlFlow;

use anyhow::{Context, anyhow, ensure};
use parlour_core::{Point, Size};
use parlour_play::keys::KeyTable;
use parlour_play::slide::{Command, Look, SlideGame, Start};
use parlour_play::{Activity, Next};
use parlour_slide::{Action, Board, BoardError, BoardList, BoardListError, ReadOptions, Shuffle};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use self::view::SlideScene;
use self::view::{SlideChoices, SlideView};
use crate::address::Options;
use crate::host::platform;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::shared::{Flow, Result, duration, from_js, milliseconds, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum SlideCommand {
    Touch(Point),
    Hover(Point),
    Drag(Point),
    Undo,
    Redo,
    Rewind,
    Hint,
    Solve,
    Numbers,
    ShowPicture(String),
    ShowPhoto,
    ShowColours(String),
    SpeedMode,
    Replay,
    Solves,
    NewGame,
    NewGameOf { size: Size, shuffle: Option<String> },
}

#[wasm_bindgen]
pub struct Slide {
    game: SlideGame,
    destination: Option<SlideDestination>,
}

/// The part of the page that a command has opened, which has an address of its own.
#[derive(Serialize, Tsify)]
pub struct SlideDestination {
    path: &'static str,
    options: Options,
}

#[wasm_bindgen]
impl Slide {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let (options, platform) = (from_js(options)?, platform());
        let size = options.get("size")?;
        let is_speed_mode = options.flag("speed")?;
        let usual_shuffle = if is_speed_mode {
            Shuffle::Uniform
        } else {
            Shuffle::Classic
        };
        let start = match options.text("board") {
            Some(text) => Start::Board(read_board(text, size).context("board")?),
            None => Start::Shuffled {
                size: size.unwrap_or(Board::DEFAULT_SIZE),
                shuffle: options.get("shuffle")?.unwrap_or(usual_shuffle),
                seed: options.seed()?.unwrap_or_else(|| platform.seeds.fresh()),
            },
        };
        let look = Look {
            has_photo: false,
            picture: options.get("picture")?,
            has_numbers: options.flag("numbers")?,
            colours: options.get("colours")?,
        };
        let game = SlideGame::new(&platform, start, look)?;
        Ok(Self {
            game: if is_speed_mode {
                game.in_speed_mode()
            } else {
                game
            },
            destination: None,
        })
    }

    pub fn restore(snapshot: &str) -> Result<Self> {
        let game = SlideGame::restore(&platform(), serde_json::from_str(snapshot)?)?;
        Ok(Self {
            game,
            destination: None,
        })
    }

    pub fn snapshot(&self) -> Result<String> {
        Ok(serde_json::to_string(&self.game.snapshot())?)
    }

    pub fn choices() -> Result<Ts<SlideChoices>> {
        to_js(SlideChoices::all())
    }

    /// Where the last key or command has asked to go.
    #[wasm_bindgen(js_name = takeDestination)]
    pub fn take_destination(&mut self) -> Result<Option<Ts<SlideDestination>>> {
        self.destination.take().map(to_js).transpose()
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        to_js(self.game.keys().hints().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        Ok(
            match key_of(key)?.and_then(|key| self.game.keys().command(key)) {
                Some(command) => self.obey(command)?,
                None => Flow::Ignored,
            },
        )
    }

    pub fn apply(&mut self, command: &Ts<SlideCommand>) -> Result<Flow> {
        let command = match from_js(command)? {
            SlideCommand::Touch(cell) => Command::Move(Action::Touch(cell)),
            SlideCommand::Hover(cell) => Command::Hover(cell),
            SlideCommand::Drag(cell) => Command::Drag(cell),
            SlideCommand::ShowColours(name) => Command::ShowColours(Some(name.parse()?)),
            SlideCommand::SpeedMode => Command::SpeedMode,
            SlideCommand::Replay => Command::Replay,
            SlideCommand::Solves => Command::Solves,
            SlideCommand::Undo => Command::Move(Action::Undo),
            SlideCommand::Redo => Command::Move(Action::Redo),
            SlideCommand::Rewind => Command::Move(Action::Rewind),
            SlideCommand::Hint => Command::Hint,
            SlideCommand::Solve => Command::Solve,
            SlideCommand::Numbers => Command::Numbers,
            SlideCommand::ShowPicture(name) => Command::ShowPicture(Some(name.parse()?)),
            SlideCommand::ShowPhoto => Command::ShowPicture(None),
            SlideCommand::NewGame => Command::NewGame,
            SlideCommand::NewGameOf { size, shuffle } => {
                let shuffle = shuffle.map(|name| name.parse()).transpose()?;
                Command::NewGameOf(size, shuffle.unwrap_or_default())
            }
        };
        self.obey(command)
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.game.advance(duration(elapsed));
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.game.wake_after().map(milliseconds)
    }

    pub fn view(&self) -> Result<Ts<SlideView>> {
        to_js(SlideView::of(self.game.view()))
    }

    pub fn close(&mut self) -> Result<()> {
        Ok(self.game.close()?)
    }

    fn obey(&mut self, command: Command) -> Result<Flow> {
        let next = self.game.apply(command)?;
        if let Next::Open(activity) = &next {
            self.destination = SlideDestination::of(activity);
        }
        Ok(next.into())
    }
}

impl SlideDestination {
    fn of(activity: &Activity) -> Option<Self> {
        let (path, options) = match activity {
            Activity::SlideReplay(replay) => ("slide/replay", replay::options_of(&replay.view())),
            Activity::SlideSolves(list) => ("slide/solves", solves::options_of(list.view().record)),
            _ => return None,
        };
        Some(Self { path, options })
    }
}

/// Reads a board in any notation, as `--board` does.
fn read_board(text: &str, size: Option<Size>) -> anyhow::Result<Board> {
    let mut options = ReadOptions::usual_goal();
    options.size = size;
    let list = BoardList::read(text.as_bytes(), options, |_, _| ControlFlow::Continue(()));
    let list = list.map_err(|error| match error {
        BoardListError::Board { error, .. } => anyhow!(error),
        other => anyhow!(other),
    })?;
    ensure!(list.len() == 1, BoardError::Several(list.len()));
    Ok(list.get(0).context("it holds no board")?.start)
}
