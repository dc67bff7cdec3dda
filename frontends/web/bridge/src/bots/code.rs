//! A bot's code in the data folder, in a file and in a link.

use parlour_play::judging::{code_from_link, code_to_link, read_bot};
use parlour_play::stored::{BotCode, EarlierVersion};
use parlour_play::words::ago;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::assignment_of;
use crate::address::Options;
use crate::host::platform;
use crate::shared::{Result, to_js};

#[derive(Serialize, Tsify)]
pub struct BotVersion {
    /// Such as "3 hours ago".
    age: String,
    code: String,
}

#[derive(Serialize, Tsify)]
pub struct BotVersions(Vec<BotVersion>);

#[derive(Serialize, Tsify)]
pub struct OpenedBot {
    language: &'static str,
    code: String,
}

#[wasm_bindgen]
pub struct BotStore {
    code: BotCode,
}

#[wasm_bindgen]
impl BotStore {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let assignment = assignment_of(options)?;
        let (game, language) = (assignment.settings.game, assignment.language);
        let code = platform().data.bot_code(game, language);
        Ok(Self { code })
    }

    pub fn open(&mut self) -> Result<String> {
        Ok(self.code.open()?)
    }

    #[wasm_bindgen(js_name = hasChanged)]
    pub fn has_changed(&self) -> bool {
        self.code.has_changed()
    }

    /// Returns whether another tab's code was in the file, and has become an earlier version.
    pub fn save(&mut self, code: &str) -> Result<bool> {
        Ok(self.code.save(code)?)
    }

    pub fn keep(&self, code: &str) -> Result<()> {
        Ok(self.code.keep(code)?)
    }

    #[wasm_bindgen(js_name = earlierVersions)]
    pub fn earlier_versions(&self) -> Result<Ts<BotVersions>> {
        let version = |EarlierVersion { age, code }| BotVersion {
            age: ago(age),
            code,
        };
        let versions = self.code.earlier_versions().into_iter();
        to_js(BotVersions(versions.map(version).collect()))
    }

    #[wasm_bindgen(js_name = maxMiB)]
    pub fn max_mib() -> usize {
        BotCode::MAX_MIB
    }

    #[wasm_bindgen(js_name = readFile)]
    pub fn read_file(name: &str, bytes: &[u8]) -> Result<Ts<OpenedBot>> {
        let (language, code) = read_bot(name, bytes)?;
        let language = language.name();
        to_js(OpenedBot { language, code })
    }

    #[wasm_bindgen(js_name = toLink)]
    pub fn to_link(code: &str) -> Result<String> {
        Ok(code_to_link(code)?)
    }

    #[wasm_bindgen(js_name = fromLink)]
    pub fn from_link(word: &str) -> Result<String> {
        Ok(code_from_link(word)?)
    }
}
