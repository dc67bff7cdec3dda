//! Everything that the program keeps on disk, and the pictures that it reads from there.

#[path = "../../../crates/play/src/stored/animal_table.rs"]
mod animal_table;
#[path = "../../../crates/play/src/stored/animal_tree.rs"]
mod animal_tree;
#[path = "../../../crates/play/src/stored/drafts.rs"]
mod drafts;
pub mod file;
#[path = "../../../crates/play/src/stored/levels.rs"]
mod levels;
#[path = "../../../crates/play/src/stored/observer.rs"]
pub mod observer;
#[path = "../../../crates/play/src/stored/original.rs"]
mod original;
pub mod picture;
#[path = "../../../crates/play/src/stored/recordings.rs"]
mod recordings;
#[path = "../../../crates/play/src/stored/slide_records.rs"]
mod records;
#[path = "../../../crates/play/src/stored/scores.rs"]
mod scores;
mod solver_tables;
#[path = "../../../crates/play/src/stored/versioned.rs"]
mod versioned;

use std::env;
use std::path::PathBuf;

use anyhow::{Context, Result};
use etcetera::BaseStrategy;

pub use self::animal_table::TableFile;
pub use self::animal_tree::TreeFile;
pub use self::drafts::Drafts;
pub use self::levels::LevelFolder;
pub use self::original::Original;
pub use self::recordings::{Reading, Replays, Saves};
pub use self::records::{SlideRecord, SlideRecords, SlideResult};
pub use self::scores::{HighScore, Scores};
pub use self::solver_tables::TableCache;

/// The data and cache folders. Nothing in them is created until it is needed.
#[derive(Clone, Debug)]
pub struct Store {
    root: PathBuf,
    cache: PathBuf,
}

impl Store {
    /// `$PARLOUR_HOME`, or `parlour` in the platform's folders.
    pub fn locate() -> Result<Self> {
        if let Some(home) = env::var_os("PARLOUR_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(home.into()));
        }
        let folders = etcetera::base_strategy::choose_native_strategy()
            .context("there is no home folder to keep data in; set PARLOUR_HOME")?;
        Ok(Self {
            root: folders.data_dir().join("parlour"),
            cache: folders.cache_dir().join("parlour"),
        })
    }

    pub fn at(root: PathBuf) -> Self {
        Self {
            cache: root.join("cache"),
            root,
        }
    }

    pub fn scores(&self) -> Scores {
        Scores::new(self.pacman("scores.json"))
    }

    pub fn saves(&self) -> Saves {
        Saves::new(self.pacman("saves"))
    }

    pub fn replays(&self) -> Replays {
        Replays::new(self.pacman("replays"))
    }

    pub fn drafts(&self) -> Drafts {
        Drafts::new(self.pacman("drafts"))
    }

    pub fn slide_records(&self) -> SlideRecords {
        SlideRecords::new(self.root.join("slide").join("records.json"))
    }

    pub fn tables(&self) -> TableCache {
        TableCache::new(self.cache.join("slide"))
    }

    /// The tree in the working folder if there is one, and otherwise the player's own.
    pub fn tree(&self) -> TreeFile {
        let local = PathBuf::from(TreeFile::USUAL_NAME);
        if local.exists() {
            TreeFile::new(local)
        } else {
            TreeFile::in_own_folder(self.root.join(local))
        }
    }

    pub fn animal_table(&self) -> TableFile {
        TableFile::in_own_folder(self.root.join("animals.csv"))
    }

    fn pacman(&self, name: &str) -> PathBuf {
        self.root.join("pacman").join(name)
    }
}
