//! The code of the player's own bots, and its earlier versions.

use std::io::Read;
use std::time::Duration;

use anyhow::{Result, ensure};
use parlour_core::text;
use parlour_judge::{Game, Language, StarterFile, starter};

use crate::platform::Location;

/// Only this many earlier versions of a bot are kept. The oldest are removed first.
const MAX_EARLIER_VERSIONS: usize = 20;

/// The one file of a bot that the player edits, such as `bots/pacman/bot.py`.
pub struct BotCode {
    file: Location,
    earlier_folder: Location,
    starter: StarterFile,
    /// What the file held when it was last read or written here. If it now holds something else,
    /// another editor has saved it.
    last_seen: Option<Vec<u8>>,
}

/// Code that was replaced all at once, and not by typing.
pub struct EarlierVersion {
    pub age: Duration,
    pub code: String,
}

impl BotCode {
    pub const MAX_MIB: usize = 1;

    pub(super) fn new(bots: &Location, game: Game, language: Language) -> Self {
        let starter = starter(game, language).swap_remove(0);
        let folder = bots.join(game.name());
        Self {
            file: folder.join(starter.name),
            earlier_folder: folder.join("earlier").join(language.name()),
            starter,
            last_seen: None,
        }
    }

    /// Reads code from a file or a link.
    pub fn decode(reader: impl Read) -> Result<String> {
        let code = text::read(reader, Self::MAX_MIB)?;
        ensure!(!code.contains('\0'), "it is not a text file");
        Ok(code)
    }

    pub fn starter(&self) -> &str {
        &self.starter.text
    }

    /// The stored code, or the starter if there is none.
    pub fn open(&mut self) -> Result<String> {
        let stored = bytes_of(&self.file)?;
        let code = match stored {
            Some(_) => self.file.read(|reader| Self::decode(reader))?,
            None => self.starter.text.clone(),
        };
        self.last_seen = stored;
        Ok(code)
    }

    /// Whether another editor has saved the file since this one read or wrote it.
    pub fn has_changed(&self) -> bool {
        bytes_of(&self.file).is_ok_and(|stored| stored.is_some() && stored != self.last_seen)
    }

    /// Stores `code`. Anything in the file that this editor has not seen becomes an earlier version,
    /// and the result says whether that happened.
    pub fn save(&mut self, code: &str) -> Result<bool> {
        ensure!(
            code.len() <= Self::MAX_MIB << 20,
            "the code is longer than the limit of {} MiB, so it is not saved",
            Self::MAX_MIB
        );
        let _lock = self.file.lock()?;

        let is_unseen =
            |bytes: &Vec<u8>| Some(bytes) != self.last_seen.as_ref() && bytes != code.as_bytes();
        let unseen = bytes_of(&self.file)?.filter(is_unseen);
        if let Some(bytes) = &unseen {
            self.keep_bytes(bytes)?;
        }

        self.file.write(|out| out.write_all(code.as_bytes()))?;
        self.last_seen = Some(code.into());
        Ok(unseen.is_some())
    }

    /// Stores `code` as an earlier version, since it is about to be replaced.
    pub fn keep(&self, code: &str) -> Result<()> {
        self.keep_bytes(code.as_bytes())
    }

    /// The earlier versions that can be read, the latest first.
    pub fn earlier_versions(&self) -> Vec<EarlierVersion> {
        let mut versions = Vec::new();
        for entry in self.earlier_folder.list() {
            let file = self.earlier_folder.join(&entry.name);
            if let Ok(code) = file.read(|reader| Self::decode(reader)) {
                let age = entry.age;
                versions.push(EarlierVersion { age, code });
            }
        }
        versions
    }

    fn keep_bytes(&self, bytes: &[u8]) -> Result<()> {
        if bytes == self.starter.text.as_bytes() || bytes.trim_ascii().is_empty() {
            return Ok(());
        }
        let older = self.earlier_folder.list();
        let ending = format!("-{}", self.starter.name);
        let file = self.earlier_folder.unique_file(&ending);
        file.write(|out| out.write_all(bytes))?;

        // Older copies of the same code are removed, so that they do not push other versions out.
        let mut kept = 1;
        for entry in older {
            let file = self.earlier_folder.join(&entry.name);
            let is_copy = bytes_of(&file).is_ok_and(|old| old.as_deref() == Some(bytes));
            if is_copy || kept == MAX_EARLIER_VERSIONS {
                // A version that cannot be removed does no harm.
                let _ = file.remove();
            } else {
                kept += 1;
            }
        }
        Ok(())
    }
}

fn bytes_of(file: &Location) -> Result<Option<Vec<u8>>> {
    (!file.is_missing()).then(|| file.bytes()).transpose()
}
