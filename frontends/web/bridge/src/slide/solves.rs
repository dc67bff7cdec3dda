//! The page `#/slide/solves`.

use parlour_core::Size;
use parlour_play::Next;
use parlour_play::slide::history::{self, Command, SolveLine, SolveList, View};
use parlour_play::slide::pace_in_words;
use parlour_play::stored::SlideRecord;
use parlour_play::words::stopwatch;
use parlour_slide::Shuffle;
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

use super::SlideDestination;
use super::view::time_or_dash;
use crate::address::Options;
use crate::host::platform;
use crate::shared::{Result, from_js, to_js};

#[derive(Serialize, Tsify)]
pub struct SolvesView {
    puzzles: Vec<SolvedPuzzle>,
    /// The latest and the best, of the time and of each average.
    figures: Vec<SolveFigure>,
    /// With the earliest first.
    solves: Vec<SolveRow>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolvedPuzzle {
    name: String,
    options: Options,
    is_chosen: bool,
    games: u64,
    best_moves: usize,
}

#[derive(Serialize, Tsify)]
pub struct SolveFigure {
    label: String,
    latest: String,
    best: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SolveRow {
    number: u64,
    time: String,
    seconds: f64,
    moves: Option<usize>,
    pace: String,
    /// The averages of 5, 12 and 100 after this solve, in seconds.
    averages: [Option<f64>; 3],
    /// A solve that has no date has no replay either.
    date: Option<String>,
}

#[wasm_bindgen]
pub struct Solves {
    list: SolveList,
}

pub fn options_of(record: Option<&SlideRecord>) -> Options {
    record.map_or_else(Options::default, |record| {
        let options = Options::default().with("size", &record.size);
        options.with("shuffle", &record.shuffle)
    })
}

#[wasm_bindgen]
impl Solves {
    #[wasm_bindgen(constructor)]
    pub fn new(options: &Ts<Options>) -> Result<Self> {
        let options = from_js(options)?;
        let (size, shuffle) = (
            options.get::<Size>("size")?,
            options.get::<Shuffle>("shuffle")?,
        );
        let is_first = |record: &SlideRecord| {
            size.is_none_or(|size| record.size == size.to_string())
                && shuffle.is_none_or(|shuffle| record.shuffle == shuffle.name())
        };
        Ok(Self {
            list: SolveList::open(&platform(), None, is_first)?,
        })
    }

    /// The address of the replay of the solve at this place in the view.
    pub fn replay(&mut self, index: usize) -> Result<Option<Ts<SlideDestination>>> {
        let Next::Open(activity) = self.list.apply(Command::Replay(index))? else {
            return Ok(None);
        };
        SlideDestination::of(&activity).map(to_js).transpose()
    }

    pub fn csv(&self) -> Result<Vec<u8>> {
        let view = self.list.view();
        Ok(history::csv(view.records, view.calendar)?)
    }

    pub fn view(&self) -> Result<Ts<SolvesView>> {
        let view = self.list.view();
        let puzzle = |record: &SlideRecord| SolvedPuzzle {
            name: format!("{}, {} shuffle", record.size, record.shuffle),
            options: options_of(Some(record)),
            is_chosen: view
                .record
                .is_some_and(|chosen| std::ptr::eq(chosen, record)),
            games: record.games,
            best_moves: record.best_moves,
        };
        let lines = view.record.into_iter().flat_map(history::lines);

        to_js(SolvesView {
            puzzles: view.records.iter().map(puzzle).collect(),
            figures: Vec::from_iter(view.figures().into_iter().map(|figure| SolveFigure {
                label: figure.label,
                latest: time_or_dash(figure.latest),
                best: time_or_dash(figure.best),
            })),
            solves: lines.map(|line| SolveRow::of(&line, &view)).collect(),
        })
    }
}

impl SolveRow {
    fn of(line: &SolveLine, view: &View) -> Self {
        Self {
            number: line.number,
            time: stopwatch(line.solve.time()),
            seconds: line.solve.time().as_secs_f64(),
            moves: line.solve.moves(),
            pace: pace_in_words(line.pace),
            averages: line.averages.map(|average| Some(average?.as_secs_f64())),
            date: (line.solve.played.as_ref()).map(|played| view.calendar.local(played.finished)),
        }
    }
}
