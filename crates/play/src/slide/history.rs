//! The list of a player's solves of one puzzle, with their averages, and all of them as CSV.

use std::time::Duration;

use anyhow::{Context, Result};
use parlour_core::Direction;
use parlour_core::text::inert_text;

use super::replay::SlideReplay;
use super::{Colours, pace};
use crate::keys::{Binding, Key};
use crate::platform::Calendar;
use crate::stored::{SlideRecord, StoredSolve};
use crate::{Activity, Next, Platform};

/// How many solves each of the usual averages takes in.
pub const AVERAGES: [usize; 3] = [5, 12, 100];

/// The mean of the last `count` times, without the best and the worst twentieth of them, rounded
/// up. That is how speed solvers take an average.
pub fn average(solves: &[StoredSolve], count: usize) -> Option<Duration> {
    let latest = &solves[solves.len().checked_sub(count)?..];
    let mut times = Vec::from_iter(latest.iter().map(StoredSolve::time));
    times.sort_unstable();

    let dropped = count.div_ceil(20);
    let kept = &times[dropped..count - dropped];
    Some(kept.iter().sum::<Duration>() / kept.len() as u32)
}

/// The best that [`average`] has ever been.
pub fn best_average(solves: &[StoredSolve], count: usize) -> Option<Duration> {
    let windows = solves.windows(count);
    windows.filter_map(|window| average(window, count)).min()
}

/// One solve, as a line of a list.
pub struct SolveLine<'a> {
    /// Its place among all the games of its puzzle, from 1.
    pub number: u64,
    pub solve: &'a StoredSolve,
    pub pace: Option<f64>,
    /// Each of [`AVERAGES`], as it stood after this solve.
    pub averages: [Option<Duration>; 3],
}

/// The record's solves, with the earliest first.
pub fn lines(
    record: &SlideRecord,
) -> impl DoubleEndedIterator<Item = SolveLine<'_>> + ExactSizeIterator {
    let unlisted = record.games.saturating_sub(record.solves.len() as u64);
    let line = move |index: usize| {
        let solve = &record.solves[index];
        SolveLine {
            number: unlisted + index as u64 + 1,
            solve,
            pace: solve.moves().and_then(|moves| pace(moves, solve.time())),
            averages: AVERAGES.map(|count| average(&record.solves[..=index], count)),
        }
    };
    (0..record.solves.len()).map(line)
}

/// Every solve of these records, for a spreadsheet.
pub fn csv(records: &[SlideRecord], calendar: &dyn Calendar) -> Result<Vec<u8>> {
    const HEADER: [&str; 12] = [
        "size",
        "shuffle",
        "number",
        "date",
        "seconds",
        "moves",
        "moves_a_second",
        "average_of_5",
        "average_of_12",
        "average_of_100",
        "board",
        "solution",
    ];
    let seconds = |time: Duration| format!("{:.3}", time.as_secs_f64());

    let mut writer = csv::Writer::from_writer(Vec::new());
    writer.write_record(HEADER)?;
    for record in records {
        for line in lines(record) {
            let played = line.solve.played.as_ref();
            let [five, twelve, hundred] = line.averages.map(|average| average.map(seconds));
            let cells = [
                Some(record.size.clone()),
                Some(record.shuffle.clone()),
                Some(line.number.to_string()),
                played.map(|played| calendar.local(played.finished)),
                Some(seconds(line.solve.time())),
                line.solve.moves().map(|moves| moves.to_string()),
                line.pace.map(|pace| format!("{pace:.2}")),
                five,
                twelve,
                hundred,
                played.map(|played| played.board.clone()),
                played.map(|played| played.moves.clone()),
            ];
            writer.write_record(cells.map(|cell| inert_text(&cell.unwrap_or_default())))?;
        }
    }
    Ok(writer.into_inner()?)
}

#[derive(Clone, Copy)]
pub enum Command {
    /// Shows the solves of the next or the last puzzle that has any.
    Puzzle(isize),
    /// Plays the solve at this place in the record.
    Replay(usize),
    Export,
    Quit,
}

