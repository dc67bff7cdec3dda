use parlour_core::{BitGrid, Point};
use parlour_pacman::{CellKind, Level, Ways};

/// The look of a level's walls, worked out once.
pub struct Scenery {
    level: Level,
    /// For each cell in reading order, its arms if it is a wall.
    arms: Vec<Option<Ways>>,
    /// The cells that have wall, or hollow that nobody can enter, to their right, below and between.
    filled: BitGrid,
}

impl Scenery {
    /// Every wall joined to its neighbours, so that any level looks finished and shows truly where
    /// one can walk.
    pub fn joined(level: &Level) -> Self {
        let (size, reachable) = (level.size(), level.reachable());
        let is_solid = |point: Point| {
            size.contains(point)
                && !reachable.get(point)
                && matches!(level.cell(point).kind(), CellKind::Wall | CellKind::Floor)
        };
        let filled = BitGrid::from_fn(size, |Point { x, y }| {
            [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
                .into_iter()
                .all(|(x, y)| is_solid(Point::new(x, y)))
        });
        Self::new(level, |point| level.joined_arms(point), filled)
    }

    /// Every wall as the piece that is in the file.
    pub fn as_drawn(level: &Level) -> Self {
        Self::new(
            level,
            |point| level.cell(point).arms(),
            BitGrid::new(level.size()),
        )
    }

    fn new(level: &Level, arms_at: impl Fn(Point) -> Ways, filled: BitGrid) -> Self {
        let arms = level
            .size()
            .points()
            .map(|point| level.cell(point).is_wall().then(|| arms_at(point)));
        Self {
            level: level.clone(),
            arms: arms.collect(),
            filled,
        }
    }

    pub fn is_of(&self, level: &Level) -> bool {
        self.level == *level
    }

    /// The arms of the wall at `cell`, unless there is none or it is buried in other walls.
    pub(super) fn arms(&self, cell: Point) -> Option<Ways> {
        let size = self.level.size();
        let arms = size
            .contains(cell)
            .then(|| self.arms[size.index_of(cell)])??;
        (!arms.is_empty() || !self.is_filled(cell)).then_some(arms)
    }

    pub(super) fn is_filled(&self, cell: Point) -> bool {
        self.filled.get(cell)
    }
}
