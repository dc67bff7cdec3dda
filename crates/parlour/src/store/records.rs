//! Slide's best moves and times, for each size and kind of shuffle.

use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;
use parlour_core::Size;
use parlour_slide::Shuffle;
use serde::{Deserialize, Serialize};

use super::versioned::{self, Versioned};

#[derive(Clone, Debug, PartialEq, Eq, Deserialize, Serialize)]
pub struct SlideRecord {
    pub size: String,
    pub shuffle: String,
    pub games: u64,
    pub best_moves: usize,
    best_milliseconds: u64,
    /// The last five games, the latest last.
    recent_milliseconds: Vec<u64>,
}

impl SlideRecord {
    pub fn best_time(&self) -> Duration {
        Duration::from_millis(self.best_milliseconds)
    }

    /// As speed solvers reckon it: the last five times, without the best and the worst of them.
    pub fn average_of_five(&self) -> Option<Duration> {
        let mut times = *self.recent_milliseconds.last_chunk::<5>()?;
        times.sort_unstable();
        let middle = times[1..4].iter().map(|&time| Duration::from_millis(time));
        Some(middle.sum::<Duration>() / 3)
    }

    fn is_for(&self, size: Size, shuffle: Shuffle) -> bool {
        self.size == size.to_string() && self.shuffle == shuffle.name()
    }
}

#[derive(Default, Deserialize, Serialize)]
struct Book {
    records: Vec<SlideRecord>,
}

impl Versioned for Book {
    const FORMAT: &str = "parlour-slide-records";
    const VERSION: u32 = 1;
}

pub struct SlideRecords {
    path: PathBuf,
}

impl SlideRecords {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path }
    }

    pub fn read(&self) -> Result<Vec<SlideRecord>> {
        Ok(versioned::read_or_default::<Book>(&self.path)?.records)
    }

    pub fn find(&self, size: Size, shuffle: Shuffle) -> Result<Option<SlideRecord>> {
        Ok(self
            .read()?
            .into_iter()
            .find(|record| record.is_for(size, shuffle)))
    }

    /// Counts a solved game, and returns the record as it was before.
    pub fn add(
        &self,
        (size, shuffle): (Size, Shuffle),
        moves: usize,
        time: Duration,
    ) -> Result<Option<SlideRecord>> {
        let milliseconds = time.as_millis() as u64;

        versioned::change(&self.path, |Book { records }| {
            let Some(record) = records
                .iter_mut()
                .find(|record| record.is_for(size, shuffle))
            else {
                records.push(SlideRecord {
                    size: size.to_string(),
                    shuffle: shuffle.name().to_owned(),
                    games: 1,
                    best_moves: moves,
                    best_milliseconds: milliseconds,
                    recent_milliseconds: vec![milliseconds],
                });
                return None;
            };

            let before = record.clone();
            record.games = record.games.saturating_add(1);
            record.best_moves = record.best_moves.min(moves);
            record.best_milliseconds = record.best_milliseconds.min(milliseconds);
            let recent = &mut record.recent_milliseconds;
            recent.push(milliseconds);
            recent.drain(..recent.len().saturating_sub(5));
            Some(before)
        })
    }
}

#[cfg(test)]
mod tests {
    use std::{fs, thread};

    use super::*;

    const FROZEN: &str = include_str!("../../tests/frozen/slide-records-1.json");
    const FOUR: Size = Size::new(4, 4);

    #[test]
    fn version_1_opens_and_goes_on() {
        let folder = tempfile::tempdir().unwrap();
        let records = SlideRecords::new(folder.path().join("records.json"));
        fs::write(&records.path, FROZEN).unwrap();
        let record = || records.find(FOUR, Shuffle::Uniform).unwrap().unwrap();

        assert_eq!((record().games, record().best_moves), (7, 88));
        assert_eq!(record().best_time(), Duration::from_millis(19_250));
        assert_eq!(record().average_of_five(), Some(Duration::from_secs(40)));

        records
            .add((FOUR, Shuffle::Uniform), 90, Duration::from_secs(10))
            .unwrap();
        assert_eq!((record().games, record().best_moves), (8, 88));
        assert_eq!(record().best_time(), Duration::from_secs(10));
        assert_eq!(record().average_of_five(), Some(Duration::from_secs(30)));
        assert_eq!(records.find(FOUR, Shuffle::Classic).unwrap(), None);
    }

    #[test]
    fn writers_at_once_lose_nothing() {
        let folder = tempfile::tempdir().unwrap();
        let records = &SlideRecords::new(folder.path().join("new/records.json"));

        thread::scope(|scope| {
            for moves in 30..34 {
                scope.spawn(move || {
                    records
                        .add((FOUR, Shuffle::Classic), moves, Duration::ZERO)
                        .unwrap()
                });
            }
        });
        let record = &records.read().unwrap()[0];
        assert_eq!(
            (record.games, record.best_moves, record.average_of_five()),
            (4, 30, None)
        );
    }
}
