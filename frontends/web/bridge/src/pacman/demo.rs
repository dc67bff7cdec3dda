//! A bot that plays Pac-Man for show.

use parlour_pacman::{Difficulty, Playlist};
use parlour_play::pacman::Demo;
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::{PacmanScene, PacmanShape};
use crate::shared::{Result, to_js};

#[wasm_bindgen]
pub struct PacmanDemo {
    demo: Demo,
}

#[wasm_bindgen]
impl PacmanDemo {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self {
            demo: Demo::new(&Playlist::built_in(), Difficulty::default()),
        }
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) {
        self.demo.tick();
    }

    pub fn shape(&self) -> Result<Ts<PacmanShape>> {
        to_js(PacmanShape::of(self.demo.game()))
    }

    pub fn scene(&self) -> Result<Ts<PacmanScene>> {
        to_js(PacmanScene::of(self.demo.game(), false))
    }
}
