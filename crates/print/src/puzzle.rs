//! One finished maze.

use parlour_maze::Difficulty;
use serde::Serialize;

use crate::Grid;
use crate::passages::Passages;

/// A maze of a booklet, with its solution and its measured difficulty.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub(crate) passages: Passages,
    pub(crate) route: Vec<usize>,
    seed: u64,
    difficulty: Difficulty,
}

/// A maze as `--json` prints it. These fields are a promise to other programs.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Record {
    /// The pattern of its cells.
    pub grid: Grid,
    /// Given to a booklet of one maze, with the same other settings, this makes it again.
    pub seed: u64,
    /// Its measured level.
    pub difficulty: usize,
    /// The measure behind that level.
    pub effort: usize,
    /// The number of cells. A crossing is two.
    pub cells: usize,
    /// The pairs of cells that have no wall between them.
    pub links: Vec<[usize; 2]>,
    /// The cell inside the entrance.
    pub start: usize,
    /// The cell inside the exit, or the centre of a round maze.
    pub goal: usize,
    /// The cells of a shortest route, with both ends.
    pub route: Vec<usize>,
}

impl Puzzle {
    pub(crate) fn new(passages: Passages, seed: u64) -> Self {
        let route = passages.route();
        let links = |cell| passages.exits(cell).map(|(_, next)| next);
        Self {
            difficulty: Difficulty::of_graph(passages.cell_count(), &route, links),
            passages,
            route,
            seed,
        }
    }

    /// The pattern of its cells.
    pub fn grid(&self) -> Grid {
        self.passages.tiling().grid
    }

    /// How much work it is.
    pub fn difficulty(&self) -> Difficulty {
        self.difficulty
    }

    /// The maze as plain data.
    pub fn record(&self) -> Record {
        Record {
            grid: self.grid(),
            seed: self.seed,
            difficulty: self.difficulty.level(),
            effort: self.difficulty.effort(),
            cells: self.passages.cell_count(),
            links: self.passages.links().collect(),
            start: self.passages.plan.start,
            goal: self.passages.plan.goal,
            route: self.route.clone(),
        }
    }
}
