//! Slide's best moves and times, for each size and kind of shuffle.

use std::time::Duration;

use anyhow::Result;
use parlour_core::Size;
use parlour_slide::Shuffle;
use serde::{Deserialize, Serialize};

use super::versioned::{self, Versioned};
use crate::platform::Location;

pub(super) const FORMAT: &str = "parlour-slide-records";

/// How many of the latest games the average time is taken from.
const RECENT_GAMES: usize = 5;

/// A puzzle that was solved without help.
#[derive(Clone, Copy, Debug)]
pub struct SlideResult {
    pub size: Size,
    pub shuffle: Shuffle,
    pub moves: usize,
    pub time: Duration,
}

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct SlideRecord {
    pub size: String,
    pub shuffle: String,
    pub games: u64,
    pub best_moves: usize,
    best_milliseconds: u64,
    /// The times of the last five games, from the oldest to the newest.
    recent_milliseconds: Vec<u64>,
}

impl SlideRecord {
    pub fn best_time(&self) -> Duration {
        Duration::from_millis(self.best_milliseconds)
    }

    /// The mean of the last five times, leaving out the best and the worst, as speed solvers do.
    pub fn average_of_five(&self) -> Option<Duration> {
        let mut times = *self.recent_milliseconds.last_chunk::<RECENT_GAMES>()?;
        times.sort_unstable();
        let middle = times[1..4].iter().map(|&time| Duration::from_millis(time));
        Some(middle.sum::<Duration>() / 3)
    }

    fn of_no_games(size: Size, shuffle: Shuffle) -> Self {
        Self {
            size: size.to_string(),
            shuffle: shuffle.name().to_owned(),
            games: 0,
            best_moves: usize::MAX,
            best_milliseconds: u64::MAX,
            recent_milliseconds: Vec::new(),
        }
    }

    fn count(&mut self, result: SlideResult) {
        let milliseconds = result.time.as_millis() as u64;
        self.games = self.games.saturating_add(1);
        self.best_moves = self.best_moves.min(result.moves);
        self.best_milliseconds = self.best_milliseconds.min(milliseconds);

        let recent = &mut self.recent_milliseconds;
        recent.push(milliseconds);
        recent.drain(..recent.len().saturating_sub(RECENT_GAMES));
    }

    /// Takes the better of each best. The two records may count the same games, so their counts
    /// are not added: the one with more games supplies the count and the recent times.
    fn merge(&mut self, other: Self) {
        self.best_moves = self.best_moves.min(other.best_moves);
        self.best_milliseconds = self.best_milliseconds.min(other.best_milliseconds);
        if other.games > self.games {
            self.games = other.games;
            self.recent_milliseconds = other.recent_milliseconds;
        }
    }

    fn is_for(&self, size: Size, shuffle: Shuffle) -> bool {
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
    fn count(&mut self, result: SlideResult) -> Option<SlideRecord> {
        let SlideResult { size, shuffle, .. } = result;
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
    const VERSION: u32 = 1;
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
            results.iter().fold(None, |_, &result| file.count(result))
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
    use crate::testing::TestPlatform;

    const FROZEN: &str = include_str!("../../tests/frozen/slide-records-1.json");
    const KEY: &str = "slide/records.json";
    const FOUR: Size = Size::new(4, 4);

    fn result(shuffle: Shuffle, moves: usize, seconds: u64) -> SlideResult {
        SlideResult {
            size: FOUR,
            shuffle,
            moves,
            time: Duration::from_secs(seconds),
        }
    }

    #[test]
    fn what_cannot_be_read_is_left_alone() {
        let test = TestPlatform::default();
        let records = test.platform().data.slide_records();

        for unreadable in [
            &FROZEN[..40],
            &FROZEN.replace("\"version\": 1", "\"version\": 2"),
        ] {
            test.storage.put(KEY, unreadable);
            assert!(records.add(&[result(Shuffle::Classic, 1, 1)]).is_err());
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
        assert_eq!(record().average_of_five(), Some(Duration::from_secs(40)));

        records.add(&[result(Shuffle::Uniform, 90, 10)]).unwrap();
        assert_eq!((record().games, record().best_moves), (8, 88));
        assert_eq!(record().best_time(), Duration::from_secs(10));
        assert_eq!(record().average_of_five(), Some(Duration::from_secs(30)));
        assert_eq!(records.find(FOUR, Shuffle::Classic).unwrap(), None);
    }
}
