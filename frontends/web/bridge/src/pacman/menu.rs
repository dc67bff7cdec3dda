//! Pac-Man's menu, with its demonstration.

use parlour_pacman::Difficulty;
use parlour_play::keys::KeyTable;
use parlour_play::pacman::menu::{self, Choice, Command};
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::address::{self, levels};
use super::{PacmanScene, PacmanShape, SceneMaker};
use crate::address::Options;
use crate::host::platform;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::shared::{Flow, Result, duration, from_js, milliseconds, to_js};

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum PacmanMenuCommand {
    /// Chooses the level with this `place`.
    Level(usize),
    Difficulty(String),
    Targets,
    Practice,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PacmanMenuView {
    scene: PacmanScene,
    difficulty: &'static str,
    description: &'static str,
    /// What is wrong with the chosen level's file.
    warning: Option<String>,
    shows_targets: bool,
    is_practice: bool,
}

#[derive(Serialize, Tsify)]
pub struct PacmanChoices {
    play: String,
    load: String,
    scores: String,
    editor: String,
    difficulties: Vec<&'static str>,
    levels: Vec<PacmanLevelChoice>,
}

#[derive(Serialize, Tsify)]
pub struct PacmanLevelChoice {
    place: usize,
    label: String,
    group: &'static str,
}

#[wasm_bindgen]
pub struct PacmanMenu {
    menu: menu::PacmanMenu,
    scenes: SceneMaker,
    /// Whether the demonstration stands still, for a player who has asked for less motion.
    is_still: bool,
}

#[wasm_bindgen]
impl PacmanMenu {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>, is_still: bool) -> Result<Self> {
        Ok(Self {
            menu: menu::PacmanMenu::new(&platform(), levels(), from_js(options)?.seed()?),
            scenes: SceneMaker::default(),
            is_still,
        })
    }

    pub fn choices(&self) -> Result<Ts<PacmanChoices>> {
        let levels = self
            .menu
            .view()
            .choices
            .iter()
            .enumerate()
            .filter_map(|(place, choice)| {
                Some(PacmanLevelChoice {
                    place,
                    label: choice.label(),
                    group: choice.group()?,
                })
            });
        to_js(PacmanChoices {
            play: Choice::Play.label(),
            load: Choice::Load.label(),
            scores: Choice::Scores.label(),
            editor: Choice::Editor.label(),
            difficulties: Difficulty::ALL.map(Difficulty::name).into(),
            levels: levels.collect(),
        })
    }

    /// The address of the game that has been chosen.
    #[wasm_bindgen(js_name = chosenGame)]
    pub fn chosen_game(&self) -> Result<Ts<Options>> {
        to_js(address::options_of(self.menu.new_game()))
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        to_js(menu::KEYS.hints().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        Ok(match key_of(key)?.and_then(|key| menu::KEYS.command(key)) {
            Some(command) => self.menu.apply(command)?.into(),
            None => Flow::Ignored,
        })
    }

    pub fn apply(&mut self, command: &Ts<PacmanMenuCommand>) -> Result<Flow> {
        match from_js(command)? {
            PacmanMenuCommand::Level(place) => self.menu.highlight(place),
            PacmanMenuCommand::Difficulty(name) => self.menu.set_difficulty(name.parse()?),
            PacmanMenuCommand::Practice => _ = self.menu.apply(Command::Practice)?,
            PacmanMenuCommand::Targets => _ = self.menu.apply(Command::Targets)?,
        }
        Ok(Flow::Stay)
    }

    pub fn advance(&mut self, elapsed: f64) {
        if !self.is_still {
            self.menu.advance(duration(elapsed));
        }
    }

    #[wasm_bindgen(js_name = wakeAfter)]
    pub fn wake_after(&self) -> Option<f64> {
        self.menu
            .wake_after()
            .filter(|_| !self.is_still)
            .map(milliseconds)
    }

    pub fn view(&mut self) -> Result<Ts<PacmanMenuView>> {
        let view = self.menu.view();
        to_js(PacmanMenuView {
            scene: self
                .scenes
                .scene(view.demo, view.shows_targets, view.tick_fraction),
            difficulty: view.difficulty.name(),
            description: menu::describe(view.difficulty),
            warning: view.warning.map(ToString::to_string),
            shows_targets: view.shows_targets,
            is_practice: view.is_practice,
        })
    }

    pub fn shape(&self) -> Result<Ts<PacmanShape>> {
        to_js(PacmanShape::of(self.menu.view().demo))
    }
}
