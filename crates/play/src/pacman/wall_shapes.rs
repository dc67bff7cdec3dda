//! Which parts of a level are drawn as wall, and how they join.

use parlour_core::{BitGrid, Point};
use parlour_pacman::{CellKind, Level, Ways};

/// The shapes of a level's walls. They are worked out once, and not for each frame.
pub struct WallShapes {
    level: Level,
    /// For each cell in reading order, its arms if it is a wall. An arm is a line from the middle
    /// of the cell towards a neighbour.
    arms: Vec<Option<Ways>>,
    /// The walls, and the closed spaces inside them that nobody can enter.
    solid: BitGrid,
}

impl WallShapes {
    /// Joins every wall to its neighbours, whichever pieces the file uses. So any level looks
    /// finished, and the picture shows where one can really walk.
    pub fn joined(level: &Level) -> Self {
        let reachable = level.reachable();
        let solid = BitGrid::from_fn(level.size(), |point| {
            !reachable.get(point)
                && matches!(level.cell(point).kind(), CellKind::Wall | CellKind::Floor)
        });
        Self::new(level, |point| level.joined_arms(point), solid)
    }

    /// Keeps every wall as the piece that the file has, which is what the editor shows.
    pub fn as_drawn(level: &Level) -> Self {
        let solid = BitGrid::from_fn(level.size(), |point| level.cell(point).is_wall());
        Self::new(level, |point| level.cell(point).arms(), solid)
    }

    fn new(level: &Level, arms_at: impl Fn(Point) -> Ways, solid: BitGrid) -> Self {
        let arms = level
            .size()
            .points()
            .map(|point| level.cell(point).is_wall().then(|| arms_at(point)));
        Self {
            level: level.clone(),
            arms: arms.collect(),
            solid,
        }
    }

    pub fn is_of(&self, level: &Level) -> bool {
        self.level == *level
    }

    /// The arms of the wall at `cell`. It is `None` if there is no wall, or if the wall is
    /// surrounded by other walls and so needs no line.
    pub fn arms(&self, cell: Point) -> Option<Ways> {
        let size = self.level.size();
        let arms = size
            .contains(cell)
            .then(|| self.arms[size.index_of(cell)])??;
        (!arms.is_empty() || !self.is_filled(cell)).then_some(arms)
    }

    pub fn is_solid(&self, cell: Point) -> bool {
        self.solid.get(cell)
    }

    /// Whether the square of 2x2 cells whose top left cell is given is all solid.
    pub fn is_filled(&self, Point { x, y }: Point) -> bool {
        [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
            .into_iter()
            .all(|(x, y)| self.is_solid(Point::new(x, y)))
    }
}
