use parlour_core::{Direction, Point, Size};

use crate::Path;

/// A way through a maze.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(
    feature = "serde",
    serde(try_from = "crate::unchecked::UncheckedRoute")
)]
pub struct Route {
    size: Size,
    start: Point,
    moves: Vec<Direction>,
}

impl Route {
    pub(crate) fn new(size: Size, start: Point, moves: Vec<Direction>) -> Self {
        Self { size, start, moves }
    }

    /// Where it begins.
    pub fn start(&self) -> Point {
        self.start
    }

    /// Where it ends.
    pub fn goal(&self) -> Point {
        self.tiles().last().unwrap_or(self.start)
    }

    /// The direction of each step. A step is one tile long.
    pub fn moves(&self) -> &[Direction] {
        &self.moves
    }

    /// The steps as the letters `U`, `D`, `L` and `R`.
    pub fn letters(&self) -> String {
        self.moves.iter().map(|step| step.letter()).collect()
    }

    /// Every tile on the way, from the start to the goal.
    pub fn tiles(&self) -> impl Iterator<Item = Point> {
        let later = self.moves.iter().scan(self.start, |here, &step| {
            *here = self.size.wrapping_step(*here, step);
            Some(*here)
        });
        std::iter::once(self.start).chain(later)
    }

    /// The tiles on the way, as a grid.
    pub fn to_path(&self) -> Path {
        Path::of_tiles(self.size, self.tiles())
    }
}
