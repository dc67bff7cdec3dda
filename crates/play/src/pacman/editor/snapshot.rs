//! What an editor needs to carry on after its page has been reloaded.

use anyhow::{Context, Result};
use parlour_core::Point;
use parlour_pacman::editor::{Draft, Edit, Editor};
use parlour_pacman::{Cell, Level};
use serde::{Deserialize, Serialize};

use super::LevelEditor;

#[derive(Deserialize, Serialize)]
struct Snapshot {
    name: Option<String>,
    level: String,
    is_modified: bool,
    /// What the named file held when the editor last saw it.
    last_seen: Option<String>,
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
        self.editor.apply(Edit::MoveTo(snapshot.cursor));
        if snapshot.is_mirroring {
            self.editor.apply(Edit::ToggleMirror);
        }
        (self.brush, self.is_joining) = (brush, snapshot.is_joining);

        self.message = Ok(String::new());
        self.back_up();
        Ok(())
    }
}
