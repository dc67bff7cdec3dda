//! Which levels a score was made on. Each set of levels has tables of its own.

use parlour_pacman::{Level, Playlist};
use serde::{Deserialize, Serialize};

const BUILT_IN: &str = "built-in";
const MAX_NAME_CHARACTERS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct LevelSet {
    pub name: String,
    /// Tells apart sets that have the same name. It changes if a map does.
    pub id: String,
}

impl LevelSet {
    pub fn of(playlist: &Playlist) -> Self {
        let built_in = Playlist::built_in();
        if playlist.levels().eq(built_in.levels()) {
            return Self {
                name: BUILT_IN.to_owned(),
                id: BUILT_IN.to_owned(),
            };
        }

        let title = |level: &Level| match level.title().trim() {
            "" => "Untitled".to_owned(),
            title => title.chars().take(MAX_NAME_CHARACTERS).collect(),
        };
        let first = playlist.levels().next().map(title).unwrap_or_default();
        let name = match playlist.levels().len() - 1 {
            0 => first,
            others => format!("{first} and {others} more"),
        };
        Self {
            name,
            id: format!("{:08x}", checksum(playlist)),
        }
    }

    pub fn is_built_in(&self) -> bool {
        self.id == BUILT_IN
    }
}

/// It covers what lies in each cell, and not the title or the choice of wall pieces.
fn checksum(playlist: &Playlist) -> u32 {
    let mut hasher = crc32fast::Hasher::new();
    for level in playlist.levels() {
        hasher.update(level.size().to_string().as_bytes());
        for cell in level.size().points().map(|point| level.cell(point)) {
            hasher.update(&[if cell.is_wall() {
                b'#'
            } else {
                cell.to_char() as u8
            }]);
        }
    }
    hasher.finalize()
}
