//! Pac-Man's ten best scores.

use std::cmp::Reverse;

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::versioned::{self, Versioned};
use crate::platform::Location;

pub(super) const FORMAT: &str = "parlour-pacman-scores";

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
struct ScoresFile {
    scores: Vec<HighScore>,
}

impl Versioned for ScoresFile {
    const FORMAT: &str = FORMAT;
    const VERSION: u32 = 1;
}

pub struct Scores {
    main: Location,
    /// A second file, where new scores go while the main file is damaged or read-only.
    spare: Location,
}

impl Scores {
    pub const PLACES: usize = 10;

    pub(super) fn new(folder: &Location) -> Self {
        Self {
            main: folder.join("scores.json"),
            spare: folder.join("scores-spare.json"),
        }
    }

    /// The scores, best first.
    pub fn read(&self) -> Result<Vec<HighScore>> {
        let mut scores = Vec::new();
        for file in [&self.main, &self.spare] {
            scores.extend(versioned::read_or_default::<ScoresFile>(file)?.scores);
        }
        keep_best(&mut scores);
        Ok(scores)
    }

    /// The place, from 0, that `score` would take in `table`. An earlier equal score stays ahead.
    pub fn place_of(score: u64, table: &[HighScore]) -> Option<usize> {
        let place = table
            .iter()
            .take_while(|entry| entry.score >= score)
            .count();
        (place < Self::PLACES).then_some(place)
    }

    /// Adds `entry` if it is among the best.
    pub fn add(&self, entry: &HighScore) -> Result<()> {
        let add_to = |file: &Location| {
            versioned::change(file, |ScoresFile { scores }| {
                scores.push(entry.clone());
                keep_best(scores);
            })
        };
        add_to(&self.main).or_else(|error| add_to(&self.spare).map_err(|_| error))
    }

    /// Adds the scores in the text of another such file, apart from those that are here already.
    /// Returns whether any of them got into the table.
    pub(super) fn merge(&self, text: &str) -> Result<bool> {
        let table = self.read()?;
        let mut new = versioned::parse::<ScoresFile>(text)?.scores;
        keep_best(&mut new);

        for known in &table {
            // Each known score cancels only one, since two games can end alike.
            if let Some(place) = new.iter().position(|entry| entry == known) {
                new.remove(place);
            }
        }
        new.retain(|entry| Self::place_of(entry.score, &table).is_some());
        if new.is_empty() {
            return Ok(false);
        }

        versioned::change(&self.main, |ScoresFile { scores }| {
            scores.append(&mut new);
            keep_best(scores);
        })?;
        Ok(true)
    }
}

fn keep_best(scores: &mut Vec<HighScore>) {
    scores.sort_by_key(|entry| Reverse(entry.score));
    scores.truncate(Scores::PLACES);
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::TestPlatform;

    const FROZEN: &str = include_str!("../../tests/frozen/scores-1.json");

    const KEY: &str = "pacman/scores.json";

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
    fn only_the_ten_best_are_kept() {
        let scores = TestPlatform::default().platform().data.scores();
        for score in 1..=16 {
            scores.add(&entry(score)).unwrap();
        }
        assert_eq!(
            scores.read().unwrap(),
            (7..=16).rev().map(entry).collect::<Vec<_>>()
        );
        assert_eq!(Scores::place_of(7, &scores.read().unwrap()), None);
    }

    #[test]
    fn version_1_opens_and_what_cannot_be_read_is_left_alone() {
        let test = TestPlatform::default();
        let scores = test.platform().data.scores();
        test.storage.put(KEY, FROZEN);
        assert_eq!(scores.read().unwrap(), [entry(4200)]);

        for unreadable in [
            FROZEN[..40].to_owned(),
            FROZEN.replace("\"version\": 1", "\"version\": 2"),
        ] {
            test.storage.put(KEY, unreadable.as_str());
            scores.add(&entry(5000)).unwrap();
            assert!(scores.read().is_err());
            assert_eq!(test.storage.get(KEY).unwrap(), unreadable.as_bytes());
        }

        test.storage.put(KEY, FROZEN);
        assert_eq!(scores.read().unwrap(), [5000, 5000, 4200].map(entry));
    }
}
