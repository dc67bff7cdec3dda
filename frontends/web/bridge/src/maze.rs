//! The page `#/maze`, with its three tabs.

mod bits;
mod walk;
mod watch;

use parlour_maze::{Algorithm, Solver};
use parlour_play::maze::SIZES;
use parlour_play::maze::watch::{BRAIDS, SPEEDS};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use crate::shared::{Result, to_js};

#[derive(Serialize, Tsify)]
pub struct MazeChoices {
    sizes: Vec<String>,
    algorithms: Vec<&'static str>,
    solvers: Vec<&'static str>,
    braids: Vec<f64>,
    speeds: Vec<u32>,
}

#[wasm_bindgen(js_name = mazeChoices)]
pub fn maze_choices() -> Result<Ts<MazeChoices>> {
    to_js(MazeChoices {
        sizes: SIZES.iter().map(ToString::to_string).collect(),
        algorithms: Algorithm::ALL.iter().map(|each| each.name()).collect(),
        solvers: Solver::ALL.iter().map(|each| each.name()).collect(),
        braids: BRAIDS.to_vec(),
        speeds: SPEEDS.to_vec(),
    })
}
