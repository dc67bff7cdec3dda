//! The editor's files: the levels folder, and the drafts behind `:recover`.

use anyhow::{Context, Result};
use parlour_core::Size;
use parlour_pacman::Level;
use parlour_pacman::editor::{Draft, Editor, Host};

use crate::seed;
use crate::store::{Drafts, LevelFolder};

const NOT_KEPT: &str = "the unsaved map is not kept for :recover";

pub struct Desk {
    /// The largest map that the window shows whole.
    pub window: Size,
    folder: LevelFolder,
    drafts: Drafts,
    /// The last work that was kept for a command.
    kept: Option<Draft>,
    /// What `:recover` has brought back since the last other change. Repeating it goes further back.
    recovered: Vec<Draft>,
}

impl Desk {
    pub fn new(folder: LevelFolder, drafts: Drafts) -> Self {
        Self {
            window: Size::default(),
            folder,
            drafts,
            kept: None,
            recovered: Vec::new(),
        }
    }

    pub fn folder(&self) -> &LevelFolder {
        &self.folder
    }

    /// Makes the open map's draft match the editor.
    pub fn back_up(&mut self, editor: &Editor) -> Result<()> {
        if self.recovered.last() != Some(editor.draft()) {
            self.recovered.clear();
        }
        if editor.is_modified() {
            return self.drafts.update(editor.draft()).context(NOT_KEPT);
        }
        self.drafts.forget();
        Ok(())
    }

    /// Keeps unsaved work, unless `:q` has just done so.
    pub fn close(&mut self, editor: &Editor) -> Result<()> {
        if self.kept.as_ref() == Some(editor.draft()) {
            return Ok(());
        }
        self.back_up(editor)
    }
}

impl Host for Desk {
    fn read(&mut self, name: &str) -> Result<Level, String> {
        self.folder.read(name).map_err(message_of)
    }

    fn write(&mut self, name: &str, level: &Level) -> Result<(), String> {
        self.folder.write(name, level).map_err(message_of)
    }

    fn keep(&mut self, draft: &Draft) -> Result<(), String> {
        self.drafts.keep(draft).map_err(message_of)?;
        self.kept = Some(draft.clone());
        Ok(())
    }

    fn recover(&mut self) -> Result<Draft, String> {
        let Some(draft) = self.drafts.latest(&self.recovered).map_err(message_of)? else {
            let which = if self.recovered.is_empty() {
                ""
            } else {
                " older"
            };
            self.recovered.clear();
            return Err(format!("there is no{which} dropped work to recover"));
        };
        self.recovered.push(draft.clone());
        Ok(draft)
    }

    fn window(&self) -> Size {
        self.window
    }

    fn seed(&mut self) -> u64 {
        seed::fresh()
    }
}

fn message_of(error: anyhow::Error) -> String {
    format!("{error:#}")
}
