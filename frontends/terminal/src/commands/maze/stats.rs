//! `parlour maze stats`

use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use parlour_core::text::{counted, yes_or_no};
use parlour_maze::Difficulty;
use parlour_play::maze::file::GivenEnds;
use serde_json::json;

use super::input::{InputOptions, report_reading};
use crate::commands::progress::Progress;
use crate::commands::streams;

/// Measuring the difficulty takes several times as long as the counts do, and more memory. So above
/// this many tiles, it is done only when it is asked for.
const MAX_TILES_MEASURED_UNASKED: usize = 50_000_000;

/// Count a maze's open tiles, regions, dead ends and loops, and measure its difficulty
#[derive(Args)]
#[command(after_help = "Examples:
  parlour maze stats maze.png --json")]
pub struct Stats {
    /// The maze
    file: PathBuf,
    /// Measure the difficulty even if the maze has over 50 million tiles
    #[arg(long)]
    always_measure: bool,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    input: InputOptions,
}

impl Stats {
    pub fn run(self) -> Result<()> {
        let read = self.input.read(&self.file, GivenEnds::default())?;
        report_reading(&self.file, &read);

        let progress = Progress::of_unknown_length("Measuring");
        let (size, stats) = (read.maze().size(), read.maze().stats());
        let is_measured = self.always_measure || size.area() <= MAX_TILES_MEASURED_UNASKED;
        let difficulty = is_measured.then(|| read.difficulty()).flatten();
        drop(progress);

        if self.json {
            return streams::print_json(&json!({
                "width": size.width,
                "height": size.height,
                "open": stats.open,
                "components": stats.components,
                "dead_ends": stats.dead_ends,
                "loops": stats.loops,
                "perfect": stats.is_perfect(),
                "difficulty": difficulty.map(|measure| measure.level()),
                "effort": difficulty.map(|measure| measure.effort()),
                "read_as": read.read_as(),
            }));
        }

        let mut rows = vec![
            ("Tiles", size.to_string()),
            ("Open", stats.open.to_string()),
            ("Components", stats.components.to_string()),
            ("Dead ends", stats.dead_ends.to_string()),
            ("Loops", stats.loops.to_string()),
            ("Perfect", yes_or_no(stats.is_perfect()).to_owned()),
        ];
        rows.extend(difficulty_rows(difficulty, is_measured));
        rows.iter()
            .try_for_each(|(label, value)| streams::print_line(format_args!("{label:<12}{value}")))
    }
}

fn difficulty_rows(measure: Option<Difficulty>, is_measured: bool) -> Vec<(&'static str, String)> {
    let Some(measure) = measure else {
        let why = match is_measured {
            true => "unknown, since no route was found between two clear ends",
            false => "not measured in so large a maze, unless you add --always-measure",
        };
        return vec![("Difficulty", why.to_owned())];
    };

    let level = format!("{} of {}", measure.level(), Difficulty::MAX_LEVEL);
    let effort = format!(
        "{} (a route of {}, {}, wrong turns {} deep in all)",
        measure.effort(),
        counted(measure.length, "cell"),
        counted(measure.forks, "fork"),
        measure.depth,
    );
    vec![("Difficulty", level), ("Effort", effort)]
}
