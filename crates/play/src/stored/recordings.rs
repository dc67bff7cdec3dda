//! Pac-Man's saves, which have names, and its replays, which have dates. Both are recordings.

pub(super) mod names;

use anyhow::{Context, Result, bail};
use parlour_core::text::quote;
use parlour_pacman::{Recording, RecordingReader};

use self::names::{file_name_of, name_of};
use super::{DataFolder, layout};
use crate::platform::{Entry, Kind, Location};

const AUTOSAVE: &str = "autosave";

/// Where a recording is kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shelf {
    Saves,
    Replays,
}

impl Shelf {
    /// The recordings by their names, with the latest first.
    pub fn list(self, data: &DataFolder) -> Vec<Entry> {
        match self {
            Self::Saves => data.saves().list(),
            Self::Replays => data.replays().list(),
        }
    }

    pub fn find(self, data: &DataFolder, name: &str) -> Result<Location> {
        match self {
            Self::Saves => data.saves().find(name),
            Self::Replays => data.replays().find(name),
        }
    }

    /// When a recording was made, in seconds since 1970. A replay's name tells that even after the
    /// file has been copied.
    pub fn date_of(self, entry: &Entry, now: u64) -> u64 {
        match layout::time_in(&entry.name).filter(|_| self == Self::Replays) {
            Some(time) => time.as_secs(),
            None => now.saturating_sub(entry.age.as_secs()),
        }
    }
}

pub struct Saves {
    folder: Location,
}

impl Saves {
    pub const DEFAULT_NAME: &str = "quicksave";

    pub(super) fn new(folder: Location) -> Self {
        Self { folder }
    }

    /// The saves by their names, with the latest first.
    pub fn list(&self) -> Vec<Entry> {
        recordings_in(&self.folder)
    }

    /// The file of the save called `name`. If there is no such save, the error lists the latest
    /// ones.
    pub fn find(&self, name: &str) -> Result<Location> {
        const MAX_LISTED: usize = 10;

        let usual = self.file_of(name);
        if usual.kind().is_some() {
            return Ok(usual);
        }

        // A file that the player has copied in may not follow our naming. For example, we would
        // write `v1.2.json` as `v1%2E2.json`. So each file's name is decoded and compared.
        let mut others = Vec::new();
        for file in self.folder.json_files() {
            match name_of(&file.name) {
                other if other == name => return Ok(self.folder.join(&file.name)),
                other if others.len() < MAX_LISTED => others.push(quote(&other)),
                _ => {}
            }
        }

        let advice = if others.is_empty() {
            "press Esc and s in a game to make one".to_owned()
        } else {
            format!("the latest are {}", others.join(", "))
        };
        bail!("there is no save called {}; {advice}", quote(name))
    }

    pub fn write(&self, name: &str, recording: &Recording) -> Result<()> {
        let file = self.find(name).unwrap_or_else(|_| self.file_of(name));
        file.write(|out| recording.write(out))
    }

    /// Saves an interrupted game as `autosave`. The previous autosave is renamed to the first free
    /// numbered name, such as `autosave 2`.
    ///
    /// If the previous autosave cannot be read, it stays where it is, and the new game gets the
    /// numbered name.
    pub fn autosave(&self, recording: &Recording) -> Result<()> {
        let file = self.file_of(AUTOSAVE);
        let _lock = file.lock()?;

        let mut numbered = (2_u32..).map(|number| format!("{AUTOSAVE} {number}"));
        let spare = numbered
            .find(|name| self.file_of(name).kind().is_none())
            .unwrap_or_default();
        let is_name_free = file.kind().is_none()
            || (looks_sound(&file) && file.rename_to(&self.file_of(&spare)).is_ok());
        self.write(if is_name_free { AUTOSAVE } else { &spare }, recording)
    }

    /// The name of the latest autosave, if there is any.
    pub fn latest_autosave(&self) -> Option<String> {
        self.autosaves().next()
    }

    /// Writes `recording` over the autosave that holds `earlier`, or makes a new autosave if there
    /// is none. If the write fails, the earlier one is still there.
    pub(crate) fn update_autosave(
        &self,
        earlier: Option<&Recording>,
        recording: &Recording,
    ) -> Result<()> {
        let lock = self.file_of(AUTOSAVE).lock()?;
        if let Some(file) = earlier.and_then(|earlier| self.autosave_of(earlier)) {
            return file.write(|out| recording.write(out));
        }
        drop(lock);
        self.autosave(recording)
    }

    /// Removes the autosave that holds `recording`, if there is one.
    pub(crate) fn remove_autosave(&self, recording: &Recording) -> Result<()> {
        let _lock = self.file_of(AUTOSAVE).lock()?;
        match self.autosave_of(recording) {
            Some(file) => file
                .remove()
                .with_context(|| format!("cannot remove {file}")),
            None => Ok(()),
        }
    }

