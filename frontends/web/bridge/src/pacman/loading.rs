//! Loads a recording without freezing the page.
//!
//! A game cannot be handed from a web worker to the page, so the page does the work itself, in
//! slices. Between them, the browser can draw and answer the player.

use js_sys::Date;
use parlour_play::pacman::loader::LoadJob;
use wasm_bindgen::prelude::*;

const SLICE_MILLISECONDS: f64 = 15.0;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = setTimeout)]
    fn run_soon(task: &JsValue);
}

/// Does the first slice at once, which is enough for an ordinary game.
pub fn load_in_slices(job: LoadJob) {
    let start = Date::now();
    let has_time = || (Date::now() - start).abs() < SLICE_MILLISECONDS;
    if let Some(rest) = job.run_while(has_time) {
        run_soon(&Closure::once_into_js(|| load_in_slices(rest)));
    }
}
