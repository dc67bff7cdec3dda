//! Maps that come from, or go to, somewhere other than the levels folder. Opening one never loses
//! unsaved work.

use anyhow::{Context, Result};
use parlour_core::Size;
use parlour_pacman::editor::{Draft, Edit, Editor, Host};
use parlour_pacman::{Format, Level, LevelFile};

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

    /// The map as a file for the player to take away: its name, and its contents.
    pub fn export(&self, format: Format) -> Result<(String, Vec<u8>)> {
        let mut bytes = Vec::new();
        self.editor.level().write(&mut bytes, format)?;
        Ok((format!("{}.{format}", self.suggested_name()), bytes))
    }

    /// A name for the map's file, without an extension. It is the one that it has, or its title.
    pub fn suggested_name(&self) -> String {
        const MAX_TITLE_WORDS: usize = 5;

        let Draft { name, level, .. } = self.editor.draft();
        if let Some(name) = name {
            let split = name
                .rsplit_once('.')
                .filter(|_| Format::of_file(name).is_some());
            return split.map_or(name.as_str(), |(stem, _)| stem).to_owned();
        }
        let words = level
            .title()
            .split(|symbol: char| !symbol.is_alphanumeric());
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).take(MAX_TITLE_WORDS));
        match words.is_empty() {
            true => "my-level".to_owned(),
            false => words.join("-").to_lowercase(),
        }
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
