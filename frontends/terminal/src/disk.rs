//! Files on disk: where the program's folders are, and how to read, save and lock a file safely.
//!
//! The formats of the stored files are in `parlour_play::stored`.

pub mod file;
mod levels;
pub mod picture;
mod solver_tables;
mod storage;

use std::env;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;
use parlour_play::Platform;
use parlour_play::stored::{DataFolder, TreeFile};

pub use self::levels::LevelsOnDisk;
pub use self::solver_tables::TableCache;
pub use self::storage::{given_path, own_folder};
use crate::calendar::SystemCalendar;
use crate::seed;
use crate::worker::ThreadWorker;

/// The data and cache folders. Nothing in them is created until it is needed.
#[derive(Clone, Debug)]
pub struct Folders {
    data: PathBuf,
    cache: PathBuf,
}

impl Folders {
    /// Uses `$PARLOUR_HOME` if it is set, and otherwise `parlour` in the system's usual folders.
    pub fn locate() -> Result<Self> {
        if let Some(home) = env::var_os("PARLOUR_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home.into()));
        }
        let folders = etcetera::base_strategy::choose_native_strategy()
            .context("there is no home folder to keep data in; set PARLOUR_HOME")?;
        Ok(Self {
            data: folders.data_dir().join("parlour"),
            cache: folders.cache_dir().join("parlour"),
        })
    }

    pub fn at(data: PathBuf) -> Self {
        Self {
            cache: data.join("cache"),
            data,
        }
    }

    /// What the games need from this front end.
    pub fn platform(&self) -> Platform {
        Platform {
            data: self.data(),
            worker: Rc::new(ThreadWorker {
                tables: self.tables(),
            }),
            seeds: seed::source(),
            calendar: Rc::new(SystemCalendar),
        }
    }

    pub fn data(&self) -> DataFolder {
        DataFolder::new(own_folder(&self.data))
    }

    pub fn tables(&self) -> TableCache {
        TableCache::new(self.cache.join("slide"))
    }

    /// The levels folder that was `given`, or else `./levels` if it exists, or else the player's own.
    pub fn levels(&self, given: Option<PathBuf>) -> LevelsOnDisk {
        let local = || Some(PathBuf::from("levels")).filter(|path| path.is_dir());
        let own = || storage::path_in(&self.data, DataFolder::LEVELS);
        LevelsOnDisk::at(given.or_else(local).unwrap_or_else(own))
    }

    /// The tree in the working folder if there is one, and otherwise the player's own.
    pub fn tree(&self) -> TreeFile {
        let local = Path::new(TreeFile::USUAL_NAME);
        if local.exists() {
            TreeFile::new(given_path(local))
        } else {
            self.data().animal_tree()
        }
    }
}