#[rustfmt::skip]
pub const KEYS: &[Binding<Command>] = &[
    Binding::new(&[], ["↑↓ Enter", "replay", "Choose a solve, and watch it"]),
    Binding::new(
        &[(Key::Arrow(Direction::Left), Command::Puzzle(-1)), (Key::Arrow(Direction::Right), Command::Puzzle(1))],
        ["← →", "puzzle", "Another size or shuffle"],
    ),
    Binding::new(&[(Key::Char('e'), Command::Export)], ["e", "export", "Save every solve as CSV"]),
    Binding::new(&[(Key::Char('q'), Command::Quit), (Key::Esc, Command::Quit)], ["q", "leave", "Leave"]),
];

pub struct SolveList {
    platform: Platform,
    colours: Option<Colours>,
    records: Vec<SlideRecord>,
    chosen: usize,
    /// The best of each of [`AVERAGES`] in the chosen record.
    best_averages: [Option<Duration>; 3],
    news: String,
}

pub struct View<'a> {
    pub records: &'a [SlideRecord],
    /// The record whose solves are shown. There is none before the first solve.
    pub record: Option<&'a SlideRecord>,
    best_averages: [Option<Duration>; 3],
    pub calendar: &'a dyn Calendar,
    /// Where the last export went.
    pub news: &'a str,
}

/// A time or an average, as it is now and at its best.
pub struct Figure {
    pub label: String,
    pub latest: Option<Duration>,
    pub best: Option<Duration>,
}

impl View<'_> {
    /// The time of a single solve, and then each of [`AVERAGES`].
    pub fn figures(&self) -> Vec<Figure> {
        let Some(record) = self.record else {
            return Vec::new();
        };
        let single = Figure {
            label: "Time".to_owned(),
            latest: record.solves.last().map(StoredSolve::time),
            best: Some(record.best_time()),
        };
        let averages = AVERAGES
            .into_iter()
            .zip(self.best_averages)
            .map(|(count, best)| Figure {
                label: format!("Average of {count}"),
                latest: average(&record.solves, count),
                best,
            });
        [single].into_iter().chain(averages).collect()
    }
}

impl SolveList {
    /// Opens at the record for which `is_first` is true, or else at the first.
    pub fn open(
        platform: &Platform,
        colours: Option<Colours>,
        is_first: impl Fn(&SlideRecord) -> bool,
    ) -> Result<Self> {
        let mut list = Self {
            records: platform.data.slide_records().read()?,
            platform: platform.clone(),
            colours,
            chosen: 0,
            best_averages: [None; 3],
            news: String::new(),
        };
        list.choose(list.records.iter().position(is_first).unwrap_or(0));
        Ok(list)
    }

    pub fn view(&self) -> View<'_> {
        View {
            records: &self.records,
            record: self.records.get(self.chosen),
            best_averages: self.best_averages,
            calendar: &*self.platform.calendar,
            news: &self.news,
        }
    }

    pub fn apply(&mut self, command: Command) -> Result<Next> {
        match command {
            Command::Puzzle(by) => {
                let count = self.records.len().max(1) as isize;
                self.choose((self.chosen as isize + by).rem_euclid(count) as usize);
            }
            Command::Replay(index) => {
                let stored = self
                    .view()
                    .record
                    .and_then(|record| record.solves.get(index));
                let solve = stored.context("there is no such solve")?.replay()?;
                let replay = SlideReplay::new(&self.platform, solve, self.colours);
                return Ok(Next::open(Activity::SlideReplay(replay)));
            }
            Command::Export => {
                let bytes = csv(&self.records, &*self.platform.calendar)?;
                let file = self.platform.data.slide_export();
                file.write(|out| out.write_all(&bytes))?;
                self.news = format!("Saved as {file}");
            }
            Command::Quit => return Ok(Next::Leave),
        }
        Ok(Next::Stay)
    }

    fn choose(&mut self, index: usize) {
        self.chosen = index;
        if let Some(record) = self.records.get(index) {
            self.best_averages = AVERAGES.map(|count| best_average(&record.solves, count));
        }
    }
}
