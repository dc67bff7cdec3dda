//! Which way each wall piece should point.

use parlour_core::{Direction, Point};

use super::Level;
use crate::{Cell, CellKind, Ways};

impl Level {
    /// The arms that the wall at `point` needs in order to join its neighbours.
    ///
    /// A thick wall is drawn as an outline, so no arm runs through its inside.
    ///
    /// # Panics
    ///
    /// If `point` is outside the level.
    pub fn joined_arms(&self, point: Point) -> Ways {
        if !self.cell(point).is_wall() {
            return Ways::NONE;
        }
        Ways::from_fn(|way| self.has_wall_beside(point, way) && !self.is_buried(point, way))
    }

    /// Gives every wall the piece that joins its neighbours. A piece that is already right keeps
    /// its byte.
    pub fn join_walls(&mut self) {
        let walls: Vec<Point> = self.find(CellKind::Wall).collect();
        for point in walls {
            self.join_wall(point);
        }
    }

    /// Joins up the walls that a change at `centre` can affect: itself and its eight neighbours.
    pub(crate) fn join_walls_around(&mut self, centre: Point) {
        for y in centre.y.saturating_sub(1)..self.size.height.min(centre.y + 2) {
            for x in centre.x.saturating_sub(1)..self.size.width.min(centre.x + 2) {
                self.join_wall(Point::new(x, y));
            }
        }
    }

    fn join_wall(&mut self, point: Point) {
        let arms = self.joined_arms(point);
        let piece = Cell::wall_with(arms);
        if !arms.is_empty() && piece.arms() != self.cell(point).arms() {
            self.set_cell(point, piece);
        }
    }

    /// Whether the arm from `point` towards `way` is inside a thick wall, with walls on both sides.
    fn is_buried(&self, point: Point, way: Direction) -> bool {
        let ends = [point, self.size.wrapping_step(point, way)];
        let sides = match way {
            Direction::Up | Direction::Down => [Direction::Left, Direction::Right],
            Direction::Left | Direction::Right => [Direction::Up, Direction::Down],
        };
        ends.into_iter().all(|end| {
            sides
                .into_iter()
                .all(|side| self.has_wall_beside(end, side))
        })
    }
}
