//! Booklets, through the library's public items.

mod grading;
mod mazes;
mod pages;
mod reading;
mod walking;

use std::collections::VecDeque;

use parlour_print::{Booklet, Grid, Options, Record};

fn options(grid: Grid, difficulty: &str, seed: u64) -> Options {
    Options {
        grids: vec![grid],
        difficulty: Some(difficulty.parse().unwrap()),
        seed,
        ..Options::default()
    }
}

fn records(options: Options) -> Vec<Record> {
    let booklet = Booklet::new(options).unwrap();
    let mazes = 0..booklet.maze_count();
    mazes.map(|index| booklet.puzzle(index).record()).collect()
}

fn refusal(options: Options) -> String {
    Booklet::new(options).err().unwrap().to_string()
}

/// For each cell, the cells that are linked to it.
fn neighbours(maze: &Record) -> Vec<Vec<usize>> {
    let mut neighbours = vec![Vec::new(); maze.cells];
    for &[one, other] in &maze.links {
        neighbours[one].push(other);
        neighbours[other].push(one);
    }
    neighbours
}

/// The steps from the start to each cell that can be reached.
fn distances(maze: &Record) -> Vec<Option<usize>> {
    let neighbours = neighbours(maze);
    let mut distances = vec![None; maze.cells];
    let mut pending = VecDeque::from([(maze.start, 0)]);

    while let Some((cell, distance)) = pending.pop_front() {
        if distances[cell].is_none() {
            distances[cell] = Some(distance);
            pending.extend(neighbours[cell].iter().map(|&next| (next, distance + 1)));
        }
    }
    distances
}
