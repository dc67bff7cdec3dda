//! Pac-Man's saves, which have names, and its replays, which have dates. Both are recordings.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Result, bail};
use parlour_core::text::quote;
use parlour_pacman::Recording;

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

    /// The file of the save called `name`, if there is one.
    pub fn find(&self, name: &str) -> Option<PathBuf> {
        // One that was copied in may be named with characters that would have been escaped.
        let mut paths = file::newest_first(&self.folder)
            .into_iter()
            .map(|(path, _)| path);
        let own = Some(self.path_of(name)).filter(|path| path.exists());
        own.or_else(|| paths.find(|path| name_of(path).as_deref() == Some(name)))
    }

    pub fn read(&self, name: &str) -> Result<Recording> {
        if let Some(path) = self.find(name) {
            return read(&path);
        }

        let names: Vec<String> = self
            .list()
            .iter()
            .take(10)
            .map(|(name, _)| quote(name))
            .collect();
        match names.as_slice() {
            [] => bail!(
                "there is no save called {}; press Esc and s in a game to make one",
                quote(name)
            ),
            _ => bail!(
                "there is no save called {}; the latest are {}",
                quote(name),
                names.join(", ")
            ),
        }
    }

    pub fn write(&self, name: &str, recording: &Recording) -> Result<()> {
        file::write_own(&self.path_of(name), |out| recording.write(out))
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
            || (read(&path).is_ok() && fs::rename(&path, self.path_of(&spare)).is_ok());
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
    pub fn latest(&self) -> Option<PathBuf> {
        file::newest_first(&self.folder)
            .into_iter()
            .next()
            .map(|(path, _)| path)
    }

    pub fn read_latest(&self) -> Result<Recording> {
        match self.latest() {
            Some(path) => read(&path),
            None => bail!("no game has been recorded yet; play one first"),
        }
    }
}

fn read(path: &Path) -> Result<Recording> {
    file::read(path, |reader| Recording::read(reader))
}

/// Writes each character that means something in a path as `%` and two hex digits, so that a name
/// stays in its folder.
fn escape(name: &str) -> String {
    let escaped = name.chars().map(|symbol| {
        if symbol.is_ascii_control() || r#"%./\:*?"<>|"#.contains(symbol) {
            format!("%{:02X}", symbol as u8)
        } else {
            symbol.to_string()
        }
    });
    escaped.collect()
}

fn name_of(path: &Path) -> Option<String> {
    Some(unescape(path.file_stem()?.to_str()?))
}

fn unescape(stem: &str) -> String {
    let mut pieces = stem.split('%');
    let mut name = pieces.next().unwrap_or_default().to_owned();

    for piece in pieces {
        let code = piece
            .get(..2)
            .and_then(|digits| u8::from_str_radix(digits, 16).ok());
        name.push(code.map_or('%', char::from));
        name.push_str(if code.is_some() { &piece[2..] } else { piece });
    }
    name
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
        later.tick();

        saves.autosave(&recording()).unwrap();
        saves.autosave(&later).unwrap();
        assert_eq!(
            ["autosave 2", "autosave"].map(|name| saves.read(name).unwrap()),
            [recording(), later]
        );

        fs::write(saves.path_of(AUTOSAVE), "from the future").unwrap();
        saves.autosave(&recording()).unwrap();
        assert_eq!(
            fs::read_to_string(saves.path_of(AUTOSAVE)).unwrap(),
            "from the future"
        );
        assert!(saves.read("autosave 3").is_ok());
    }

    #[test]
    fn a_save_that_was_copied_in_loads_by_its_listed_name() {
        let folder = tempfile::tempdir().unwrap();
        recording()
            .write(fs::File::create(folder.path().join("v1.2.json")).unwrap())
            .unwrap();

        let saves = Saves::new(folder.path().to_owned());
        assert_eq!(saves.read(&saves.list()[0].0).unwrap(), recording());
    }
}
