//! `parlour slide solve`

use std::collections::HashMap;
use std::io::{self, IsTerminal};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_core::Size;
use parlour_slide::{
    Board, BoardList, Goal, GoalChoice, Puzzle, QuickSolver, ReadOptions, Solution, SolveError,
    Solver, TableKind, TableSet,
};

use super::answer::Answer;
use super::{boards, tables};
use crate::commands::jobs::{self, Jobs};
use crate::commands::progress::Progress;
use crate::commands::{Status, one_of, streams};

/// Boards are unpacked this many at a time. That also limits how many answers can wait in memory
/// behind a slow board.
const BOARDS_PER_BATCH: usize = 1 << 14;
/// Each board has this many steps of the progress bar, so that the bar moves while a time limit
/// runs.
const STEPS_PER_BOARD: usize = 100;

#[derive(Args)]
pub struct Solve {
    /// A board such as '1 2 3/4 0 6/7 5 8', 123406758 or 1,2,3,4,0,6,7,5,8, or a scramble such as R2DL
    #[arg(conflicts_with = "file", allow_hyphen_values = true, value_parser = boards::not_a_flag)]
    board: Option<String>,
    /// The rest of a board that was not quoted. Only the first word may begin with a hyphen, since
    /// a list that allowed them would swallow the flags after it.
    #[arg(hide = true, allow_negative_numbers = true, value_name = "BOARD")]
    rest: Vec<String>,
    /// A file of boards, which may also give their goal [default: standard input]
    #[arg(long, value_name = "FILE")]
    file: Option<PathBuf>,
    /// The size of a flat list of tiles [default: square], or of a scramble's board [default: 4x4]
    #[arg(long, value_name = "WxH")]
    size: Option<Size>,
    /// Where the blank is in the goal [default: last]
    #[arg(long, value_name = "WHERE", value_parser = one_of(Goal::ALL, Goal::name))]
    blank: Option<Goal>,
    /// Another goal: spiral, a board, or second for the second board in the file
    #[arg(long, conflicts_with = "blank", allow_hyphen_values = true, value_parser = boards::not_a_flag)]
    goal: Option<String>,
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

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().map(Duration::try_from_secs_f64);
    seconds
        .and_then(Result::ok)
        .ok_or("give a number of seconds, such as 2.5")
}

impl Solve {
    pub fn run(self) -> Result<Status> {
        let list = self.read()?;
        if let Some(reading) = list.read_as() {
            streams::note(format_args!("read with {reading}"));
        }
        let pool = self.jobs.pool()?;
        let solvers = pool.install(|| self.solvers(&list))?;

        let progress = Progress::new("Solving", STEPS_PER_BOARD.saturating_mul(list.len()));
        let mut are_all_solved = true;
        let mut puzzles = list.iter().peekable();

        while puzzles.peek().is_some() {
            let batch: Vec<Puzzle> = puzzles.by_ref().take(BOARDS_PER_BATCH).collect();
            let solve = |index: usize| {
                let solver = solvers.get(&self.table_kind(&batch[index].goal));
                self.solve(&batch[index], solver, &progress)
            };
            jobs::in_order(&pool, batch.len(), solve, |index, answer| {
                let solution = match answer {
                    Err(SolveError::Unsolvable) => None,
                    answer => Some(answer?),
                };
                are_all_solved &= solution.is_some();
                progress.while_hidden(|| self.print(&batch[index], solution.as_ref()))
            })?;
        }
        Ok(Status::success_if(are_all_solved))
    }

    /// The file that the boards come from, unless they are in the arguments.
    fn source(&self) -> Option<&Path> {
        let is_standard = self.board.as_ref().is_none_or(|board| board == "-");
        let standard = (is_standard && self.rest.is_empty()).then_some(Path::new("-"));
        self.file.as_deref().or(standard)
    }

