//! What a person asks for.

use std::str::FromStr;

use parlour_core::{BitGrid, Size};
use parlour_maze::{Algorithm, Difficulty, MazeError};

use crate::{Grid, Paper, PrintError, Shape};

/// The most mazes in a booklet.
pub const MAX_COUNT: usize = 1000;
/// How many mazes a page can hold.
pub const PER_PAGE: [usize; 4] = [1, 2, 4, 6];

const USUAL_LEVEL: usize = 5;

/// The settings of a booklet. The same settings give the same mazes on every platform.
#[derive(Clone, Debug)]
pub struct Options {
    /// The mazes take these in turn.
    pub grids: Vec<Grid>,
    /// Without it, the level is 5, or else the hardest that `size` allows.
    pub difficulty: Option<Levels>,
    /// The cells across and down. Without it, the difficulty chooses.
    pub size: Option<Size>,
    /// Without it, a maze is a rectangle or a disc.
    pub outline: Option<Outline>,
    /// Without it, the backtracker is used, unless its mazes are too hard at the smallest size.
    pub algorithm: Option<Algorithm>,
    /// The share of dead ends to remove, from 0 to 1.
    pub braid: f64,
    /// The first maze's seed. The others' are drawn from it.
    pub seed: u64,
    /// Without it, there are enough to show every level and grid, and to fill a page.
    pub count: Option<usize>,
    /// One of [`PER_PAGE`].
    pub per_page: usize,
    /// The size of a page.
    pub paper: Paper,
    /// The words on the cover. Without them, there is no cover.
    pub title: Option<String>,
    /// Whether to draw the solutions.
    pub solutions: bool,
}

/// The form that the mazes fill.
#[derive(Clone, Debug)]
pub enum Outline {
    /// A built-in shape.
    Shape(Shape),
    /// The largest connected area of ones.
    Mask(BitGrid),
    /// Joined letters, with each word on a line of its own.
    Text(String),
}

impl Default for Options {
    fn default() -> Self {
        Self {
            grids: vec![Grid::Square],
            difficulty: None,
            size: None,
            outline: None,
            algorithm: None,
            braid: 0.0,
            seed: 0,
            count: None,
            per_page: 1,
            paper: Paper::default(),
            title: None,
            solutions: false,
        }
    }
}

impl Options {
    pub(crate) fn check(&self) -> Result<(), PrintError> {
        if !PER_PAGE.contains(&self.per_page) {
            return Err(PrintError::BadPerPage);
        }
        if self.grids.is_empty() {
            return Err(PrintError::NoGrid);
        }
        if !(1..=MAX_COUNT).contains(&self.count()) {
            return Err(PrintError::BadCount);
        }
        if !(0.0..=1.0).contains(&self.braid) {
            return Err(MazeError::BadBraid.into());
        }
        if let Some(algorithm) = self.algorithm
            && let Some(grid) = self.grid_unsuited_to(algorithm)
        {
            let mut suited = Algorithm::ALL.to_vec();
            suited.retain(|&other| self.grid_unsuited_to(other).is_none());
            return Err(PrintError::UnsuitedAlgorithm {
                algorithm,
                grid,
                suited,
            });
        }
        Ok(())
    }

    fn grid_unsuited_to(&self, algorithm: Algorithm) -> Option<Grid> {
        let mut grids = self.grids.iter().copied();
        grids.find(|grid| !grid.algorithms().contains(&algorithm))
    }

    /// The number of mazes.
    pub fn count(&self) -> usize {
        let levels = self.difficulty.map_or(1, Levels::count);
        let enough = levels.max(self.grids.len()).max(self.per_page);
        self.count.unwrap_or(enough)
    }

    /// The level that is asked of the maze at `index`, if any is.
    pub(crate) fn level_at(&self, index: usize) -> Option<usize> {
        match self.difficulty {
            Some(levels) => Some(levels.at(index, self.count())),
            None => self.size.is_none().then_some(USUAL_LEVEL),
        }
    }
}

/// One level of difficulty, or a range that rises through a booklet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Levels {
    first: usize,
    last: usize,
}

impl Levels {
    /// The levels from `first` to `last`, both included.
    pub fn new(first: usize, last: usize) -> Result<Self, PrintError> {
        let is_valid = 1 <= first && first <= last && last <= Difficulty::MAX_LEVEL;
        is_valid
            .then_some(Self { first, last })
            .ok_or(PrintError::BadLevels)
    }

    fn count(self) -> usize {
        self.last - self.first + 1
    }

    /// Each level gets an equal share of `mazes`. If there are too few, levels are skipped evenly.
    fn at(self, index: usize, mazes: usize) -> usize {
        let rise = match mazes {
            0 | 1 => 0,
            _ if mazes >= self.count() => index * self.count() / mazes,
            _ => (index * (self.count() - 1) + (mazes - 1) / 2) / (mazes - 1),
        };
        self.first + rise
    }
}

impl FromStr for Levels {
    type Err = PrintError;

    fn from_str(text: &str) -> Result<Self, PrintError> {
        let (first, last) = text.split_once("..").unwrap_or((text, text));
        let level = |text: &str| text.trim().parse().map_err(|_| PrintError::BadLevels);
        Self::new(level(first)?, level(last)?)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn levels(range: &str, mazes: usize) -> Vec<usize> {
        let levels: Levels = range.parse().unwrap();
        (0..mazes).map(|index| levels.at(index, mazes)).collect()
    }

    #[test]
    fn a_range_rises_evenly_and_reaches_both_ends() {
        assert_eq!(levels("2..4", 6), [2, 2, 3, 3, 4, 4]);
        assert_eq!(levels("2..4", 4), [2, 2, 3, 4]);
        assert_eq!(levels("1..10", 4), [1, 4, 7, 10]);
        assert_eq!(levels("1..10", 1), [1]);
        assert_eq!(levels("7", 2), [7, 7]);
    }

    #[test]
    fn a_range_must_rise_within_the_levels() {
        for bad in ["", "0", "11", "5..2", "1..", "..3", "1..2..3", "easy", "-1"] {
            assert_eq!(bad.parse::<Levels>(), Err(PrintError::BadLevels), "{bad}");
        }
    }
}
