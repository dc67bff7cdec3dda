//! The page `#/animals`.

mod browser;
mod diagram;
mod files;
mod view;

use std::time::Duration;

use parlour_play::Next;
use parlour_play::animals::classic::ClassicGame;
use parlour_play::animals::conversation::{Command, Controls};
use parlour_play::animals::export::Source;
use parlour_play::animals::guesser::{GuesserGame, say_if_known};
use serde::Deserialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use self::files::source_of;
use self::view::AnimalsView;
use crate::address::Options;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::shared::{Flow, Result, from_js, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum AnimalsCommand {
    Yes,
    No,
    NotSure,
    Probably,
    ProbablyNot,
    ToggleLeaders,
    Back,
    GiveUp,
    Say(String),
}

enum Game {
    Classic(ClassicGame),
    Guesser(GuesserGame),
}

/// Evaluates `$body` with `$game` as whichever game it is.
macro_rules! with_game {
    ($either:expr, |$game:ident| $body:expr) => {
        match $either {
            Game::Classic($game) => $body,
            Game::Guesser($game) => $body,
        }
    };
}

/// Either game. It needs no closing, since each lesson is stored as soon as it is learned.
#[wasm_bindgen]
pub struct Animals {
    game: Game,
    wants_browser: bool,
}

#[wasm_bindgen]
impl Animals {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let game = match source_of(&from_js(options)?)? {
            Source::Tree(file) => Game::Classic(ClassicGame::open(file)?),
            Source::Table(file) => Game::Guesser(GuesserGame::open(file)?),
        };
        Ok(Self {
            game,
            wants_browser: false,
        })
    }

    /// The answers of the round so far, for `replay`.
    pub fn transcript(&self) -> Result<String> {
        let transcript = with_game!(&self.game, |game| game.transcript());
        Ok(serde_json::to_string(transcript)?)
    }

    pub fn replay(&mut self, transcript: &str) -> Result<()> {
        let transcript = serde_json::from_str(transcript)?;
        let replayed = with_game!(&mut self.game, |game| game.replay(transcript));
        self.settle();
        Ok(replayed?)
    }

    /// Takes in what another tab has taught.
    pub fn refresh(&mut self) {
        with_game!(&mut self.game, |game| game.refresh());
    }

    /// The keys of a round, which are more useful in the help than those between rounds.
    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        let controls = match self.game {
            Game::Classic(_) => Controls::YesOrNo,
            Game::Guesser(_) => Controls::WithDoubt,
        };
        to_js(controls.hints().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        let controls = with_game!(&self.game, |game| game.view().speech.controls);
        match key_of(key)?.and_then(|key| controls.command(key)) {
            Some(command) => self.obey(command),
            None => Ok(Flow::Ignored),
        }
    }

    pub fn apply(&mut self, command: &Ts<AnimalsCommand>) -> Result<Flow> {
        let controls = with_game!(&self.game, |game| game.view().speech.controls);
        self.obey(match from_js(command)? {
            AnimalsCommand::Yes => Command::Yes,
            AnimalsCommand::No => controls.no(),
            AnimalsCommand::NotSure => Command::NotSure,
            AnimalsCommand::Probably => Command::Probably,
            AnimalsCommand::ProbablyNot => Command::ProbablyNot,
            AnimalsCommand::ToggleLeaders => Command::ToggleLeaders,
            AnimalsCommand::Back => Command::Back,
            AnimalsCommand::GiveUp => Command::GiveUp,
            AnimalsCommand::Say(text) => {
                with_game!(&mut self.game, |game| game.say(text))?;
                return Ok(Flow::Stay);
            }
        })
    }

    /// Whether twenty questions knows the animal, as a sentence.
    pub fn knows(&self, name: &str) -> Option<String> {
        match &self.game {
            Game::Guesser(game) => Some(say_if_known(game.view().guesser.table(), name)),
            Game::Classic(_) => None,
        }
    }

    /// Whether the player has pressed the key for the tree browser, which has its own address.
    #[wasm_bindgen(js_name = wantsBrowser)]
    pub fn wants_browser(&self) -> bool {
        self.wants_browser
    }

    pub fn view(&self) -> Result<Ts<AnimalsView>> {
        to_js(match &self.game {
            Game::Classic(game) => AnimalsView::of_classic(game.view()),
            Game::Guesser(game) => AnimalsView::of_guesser(game.view()),
        })
    }

    fn obey(&mut self, command: Command) -> Result<Flow> {
        let next = with_game!(&mut self.game, |game| game.apply(command))?;
        self.wants_browser = matches!(next, Next::Open(_));
        self.settle();
        Ok(next.into())
    }

    /// Puts the leaders straight in their new places. The browser makes them glide there.
    fn settle(&mut self) {
        if let Game::Guesser(game) = &mut self.game {
            game.advance(Duration::MAX);
        }
    }
}
