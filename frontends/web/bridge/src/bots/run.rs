//! One game of a bot: its host inside the sandbox, and its run on the page.

use js_sys::{Function, Uint8Array};
use parlour_play::judging::{self, Run};
use tsify::Ts;
use wasm_bindgen::prelude::*;

use super::settings_of;
use crate::address::Options;
use crate::shared::{Result, duration, from_js};

#[wasm_bindgen]
pub struct BotHost {
    host: judging::BotHost,
}

#[wasm_bindgen]
impl BotHost {
    #[wasm_bindgen(constructor)]
    pub fn new(
        options: &Ts<Options>,
        seed: &str,
        #[wasm_bindgen(unchecked_param_type = "(news: Uint8Array) => void")] send: Function,
    ) -> Result<Self> {
        // If news cannot be sent, the page hears nothing, and judges the bot on that.
        let send = move |news: &[u8]| _ = send.call1(&JsValue::NULL, &Uint8Array::from(news));
        let host = judging::BotHost::new(&settings_of(&from_js(options)?)?, seed.parse()?, send)?;
        Ok(Self { host })
    }

    #[wasm_bindgen(js_name = addTime)]
    pub fn add_time(&mut self, milliseconds: f64) {
        self.host.add_time(duration(milliseconds));
    }

    pub fn read(&mut self) -> Vec<u8> {
        self.host.read()
    }

    /// Returns whether the judge is still listening.
    pub fn write(&mut self, bytes: &[u8], is_error: bool) -> bool {
        match is_error {
            true => self.host.write_errors(bytes),
            false => self.host.write_output(bytes),
        }
        !self.host.is_over()
    }

    pub fn exit(&mut self, status: i32) {
        self.host.exit(status);
    }
}

#[wasm_bindgen]
pub struct BotRun {
    pub(super) run: Run,
}

#[wasm_bindgen]
impl BotRun {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>, seed: &str) -> Result<Self> {
        let run = Run::new(&settings_of(&from_js(options)?)?, seed.parse()?)?;
        Ok(Self { run })
    }

    pub fn hear(&mut self, news: &[u8]) {
        self.run.hear(news);
    }

    pub fn advance(&mut self, elapsed: f64) {
        self.run.advance(duration(elapsed));
    }

    #[wasm_bindgen(js_name = isBehind)]
    pub fn is_behind(&self) -> bool {
        self.run.is_behind()
    }

    #[wasm_bindgen(js_name = isOver)]
    pub fn is_over(&self) -> bool {
        self.run.outcome().is_some()
    }
}
