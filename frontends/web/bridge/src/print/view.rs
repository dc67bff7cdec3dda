//! What the page `#/print` shows, as plain data.

use parlour_maze::Difficulty;
use parlour_print::{Booklet, Grid, MAX_COUNT, PER_PAGE, Page, Paper, Shape, Walk};
use serde::Serialize;
use tsify::Tsify;

/// What the form offers.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintChoices {
    grids: Vec<&'static str>,
    shapes: Vec<&'static str>,
    /// For each grid in turn, the algorithms that suit it.
    algorithms: Vec<Vec<&'static str>>,
    papers: Vec<&'static str>,
    per_page: Vec<usize>,
    max_level: usize,
    max_count: usize,
}

impl PrintChoices {
    pub fn all() -> Self {
        let algorithms = |grid: &Grid| grid.algorithms().iter().map(|one| one.name()).collect();
        Self {
            grids: Grid::ALL.iter().map(|grid| grid.name()).collect(),
            shapes: Shape::ALL.iter().map(|shape| shape.name()).collect(),
            algorithms: Grid::ALL.iter().map(algorithms).collect(),
            papers: Paper::names().into(),
            per_page: PER_PAGE.into(),
            max_level: Difficulty::MAX_LEVEL,
            max_count: MAX_COUNT,
        }
    }
}

/// Pages and mazes are numbered from 1.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintPage {
    number: usize,
    name: String,
    svg: String,
    size: [f64; 2],
    mazes: Vec<usize>,
    warnings: Vec<String>,
    page_count: usize,
    maze_count: usize,
}

impl PrintPage {
    pub fn of(booklet: &Booklet, index: usize, page: &Page) -> Self {
        Self {
            number: index + 1,
            name: page.name().to_owned(),
            svg: page.to_svg(),
            size: page.size(),
            mazes: booklet.mazes_on(index).map(|maze| maze + 1).collect(),
            warnings: booklet.warnings(booklet.mazes_on(index)),
            page_count: booklet.page_count(),
            maze_count: booklet.maze_count(),
        }
    }
}

/// A maze that is being walked.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintBoard {
    number: usize,
    maze_count: usize,
    level: usize,
    svg: String,
    size: [f64; 2],
    passage: f64,
}

impl PrintBoard {
    pub fn of(walk: &Walk, index: usize, maze_count: usize) -> Self {
        let drawing = walk.drawing();
        Self {
            number: index + 1,
            maze_count,
            level: walk.puzzle().difficulty().level(),
            svg: drawing.to_svg(),
            size: drawing.size(),
            passage: walk.passage(),
        }
    }
}

/// How far the walker has come.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PrintTrail {
    /// An SVG path.
    line: String,
    place: [f64; 2],
    cells: Vec<usize>,
    is_solved: bool,
}

impl PrintTrail {
    pub fn of(walk: &Walk) -> Self {
        Self {
            line: walk.line(),
            place: walk.place(),
            cells: walk.trail().to_vec(),
            is_solved: walk.is_solved(),
        }
    }
}
