//! Lists, reads and deletes the files of the data folder, whatever their kind.

use std::time::Duration;

use anyhow::{Context, Result, ensure};

use super::layout::{self, FileKind};
use super::recordings::names::name_of;
use super::{DataFolder, level_drafts};
use crate::platform::Kind;

pub struct StoredFile {
    /// Its path in the data folder, such as `pacman/levels/mine.pac`.
    pub key: String,
    pub kind: FileKind,
    /// What to call it in a list of its kind.
    pub name: String,
    pub bytes: u64,
    pub age: Duration,
    /// Whether it is a tree, a table or a bot that its game does not use at present.
    pub is_spare: bool,
}

impl StoredFile {
    /// When a replay was played, as the time since 1970, if its name tells.
    pub fn played_at(&self) -> Option<Duration> {
        layout::time_in(&self.name).filter(|_| self.kind == FileKind::Replay)
    }
}

impl DataFolder {
    /// Every file, in the order of their kinds, and with the latest of each kind first.
    pub fn files(&self) -> Vec<StoredFile> {
        let mut files = Vec::new();
        let mut folders = vec![String::new()];

        while let Some(folder) = folders.pop() {
            for entry in self.top.join(&folder).list() {
                let key = format!("{folder}{}", entry.name);
                match self.top.join(&key).kind() {
                    Some(Kind::Folder) => folders.push(key + "/"),
                    Some(Kind::File { bytes }) => files.push(StoredFile {
                        kind: FileKind::of(&key),
                        name: self.name_of(&key),
                        bytes,
                        age: entry.age,
                        is_spare: is_spare(&key),
                        key,
                    }),
                    _ => {}
                }
            }
        }
        files.sort_by_key(|file| (file.kind, file.age));
        files
    }

    pub fn bytes_of(&self, key: &str) -> Result<Vec<u8>> {
        self.top.join(key).bytes()
    }

    pub fn delete(&self, key: &str) -> Result<()> {
        let file = self.top.join(key);
        ensure!(!file.is_claimed(), "{file} is open somewhere else");
        file.remove()
            .with_context(|| format!("cannot delete {file}"))
    }

    /// Makes a game use the spare tree, table or bot `key`. It swaps places with the one in use.
    pub fn put_in_use(&self, key: &str) -> Result<()> {
        let place = layout::place_in_use(key).filter(|place| place != key);
        let place = place.with_context(|| format!("{key} is not a spare"))?;
        let (spare, used) = (self.top.join(key), self.top.join(&place));
        let _lock = used.lock()?;

        let (new, old) = (spare.bytes()?, (!used.is_missing()).then(|| used.bytes()));
        let Some(old) = old.transpose()? else {
            return Ok(spare.rename_to(&used)?);
        };

        // Until both writes are done, a copy holds what the first one replaces.
        let (folder, _) = layout::folder_and_name(&place);
        let copy = self.top.join(folder).join(&used.keep_copy()?);
        used.write(|out| out.write_all(&new))?;
        spare.write(|out| out.write_all(&old))?;
        Ok(copy.remove()?)
    }

    fn name_of(&self, key: &str) -> String {
        let (_, file_name) = layout::folder_and_name(key);
        match FileKind::of(key) {
            FileKind::Save | FileKind::Replay => name_of(file_name),
            FileKind::Draft => match level_drafts::read(&self.top.join(key)) {
                Ok(draft) => draft.name.unwrap_or_else(|| "An unnamed map".to_owned()),
                Err(_) => file_name.to_owned(),
            },
            FileKind::Bot => key.trim_start_matches("bots/").to_owned(),
            FileKind::Other => key.to_owned(),
            _ => file_name.to_owned(),
        }
    }
}

pub(super) fn is_spare(key: &str) -> bool {
    layout::place_in_use(key).is_some_and(|place| place != key)
}
