//! Puts a map that is not in the levels folder into the editor. Unsaved work is never lost to it.

use anyhow::{Context, Result};
use parlour_core::Size;
use parlour_pacman::editor::{Draft, Edit, Editor, Host};
use parlour_pacman::{Level, LevelFile};

use super::LevelEditor;
use crate::pacman::level_link;
use crate::stored::LevelFolder;

/// The sizes that are offered for a new map. The generator can fill any of them.
pub const NEW_SIZES: [(&str, Size); 4] = [
    ("Small", Size::new(15, 15)),
    ("Tall", Size::new(17, 23)),
    ("Standard", Level::STANDARD_SIZE),
    ("Large", Size::new(41, 31)),
];

impl LevelEditor {
    /// Starts a blank map that has no name yet.
    pub fn start_blank(&mut self, size: Size) -> Result<()> {
        let draft = Draft::new(None, Level::blank(size)?);
        self.switch_to(Editor::new(draft), format!("Started a map of {size}"));
        Ok(())
    }

    /// Opens a copy of a built-in level.
    pub fn open_copy(&mut self, level: &Level) {
        let message = format!("Opened a copy of {}", level.title());
        self.switch_to(Editor::new(Draft::new(None, level.clone())), message);
    }

    /// Opens the level in a word that [`level_link::encode`] made.
    pub fn open_link(&mut self, word: &str) -> Result<()> {
        let draft = Draft::new(None, level_link::decode(word)?);
        self.switch_to(Editor::new(draft), "This level came in a link".to_owned());
        Ok(())
    }

    /// Opens the contents of a file that the player has chosen. It counts as unsaved.
    pub fn open_file(&mut self, name: &str, bytes: &[u8]) -> Result<()> {
        let file = LevelFile::read(bytes).with_context(|| name.to_owned())?;

        let mut message = format!("Read {name}");
        for warning in &file.warnings {
            message += &format!("; warning: {warning}");
        }
        let draft = Draft::new(Some(LevelFolder::name_for(name, file.format)), file.level);
        self.switch_to(Editor::unsaved(draft), message);
        Ok(())
    }

    /// Whether `:recover` has anything to bring back.
    pub fn can_recover(&self) -> bool {
        self.files.can_recover()
    }

    fn switch_to(&mut self, mut editor: Editor, mut message: String) {
        if self.editor.is_modified() {
            message += &match self.files.keep(self.editor.draft()) {
                Ok(()) => "; :recover brings back the unsaved map".to_owned(),
                Err(cause) => format!(", but could not keep the unsaved map: {cause}"),
            };
        }
        if self.editor.is_mirroring() {
            editor.apply(Edit::ToggleMirror);
        }

        self.editor = editor;
        self.message = Ok(message);
        self.back_up();
    }
}
