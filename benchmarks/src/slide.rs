//! Measures the 15-puzzle solvers, as library calls and as whole commands.

use std::fs::{self, File};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::Args;
use parlour_core::{Rng, Size};
use parlour_slide::{Board, Goal, Solver, TableSet, read_boards, solve_quickly};

use crate::trial::{self, median, timed};
use crate::yardstick;

const SIZE: Size = Size::new(4, 4);
const REPEATS: usize = 7;
/// The line numbers of those of Korf's 100 boards that the yardstick solves fastest.
const KORFS_EASIEST: [usize; 10] = [79, 12, 42, 55, 97, 19, 94, 47, 93, 9];

#[derive(Args, Default)]
pub struct Options {
    /// Korf's 100 boards, with the blank first in their goal [default: seeded boards]
    boards: Option<PathBuf>,
}

/// A name, and a function that solves all the boards and returns how many seconds that took.
type Case<'a> = (&'static str, Box<dyn Fn() -> Result<f64> + 'a>);

/// Times the optimal solver against the simple one in [`yardstick`].
pub fn optimal(options: &Options) -> Result<()> {
    let boards = match &options.boards {
        Some(file) => boards_in(file)?,
        None => seeded_boards(SIZE, 100)?,
    };
    ensure!(boards.len() >= 100, "the yardstick picks from 100 boards");

    let home = tempfile::tempdir()?;
    let file = home.path().join("boards.txt");
    fs::write(
        &file,
        String::from_iter(boards.iter().map(|board| format!("{board}\n"))),
    )?;

    let small = Solver::new(SIZE)?;
    let (large, seconds) =
        timed(|| Solver::build(SIZE, TableSet::Large, |_, _| ControlFlow::Continue(())));
    let large = large?;
    println!("The large tables built in {seconds:.1} s on all cores");

    let mut lengths = Vec::new();
    let mut nodes = Vec::new();
    for board in &boards {
        let solution = small.solve(board, Goal::BlankFirst)?;
        lengths.push(solution.moves.len());
        nodes.push((solution.nodes, nodes.len()));
    }
    nodes.sort_unstable();
    let easiest = match options.boards {
        Some(_) => KORFS_EASIEST.map(|line| line - 1),
        None => std::array::from_fn(|place| nodes[place].1),
    };

    let one_core = rayon::ThreadPoolBuilder::new().num_threads(1).build()?;
    let library = |solver: &Solver| {
        let solve = |board| Ok(solver.solve(board, Goal::BlankFirst)?.moves.len());
        let (found, seconds) =
            one_core.install(|| timed(|| boards.iter().map(solve).collect::<Result<Vec<_>>>()));
        ensure!(found? == lengths, "the lengths differ");
        Ok(seconds)
    };
    let command =
        |home: &Path, tables, jobs| solve_by_command(home, &file, (tables, jobs), &lengths);
    command(home.path(), "large", "2")?;
    command(home.path(), "small", "2")?;

    let cases: [Case; 6] = [
        ("small, library", Box::new(|| library(&small))),
        (
            "small, command",
            Box::new(|| command(home.path(), "small", "1")),
        ),
        (
            "small, command, 2 jobs",
            Box::new(|| command(home.path(), "small", "2")),
        ),
        (
            "small, first use",
            Box::new(|| command(tempfile::tempdir()?.path(), "small", "1")),
        ),
        ("large, library", Box::new(|| library(&large))),
        (
            "large, command",
            Box::new(|| command(home.path(), "large", "1")),
        ),
    ];
    compare_with_yardstick(&cases, || {
        let (found, seconds) = timed(|| easiest.map(|index| yardstick::solve(&boards[index])));
        ensure!(
            found == easiest.map(|index| lengths[index]),
            "the yardstick disagrees"
        );
        Ok(seconds)
    })
}

