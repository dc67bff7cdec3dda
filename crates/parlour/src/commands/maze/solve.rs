//! `parlour maze solve`

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_core::Point;
use parlour_maze::{DiagonalRoute, Format, Maze, MazeError, Path, Pathfinder, Route, Solver};
use serde_json::json;

use super::files::{FileFormat, Input, Output};
use super::{scenario, style};
use crate::commands::jobs::Jobs;
use crate::commands::progress::Progress;
use crate::commands::{Status, streams};
use crate::ui::text::counted;

/// Find a shortest route. The status is 1 if there is none
#[derive(Args)]
#[command(after_help = "Examples:
  parlour maze solve photo.jpg -o solved.png
  parlour maze solve arena.map --start 3,4 --goal 40,41 --diagonal --json
  parlour maze solve arena.map --scen arena.map.scen")]
pub struct Solve {
    /// The maze
    file: PathBuf,
    /// Where to start [default: the mark S, an opening, or the first open tile]
    #[arg(long, value_name = "X,Y")]
    start: Option<Point>,
    /// Where to go [default: the nearest mark G, an opening, or the last open tile]
    #[arg(long, value_name = "X,Y")]
    goal: Option<Point>,
    /// Allow diagonal steps, which cost √2 and never cut a corner
    #[arg(long)]
    diagonal: bool,
    /// Answer each query of a Moving AI scenario, diagonally
    #[arg(long, value_name = "FILE", conflicts_with_all = ["start", "goal", "output", "to", "scale"])]
    scen: Option<PathBuf>,
    #[command(flatten)]
    jobs: Jobs,
    /// Print a JSON object in place of the drawing
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Output,
    #[command(flatten)]
    input: Input,
}

enum Way {
    Straight(Route),
    Diagonal(DiagonalRoute),
}

impl Way {
    fn goal(&self) -> Option<Point> {
        match self {
            Self::Straight(route) => Some(route.goal()),
            Self::Diagonal(route) => route.tiles().last(),
        }
    }

    fn to_path(&self) -> Path {
        match self {
            Self::Straight(route) => route.to_path(),
            Self::Diagonal(route) => route.to_path(),
        }
    }
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let takes_standard_output = self.output.is_asked_for() && self.output.is_standard_output();
        ensure!(
            !(self.json && takes_standard_output),
            "--json and the drawing cannot share standard output; use -o FILE"
        );
        self.output.format()?;

        let maze = self.input.maze(&self.file)?;
        if let Some(file) = &self.scen {
            scenario::answer(&maze, file, self.jobs, self.json)?;
            return Ok(Status::Success);
        }

        let name = streams::name_of(&self.file);
        let (start, goals) = self.ends(&maze).context(name.clone())?;
        let way = self.search(&maze, start, &goals).context(name)?;
        let goal = way.as_ref().and_then(Way::goal).unwrap_or(goals[0]);

        let summary = summary(&maze, way.as_ref(), start, goal);
        if self.json {
            streams::print_json(&json_of(&maze, way.as_ref(), start, goal))?;
        }
        if let Some(way) = &way {
            self.draw(maze, way, start, goal)?;
        }
        match (self.json, takes_standard_output) {
            (true, _) => {}
            (false, true) => streams::note(summary),
            (false, false) => streams::print_line(summary)?,
        }
        Ok(Status::success_if(way.is_some()))
    }

    /// The ends that were asked for stand in for the maze's own marks.
    fn ends(&self, maze: &Maze) -> Result<(Point, Vec<Point>), MazeError> {
        if self.start.is_none() && self.goal.is_none() {
            return maze.ends().ok_or(MazeError::NoEnds);
        }
        let goals = self.goal.map_or(maze.goals().to_vec(), |goal| vec![goal]);
        maze.clone()
            .with_marks(self.start.or(maze.start()), &goals)?
            .ends()
            .ok_or(MazeError::NoEnds)
    }

    fn search(&self, maze: &Maze, start: Point, goals: &[Point]) -> Result<Option<Way>, MazeError> {
        if self.diagonal {
            let pathfinder = Pathfinder::new(maze, goals.len());
            let mut search = pathfinder.search();
            let routes: Vec<_> = goals
                .iter()
                .map(|&goal| search.route(start, goal))
                .collect::<Result<_, _>>()?;
            let shortest = routes
                .into_iter()
                .flatten()
                .min_by(|one, other| one.length().total_cmp(&other.length()));
            return Ok(shortest.map(Way::Diagonal));
        }

        let progress = Progress::new("Searching", maze.size().area() - maze.walls().count_ones());
        let mut count = progress.counter();
        let route = Solver::BreadthFirst.solve_observed(maze, start, goals, move |_| {
            count();
            ControlFlow::Continue(())
        })?;
        Ok(route.map(Way::Straight))
    }

    fn draw(&self, maze: Maze, way: &Way, start: Point, goal: Point) -> Result<()> {
        if self.output.is_asked_for() {
            // On paper the ends are worth marking. In text they would hide two tiles of the path.
            let is_for_print = self.output.format()? == FileFormat::Library(Format::Svg);
            let maze = if is_for_print {
                maze.with_marks(Some(start), &[goal])?
            } else {
                maze
            };
            return self.output.write(&maze, Some(&way.to_path()));
        }
        if self.json {
            return Ok(());
        }

        let columns = io::stdout()
            .is_terminal()
            .then(|| crossterm::terminal::size().map_or(80, |size| size.0.into()));
        match columns {
            Some(columns) if maze.size().width > columns => {
                streams::note(
                    "It is too wide to draw here. -o solved.png or -o solved.svg makes a picture.",
                );
                Ok(())
            }
            Some(columns) if 2 * maze.size().width > columns => {
                style::show(&maze, Some(&way.to_path()), Some(style::Style::Ascii))
            }
            _ => style::show(&maze, Some(&way.to_path()), None),
        }
    }
}

fn summary(maze: &Maze, way: Option<&Way>, start: Point, goal: Point) -> String {
    let length = match way {
        None => return format!("No route leads from {start} to {goal}."),
        Some(Way::Diagonal(route)) => format!("{:.3} long", route.length()),
        Some(Way::Straight(route)) if maze.is_micromouse() => {
            format!(
                "{}, or {}",
                counted(route.moves().len(), "step"),
                counted(route.moves().len() / 2, "cell")
            )
        }
        Some(Way::Straight(route)) => counted(route.moves().len(), "step"),
    };
    format!("The shortest route from {start} to {goal} is {length}.")
}

fn json_of(maze: &Maze, way: Option<&Way>, start: Point, goal: Point) -> serde_json::Value {
    let mut record =
        json!({ "length": null, "start": [start.x, start.y], "goal": [goal.x, goal.y] });
    let mut cells = None;

    match way {
        None => record["moves"] = json!(null),
        Some(Way::Diagonal(route)) => record["length"] = json!(route.length()),
        Some(Way::Straight(route)) => {
            record["length"] = json!(route.moves().len());
            record["moves"] = json!(route.letters());
            cells = Some(route.moves().len() / 2);
        }
    }
    if maze.is_micromouse() && !matches!(way, Some(Way::Diagonal(_))) {
        record["cells"] = json!(cells);
    }
    record
}
