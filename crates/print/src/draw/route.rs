//! A smooth line down the middle of a maze's passages.

use kurbo::{BezPath, Line, QuadBez};

use super::strokes::{are_in_line, extend};
use crate::Grid;
use crate::passages::Passages;

/// The line from the entrance through `cells`, each of which is linked to the last. It ends in the
/// middle of the last cell, or in the exit if it has come that far.
pub fn line_through(maze: &Passages, cells: &[usize]) -> BezPath {
    let (plan, tiling) = (&maze.plan, maze.tiling());
    // Curves would wriggle along a straight row of triangles.
    let is_angular = tiling.grid == Grid::Triangle;
    let mut from = tiling.middle_of_side(plan.entrance);
    let mut path = BezPath::new();
    path.move_to(from);

    for (index, &cell) in cells.iter().enumerate() {
        let middle = tiling.middles[maze.place_of(cell)];
        let side = match cells.get(index + 1) {
            Some(&next) => maze
                .exits(cell)
                .find(|exit| exit.1 == next)
                .map(|(side, _)| side),
            None => plan.exit.filter(|_| cell == plan.goal),
        };
        let to = match side {
            Some(side) => tiling.middle_of_side(side),
            // The line stops short of the dot in the centre.
            None if cell == plan.goal => from.lerp(middle, 0.3),
            None => middle,
        };

        if maze.is_tunnel(cell) && side.is_some() {
            // The line is hidden under the bridge.
            path.move_to(to);
        } else if side.is_none() || is_angular || are_in_line(middle - from, to - middle) {
            extend(&mut path, Line::new(from, to).into());
        } else {
            extend(&mut path, QuadBez::new(from, middle, to).into());
        }
        from = to;
    }
    path
}
