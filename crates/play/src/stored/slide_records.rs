//! Slide's solves, and the best moves and times, for each size and kind of shuffle.

mod solve;

use std::collections::HashSet;
use std::time::Duration;

use anyhow::Result;
use parlour_core::Size;
use parlour_slide::Shuffle;
use serde::{Deserialize, Serialize};

pub use self::solve::StoredSolve;
use super::versioned::{self, Versioned};
use crate::platform::Location;
use crate::slide::Solve;

pub(super) const FORMAT: &str = "parlour-slide-records";

/// A puzzle that was solved without help.
#[derive(Clone, Debug)]
pub struct SlideResult {
    pub shuffle: Shuffle,
    pub solve: Solve,
    pub time: Duration,
    /// In seconds since 1970.
    pub finished: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
#[serde(from = "RecordOfAnyVersion")]
pub struct SlideRecord {
    pub size: String,
    pub shuffle: String,
    /// This also counts the games of which version 1 kept nothing.
    pub games: u64,
    pub best_moves: usize,
    best_milliseconds: u64,
    /// From the earliest to the latest.
    pub solves: Vec<StoredSolve>,
}

#[derive(Deserialize)]
struct RecordOfAnyVersion {
    size: String,
    shuffle: String,
    games: u64,
    best_moves: usize,
    best_milliseconds: u64,
    /// Version 1 has only these times of the last five games.
    #[serde(default)]
    recent_milliseconds: Vec<u64>,
    #[serde(default)]
    solves: Vec<StoredSolve>,
}

impl From<RecordOfAnyVersion> for SlideRecord {
    fn from(record: RecordOfAnyVersion) -> Self {
        let times = record.recent_milliseconds.into_iter();
        let recent = times.map(|milliseconds| StoredSolve {
            milliseconds,
            played: None,
        });
        Self {
            size: record.size,
            shuffle: record.shuffle,
            games: record.games,
            best_moves: record.best_moves,
            best_milliseconds: record.best_milliseconds,
            solves: recent.chain(record.solves).collect(),
        }
    }
}

impl SlideRecord {
    pub fn best_time(&self) -> Duration {
        Duration::from_millis(self.best_milliseconds)
    }

    fn of_no_games(size: Size, shuffle: Shuffle) -> Self {
        Self {
            size: size.to_string(),
            shuffle: shuffle.name().to_owned(),
            games: 0,
            best_moves: usize::MAX,
            best_milliseconds: u64::MAX,
            solves: Vec::new(),
        }
    }

    fn count(&mut self, result: &SlideResult) {
        let solve = StoredSolve::new(&result.solve, result.time, result.finished);
        self.games = self.games.saturating_add(1);
        self.best_moves = self.best_moves.min(result.solve.moves().len());
        self.best_milliseconds = self.best_milliseconds.min(solve.milliseconds);
        self.solves.push(solve);
    }

    /// Takes the better of each best, and each solve once. The games of version 1 have no dates, and
    /// both records may count the same ones. So those come from the record that has more of them.
    fn merge(&mut self, mut other: Self) {
        self.best_moves = self.best_moves.min(other.best_moves);
        self.best_milliseconds = self.best_milliseconds.min(other.best_milliseconds);

        let (mut dated, theirs) = (self.take_dated(), other.take_dated());
        if other.games > self.games {
            (self.games, self.solves) = (other.games, other.solves);
        }

        let known = HashSet::<_>::from_iter(&dated);
        let new = Vec::from_iter(theirs.into_iter().filter(|solve| !known.contains(solve)));
        if !new.is_empty() {
            dated.extend(new);
            dated.sort_by_key(|solve| solve.played.as_ref().map(|played| played.finished));
        }
        self.games = self.games.saturating_add(dated.len() as u64);
        self.solves.extend(dated);
    }

    fn take_dated(&mut self) -> Vec<StoredSolve> {
        let dated = Vec::from_iter(self.solves.extract_if(.., |solve| solve.played.is_some()));
        self.games = self.games.saturating_sub(dated.len() as u64);
        dated
    }

    pub fn is_for(&self, size: Size, shuffle: Shuffle) -> bool {
        self.size == size.to_string() && self.shuffle == shuffle.name()
    }
}

#[derive(Default, Deserialize, Serialize)]
struct RecordsFile {
    records: Vec<SlideRecord>,
}

impl RecordsFile {
    /// Adds a solved game to the record for its size and shuffle, and returns that record as it was
    /// before.
    fn count(&mut self, result: &SlideResult) -> Option<SlideRecord> {
        let (size, shuffle) = (result.solve.board().size(), result.shuffle);
        let records = &mut self.records;

        let found = records
            .iter()
            .position(|record| record.is_for(size, shuffle));
        let before = found.map(|place| records[place].clone());

        let place = found.unwrap_or_else(|| {
            records.push(SlideRecord::of_no_games(size, shuffle));
            records.len() - 1
        });
        records[place].count(result);
        before
    }
}

impl Versioned for RecordsFile {
    const FORMAT: &str = FORMAT;
    const VERSION: u32 = 2;
}

pub struct SlideRecords {
    file: Location,
}

impl SlideRecords {
    pub(super) fn new(file: Location) -> Self {
        Self { file }
    }

