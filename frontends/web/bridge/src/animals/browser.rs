//! The page `#/animals/browse`.

use anyhow::anyhow;
use parlour_play::animals::browser::{
    Command, DIAGRAM_KEYS, KEYS, Mode, TreeBrowser, deletion_question,
};
use parlour_play::animals::export::Source;
use parlour_play::animals::{MAX_TEXT_CHARACTERS, count_animals};
use parlour_play::keys::KeyTable;
use serde::{Deserialize, Serialize};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::diagram::{TreeNode, nodes_of};
use super::files::source_of;
use crate::address::Options;
use crate::keys::{KeyHints, KeyPress, key_of};
use crate::shared::{Flow, Result, from_js, to_js};

/// How many rows Page Up and Page Down move by.
const PAGE_ROWS: usize = 10;

#[derive(Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum BrowserCommand {
    Touch(usize),
    Follow(bool),
    Climb,
    FoldBranch(bool),
    #[serde(rename_all = "camelCase")]
    Search {
        words: String,
        is_forward: bool,
    },
    Rename,
    RenameTo(String),
    Delete,
    ConfirmDelete,
    Cancel,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct BrowserView {
    nodes: Vec<TreeNode>,
    animals: usize,
    mode: BrowserMode,
    message: String,
    /// What to ask before the chosen node is deleted.
    deletion_question: String,
    max_characters: usize,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum BrowserMode {
    Browsing,
    Searching,
    Renaming,
    Deleting,
}

#[wasm_bindgen]
pub struct AnimalBrowser {
    browser: TreeBrowser,
}

#[wasm_bindgen]
impl AnimalBrowser {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let Source::Tree(file) = source_of(&from_js(options)?)? else {
            return Err(anyhow!("only a tree can be browsed, and not a table").into());
        };
        let mut browser = TreeBrowser::open(file)?;
        browser.set_page_rows(PAGE_ROWS);
        Ok(Self { browser })
    }

    /// Which nodes are unfolded and which is chosen, for `returnTo`.
    pub fn bookmark(&self) -> Result<String> {
        Ok(serde_json::to_string(
            &self.browser.view().outline.bookmark(),
        )?)
    }

    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(&mut self, bookmark: &str) -> Result<()> {
        self.browser.return_to(&serde_json::from_str(bookmark)?);
        Ok(())
    }

    /// Takes in what another tab has taught.
    pub fn refresh(&mut self) {
        self.browser.refresh();
    }

    pub fn keys(&self) -> Result<Ts<KeyHints>> {
        let mut others = KEYS.hints();
        // Only the rows of arrows have no key to click.
        others.retain(|hint| hint.click.is_some());
        to_js([DIAGRAM_KEYS.hints(), others].concat().into())
    }

    pub fn press(&mut self, key: &Ts<KeyPress>) -> Result<Flow> {
        let command = key_of(key)?.and_then(|key| DIAGRAM_KEYS.command(key).or(KEYS.command(key)));
        let Some(command) = command else {
            return Ok(Flow::Ignored);
        };
        self.browser.clear_message();
        Ok(self.browser.apply(command)?.into())
    }

    pub fn apply(&mut self, command: &Ts<BrowserCommand>) -> Result<()> {
        self.browser.clear_message();
        let command = match from_js(command)? {
            BrowserCommand::Touch(place) => Command::Touch(place),
            BrowserCommand::Follow(answer) => Command::Follow(answer),
            BrowserCommand::Climb => Command::Climb,
            BrowserCommand::FoldBranch(is_folded) => Command::FoldBranch(is_folded),
            BrowserCommand::Rename => Command::Rename,
            BrowserCommand::Delete => Command::Delete,
            BrowserCommand::ConfirmDelete => Command::ConfirmDelete,
            BrowserCommand::Cancel => Command::Cancel,
            BrowserCommand::RenameTo(text) => return Ok(self.browser.accept(&text)?),
            BrowserCommand::Search { words, is_forward } => {
                self.browser.search_for(&words, is_forward);
                return Ok(());
            }
        };
        self.browser.apply(command)?;
        Ok(())
    }

    pub fn view(&self) -> Result<Ts<BrowserView>> {
        let view = self.browser.view();
        let chosen = view.outline.chosen();
        to_js(BrowserView {
            nodes: nodes_of(view.outline),
            animals: count_animals(view.tree),
            mode: match view.mode {
                Mode::Browsing => BrowserMode::Browsing,
                Mode::Searching => BrowserMode::Searching,
                Mode::Renaming => BrowserMode::Renaming,
                Mode::Deleting => BrowserMode::Deleting,
            },
            message: view.message.to_owned(),
            deletion_question: deletion_question(chosen, &chosen.text),
            max_characters: MAX_TEXT_CHARACTERS,
        })
    }
}
