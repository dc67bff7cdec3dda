//! The editor's files: the levels folder, and the drafts behind `:recover`.

use std::collections::HashMap;
use std::rc::Rc;

use anyhow::{Context, Result, bail};
use parlour_core::Size;
use parlour_pacman::editor::{Draft, Editor, Host};
use parlour_pacman::{Level, LevelWarning};

use crate::Platform;
use crate::platform::Seeds;
use crate::stored::{Drafts, LevelFolder, Original, Unsaved};

const NOT_KEPT: &str = "the unsaved map is not kept for :recover";

pub struct EditorFiles {
    /// The largest map that the window shows whole.
    pub window: Size,
    seeds: Rc<dyn Seeds>,
    folder: LevelFolder,
    drafts: Drafts,
    /// The last unsaved map that a command discarded. It has been stored for `:recover`.
    kept: Option<Draft>,
    /// The drafts that `:recover` has brought back since the map last changed in any other way. The
    /// next `:recover` skips them, so it finds an older draft.
    recovered: Vec<Draft>,
    /// Discarded maps that could not be written to storage. `:recover` still finds them here.
    unsaved: Unsaved<Draft>,
    /// What each file held when this editor last read or wrote it.
    seen: HashMap<String, Level>,
    /// This is `Some` if the current command overwrote a map that this editor had not seen. The
    /// result inside says whether that map could be kept for `:recover`.
    replaced: Option<Result<(), String>>,
    /// The backup copy that the current command made of a file before overwriting it.
    original: Option<Original>,
    /// The name of the file that the current command wrote.
    saved: Option<String>,
    /// The warnings about the file that the current command read.
    warnings: Vec<LevelWarning>,
}

impl EditorFiles {
    pub fn new(platform: &Platform, folder: LevelFolder) -> Self {
        Self {
            window: Size::new(Level::MAX_SIDE, Level::MAX_SIDE),
            folder,
            seeds: platform.seeds.clone(),
            drafts: platform.data.drafts(),
            kept: None,
            recovered: Vec::new(),
            unsaved: Unsaved::default(),
            seen: HashMap::new(),
            replaced: None,
            original: None,
            saved: None,
            warnings: Vec::new(),
        }
    }

    pub fn folder(&self) -> &LevelFolder {
        &self.folder
    }

    pub fn open(&mut self, name: &str) -> Result<Level> {
        let file = self.folder.read(name)?;
        self.seen.insert(name.to_owned(), file.level.clone());
        self.warnings = file.warnings;
        Ok(file.level)
    }

    /// What the file `name` held when this editor last read or wrote it.
    pub fn last_seen(&self, name: &str) -> Option<&Level> {
        self.seen.get(name)
    }

    pub fn set_last_seen(&mut self, name: &str, level: Level) {
        self.seen.insert(name.to_owned(), level);
    }

    /// Takes over the backup that an earlier editor left of `draft`, so that there are not two.
    pub fn adopt(&mut self, draft: &Draft) {
        self.drafts.adopt(draft);
    }

    pub fn can_recover(&self) -> bool {
        matches!(self.next_to_recover(), Ok(Some(_)))
    }

    /// The whole path of the file that the current command wrote.
    pub fn saved_file(&self) -> Option<String> {
        Some(self.folder.file_of(self.saved.as_ref()?).to_string())
    }

    /// Makes `message`, which begins like `Saved mine.pac`, say where that file is.
    pub fn with_place(&mut self, message: String) -> String {
        match self.saved_file().zip(self.saved.take()) {
            Some((file, name)) if file != name => {
                message.replacen(&format!(" {name}"), &format!(" {file}"), 1)
            }
            _ => message,
        }
    }

    pub fn take_original(&mut self) -> Option<Original> {
        self.original.take()
    }

    /// What to add to the message of the command that has just run.
    pub fn take_remark(&mut self) -> String {
        let mut remark = match self.replaced.take() {
            None => String::new(),
            Some(Ok(())) => "; :recover brings back the other map that it held".to_owned(),
            Some(Err(cause)) => format!(", but could not keep the other map that it held: {cause}"),
        };
        if let Some(original) = self.original.take() {
            remark += &format!("; {original}");
        }
        for warning in self.warnings.drain(..) {
            remark += &format!("; warning: {warning}");
        }
        remark
    }

    /// Updates the backup of the open map, or removes the backup if there are no unsaved changes.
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
        if let Some(Err(_)) = self.replaced {
            bail!("the map is saved, but the other map that its file held could not be kept");
        }
        if self.kept.as_ref() == Some(editor.draft()) {
            return Ok(());
        }
        self.back_up(editor)
    }

    /// Stores `draft` for `:recover`, along with any earlier drafts that could not be stored.
    fn set_aside(&mut self, draft: &Draft) -> Result<(), String> {
        self.unsaved.add(draft.clone());
        let saved = self
            .unsaved
            .save(|drafts| drafts.iter().try_for_each(|each| self.drafts.keep(each)));
        saved.map_err(|error| format!("{error:#}; :recover has it only until you leave"))?;
        Ok(())
    }

    fn next_to_recover(&self) -> Result<Option<Draft>> {
        let mut unsaved = self.unsaved.changes().iter().rev();
        match unsaved.find(|draft| !self.recovered.contains(draft)) {
            Some(draft) => Ok(Some(draft.clone())),
            None => self.drafts.latest(&self.recovered),
        }
    }
}

impl Host for EditorFiles {
    fn read(&mut self, name: &str) -> Result<Level, String> {
        self.open(name).map_err(message_of)
    }

    /// If the file holds a level that this editor has not seen, that level is kept for `:recover`.
    /// This happens when a second editor has saved the file meanwhile.
    fn write(&mut self, name: &str, level: &Level) -> Result<(), String> {
        let _lock = self.folder.lock(name);
        let before = self.folder.peek(name);
        self.original = self.folder.write(name, level).map_err(message_of)?;
        self.saved = Some(name.to_owned());

        // A `.lay` file has only one kind of wall, so it may not read back as it was drawn.
        let after = self.folder.peek(name).unwrap_or_else(|| level.clone());
        let unseen = before.filter(|old| *old != after && self.seen.get(name) != Some(old));
        self.seen.insert(name.to_owned(), after);

        if let Some(old) = unseen {
            self.replaced = Some(self.set_aside(&Draft::new(Some(name.to_owned()), old)));
        }
        Ok(())
    }

    fn keep(&mut self, draft: &Draft) -> Result<(), String> {
        // If the draft cannot be stored, the last backup is left in place for `:recover`.
        self.set_aside(draft)
            .inspect_err(|_| self.drafts.abandon())?;
        self.drafts.forget();
        self.kept = Some(draft.clone());
        Ok(())
    }

    fn recover(&mut self) -> Result<Draft, String> {
        let failure = match self.next_to_recover() {
            Ok(Some(draft)) => {
                self.recovered.push(draft.clone());
                return Ok(draft);
            }
            Ok(None) if self.recovered.is_empty() => {
                "there is no dropped work to recover".to_owned()
            }
            Ok(None) => "there is no older dropped work to recover".to_owned(),
            Err(error) => message_of(error),
        };
        self.recovered.clear();
        Err(failure)
    }

    fn window(&self) -> Size {
        self.window
    }

    fn seed(&mut self) -> u64 {
        self.seeds.fresh()
    }
}

fn message_of(error: anyhow::Error) -> String {
    format!("{error:#}")
}
