//! Every file that the games store, with its format and the rules for changing it.

mod animal_shelf;
mod animal_table;
mod animal_tree;
mod bot_code;
mod import;
mod inventory;
mod layout;
mod level_drafts;
mod original;
mod pacman_levels;
mod pacman_scores;
mod recordings;
mod slide_records;
mod unsaved;
mod versioned;

use parlour_judge::{Game, Language};

pub use self::animal_shelf::{AnimalFileKind, AnimalShelf};
pub use self::animal_table::TableFile;
pub use self::animal_tree::TreeFile;
pub use self::bot_code::{BotCode, EarlierVersion};
pub use self::import::{Arrival, Fate, Import};
pub use self::inventory::StoredFile;
pub use self::layout::FileKind;
pub(crate) use self::level_drafts::Drafts;
pub use self::original::{Original, Saved};
pub use self::pacman_levels::LevelFolder;
pub use self::pacman_scores::{HighScore, LevelSet, Scores};
pub use self::recordings::{Replays, Saves, Shelf};
pub use self::slide_records::{SlideRecord, SlideRecords, SlideResult, StoredSolve};
pub(crate) use self::unsaved::Unsaved;
use crate::platform::Location;

/// The player's own folder, and where each kind of file is in it.
#[derive(Clone)]
pub struct DataFolder {
    top: Location,
}

impl DataFolder {
    /// The key of the folder of the player's own Pac-Man levels.
    pub const LEVELS: &str = "pacman/levels";

    pub fn new(top: Location) -> Self {
        Self { top }
    }

    pub fn scores(&self) -> Scores {
        Scores::new(&self.top.join("pacman"))
    }

    pub fn saves(&self) -> Saves {
        Saves::new(self.top.join(layout::SAVES))
    }

    pub fn replays(&self) -> Replays {
        Replays::new(self.top.join(layout::REPLAYS))
    }

    pub(crate) fn drafts(&self) -> Drafts {
        Drafts::new(self.top.join(layout::DRAFTS))
    }

    pub fn bot_code(&self, game: Game, language: Language) -> BotCode {
        BotCode::new(&self.top.join("bots"), game, language)
    }

    pub fn slide_records(&self) -> SlideRecords {
        SlideRecords::new(self.top.join("slide/records.json"))
    }

    /// Where the list of solves saves its CSV.
    pub(crate) fn slide_export(&self) -> Location {
        self.top.join(layout::SLIDE_EXPORT)
    }

    pub fn animal_tree(&self) -> TreeFile {
        TreeFile::new(self.top.join(TreeFile::USUAL_NAME))
    }

    pub fn animal_shelf(&self) -> AnimalShelf {
        AnimalShelf::new(self.top.clone())
    }

    pub fn animal_table(&self) -> TableFile {
        TableFile::players_own(self.top.join(layout::TABLE))
    }
}
