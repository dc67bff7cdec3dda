//! Pac-Man's ten best scores for each set of levels and each difficulty.

mod level_set;

use std::cmp::Reverse;
use std::collections::HashMap;

use anyhow::Result;
use serde::{Deserialize, Serialize};

pub use self::level_set::LevelSet;
use super::versioned::{self, Versioned};
use crate::platform::Location;
use crate::words::capitalised;

pub(super) const FORMAT: &str = "parlour-pacman-scores";

/// One line of a table. Those of version 1 have none of the optional fields.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize, Serialize)]
pub struct HighScore {
    pub name: String,
    pub score: u64,
    pub difficulty: String,
    pub level: u32,
    pub cheated: bool,
    pub levels: Option<LevelSet>,
    /// In seconds since 1970.
    pub date: Option<u64>,
    /// The name of its replay, which the player may have deleted since.
    pub replay: Option<String>,
    /// The seed of a game that was quit. If it goes on from a save, its next score replaces this.
    pub unfinished_seed: Option<u64>,
}

impl HighScore {
    /// Whether the two compete for the same ten places.
    pub fn shares_table_with(&self, other: &Self) -> bool {
        self.table() == other.table()
    }

    /// What to call its table, such as `Built-in levels, Normal`.
    pub fn table_name(&self) -> String {
        match &self.levels {
            None => "From an earlier Parlour".to_owned(),
            Some(set) if set.is_built_in() => {
                format!("Built-in levels, {}", capitalised(&self.difficulty))
            }
            Some(set) => format!("{}, {}", set.name, capitalised(&self.difficulty)),
        }
    }

    /// Version 1 did not record the levels, so its one table stays apart.
    fn table(&self) -> Option<(&str, &str)> {
        Some((&self.levels.as_ref()?.id, &self.difficulty))
    }
}

#[derive(Default, Deserialize, Serialize)]
struct ScoresFile {
    scores: Vec<HighScore>,
}

impl Versioned for ScoresFile {
    const FORMAT: &str = FORMAT;
    const VERSION: u32 = 2;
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

    /// The scores of all the tables, best first.
    pub fn read(&self) -> Result<Vec<HighScore>> {
        let mut scores = Vec::new();
        for file in [&self.main, &self.spare] {
            scores.extend(versioned::read_or_default::<ScoresFile>(file)?.scores);
        }
        keep_best(&mut scores);
        Ok(scores)
    }

    /// The place, from 0, that `entry` would take in its table among `scores`. An earlier equal
    /// score stays ahead.
    pub fn place_of(entry: &HighScore, scores: &[HighScore]) -> Option<usize> {
        let is_ahead =
            |other: &&HighScore| other.shares_table_with(entry) && other.score >= entry.score;
        let place = scores.iter().filter(is_ahead).count();
        (place < Self::PLACES).then_some(place)
    }

    /// Adds `entry` if it is among the best of its table. `seed` is that of its game.
    pub fn add(&self, entry: &HighScore, seed: u64) -> Result<()> {
        let is_outdated = |old: &HighScore| {
            (old.unfinished_seed, &old.name) == (Some(seed), &entry.name)
                && old.shares_table_with(entry)
                && old.score <= entry.score
        };
        let add_to = |file: &Location| {
            versioned::change(file, |ScoresFile { scores }| {
                scores.retain(|old| !is_outdated(old));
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
        new.retain(|entry| Self::place_of(entry, &table).is_some());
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

    let mut taken = HashMap::new();
    scores.retain(|entry| {
        let table = entry
            .table()
            .map(|(levels, difficulty)| [levels, difficulty].map(String::from));
        let count = taken.entry(table).or_insert(0);
        *count += 1;
        *count <= Scores::PLACES
    });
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
            ..HighScore::default()
        }
    }

    #[test]
    fn only_the_ten_best_are_kept() {
        let scores = TestPlatform::default().platform().data.scores();
        for score in 1..=16 {
            scores.add(&entry(score), 1).unwrap();
        }
        assert_eq!(
            scores.read().unwrap(),
            (7..=16).rev().map(entry).collect::<Vec<_>>()
        );
        assert_eq!(Scores::place_of(&entry(7), &scores.read().unwrap()), None);
    }

    #[test]
    fn version_1_opens_and_what_cannot_be_read_is_left_alone() {
        let test = TestPlatform::default();
        let scores = test.platform().data.scores();
        test.storage.put(KEY, FROZEN);
        assert_eq!(scores.read().unwrap(), [entry(4200)]);

        for unreadable in [
            FROZEN[..40].to_owned(),
            FROZEN.replace("\"version\": 1", "\"version\": 3"),
        ] {
            test.storage.put(KEY, unreadable.as_str());
            scores.add(&entry(5000), 1).unwrap();
            assert!(scores.read().is_err());
            assert_eq!(test.storage.get(KEY).unwrap(), unreadable.as_bytes());
        }

        test.storage.put(KEY, FROZEN);
        assert_eq!(scores.read().unwrap(), [5000, 5000, 4200].map(entry));
    }

    #[test]
    fn version_1_becomes_version_2_with_its_table_whole() {
        const FROZEN_2: &str = include_str!("../../tests/frozen/scores-2.json");
        let test = TestPlatform::default();
        let scores = test.platform().data.scores();
        let level = "%%%%\n%P.%\n%%%%".parse().unwrap();
        let new = HighScore {
            levels: Some(LevelSet::of(
                &parlour_pacman::Playlist::new([level]).unwrap(),
            )),
            date: Some(1_800_000_000),
            replay: Some("1800000000000000-1".to_owned()),
            unfinished_seed: Some(7),
            ..entry(9000)
        };

        test.storage.put(KEY, FROZEN);
        scores.add(&new, 7).unwrap();
        assert_eq!(
            String::from_utf8(test.storage.get(KEY).unwrap()).unwrap(),
            FROZEN_2
        );
        assert_eq!(scores.read().unwrap(), [new, entry(4200)]);
    }
}
