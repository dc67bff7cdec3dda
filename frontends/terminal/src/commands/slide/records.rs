//! `parlour slide records` and `parlour slide solves`

use std::time::Duration;

use anyhow::Result;
use clap::Args;
use parlour_core::Size;
use parlour_play::platform::Calendar;
use parlour_play::slide::history::{self, AVERAGES, average, best_average};
use parlour_play::slide::pace_in_words;
use parlour_play::stored::SlideRecord;
use serde_json::json;

use crate::calendar::{self, SystemCalendar};
use crate::commands::{Status, streams};
use crate::disk::Folders;
use crate::ui::text;

#[derive(Args)]
pub struct Solves {
    /// Only the solves of this size
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Print CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print a JSON object for each solve
    #[arg(long)]
    json: bool,
}

fn read(size: Option<Size>) -> Result<Vec<SlideRecord>> {
    let mut records = Folders::locate()?.data().slide_records().read()?;
    records.retain(|record| size.is_none_or(|size| record.size == size.to_string()));
    if records.is_empty() {
        streams::note("there are no records yet; solve a puzzle without help to set one");
    }
    Ok(records)
}

fn seconds(time: Option<Duration>) -> Option<f64> {
    time.map(|time| time.as_secs_f64())
}

pub fn print_records(json: bool) -> Result<Status> {
    let records = read(None)?;
    if !json && !records.is_empty() {
        streams::print_line(
            "Size   Shuffle  Games  Best moves  Best time  Average of 5     of 12    of 100",
        )?;
    }

    for record in records {
        let [five, twelve, hundred] = AVERAGES.map(|count| average(&record.solves, count));
        if json {
            let best = AVERAGES.map(|count| seconds(best_average(&record.solves, count)));
            streams::print_json(&json!({
                "size": record.size,
                "shuffle": record.shuffle,
                "games": record.games,
                "best_moves": record.best_moves,
                "best_seconds": record.best_time().as_secs_f64(),
                "average_seconds": seconds(five),
                "average_12_seconds": seconds(twelve),
                "average_100_seconds": seconds(hundred),
                "best_average_seconds": best[0],
                "best_average_12_seconds": best[1],
                "best_average_100_seconds": best[2],
            }))?;
        } else {
            streams::print_line(format_args!(
                "{:5}  {:7}  {:5}  {:10}  {:>9}  {:>12}  {:>8}  {:>8}",
                record.size,
                record.shuffle,
                record.games,
                record.best_moves,
                text::stopwatch(record.best_time()),
                text::time_or_dash(five),
                text::time_or_dash(twelve),
                text::time_or_dash(hundred),
            ))?;
        }
    }
    Ok(Status::Success)
}

impl Solves {
    pub fn run(self) -> Result<Status> {
        let records = read(self.size)?;
        if self.csv {
            let bytes = history::csv(&records, &SystemCalendar)?;
            streams::write(None, |out| out.write_all(&bytes))?;
            return Ok(Status::Success);
        }
        if !self.json && !records.is_empty() {
            streams::print_line("Size   Shuffle   Game       Time  Moves  Moves/s  Date")?;
        }

        for record in &records {
            for line in history::lines(record) {
                let (solve, played) = (line.solve, line.solve.played.as_ref());
                if self.json {
                    streams::print_json(&json!({
                        "size": record.size,
                        "shuffle": record.shuffle,
                        "number": line.number,
                        "date": played.map(|played| calendar::in_utc(played.finished)),
                        "seconds": solve.time().as_secs_f64(),
                        "moves": solve.moves(),
                        "moves_a_second": line.pace,
                        "board": played.map(|played| &played.board),
                        "solution": played.map(|played| &played.moves),
                    }))?;
                } else {
                    streams::print_line(format_args!(
                        "{:5}  {:7}  {:5}  {:>9}  {:>5}  {:>7}  {}",
                        record.size,
                        record.shuffle,
                        line.number,
                        text::stopwatch(solve.time()),
                        text::or_dash(solve.moves()),
                        pace_in_words(line.pace),
                        text::or_dash(played.map(|played| SystemCalendar.local(played.finished))),
                    ))?;
                }
            }
        }
        Ok(Status::Success)
    }
}
