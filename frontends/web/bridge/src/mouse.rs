//! The page `#/mouse`.

mod scene;

use std::num::NonZero;
use std::time::Duration;

use anyhow::Context;
use parlour_core::text::quote;
use parlour_judge::Game;
use parlour_judge::referee::MouseReferee;
use parlour_maze::mouse::{CONTEST_CELLS, Finish};
use parlour_play::bots::size_limit::{MAX_DRAWN_CELLS, check_size};
use parlour_play::bots::{Bookmark, BotWatch, LEAVING_KEYS, Watchable};
use parlour_play::keys::KeyTable;
use parlour_play::mouse::{Rules, USUAL_BOT};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use self::scene::{MouseScene, MouseTally};
use crate::address::Options;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::opened_maze::OpenedMaze;
use crate::shared::{Flow, Result, duration, from_js, milliseconds, to_js};
use crate::watch::{
    BuiltInBots, WatchCommand, WatchStatus, built_in_setup, command_of, playback_hints,
};

/// In a large maze the mouse thinks hard at every step. If it made up for all the time that a slow
/// frame took, the next frame would be slower still.
const MAX_LATENESS: Duration = Duration::from_millis(20);

#[derive(Serialize, Tsify)]
pub struct MouseView {
    /// The address at which this game begins.
    options: Options,
    scene: MouseScene,
    tally: MouseTally,
    status: WatchStatus,
    /// Where a run ends, and the choices for that.
    finish: &'static str,
    finishes: Vec<&'static str>,
}

/// All that is needed to start a game.
#[derive(Clone, Deserialize, Serialize)]
struct Start {
    options: Options,
    /// What the file holds that the option `file` names.
    file: Option<OpenedMaze>,
}

#[wasm_bindgen]
pub struct Micromouse {
    start: Start,
    watch: BotWatch<MouseReferee>,
}

#[wasm_bindgen]
impl Micromouse {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let options = from_js(options)?;
        Ok(Start {
            options,
            file: None,
        }
        .begin()?)
    }

    pub fn restore(snapshot: &str) -> Result<Self> {
        let (start, bookmark): (Start, Bookmark) = serde_json::from_str(snapshot)?;
        let mut game = start.begin()?;
        game.watch.return_to(bookmark);
        Ok(game)
    }

    pub fn snapshot(&self) -> Result<String> {
        let start = Start {
            options: self.options(),
            file: self.start.file.clone(),
        };
        Ok(serde_json::to_string(&(start, self.watch.bookmark()))?)
    }

    /// Starts the game that `options` describe, at the same speed. If they name a new file, `file`
    /// is what it holds. After an error the old game goes on.
    pub fn change(&mut self, options: &Ts<Options>, file: Option<Ts<OpenedMaze>>) -> Result<()> {
        let (options, bookmark) = (from_js(options)?, self.watch.bookmark().rewound());
        let file = file.as_ref().map(from_js).transpose()?;
        let file = file.or_else(|| self.start.file.clone());
        *self = Start { options, file }.begin()?;
        self.watch.return_to(bookmark);
        Ok(())
    }

    pub fn bots() -> Result<Ts<BuiltInBots>> {
        to_js(BuiltInBots::of(Game::Mouse))
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        let own = [MouseReferee::KEYS, LEAVING_KEYS].map(KeyTable::hints);
        to_js([playback_hints(), own.concat()].concat().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        Ok(match key_of(key)?.and_then(command_of::<MouseReferee>) {
            Some(command) => self.watch.apply(command)?.into(),
            None => Flow::Ignored,
        })
    }

    pub fn apply(&mut self, command: &Ts<WatchCommand>) -> Result<Flow> {
        Ok(self.watch.apply(from_js(command)?.into())?.into())
    }

    pub fn advance(&mut self, elapsed: f64) {
        let most = self.watch.wake_after().unwrap_or_default() + MAX_LATENESS;
        self.watch.advance(duration(elapsed).min(most));
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.watch.wake_after().map(milliseconds)
    }

    pub fn view(&self) -> Result<Ts<MouseView>> {
        let view = self.watch.view();
        let finish: Option<Finish> = self.start.options.get("finish")?;
        to_js(MouseView {
            options: self.options(),
            scene: MouseScene::of(view.game.referee()),
            tally: MouseTally::of(view.game.referee()),
            status: WatchStatus::of(&view),
            finish: finish.unwrap_or_default().name(),
            finishes: Finish::ALL.iter().map(|finish| finish.name()).collect(),
        })
    }

    fn options(&self) -> Options {
        let options = self.start.options.clone();
        options.with("seed", self.watch.view().seed)
    }
}

impl Start {
    fn begin(self) -> anyhow::Result<Micromouse> {
        let options = &self.options;
        let rules = Rules {
            finish: options.get("finish")?,
            max_moves: options.number("max-moves")?.map(NonZero::get),
        };
        let cells = options.get("size")?.unwrap_or(CONTEST_CELLS);
        check_size(cells, MAX_DRAWN_CELLS)?;

        let name = options.text("file");
        let given = name.map(|name| self.read(name, rules)).transpose()?;
        let setup = built_in_setup(options, USUAL_BOT, options.seed()?, move |seed| {
            let referee = given
                .clone()
                .map_or_else(|| rules.for_seed(cells, seed), Ok)?;
            Ok(referee.with_sketch())
        });
        Ok(Micromouse {
            watch: BotWatch::new(setup)?,
            start: self,
        })
    }

    fn read(&self, name: &str, rules: Rules) -> anyhow::Result<MouseReferee> {
        let file = self.file.as_ref().with_context(|| {
            format!(
                "a link carries only the name of a file, so open {} again",
                quote(name)
            )
        })?;
        rules
            .for_maze(file.maze()?)
            .with_context(|| name.to_owned())
    }
}
