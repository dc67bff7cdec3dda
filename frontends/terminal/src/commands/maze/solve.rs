//! `parlour maze solve`

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_core::Point;
use parlour_maze::{Maze, MazeError, Route, Solver, solve_diagonally_with};
use parlour_play::maze::file::{GivenEnds, MazeFile};
use parlour_play::maze::solve::{AnyRoute, summary};
use serde_json::{Value, json};

use super::input::{InputOptions, report_reading};
use super::output::OutputOptions;
use super::overlay::Overlay;
use super::{scenario, style};
use crate::commands::jobs::Jobs;
use crate::commands::progress::Progress;
use crate::commands::{Status, streams};

/// Find a shortest route. The status is 1 if there is none
#[derive(Args)]
#[command(after_help = "Examples:
  parlour maze solve photo.jpg --overlay solved.jpg
  parlour maze solve maze.txt --wall X -o solved.png
  parlour maze solve arena.map --start 3,4 --goal 40,41 --diagonal --json
  parlour maze solve arena.map --scen arena.map.scen")]
pub struct Solve {
    /// The maze
    file: PathBuf,
    /// Where to start [default: a mark such as S, an opening, or the first open tile]
    #[arg(long, value_name = "X,Y")]
    start: Option<Point>,
    /// Where to go [default: a mark such as G or E, an opening, or the last open tile]
    #[arg(long, value_name = "X,Y")]
    goal: Option<Point>,
    /// Allow diagonal steps, which cost √2 and never cut a corner
    #[arg(long)]
    diagonal: bool,
    /// Answer each query of a Moving AI scenario, diagonally
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "goal", "output", "to", "scale", "overlay"])]
    scen: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    /// Print a JSON object in place of the drawing
    #[arg(long)]
    json: bool,
    /// Draw the route on the picture that was read, as a .png or .jpg file
    #[arg(long, value_name = "FILE")]
    overlay: Option<PathBuf>,
    #[command(flatten)]
    output: OutputOptions,
    #[command(flatten)]
    input: InputOptions,
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let takes_standard_output = self.output.is_asked_for() && self.output.is_standard_output();
        ensure!(
            !(self.json && takes_standard_output),
            "--json and the drawing cannot share standard output; use -o FILE"
        );
        self.output.check()?;
        let overlay = self
            .overlay
            .as_deref()
            .map(|file| Overlay::new(file, &self.file, self.output.file()))
            .transpose()?;

        if let Some(file) = &self.scen {
            scenario::answer(&self.input.maze(&self.file)?, file, self.jobs, self.json)?;
            return Ok(Status::Success);
        }

        let name = streams::name_of(&self.file);
        let given = GivenEnds {
            start: self.start,
            goal: self.goal,
        };
        let read = self.input.read(&self.file, given)?;
        self.output.check_overwrite(&self.file, &read, true)?;
        let picture = read.picture();
        ensure!(
            overlay.is_none() || picture.is_some(),
            "{name} is not a picture, so --overlay has nothing to draw on; -o solved.png draws the maze with its route"
        );

        let (start, goals) = read.ends(given).context(name.clone())?;
        report_reading(&self.file, &read);
        let route = self.search(read.maze(), start, &goals).context(name)?;
        let goal = route.as_ref().map_or(goals[0], AnyRoute::goal);
        let summary = summary(read.maze(), route.as_ref(), start, goal);
        let record = self
            .json
            .then(|| self.record(route.as_ref(), start, goal, &read));

        if let Some(route) = &route {
            if let Some((overlay, picture)) = overlay.zip(picture) {
                overlay.write(picture, route.tiles())?;
            }
            self.draw(read, route)?;
        }
        if let Some(record) = record {
            streams::print_json(&record)?;
        } else if takes_standard_output {
            streams::note(summary);
        } else {
            streams::print_line(summary)?;
        }
        Ok(Status::success_if(route.is_some()))
    }

    fn search(
        &self,
        maze: &Maze,
        start: Point,
        goals: &[Point],
    ) -> Result<Option<AnyRoute>, MazeError> {
        if self.diagonal {
            let progress = Progress::new("Searching", 1);
            let route = solve_diagonally_with(maze, start, goals, |done, total| {
                progress.set(done, total);
                ControlFlow::Continue(())
            })?;
            return Ok(route.map(AnyRoute::Diagonal));
        }

        let progress = Progress::new("Searching", maze.size().area() - maze.walls().count_ones());
        let mut count = progress.counter();
        let route = Solver::BreadthFirst.solve_observed(maze, start, goals, move |_| {
            count();
            ControlFlow::Continue(())
        })?;
        Ok(route.map(AnyRoute::Straight))
    }

    /// The object that `--json` prints. It has the same fields whether or not there is a route.
    fn record(
        &self,
        route: Option<&AnyRoute>,
        start: Point,
        goal: Point,
        read: &MazeFile,
    ) -> Value {
        let (length, route) = match route {
            None => (Value::Null, None),
            Some(AnyRoute::Diagonal(route)) => (json!(route.length()), None),
            Some(AnyRoute::Straight(route)) => (json!(route.moves().len()), Some(route)),
        };
        let mut record =
            json!({ "length": length, "start": [start.x, start.y], "goal": [goal.x, goal.y] });
        record["read_as"] = json!(read.read_as());

        if !self.diagonal {
            record["moves"] = json!(route.map(Route::letters));
            if read.maze().is_micromouse() {
                record["cells"] = json!(route.map(|route| route.moves().len() / 2));
            }
        }
        record
    }

    fn draw(&self, read: MazeFile, route: &AnyRoute) -> Result<()> {
        let advice = match read {
            MazeFile::Picture(_) => "--overlay solved.png draws the route on the picture",
            MazeFile::Text(_) => "-o solved.png or -o solved.svg makes a picture",
        };
        let maze = read.into_maze();

        if self.output.is_asked_for() {
            let maze = route.marked_for(self.output.format()?, maze)?;
            return self.output.write(&maze, Some(&route.to_path()));
        }
        if self.json || self.overlay.is_some() {
            return Ok(());
        }

        let columns = io::stdout()
            .is_terminal()
            .then(|| crossterm::terminal::size().map_or(80, |size| size.0.into()));
        match columns {
            Some(columns) if maze.size().width > columns => {
                streams::note(format_args!("It is too wide to draw here. {advice}."));
                Ok(())
            }
            Some(columns) if 2 * maze.size().width > columns => {
                style::show(&maze, Some(&route.to_path()), Some(style::Style::Ascii))
            }
            _ => style::show(&maze, Some(&route.to_path()), None),
        }
    }
}
