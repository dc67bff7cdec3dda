//! The folder of the player's own Pac-Man levels.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use parlour_pacman::{Format, Level, LevelFile, Playlist};

use super::original::Risk;
use super::{Original, Store, file};

#[derive(Clone, Debug)]
pub struct LevelFolder {
    path: PathBuf,
}

impl LevelFolder {
    /// The folder `given`, else `./levels` if it exists, else the one in the data folder.
    pub fn choose(given: Option<PathBuf>, store: &Store) -> Self {
        let local = || Some(PathBuf::from("levels")).filter(|path| path.is_dir());
        Self {
            path: given
                .or_else(local)
                .unwrap_or_else(|| store.pacman("levels")),
        }
    }

    /// The names of the level files in it, in order.
    pub fn names(&self) -> Vec<String> {
        let mut names = names_in(&self.path);
        names.retain(|name| Format::of_file(name).is_some() && self.has_file(name));
        names
    }

    /// The level files and folders whose names start with `start`, which may be part of a path.
    pub fn completions(&self, start: &str) -> Vec<String> {
        let mut names = self.neighbours_of(start);
        names.retain(|name| name.starts_with(start));

        let offer = |name: String| {
            if self.path_of(&name).is_dir() {
                is_path(&name).then(|| name + "/")
            } else {
                Format::of_file(&name).map(|_| name)
            }
        };
        names.into_iter().filter_map(offer).collect()
    }

    /// `name`, or `name` with a level's extension in any letter case, if there is such a file.
    pub fn resolve(&self, name: &str) -> Option<String> {
        let mut candidates = vec![name.to_owned()];
        candidates.extend(
            Format::ALL
                .iter()
                .map(|format| format!("{name}.{}", format.name())),
        );
        candidates.extend(self.neighbours_of(name).into_iter().filter(|other| {
            let stem = other.rsplit_once('.').map(|(stem, _)| stem);
            stem == Some(name) && Format::of_file(other).is_some()
        }));
        candidates
            .into_iter()
            .find(|candidate| self.has_file(candidate))
    }

    /// The file that a command line means: a path, or a name in this folder.
    pub fn locate(&self, given: &Path) -> Option<PathBuf> {
        if given.exists() && !given.is_dir() {
            return Some(given.to_owned());
        }
        Some(self.path_of(&self.resolve(&given.to_string_lossy())?))
    }

    /// The level that a command line means: that of [`Self::locate`], or a built-in one.
    pub fn find(&self, given: &Path) -> Result<Level> {
        if let Some(path) = self.locate(given) {
            return Ok(read(&path)?.level);
        }

        let name = given.to_string_lossy();
        Self::built_in(&name).with_context(|| {
            format!(
                "there is no level {name}, here or in {}",
                self.path.display()
            )
        })
    }

    /// The built-in level whose title is `name`, with hyphens for spaces or not.
    pub fn built_in(name: &str) -> Option<Level> {
        let is_named = |level: &&Level| level.title().eq_ignore_ascii_case(&name.replace('-', " "));
        Playlist::built_in().levels().find(is_named).cloned()
    }

    /// Reads the file of exactly this name.
    pub fn read(&self, name: &str) -> Result<LevelFile> {
        read(&self.path_of(name))
    }

    /// The level in the file `name`, if it is a plain file and holds one.
    pub fn peek(&self, name: &str) -> Option<Level> {
        Some(self.has_file(name).then(|| self.read(name).ok())??.level)
    }

    /// Keeps other editors from saving `name` until the result is dropped, where that can be done.
    pub fn lock(&self, name: &str) -> Option<file::Lock> {
        self.make_room_for(name).ok()?;
        file::lock(&self.path_of(name)).ok()
    }

    /// Saves the level, and returns the original if one had to be kept.
    pub fn write(&self, name: &str, level: &Level) -> Result<Option<Original>> {
        let format = Format::of_file(name).unwrap_or(Format::Pac);
        self.make_room_for(name)?;

        let path = self.path_of(name);
        let original = Self::keep_original(&path)?;
        file::write(&path, |out| level.write(out, format))?;
        Ok(original)
    }

    /// Before a level is saved at `path`, keeps any file there that holds more than can be read from it.
    pub fn keep_original(path: &Path) -> Result<Option<Original>> {
        if !fs::metadata(path).is_ok_and(|found| found.is_file() && found.len() > 0) {
            return Ok(None);
        }
        match read(path) {
            Ok(found) if found.warnings.is_empty() => Original::keep_unless_utf8(path),
            Ok(_) => Original::keep(path, Risk::PartlyRead).map(Some),
            Err(_) => Original::keep(path, Risk::Unreadable).map(Some),
        }
    }

    /// Creates the levels folder if `name` is in it. A missing folder in a path is a mistake.
    fn make_room_for(&self, name: &str) -> Result<()> {
        if is_path(name) {
            return Ok(());
        }
        file::create_folder_of(&self.path_of(name))
    }

    fn has_file(&self, name: &str) -> bool {
        self.path_of(name).is_file()
    }

    /// All that is in the same folder as `name`, spelled as `name` is.
    fn neighbours_of(&self, name: &str) -> Vec<String> {
        let Some(end) = name.rfind(path::is_separator) else {
            return names_in(&self.path);
        };
        let folder = &name[..=end];
        let names = names_in(Path::new(folder)).into_iter();
        names.map(|other| format!("{folder}{other}")).collect()
    }

    fn path_of(&self, name: &str) -> PathBuf {
        if is_path(name) {
            name.into()
        } else {
            self.path.join(name)
        }
    }
}

fn read(path: &Path) -> Result<LevelFile> {
    file::read(path, |reader| LevelFile::read(reader))
}

fn is_path(name: &str) -> bool {
    name.contains(path::is_separator)
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut names: Vec<String> = entries
        .filter_map(|entry| entry.file_name().into_string().ok())
        .collect();
    names.sort();
    names
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_extension_has_any_case_and_a_folder_is_no_level() {
        let home = tempfile::tempdir().unwrap();
        let folder = LevelFolder {
            path: home.path().to_owned(),
        };
        fs::write(home.path().join("mine.LAY"), "%P.%").unwrap();
        fs::create_dir(home.path().join("more.pac")).unwrap();

        assert_eq!(folder.resolve("mine").unwrap(), "mine.LAY");
        assert_eq!(folder.names(), ["mine.LAY"]);

        let start = format!("{}/m", home.path().display());
        assert_eq!(
            folder.completions(&start),
            [format!("{start}ine.LAY"), format!("{start}ore.pac/")]
        );
    }
}
