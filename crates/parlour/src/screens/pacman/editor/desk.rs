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
    /// The last work that a command dropped.
    dropped: Option<Draft>,
    /// Why that work could not be kept, until it has been reported.
    failure: Option<anyhow::Error>,
}

impl Desk {
    pub fn new(folder: LevelFolder, drafts: Drafts) -> Self {
        Self {
            window: Size::default(),
            folder,
            drafts,
            dropped: None,
            failure: None,
        }
    }

    pub fn folder(&self) -> &LevelFolder {
        &self.folder
    }

    /// Makes the open map's draft match the editor.
    pub fn back_up(&mut self, editor: &Editor) -> Result<()> {
        if let Some(failure) = self.failure.take() {
            return Err(failure.context(NOT_KEPT));
        }
        if editor.is_modified() {
            return self.drafts.update(editor.draft()).context(NOT_KEPT);
        }
        self.drafts.forget();
        Ok(())
    }

    /// Keeps unsaved work, unless `:q` has just done so.
    pub fn close(&mut self, editor: &Editor) -> Result<()> {
        if self.failure.is_none() && self.dropped.as_ref() == Some(editor.draft()) {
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

    fn keep(&mut self, draft: &Draft) {
        self.failure = self.drafts.keep(draft).err();
        self.dropped = Some(draft.clone());
    }

    fn recover(&mut self) -> Result<Draft, String> {
        // What was dropped here is still at hand even if it could not be written.
        match &self.dropped {
            Some(draft) => Ok(draft.clone()),
            None => self.drafts.latest().map_err(message_of),
        }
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
