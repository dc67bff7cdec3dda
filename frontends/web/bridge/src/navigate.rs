//! The page `#/navigate`.

mod scene;

use parlour_core::Direction;
use parlour_judge::Game;
use parlour_judge::referee::NavigateReferee;
use parlour_navigate::Course;
use parlour_play::bots::size_limit::{MAX_DRAWN_TILES, check_size};
use parlour_play::bots::{Bookmark, PLAYBACK_KEYS};
use parlour_play::keys::KeyTable;
use parlour_play::navigate::{Command, KEYS, NavigateGame};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

pub use self::scene::NavigateScene;
use crate::address::Options;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::shared::{Flow, Message, Result, duration, from_js, milliseconds, to_js};
use crate::watch::{BuiltInBots, WatchCommand, WatchStatus, built_in_setup, playback_hints};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct NavigateView {
    /// The address at which this run begins.
    options: Options,
    scene: NavigateScene,
    status: WatchStatus,
    /// The ways that the navigator senses to be open.
    open_ways: Vec<Direction>,
    /// What it could sense in the latest turn, and whether each was so.
    senses: [(&'static str, bool); 4],
    choice: Option<&'static str>,
    is_by_hand: bool,
    is_asking_number: bool,
}

#[wasm_bindgen]
pub struct Navigate {
    game: NavigateGame,
}

#[wasm_bindgen]
impl Navigate {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let game = start(&from_js(options)?)?;
        Ok(Self { game })
    }

    pub fn restore(snapshot: &str) -> Result<Self> {
        let (options, bookmark): (Options, Bookmark) = serde_json::from_str(snapshot)?;
        let mut game = start(&options)?;
        game.return_to(bookmark);
        Ok(Self { game })
    }

    pub fn snapshot(&self) -> Result<String> {
        let snapshot = (self.options(), self.game.bookmark());
        Ok(serde_json::to_string(&snapshot)?)
    }

    /// Starts the run that `options` describe, at the same speed.
    pub fn change(&mut self, options: &Ts<Options>) -> Result<()> {
        let bookmark = self.game.bookmark().rewound();
        self.game = start(&from_js(options)?)?;
        self.game.return_to(bookmark);
        Ok(())
    }

    pub fn bots() -> Result<Ts<BuiltInBots>> {
        to_js(BuiltInBots::of(Game::Navigate))
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        to_js([playback_hints(), KEYS.hints()].concat().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        let command = key_of(key)?.and_then(|key| {
            let playback = PLAYBACK_KEYS.command(key).map(Command::Playback);
            playback.or(KEYS.command(key))
        });
        Ok(match command {
            Some(command) => self.game.apply(command)?.into(),
            None => Flow::Ignored,
        })
    }

    pub fn apply(&mut self, command: &Ts<WatchCommand>) -> Result<Flow> {
        let command = Command::Playback(from_js(command)?.into());
        Ok(self.game.apply(command)?.into())
    }

    pub fn steer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Direction")] way: &str,
    ) -> Result<()> {
        let way = serde_json::from_value(way.into())?;
        self.game.apply(Command::Steer(way))?;
        Ok(())
    }

    /// The page has a field for the number, so it only moves the focus there when it is asked.
    #[wasm_bindgen(js_name = stopAsking)]
    pub fn stop_asking(&mut self) -> Result<()> {
        Ok(self.game.answer_number(None)?)
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.game.advance(duration(elapsed));
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.game.wake_after().map(milliseconds)
    }

    pub fn view(&self) -> Result<Ts<NavigateView>> {
        let view = self.game.view();
        let mut status = WatchStatus::of(&view.watch);
        status.is_paused |= view.is_by_hand;
        status.is_over |= view.run.outcome().is_some();
        status.message = view.message.clone().map(Message::from);

        to_js(NavigateView {
            options: self.options(),
            scene: NavigateScene::of(view.run),
            status,
            open_ways: view.open_ways(),
            senses: view.turn().senses,
            choice: view.turn().choice,
            is_by_hand: view.is_by_hand,
            is_asking_number: view.is_asking_number,
        })
    }

    fn options(&self) -> Options {
        let view = self.game.view();
        let mut options = Options::default().with("maze", view.watch.seed);
        let size = view.run.course().maze().size();
        if size != Course::DEFAULT_SIZE {
            options = options.with("size", size);
        }
        if view.watch.bot.to_string() != NavigateGame::USUAL_BOT {
            options = options.with("bot", view.watch.bot);
        }
        options
    }
}

fn start(options: &Options) -> anyhow::Result<NavigateGame> {
    let size = options.get("size")?.unwrap_or(Course::DEFAULT_SIZE);
    check_size(size, MAX_DRAWN_TILES)?;

    let number = options.number("maze")?.or(options.seed()?);
    let referee = move |number| Ok(NavigateReferee::new(Course::new(number, size)?));
    NavigateGame::new(built_in_setup(
        options,
        NavigateGame::USUAL_BOT,
        number,
        referee,
    ))
}