fn compare_with_yardstick(cases: &[Case], yardstick: impl Fn() -> Result<f64>) -> Result<()> {
    let mut yardsticks = Vec::new();
    let mut times = vec![Vec::new(); cases.len()];
    for _ in 0..REPEATS {
        yardsticks.push(yardstick()?);
        for ((_, case), times) in cases.iter().zip(&mut times) {
            times.push(case()?);
        }
    }

    let yardstick = median(yardsticks);
    println!("{:24} {yardstick:6.3} s", "yardstick");
    for ((name, _), times) in cases.iter().zip(times) {
        let seconds = median(times);
        println!(
            "{name:24} {seconds:6.3} s {:6.3} yardsticks",
            seconds / yardstick
        );
    }
    Ok(())
}

fn solve_by_command(
    home: &Path,
    file: &Path,
    (tables, jobs): (&str, &str),
    lengths: &[usize],
) -> Result<f64> {
    let mut command = Command::new(trial::PROGRAM);
    command
        .args([
            "slide", "solve", "--blank", "first", "--tables", tables, "--jobs", jobs, "--file",
        ])
        .arg(file)
        .env("PARLOUR_HOME", home);
    let (output, seconds) = timed(|| command.output());

    let output = String::from_utf8(output.context("run `cargo build --release` first")?.stdout)?;
    let found = output
        .lines()
        .map(|line| line.split(' ').next()?.parse().ok());
    ensure!(
        found.eq(lengths.iter().copied().map(Some)),
        "the command's lengths differ"
    );
    Ok(seconds)
}

/// Measures the quick solver, on the boards of `file` or on seeded ones of several sizes.
pub fn quick(file: Option<&Path>) -> Result<()> {
    let Some(file) = file else {
        for side in [5, 6, 7, 10, 16] {
            measure_quick(&seeded_boards(Size::new(side, side), 10)?)?;
        }
        return Ok(());
    };

    let lengths = measure_quick(&boards_in(file)?)?;
    let text = fs::read_to_string(file)?;
    let fewest: Vec<f64> = text
        .lines()
        .filter_map(|line| line.split_once('#')?.1.trim().parse().ok())
        .collect();
    ensure!(
        fewest.len() == lengths.len(),
        "give each board's optimal length after a #"
    );

    let excess = || {
        lengths
            .iter()
            .zip(&fewest)
            .map(|(&length, fewest)| 100.0 * (length as f64 / fewest - 1.0))
    };
    println!(
        "over the optimal length by {:.1}% on average, and {:.1}% at most",
        excess().sum::<f64>() / lengths.len() as f64,
        excess().fold(0.0, f64::max)
    );
    Ok(())
}

fn measure_quick(boards: &[Board]) -> Result<Vec<usize>> {
    let mut lengths = Vec::new();
    let mut slowest: f64 = 0.0;
    for board in boards {
        let (solution, seconds) = timed(|| solve_quickly(board, Goal::BlankFirst));
        lengths.push(solution?.moves.len());
        slowest = slowest.max(seconds);
    }
    let mean = lengths.iter().sum::<usize>() as f64 / lengths.len() as f64;
    println!(
        "{}: {mean:.1} moves on average, and {slowest:.2} s at most",
        boards[0].size()
    );
    Ok(lengths)
}

fn boards_in(file: &Path) -> Result<Vec<Board>> {
    let boards = read_boards(File::open(file)?)?;
    Ok(boards.into_iter().map(|(_, board)| board).collect())
}

/// Random boards, each equally likely, whose goal has the blank first.
fn seeded_boards(size: Size, count: usize) -> Result<Vec<Board>> {
    let mut rng = Rng::new(1);
    let mut tiles = Vec::from_iter(0..size.area());
    let mut boards = Vec::new();
    while boards.len() < count {
        rng.shuffle(&mut tiles);
        let board = Board::from_tiles(size, &tiles)?;
        boards.extend(Goal::BlankFirst.is_reachable_from(&board).then_some(board));
    }
    Ok(boards)
}
