//! What `parlour.slide` calls.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use anyhow::Context;
use numpy::prelude::*;
use numpy::{PyArray2, PyReadonlyArray2};
use parlour::package;
use parlour_core::{Direction, Size};
use parlour_learning::canvas::Zoom;
use parlour_learning::tasks::slide::{Settings, draw};
use parlour_slide::{Board, Goal, QuickSolver, Solver, TableKind, TableSet};
use pyo3::prelude::*;
use rayon::ThreadPool;
use rayon::prelude::*;

use crate::arguments::{Object, choice, whole};
use crate::error::{Result, require};
use crate::jobs;
use crate::jobs::Stop;

type Tiles<'py> = PyReadonlyArray2<'py, i64>;
type Solvers = HashMap<TableKind, Arc<Solver>>;

fn to_board(array: &Tiles<'_>) -> Result<Board> {
    let size = Size::new(array.shape()[1], array.shape()[0]);
    let tile = |&tile: &i64| {
        usize::try_from(tile)
            .ok()
            .with_context(|| format!("{tile} is not a tile"))
    };
    let tiles: Vec<usize> = array
        .as_array()
        .iter()
        .map(tile)
        .collect::<anyhow::Result<_>>()?;
    Ok(Board::from_tiles(size, &tiles)?)
}

fn from_board<'py>(py: Python<'py>, board: &Board) -> Result<Bound<'py, PyArray2<i64>>> {
    let tiles = Vec::from_iter(board.tiles().iter().map(|&tile| i64::from(tile)));
    Ok(tiles
        .into_pyarray(py)
        .reshape([board.size().height, board.size().width])?)
}

#[pyfunction]
pub fn scramble_board<'py>(
    width: &Object<'py>,
    height: &Object<'py>,
    seed: &Object<'py>,
    shuffle: &Object<'py>,
    moves: Option<Object<'py>>,
) -> Result<Bound<'py, PyArray2<i64>>> {
    let settings = Settings {
        size: Size::new(whole(width, "width")?, whole(height, "height")?),
        shuffle: choice(shuffle, "shuffle")?,
        moves: moves.map(|moves| whole(&moves, "moves")).transpose()?,
    };
    from_board(width.py(), &settings.board(whole(seed, "seed")?)?)
}

#[pyfunction]
pub fn play_board<'py>(tiles: Tiles<'py>, moves: &str) -> Result<Bound<'py, PyArray2<i64>>> {
    let mut board = to_board(&tiles)?;
    for (number, letter) in (1..).zip(moves.chars()) {
        let way = Direction::from_letter(letter)
            .with_context(|| format!("move {number} is {letter:?}, but a move is U, L, D or R"))?;
        require(board.slide(way), || {
            format!("move {number} is {letter}, but no tile can go {way}")
        })?;
    }
    from_board(tiles.py(), &board)
}

#[pyfunction]
pub fn board_png(tiles: Tiles<'_>) -> Result<Vec<u8>> {
    Ok(draw(&to_board(&tiles)?, Zoom::Large).to_png()?)
}

#[pyfunction]
pub fn solve_boards(
    py: Python<'_>,
    boards: Vec<Tiles<'_>>,
    goal: Option<Tiles<'_>>,
    fast: bool,
    threads: Option<Object<'_>>,
) -> Result<Vec<Option<String>>> {
    let pool = jobs::pool(
        py,
        threads
            .map(|threads| whole(&threads, "threads"))
            .transpose()?,
    )?;
    let goal = goal.as_ref().map(to_board).transpose()?;

    let (mut puzzles, mut solvers) = (Vec::new(), Solvers::new());
    for (index, tiles) in boards.iter().enumerate() {
        let board = to_board(tiles).map_err(|error| match boards.len() {
            1 => error,
            _ => error.context(format!("boards[{index}]")),
        })?;
        let goal = goal
            .clone()
            .unwrap_or_else(|| Goal::BlankLast.for_board(&board));
        require(goal.size() == board.size(), || {
            "the goal has another shape than the board".to_owned()
        })?;

        if !fast && board.can_reach(&goal) {
            require(board.size().area() <= Solver::MAX_CELLS, || {
                let limit = Solver::MAX_CELLS;
                format!("the fewest moves are found only for up to {limit} cells; pass fast=True")
            })?;
            let kind = TableKind::for_goal(&goal, TableSet::Small);
            solvers.insert(kind, solver(py, kind, &pool)?);
        }
        puzzles.push((board, goal));
    }

    jobs::run(py, move |stop| {
        let solve_one = |(board, goal): &(Board, Board)| solve(board, goal, &solvers, stop);
        pool.install(|| puzzles.par_iter().with_max_len(1).map(solve_one).collect())
    })
}

/// Finds the fewest moves if there is a solver for `goal`, and otherwise a short solution.
fn solve(
    board: &Board,
    goal: &Board,
    solvers: &Solvers,
    stop: &Stop,
) -> anyhow::Result<Option<String>> {
    anyhow::ensure!(stop.check().is_continue(), "it was interrupted");
    if !board.can_reach(goal) {
        return Ok(None);
    }
    let solution = match solvers.get(&TableKind::for_goal(goal, TableSet::Small)) {
        Some(solver) => solver.solve_towards(board, goal, |_| stop.check())?,
        None => QuickSolver::towards(board, goal)?.solution(),
    };
    Ok(Some(solution.letters()))
}

/// The solver for a kind of goal. Its tables are built once, and shared with the program's cache.
fn solver(py: Python<'_>, kind: TableKind, pool: &Arc<ThreadPool>) -> Result<Arc<Solver>> {
    static SOLVERS: LazyLock<Mutex<Solvers>> = LazyLock::new(Mutex::default);
    let known = || SOLVERS.lock().unwrap_or_else(PoisonError::into_inner);

    if let Some(solver) = known().get(&kind) {
        return Ok(Arc::clone(solver));
    }
    let pool = Arc::clone(pool);
    let solver = Arc::new(jobs::run(py, move |stop| {
        pool.install(|| {
            if let Some(solver) = package::cached_solver(kind) {
                return Ok(solver);
            }
            let solver = Solver::build_for(kind, |_, _| stop.check())?;
            package::cache_solver(&solver);
            Ok(solver)
        })
    })?);
    known().insert(kind, Arc::clone(&solver));
    Ok(solver)
}
