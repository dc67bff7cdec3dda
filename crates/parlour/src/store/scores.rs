//! Pac-Man's ten best scores.

use std::path::PathBuf;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::versioned::{self, Versioned};

/// One line of the table, as it is stored and as `pacman scores --json` prints it.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct HighScore {
    pub name: String,
    pub score: u64,
    pub difficulty: String,
    pub level: u32,
    pub cheated: bool,
}

#[derive(Default, Deserialize, Serialize)]
struct Table {
    scores: Vec<HighScore>,
}

impl Versioned for Table {
    const FORMAT: &str = "parlour-pacman-scores";
    const VERSION: u32 = 1;
}

pub struct Scores {
    path: PathBuf,
}

impl Scores {
    pub const PLACES: usize = 10;

    pub(super) fn new(path: PathBuf) -> Self {
        Self { path }
    }

    /// The scores, best first.
    pub fn read(&self) -> Result<Vec<HighScore>> {
        Ok(versioned::read_or_default::<Table>(&self.path)?.scores)
    }

    /// The place, from 0, that `score` would take in `table`. An earlier equal score stays ahead.
    pub fn place_of(score: u64, table: &[HighScore]) -> Option<usize> {
        let place = table
            .iter()
            .take_while(|entry| entry.score >= score)
            .count();
        (place < Self::PLACES).then_some(place)
    }

    /// Adds `entry` if it is among the best, and returns its place.
    pub fn add(&self, entry: HighScore) -> Result<Option<usize>> {
        versioned::change(&self.path, |Table { scores }| {
            let place = Self::place_of(entry.score, scores)?;
            scores.insert(place, entry);
            scores.truncate(Self::PLACES);
            Some(place)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;

    const FROZEN: &str = include_str!("../../tests/frozen/scores-1.json");

    fn entry(score: u64) -> HighScore {
        HighScore {
            name: "Zoë".to_owned(),
            score,
            difficulty: "hard".to_owned(),
            level: 2,
            cheated: false,
        }
    }

    #[test]
    fn writers_at_once_leave_the_ten_best() {
        let folder = tempfile::tempdir().unwrap();
        let scores = Scores::new(folder.path().join("new/scores.json"));

        thread::scope(|scope| {
            for score in 1..=16 {
                let scores = &scores;
                scope.spawn(move || scores.add(entry(score)).unwrap());
            }
        });
        assert_eq!(
            scores.read().unwrap(),
            (7..=16).rev().map(entry).collect::<Vec<_>>()
        );
        assert_eq!(scores.add(entry(7)).unwrap(), None);
    }

    #[test]
    fn version_1_opens_and_what_cannot_be_read_is_left_alone() {
        let folder = tempfile::tempdir().unwrap();
        let scores = Scores::new(folder.path().join("scores.json"));
        fs::write(&scores.path, FROZEN).unwrap();
        assert_eq!(scores.read().unwrap(), [entry(4200)]);

        for unreadable in [
            FROZEN[..40].to_owned(),
            FROZEN.replace("\"version\": 1", "\"version\": 2"),
        ] {
            fs::write(&scores.path, &unreadable).unwrap();
            assert!(scores.add(entry(1)).is_err());
            assert_eq!(fs::read_to_string(&scores.path).unwrap(), unreadable);
        }
    }
}
