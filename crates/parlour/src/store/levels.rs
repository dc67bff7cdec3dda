//! The folder of the player's own Pac-Man levels.

use std::fs;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result};
use parlour_pacman::{Format, Level, Playlist};

use super::{Store, file};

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
        names.retain(|name| Format::of_file(name).is_some());
        names
    }

    /// The level files and folders whose names start with `start`, which may be part of a path.
    pub fn completions(&self, start: &str) -> Vec<String> {
        let mut names = match start.rfind(path::is_separator) {
            None => self.names(),
            Some(end) => {
                let folder = &start[..=end];
                let paths = names_in(Path::new(folder))
                    .into_iter()
                    .map(|name| format!("{folder}{name}"));
                let offer = |path: String| match Path::new(&path).is_dir() {
                    true => Some(path + "/"),
                    false => Format::of_file(&path).and(Some(path)),
                };
                paths.filter_map(offer).collect()
            }
        };
        names.retain(|name| name.starts_with(start));
        names
    }

    /// `name`, or `name` with a level's extension, if there is such a file.
    pub fn resolve(&self, name: &str) -> Option<String> {
        let extended = Format::ALL
            .iter()
            .map(|format| format!("{name}.{}", format.name()));
        let mut candidates = std::iter::once(name.to_owned()).chain(extended);
        candidates.find(|candidate| self.path_of(candidate).is_file())
    }

    /// The level that a command line means: a path, a name in this folder, or a built-in level.
    pub fn find(&self, given: &Path) -> Result<Level> {
        let name = given.to_string_lossy();
        if given.exists() && !given.is_dir() {
            return file::read(given, |reader| Level::read(reader));
        }
        if let Some(name) = self.resolve(&name) {
            return self.read(&name);
        }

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
    pub fn read(&self, name: &str) -> Result<Level> {
        file::read(&self.path_of(name), |reader| Level::read(reader))
    }

    pub fn write(&self, name: &str, level: &Level) -> Result<()> {
        let path = self.path_of(name);
        if !is_path(name) {
            file::create_folder_of(&path)?;
        }
        file::write(&path, |out| {
            level.write(out, Format::of_file(name).unwrap_or(Format::Pac))
        })
    }

    fn path_of(&self, name: &str) -> PathBuf {
        if is_path(name) {
            name.into()
        } else {
            self.path.join(name)
        }
    }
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