    /// An autosave is found by its contents, since each new one renames the one before.
    fn autosave_of(&self, recording: &Recording) -> Option<Location> {
        let mut wanted = Vec::new();
        recording.write(&mut wanted).ok()?;

        let mut files = self.autosaves().map(|name| self.file_of(&name));
        files.find(|file| file.bytes().is_ok_and(|bytes| bytes == wanted))
    }

    fn autosaves(&self) -> impl Iterator<Item = String> {
        let is_autosave = |name: &String| match name.split_once(' ') {
            Some((word, number)) => word == AUTOSAVE && number.parse::<u32>().is_ok(),
            None => name == AUTOSAVE,
        };
        self.list()
            .into_iter()
            .map(|save| save.name)
            .filter(is_autosave)
    }

    fn file_of(&self, name: &str) -> Location {
        self.folder.join(&file_name_of(name))
    }
}

pub struct Replays {
    folder: Location,
}

impl Replays {
    pub(super) fn new(folder: Location) -> Self {
        Self { folder }
    }

    pub fn add(&self, recording: &Recording) -> Result<()> {
        let file = self.folder.unique_json_file();
        file.write(|out| recording.write(out))
    }

    /// The name of the replay that holds `recording`, if there is one.
    pub(crate) fn name_of(&self, recording: &Recording) -> Option<String> {
        let mut wanted = Vec::new();
        recording.write(&mut wanted).ok()?;

        let holds_it = |file: &Entry| {
            let file = self.folder.join(&file.name);
            file.kind()
                == Some(Kind::File {
                    bytes: wanted.len() as u64,
                })
                && file.bytes().is_ok_and(|bytes| bytes == wanted)
        };
        Some(name_of(&self.folder.json_files().find(holds_it)?.name))
    }

    /// The replays by their names, with the latest first.
    pub fn list(&self) -> Vec<Entry> {
        recordings_in(&self.folder)
    }

    /// The file of the replay that [`Self::list`] calls `name`.
    pub fn find(&self, name: &str) -> Result<Location> {
        let mut files = self.folder.json_files();
        let file = files.find(|file| name_of(&file.name) == name);
        let file = file.with_context(|| format!("there is no replay called {}", quote(name)))?;
        Ok(self.folder.join(&file.name))
    }

    /// The file of the last game played.
    pub fn latest(&self) -> Result<Location> {
        let latest = self.folder.json_files().next();
        let file = latest.context("no game has been recorded yet; play one first")?;
        Ok(self.folder.join(&file.name))
    }
}

fn recordings_in(folder: &Location) -> Vec<Entry> {
    let recording_in = |file: Entry| Entry {
        name: name_of(&file.name),
        ..file
    };
    folder.json_files().map(recording_in).collect()
}

/// Whether `file` is a recording with the right checksum. It does not replay the game, which could
/// take too long.
fn looks_sound(file: &Location) -> bool {
    file.read(|reader| RecordingReader::new(reader)).is_ok()
}

#[cfg(test)]
mod tests {
    use parlour_pacman::{Difficulty, Playlist};

    use super::*;
    use crate::testing::TestPlatform;

    fn recording() -> Recording {
        Recording::new(&Playlist::built_in(), Difficulty::Easy, 1)
    }

    fn read(saves: &Saves, name: &str) -> Recording {
        let file = saves.find(name).unwrap();
        file.read(|reader| Recording::read(reader)).unwrap()
    }

    #[test]
    fn an_autosave_replaces_nothing() {
        const KEY: &str = "pacman/saves/autosave.json";

        let test = TestPlatform::default();
        let saves = test.platform().data.saves();
        let mut later = recording();
        for _ in 0..300 {
            later.tick();
        }

        saves.autosave(&recording()).unwrap();
        saves.autosave(&later).unwrap();
        assert_eq!(
            ["autosave 2", "autosave"].map(|name| read(&saves, name)),
            [recording(), later.clone()]
        );
        saves.autosave(&recording()).unwrap();
        assert_eq!(read(&saves, "autosave 3"), later);

        test.storage.put(KEY, "from the future");
        saves.autosave(&later).unwrap();
        assert_eq!(test.storage.get(KEY).unwrap(), b"from the future");
        assert_eq!(read(&saves, "autosave 4"), later);
    }

    #[test]
    fn a_save_that_was_copied_in_loads_by_its_listed_name() {
        for file_name in ["v1.2.json", "caf%E9.json", "50%.json"] {
            let test = TestPlatform::default();
            let copied_in = test.file("pacman/saves").join(file_name);
            copied_in.write(|out| recording().write(out)).unwrap();

            let saves = test.platform().data.saves();
            let name = saves.list().remove(0).name;
            assert_eq!(read(&saves, &name), recording());

            saves.write(&name, &recording()).unwrap();
            assert_eq!(saves.list().len(), 1);
        }
    }
}
