//! `parlour maze solve`

use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_core::Point;
use parlour_maze::{DiagonalRoute, Format, Maze, MazeError, Path, Route, Solver, solve_diagonally};
use serde_json::{Value, json};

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
    fn goal(&self) -> Point {
        match self {
            Self::Straight(route) => route.goal(),
            Self::Diagonal(route) => route.goal(),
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
        let goal = way.as_ref().map_or(goals[0], Way::goal);
        let summary = summary(&maze, way.as_ref(), start, goal);
        let is_micromouse = maze.is_micromouse();

        if let Some(way) = &way {
            self.draw(maze, way, start, goal)?;
        }
        if self.json {
            streams::print_json(&self.record(way.as_ref(), start, goal, is_micromouse))?;
        } else if takes_standard_output {
            streams::note(summary);
        } else {
            streams::print_line(summary)?;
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
            return Ok(solve_diagonally(maze, start, goals)?.map(Way::Diagonal));
        }

        let progress = Progress::new("Searching", maze.size().area() - maze.walls().count_ones());
        let mut count = progress.counter();
        let route = Solver::BreadthFirst.solve_observed(maze, start, goals, move |_| {
            count();
            ControlFlow::Continue(())
        })?;
        Ok(route.map(Way::Straight))
    }

    /// Which fields there are depends on the flags and the format, and not on whether there is a route.
    fn record(&self, way: Option<&Way>, start: Point, goal: Point, is_micromouse: bool) -> Value {
        let (length, route) = match way {
            None => (Value::Null, None),
            Some(Way::Diagonal(route)) => (json!(route.length()), None),
            Some(Way::Straight(route)) => (json!(route.moves().len()), Some(route)),
        };
        let mut record =
            json!({ "length": length, "start": [start.x, start.y], "goal": [goal.x, goal.y] });

        if !self.diagonal {
            record["moves"] = json!(route.map(Route::letters));
            if is_micromouse {
                record["cells"] = json!(route.map(|route| route.moves().len() / 2));
            }
        }
        record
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
