//! `parlour slide solve`

use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_core::Size;
use parlour_slide::{
    Board, Goal, QuickSolver, Solution, SolveError, Solver, TableSet, read_boards,
};
use serde::Serialize;

use super::tables;
use crate::commands::jobs::{self, Jobs};
use crate::commands::progress::Progress;
use crate::commands::{Status, one_of, streams};
use crate::ui::text;

#[derive(Args)]
pub struct Solve {
    /// Tiles split by spaces or commas, and rows by /, with 0 or _ for the blank
    #[arg(conflicts_with = "file")]
    board: Vec<String>,
    /// A board a line, or one board with a row a line [default: standard input]
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// Where the blank is in the goal
    #[arg(long, value_name = "WHERE", default_value = "last", value_parser = one_of(Goal::ALL, Goal::name))]
    blank: Goal,
    /// The tables for boards of 16 cells, which are built if they are not cached
    #[arg(long, value_name = "SET", default_value = "small", value_parser = one_of(TableSet::ALL, TableSet::name))]
    tables: TableSet,
    #[command(flatten)]
    jobs: Jobs,
    /// Settle for a short solution, as for boards of over 16 cells
    #[arg(long)]
    fast: bool,
    /// Go on shortening each short solution for this long
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    time_limit: Option<Duration>,
    /// Print a JSON object for each board
    #[arg(long)]
    json: bool,
}

struct Task {
    board: Board,
    /// Its line, if it came from a file.
    line: Option<usize>,
}

#[derive(Serialize)]
struct Record {
    length: Option<usize>,
    moves: Option<String>,
    optimal: bool,
    nodes: u64,
    board: String,
    line: Option<usize>,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().map(Duration::try_from_secs_f64);
    seconds
        .and_then(Result::ok)
        .ok_or("give a number of seconds, such as 2.5")
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let tasks = self.tasks()?;
        let pool = self.jobs.pool()?;
        let solvers = pool.install(|| self.solvers(&tasks))?;

        let progress = Progress::new("Solving", tasks.len());
        let mut are_all_solved = true;
        let solve = |index: usize| {
            let board = &tasks[index].board;
            self.solve(board, solvers.get(&board.size()), &progress)
        };
        jobs::in_order(&pool, tasks.len(), solve, |index, answer| {
            let solution = match answer {
                Err(SolveError::Unsolvable) => None,
                answer => Some(answer?),
            };
            are_all_solved &= solution.is_some();
            progress.add(1);
            progress.aside(|| self.print(&tasks[index], solution))
        })?;
        Ok(Status::success_if(are_all_solved))
    }

    fn source(&self) -> &Path {
        self.file.as_deref().unwrap_or(Path::new("-"))
    }

    fn tasks(&self) -> Result<Vec<Task>> {
        if !self.board.is_empty() && self.board != ["-"] {
            let board = self.board.join(" ").parse().context("the board is wrong")?;
            return Ok(vec![Task { board, line: None }]);
        }
        ensure!(
            self.file.is_some() || !self.board.is_empty() || !io::stdin().is_terminal(),
            "give a board, such as '1 2 3/4 0 6/7 5 8', or a --file of boards"
        );
        let boards = streams::read(self.source(), |reader| read_boards(reader))?;
        Ok(boards
            .into_iter()
            .map(|(line, board)| Task {
                board,
                line: Some(line),
            })
            .collect())
    }

    /// An optimal solver for each size that needs one.
    fn solvers(&self, tasks: &[Task]) -> Result<HashMap<Size, Solver>> {
        let mut solvers = HashMap::new();
        if self.fast && self.time_limit.is_none() {
            return Ok(solvers);
        }
        for Task { board, .. } in tasks {
            let size = board.size();
            if size.area() <= Solver::MAX_CELLS
                && !solvers.contains_key(&size)
                && self.blank.is_reachable_from(board)
            {
                solvers.insert(size, tables::solver(size, self.tables)?);
            }
        }
        Ok(solvers)
    }

    fn solve(
        &self,
        board: &Board,
        solver: Option<&Solver>,
        progress: &Progress,
    ) -> Result<Solution, SolveError> {
        let start = Instant::now();
        let limit = self.time_limit.filter(|_| self.fast || solver.is_none());
        let observer = |_| {
            progress.add(0);
            match limit {
                Some(limit) if start.elapsed() >= limit => ControlFlow::Break(()),
                _ => ControlFlow::Continue(()),
            }
        };
        if let Some(solver) = solver.filter(|_| !self.fast) {
            return solver.solve_with(board, self.blank, observer);
        }

        let mut quick = QuickSolver::new(board, self.blank)?;
        while quick.improve(observer).is_continue() && limit.is_some() {
            // On a small board, the time is best spent on a proof.
            if let Some(solver) = solver {
                let proven = solver.solve_with(board, self.blank, observer);
                return Ok(proven.unwrap_or_else(|_| quick.solution()));
            }
        }
        Ok(quick.solution())
    }

    fn print(&self, Task { board, line }: &Task, solution: Option<Solution>) -> Result<()> {
        let record = Record {
            length: solution.as_ref().map(|solution| solution.moves.len()),
            moves: solution.as_ref().map(Solution::letters),
            optimal: solution
                .as_ref()
                .is_some_and(|solution| solution.is_optimal),
            nodes: solution.as_ref().map_or(0, |solution| solution.nodes),
            board: board.to_string(),
            line: *line,
        };

        match &record.moves {
            _ if self.json => streams::print_json(&record)?,
            None => streams::print_line("unsolvable")?,
            Some(moves) if moves.is_empty() => streams::print_line("0 moves, optimal")?,
            Some(moves) => {
                let kind = if record.optimal {
                    "optimal"
                } else {
                    "not proven optimal"
                };
                let length = text::counted(moves.len(), "move");
                streams::print_line(format_args!("{length}, {kind}: {moves}"))?;
            }
        }
        if solution.is_none() {
            self.explain_unsolvable(*line, board);
        }
        Ok(())
    }

    fn explain_unsolvable(&self, line: Option<usize>, board: &Board) {
        let place = line.map_or_else(String::new, |line| {
            format!("{}: line {line}: ", streams::name_of(self.source()))
        });
        let advice = match Goal::ALL.iter().find(|goal| goal.is_reachable_from(board)) {
            Some(other) => format!("the other goal can be, with --blank {}", other.name()),
            None => "swapping any two tiles would mend that".to_owned(),
        };
        streams::note(format_args!(
            "{place}the goal with the blank {} cannot be reached; {advice}",
            self.blank.name()
        ));
    }
}
