//! Pac-Man's saves, which have names, and its replays, which have dates. Both are recordings.

#[path = "recordings/names.rs"]
mod names;
#[path = "../pacman/loader.rs"]
mod reading;

use std::fs;
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, bail};
use parlour_core::text::quote;
use parlour_pacman::{Recording, RecordingError};

use self::names::{escape, name_of};
pub use self::reading::Reading;
use super::file;

const AUTOSAVE: &str = "autosave";

pub struct Saves {
    folder: PathBuf,
}

impl Saves {
    pub const DEFAULT_NAME: &str = "quicksave";

    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    /// The names of the saves and when they were made, the latest first.
    pub fn list(&self) -> Vec<(String, SystemTime)> {
        let files = file::newest_first(&self.folder).into_iter();
        files
            .filter_map(|(path, time)| Some((name_of(&path)?, time)))
            .collect()
    }

    /// The file of the save called `name`. If there is none, the error names those that there are.
    pub fn find(&self, name: &str) -> Result<PathBuf> {
        const MOST_LISTED: usize = 10;

        let path = self.path_of(name);
        if path.exists() {
            return Ok(path);
        }

        // One that was copied in may be named with characters that would have been escaped.
        let mut others = Vec::new();
        for (path, _) in file::newest_first(&self.folder) {
            match name_of(&path) {
                Some(other) if other == name => return Ok(path),
                Some(other) if others.len() < MOST_LISTED => others.push(quote(&other)),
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

    #[cfg(test)]
    pub fn read(&self, name: &str) -> Result<Recording> {
        file::read(&self.find(name)?, |reader| Recording::read(reader))
    }

    pub fn write(&self, name: &str, recording: &Recording) -> Result<()> {
        let path = self.find(name).unwrap_or_else(|_| self.path_of(name));
        file::write_own(&path, |out| recording.write(out))
    }

    /// Keeps an interrupted game as `autosave`, and the one before it under a number. One that cannot
    /// be read stays where it is, and the new game takes the number.
    pub fn autosave(&self, recording: &Recording) -> Result<()> {
        let path = self.path_of(AUTOSAVE);
        file::create_folder_of(&path)?;
        let _lock = file::lock(&path)?;

        let mut numbered = (2_u32..).map(|number| format!("{AUTOSAVE} {number}"));
        let spare = numbered
            .find(|name| !self.path_of(name).exists())
            .unwrap_or_default();
        let is_clear = !path.exists()
            || (looks_sound(&path) && fs::rename(&path, self.path_of(&spare)).is_ok());
        self.write(if is_clear { AUTOSAVE } else { &spare }, recording)
    }

    fn path_of(&self, name: &str) -> PathBuf {
        self.folder.join(escape(name) + ".json")
    }
}

pub struct Replays {
    folder: PathBuf,
}

impl Replays {
    pub(super) fn new(folder: PathBuf) -> Self {
        Self { folder }
    }

    pub fn add(&self, recording: &Recording) -> Result<()> {
        file::write_own(&file::unique_path(&self.folder), |out| recording.write(out))
    }

    /// The file of the last game played.
    pub fn latest(&self) -> Result<PathBuf> {
        let latest = file::newest_first(&self.folder).into_iter().next();
        let (path, _) = latest.context("no game has been recorded yet; play one first")?;
        Ok(path)
    }
}

/// Whether `path` is a recording with the right checksum. Playing it through could take too long.
fn looks_sound(path: &Path) -> bool {
    let Ok(file) = fs::File::open(path) else {
        return false;
    };
    let result = Recording::read_with(file, |_, _| ControlFlow::Break(()));
    matches!(result, Ok(_) | Err(RecordingError::Cancelled))
}

#[cfg(test)]
mod tests {
    use parlour_pacman::{Difficulty, Playlist};

    use super::*;

    fn recording() -> Recording {
        Recording::new(&Playlist::built_in(), Difficulty::Easy, 1)
    }

    #[test]
    fn any_name_stays_in_the_folder_and_comes_back() {
        for name in [
            "../../up",
            "/root",
            "..",
            "C:\\x",
            "100%25",
            "Zoë's \u{1b} game",
        ] {
            let folder = tempfile::tempdir().unwrap();
            let saves = Saves::new(folder.path().join("saves"));
            saves.write(name, &recording()).unwrap();

            assert_eq!(saves.list()[0].0, name);
            assert_eq!(saves.read(name).unwrap(), recording());
        }
    }

    #[test]
    fn an_autosave_replaces_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let saves = Saves::new(folder.path().to_owned());
        let mut later = recording();
        for _ in 0..300 {
            later.tick();
        }

        saves.autosave(&recording()).unwrap();
        saves.autosave(&later).unwrap();
        assert_eq!(
            ["autosave 2", "autosave"].map(|name| saves.read(name).unwrap()),
            [recording(), later.clone()]
        );
        saves.autosave(&recording()).unwrap();
        assert_eq!(saves.read("autosave 3").unwrap(), later);

        fs::write(saves.path_of(AUTOSAVE), "from the future").unwrap();
        saves.autosave(&recording()).unwrap();
        assert_eq!(
            fs::read_to_string(saves.path_of(AUTOSAVE)).unwrap(),
            "from the future"
        );
        assert!(saves.read("autosave 4").is_ok());
    }

    #[test]
    fn a_save_that_was_copied_in_loads_by_its_listed_name() {
        let folder = tempfile::tempdir().unwrap();
        recording()
            .write(fs::File::create(folder.path().join("v1.2.json")).unwrap())
            .unwrap();

        let saves = Saves::new(folder.path().to_owned());
        assert_eq!(saves.read(&saves.list()[0].0).unwrap(), recording());

        saves.write("v1.2", &recording()).unwrap();
        assert_eq!(saves.list().len(), 1);
    }
}