    fn read(&self) -> Result<BoardList> {
        let mut options = ReadOptions::default();
        options.size = self.size;
        options.goal = match &self.goal {
            Some(text) => Some(boards::goal(text, self.size)?),
            None => self.blank.map(GoalChoice::InOrder),
        };

        if let Some(path) = self.source() {
            ensure!(
                self.file.is_some() || self.board.is_some() || !io::stdin().is_terminal(),
                "give a board, such as '1 2 3/4 0 6/7 5 8', or a --file of boards"
            );
            return boards::from_file(path, &options);
        }

        let words: Vec<&str> = self
            .board
            .iter()
            .chain(&self.rest)
            .map(String::as_str)
            .collect();
        let text = words.join(" ");
        let list = boards::from_text(&text, &options);
        ensure!(
            list.is_ok() || !Path::new(&text).is_file(),
            "{text} is a file, and not a board; put --file before it"
        );
        list.context("the board is wrong")
    }

    fn table_kind(&self, goal: &Board) -> TableKind {
        // Only a board of 16 cells needs the large tables. With fewer cells, the small tables
        // already give an answer at once.
        let set = if goal.size().area() == Solver::MAX_CELLS {
            self.tables
        } else {
            TableSet::Small
        };
        TableKind::for_goal(goal, set)
    }

    /// An optimal solver for each kind of goal that needs one.
    fn solvers(&self, list: &BoardList) -> Result<HashMap<TableKind, Solver>> {
        if self.fast && self.time_limit.is_none() {
            return Ok(HashMap::new());
        }

        let progress = Progress::new("Checking", list.len());
        let mut count = progress.counter();
        let mut kinds = Vec::new();
        for Puzzle { start, goal, .. } in list.iter() {
            let kind = self.table_kind(&goal);
            let is_small = goal.size().area() <= Solver::MAX_CELLS;
            if is_small && !kinds.contains(&kind) && start.can_reach(&goal) {
                kinds.push(kind);
            }
            count();
        }
        drop(count);
        drop(progress);

        let with_solver = |kind| Ok((kind, tables::solver(kind)?));
        kinds.into_iter().map(with_solver).collect()
    }

    /// Solves a puzzle, and fills its share of `progress`.
    fn solve(
        &self,
        puzzle: &Puzzle,
        solver: Option<&Solver>,
        progress: &Progress,
    ) -> Result<Solution, SolveError> {
        let steps_shown = AtomicUsize::new(0);
        let show = |steps: usize| {
            let before = steps_shown.fetch_max(steps, Ordering::Relaxed);
            progress.add(steps.saturating_sub(before));
        };

        let start = Instant::now();
        let limit = self.time_limit.filter(|_| self.fast || solver.is_none());
        let go_on = || match limit.map(|limit| start.elapsed().div_duration_f64(limit)) {
            None => ControlFlow::Continue(()),
            Some(share @ ..1.0) => {
                show((share * STEPS_PER_BOARD as f64) as usize);
                ControlFlow::Continue(())
            }
            Some(_) => ControlFlow::Break(()),
        };

        let solution = self.search(puzzle, solver, go_on);
        show(STEPS_PER_BOARD);
        solution
    }

    fn search(
        &self,
        Puzzle { start, goal, .. }: &Puzzle,
        solver: Option<&Solver>,
        go_on: impl Fn() -> ControlFlow<()> + Sync,
    ) -> Result<Solution, SolveError> {
        let observer = |_| go_on();
        if let Some(solver) = solver.filter(|_| !self.fast) {
            return solver.solve_towards(start, goal, observer);
        }

        let mut quick = QuickSolver::towards(start, goal)?;
        while quick.improve(observer).is_continue() && self.time_limit.is_some() {
            // On a small board, the rest of the time is better spent on the optimal solver.
            if let Some(solver) = solver {
                let proven = solver.solve_towards(start, goal, observer);
                return Ok(proven.unwrap_or_else(|_| quick.solution()));
            }
        }
        Ok(quick.solution())
    }

    fn print(&self, puzzle: &Puzzle, solution: Option<&Solution>) -> Result<()> {
        let source = self.source();
        Answer::new(puzzle, source.and(Some(puzzle.line)), solution).print(self.json)?;

        if solution.is_none() {
            let place = source.map_or_else(String::new, |path| {
                format!("{}: line {}: ", streams::name_of(path), puzzle.line)
            });
            let reason = boards::why_unsolvable(&puzzle.start, &puzzle.goal);
            streams::note(format_args!("{place}{reason}"));
        }
        Ok(())
    }
}
