use parlour_core::{BitGrid, Point};
use parlour_pacman::{CellKind, Level, Ways};

/// The look of a level's walls, worked out once.
pub struct Scenery {
    level: Level,
    /// For each cell in reading order, its arms if it is a wall.
    arms: Vec<Option<Ways>>,
    /// The walls, and the hollows within them that nobody can enter.
    solid: BitGrid,
}

impl Scenery {
    /// Every wall joined to its neighbours, so that any level looks finished and shows truly where
    /// one can walk.
    pub fn joined(level: &Level) -> Self {
        let reachable = level.reachable();
        let solid = BitGrid::from_fn(level.size(), |point| {
            !reachable.get(point)
                && matches!(level.cell(point).kind(), CellKind::Wall | CellKind::Floor)
        });
        Self::new(level, |point| level.joined_arms(point), solid)
    }

    /// Every wall as the piece that is in the file.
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

    /// The arms of the wall at `cell`, unless there is none or it is buried in other walls.
    pub(super) fn arms(&self, cell: Point) -> Option<Ways> {
        let size = self.level.size();
        let arms = size
            .contains(cell)
            .then(|| self.arms[size.index_of(cell)])??;
        (!arms.is_empty() || !self.is_filled(cell)).then_some(arms)
    }

    pub(super) fn is_solid(&self, cell: Point) -> bool {
        self.solid.get(cell)
    }

    /// Whether it is solid all the way from `cell` to the cells at its right and below.
    pub(super) fn is_filled(&self, Point { x, y }: Point) -> bool {
        [(x, y), (x + 1, y), (x, y + 1), (x + 1, y + 1)]
            .into_iter()
            .all(|(x, y)| self.is_solid(Point::new(x, y)))
    }
}
