//! What an editor needs to carry on after its page has been reloaded.

use anyhow::{Context, Result};
use parlour_core::Point;
use parlour_pacman::editor::{Draft, Edit, Editor};
use parlour_pacman::{Cell, Level};
use serde::{Deserialize, Serialize};

use super::LevelEditor;

/// A snapshot keeps as many undo steps as fit in this many bytes, which is about a hundred for a
/// standard map. It keeps as many redo steps.
const MAX_HISTORY_BYTES: usize = 1 << 16;

#[derive(Deserialize, Serialize)]
struct Snapshot {
    name: Option<String>,
    level: String,
    is_modified: bool,
    /// What the named file held when the editor last saw it.
    last_seen: Option<String>,
    undo_steps: Vec<String>,
    redo_steps: Vec<String>,
    cursor: Point,
    is_mirroring: bool,
    brush: char,
    is_joining: bool,
}

impl LevelEditor {
    /// The map and the tools as text, for [`Self::restore`].
    pub fn snapshot(&self) -> Result<String> {
        let Draft { name, level, .. } = self.editor.draft();
        let last_seen = name.as_deref().and_then(|name| self.files.last_seen(name));

        Ok(serde_json::to_string(&Snapshot {
            name: name.clone(),
            level: level.to_string(),
            is_modified: self.editor.is_modified(),
            last_seen: last_seen.map(Level::to_string),
            undo_steps: texts_of(self.editor.undo_steps()),
            redo_steps: texts_of(self.editor.redo_steps()),
            cursor: self.editor.cursor(),
            is_mirroring: self.editor.is_mirroring(),
            brush: self.brush.to_char(),
            is_joining: self.is_joining,
        })?)
    }

    /// Makes a newly opened editor carry on from `snapshot`.
    pub fn restore(&mut self, snapshot: &str) -> Result<()> {
        let snapshot: Snapshot = serde_json::from_str(snapshot)?;
        let brush = Cell::from_char(snapshot.brush).context("the brush is no cell")?;
        let mut draft = Draft::new(snapshot.name, snapshot.level.parse()?);

        let undo_steps = levels_of(&snapshot.undo_steps)?;
        let redo_steps = levels_of(&snapshot.redo_steps)?;

        let mut is_modified = snapshot.is_modified;
        if let (Some(name), Some(last_seen)) = (&draft.name, snapshot.last_seen) {
            let last_seen: Level = last_seen.parse()?;
            // Another editor may have changed or deleted the file meanwhile.
            match self.files.folder().peek(name) {
                Some(now) if !is_modified && now != last_seen => {
                    draft.level = self.files.open(name)?;
                }
                found => {
                    is_modified |= found.is_none();
                    self.files.set_last_seen(name, last_seen);
                }
            }
        }

        self.editor = if is_modified {
            self.files.adopt(&draft);
            Editor::unsaved(draft)
        } else {
            Editor::new(draft)
        };
        self.editor.set_undo_steps(undo_steps);
        self.editor.set_redo_steps(redo_steps);
        self.editor.apply(Edit::MoveTo(snapshot.cursor));
        if snapshot.is_mirroring {
            self.editor.apply(Edit::ToggleMirror);
        }
        (self.brush, self.is_joining) = (brush, snapshot.is_joining);

        self.clear_message();
        self.back_up();
        Ok(())
    }
}

fn texts_of<'a>(steps: impl Iterator<Item = &'a Level>) -> Vec<String> {
    let mut bytes = 0;
    let fits = |text: &String| {
        bytes += text.len();
        bytes <= MAX_HISTORY_BYTES
    };
    steps.map(Level::to_string).take_while(fits).collect()
}

fn levels_of(texts: &[String]) -> Result<Vec<Level>> {
    texts.iter().map(|text| Ok(text.parse()?)).collect()
}
