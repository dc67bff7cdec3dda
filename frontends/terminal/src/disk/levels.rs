//! Finding the Pac-Man level that a command line names.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use parlour_pacman::Level;
use parlour_play::stored::LevelFolder;

use super::{given_path, own_folder};

pub struct LevelsOnDisk {
    path: PathBuf,
}

impl LevelsOnDisk {
    pub(super) fn at(path: PathBuf) -> Self {
        Self { path }
    }

    /// Returns the folder in the form that `parlour_play` uses. A level's name that includes a
    /// folder, such as `maps/mine`, is relative to the working folder.
    pub fn folder(&self) -> LevelFolder {
        LevelFolder::new(own_folder(&self.path), given_path(Path::new("")))
    }

    /// The file that `given` means. It may be a path, or a name in this folder.
    pub fn locate(&self, given: &Path) -> Option<PathBuf> {
        if given.exists() && !given.is_dir() {
            return Some(given.to_owned());
        }
        let name = self.folder().resolve(&given.to_string_lossy())?;
        if LevelFolder::is_outside(&name) {
            Some(name.into())
        } else {
            Some(self.path.join(name))
        }
    }

    /// The built-in level that `given` means, for when [`Self::locate`] has found no file.
    pub fn built_in(&self, given: &Path) -> Result<Level> {
        let name = given.to_string_lossy();
        LevelFolder::built_in(&name).with_context(|| {
            format!(
                "there is no level {name}, here or in {}",
                self.path.display()
            )
        })
    }
}
