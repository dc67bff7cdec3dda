//! `parlour maze print`

use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::Args;
use parlour_core::Size;
use parlour_maze::Algorithm;
use parlour_pictures::Picture;
use parlour_print::{Booklet, Format, Grid, Levels, Options, Outline, Paper, Shape};

use crate::commands::progress::Progress;
use crate::commands::{one_of, streams};
use crate::seed;

/// Make mazes to print, one at a time or as a graded booklet
#[derive(Args)]
#[command(after_help = "Examples:
  parlour maze print --difficulty 1..10 --title 'For Zoë' --solutions -o a.pdf
  parlour maze print --count 24 --per-page 4 --grid round,weave -o class.pdf
  parlour maze print --shape heart --difficulty 3 -o heart.png")]
pub struct Print {
    /// The file to write: a .pdf, or for one maze an .svg or a .png
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// The pattern of the cells. Several, with commas between them, take turns
    #[arg(long, value_name = "GRID", value_delimiter = ',', default_value = "square", value_parser = one_of(Grid::ALL, Grid::name))]
    grid: Vec<Grid>,
    /// From 1, for a child of four, to 10, for a patient adult. A range such as 3..7 rises through
    /// the booklet [default: 5]
    #[arg(long, value_name = "N|A..B")]
    difficulty: Option<Levels>,
    /// The cells across and down [default: chosen by the difficulty]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// A built-in outline
    #[arg(long, group = "outline", value_parser = one_of(Shape::ALL, Shape::name))]
    shape: Option<Shape>,
    /// A picture whose largest dark shape, or cut-out figure, is the outline
    #[arg(long, group = "outline", value_name = "FILE")]
    mask: Option<PathBuf>,
    /// A word whose joined letters are the outline
    #[arg(long, group = "outline", value_name = "WORD")]
    text: Option<String>,
    /// How to make the mazes [default: backtracker, unless its mazes are too hard]
    #[arg(long, value_name = "A", value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    /// The share of dead ends to remove, from 0 to 1
    #[arg(long, value_name = "P", default_value_t = 0.0)]
    braid: f64,
    /// Makes the mazes repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How many mazes, up to 1000 [default: enough to show each level and grid, and fill a page]
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// The mazes on a page: 1, 2, 4 or 6
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_page: usize,
    /// a3, a4, a5, letter, legal, or a size such as 6x9in or 150x210mm
    #[arg(long, value_name = "SIZE", default_value = "a4")]
    paper: Paper,
    /// Add a cover page with these words
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    /// Add the solutions at the back, four to a page
    #[arg(long)]
    solutions: bool,
    /// Also print one JSON object for each maze
    #[arg(long)]
    json: bool,
}

impl Print {
    pub fn run(self) -> Result<()> {
        let cannot_write = || format!("cannot write {}", self.output.display());
        let format = Format::of_name(&self.output).with_context(cannot_write)?;
        streams::check_output(Some(&self.output), self.mask.as_slice())?;

        let seed = self.seed.unwrap_or_else(seed::fresh);
        let booklet = Booklet::new(self.options(seed)?)?;

        let progress = Progress::new("Drawing", booklet.page_count());
        let file = booklet.write(format, |_| {
            progress.add(1);
            ControlFlow::Continue(())
        })?;
        drop(progress);
        streams::write(Some(&self.output), |out| out.write_all(&file))?;

        let mut mazes = 0..booklet.maze_count();
        for warning in booklet.warnings(mazes.clone()) {
            streams::note(format_args!("warning: {warning}"));
        }
        if self.seed.is_none() {
            streams::note(format_args!("Seed {seed}"));
        }
        if self.json {
            mazes.try_for_each(|index| streams::print_json(&booklet.puzzle(index).record()))?;
        }
        Ok(())
    }

    fn options(&self, seed: u64) -> Result<Options> {
        let outline = match (self.shape, &self.mask) {
            (Some(shape), _) => Some(Outline::Shape(shape)),
            (_, Some(file)) => {
                let picture = streams::read(file, |reader| Picture::read(reader))?;
                Some(Outline::Mask(picture.silhouette()))
            }
            _ => self.text.clone().map(Outline::Text),
        };
        Ok(Options {
            grids: self.grid.clone(),
            difficulty: self.difficulty,
            size: self.size,
            outline,
            algorithm: self.algorithm,
            braid: self.braid,
            seed,
            count: self.count,
            per_page: self.per_page,
            paper: self.paper,
            title: self.title.clone(),
            solutions: self.solutions,
        })
    }
}