    pub fn read(&self) -> Result<Vec<SlideRecord>> {
        Ok(versioned::read_or_default::<RecordsFile>(&self.file)?.records)
    }

    pub fn find(&self, size: Size, shuffle: Shuffle) -> Result<Option<SlideRecord>> {
        Ok(self
            .read()?
            .into_iter()
            .find(|record| record.is_for(size, shuffle)))
    }

    /// Adds solved games to the records, writing the file only once. Returns the last game's record
    /// as it was before that game.
    pub fn add(&self, results: &[SlideResult]) -> Result<Option<SlideRecord>> {
        versioned::change(&self.file, |file: &mut RecordsFile| {
            results.iter().fold(None, |_, result| file.count(result))
        })
    }

    /// Merges in the records in the text of another such file. Returns whether anything changed.
    pub(super) fn merge(&self, text: &str) -> Result<bool> {
        let incoming = versioned::parse::<RecordsFile>(text)?.records;

        versioned::change(&self.file, |RecordsFile { records }| {
            let before = records.clone();
            for other in incoming {
                let same_puzzle = records
                    .iter_mut()
                    .find(|own| own.size == other.size && own.shuffle == other.shuffle);
                match same_puzzle {
                    Some(own) => own.merge(other),
                    None => records.push(other),
                }
            }
            *records != before
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::slide::history::average;
    use crate::testing::TestPlatform;

    const FROZEN: &str = include_str!("../../tests/frozen/slide-records-1.json");
    const FROZEN_2: &str = include_str!("../../tests/frozen/slide-records-2.json");
    const KEY: &str = "slide/records.json";
    const FOUR: Size = Size::new(4, 4);

    fn result(shuffle: Shuffle, seconds: u64) -> SlideResult {
        let board = "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15".parse().unwrap();
        SlideResult {
            shuffle,
            solve: Solve::read(board, "LL", "0 120").unwrap(),
            time: Duration::from_secs(seconds),
            finished: 1_800_000_000 + seconds,
        }
    }

    #[test]
    fn what_cannot_be_read_is_left_alone() {
        let test = TestPlatform::default();
        let records = test.platform().data.slide_records();

        for unreadable in [
            &FROZEN[..40],
            &FROZEN.replace("\"version\": 1", "\"version\": 3"),
        ] {
            test.storage.put(KEY, unreadable);
            assert!(records.add(&[result(Shuffle::Classic, 1)]).is_err());
            assert_eq!(test.storage.get(KEY).unwrap(), unreadable.as_bytes());
        }
    }

    #[test]
    fn version_1_opens_and_goes_on() {
        let test = TestPlatform::default();
        let records = test.platform().data.slide_records();
        test.storage.put(KEY, FROZEN);
        let record = || records.find(FOUR, Shuffle::Uniform).unwrap().unwrap();

        assert_eq!((record().games, record().best_moves), (7, 88));
        assert_eq!(record().best_time(), Duration::from_millis(19_250));
        assert_eq!(average(&record().solves, 5), Some(Duration::from_secs(40)));

        records.add(&[result(Shuffle::Uniform, 10)]).unwrap();
        assert_eq!((record().games, record().best_moves), (8, 2));
        assert_eq!(record().best_time(), Duration::from_secs(10));
        assert_eq!(average(&record().solves, 5), Some(Duration::from_secs(30)));
        assert_eq!(records.find(FOUR, Shuffle::Classic).unwrap(), None);
        assert_eq!(test.storage.get(KEY).unwrap(), FROZEN_2.as_bytes());
    }

    #[test]
    fn version_2_opens_with_its_replays() {
        let test = TestPlatform::default();
        test.storage.put(KEY, FROZEN_2);
        let solves = &test.platform().data.slide_records().read().unwrap()[0].solves;

        assert_eq!(solves.len(), 6);
        assert!(solves[4].replay().is_err());
        assert_eq!(
            solves[5].replay().unwrap(),
            result(Shuffle::Uniform, 10).solve
        );
    }

    #[test]
    fn a_merge_counts_each_solve_once() {
        let test = TestPlatform::default();
        let records = test.platform().data.slide_records();
        test.storage.put(KEY, FROZEN);
        records.add(&[result(Shuffle::Uniform, 20)]).unwrap();

        assert!(records.merge(FROZEN_2).unwrap());
        assert!(!records.merge(FROZEN_2).unwrap() && !records.merge(FROZEN).unwrap());
        let record = &records.read().unwrap()[0];
        let latest = record.solves[5..]
            .iter()
            .map(|solve| solve.time().as_secs());
        assert_eq!((record.games, Vec::from_iter(latest)), (9, vec![10, 20]));
    }
}
