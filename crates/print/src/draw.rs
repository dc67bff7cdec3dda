//! Drawing one maze on a page.

mod route;
mod strokes;
#[cfg(test)]
mod tests;
mod weave;

use kurbo::{Affine, BezPath, Circle, PathSeg, Point, Rect, Shape as _, Size, Vec2};

pub use self::route::line_through;
use crate::page::{BLACK, Grey, Page, TOLERANCE};
use crate::paper::MM;
use crate::passages::Passages;
use crate::{Grid, Puzzle};

/// A solution's walls are paler than its route, so that the route stands out without colour.
const SOLUTION_WALLS: Grey = 115;

/// Where a maze goes on its page.
#[derive(Clone, Copy, Debug)]
pub struct Placement {
    /// From the grid's units to the page's points.
    pub to_page: Affine,
    /// The width of a passage, in points.
    pub passage: f64,
    scale: f64,
    arrow: f64,
}

/// The length that is kept free outside each door, for its arrow.
fn arrow_room(room: Rect) -> f64 {
    0.05 * room.size().min_side() + 1.5 * MM
}

/// The points for each unit of a maze of `extent`, when it is as large as `room` allows.
pub fn scale_to_fit(extent: Size, is_sideways: bool, room: Rect) -> f64 {
    let arrows = 2.0 * arrow_room(room);
    let free = match is_sideways {
        true => room.size() - Size::new(arrows, 0.0),
        false => room.size() - Size::new(0.0, arrows),
    };
    f64::min(free.width / extent.width, free.height / extent.height)
}

impl Placement {
    pub fn new(puzzle: &Puzzle, room: Rect) -> Self {
        let plan = &puzzle.passages.plan;
        let bounds = plan.tiling.bounds();
        let scale = scale_to_fit(bounds.size(), plan.is_sideways, room);
        let passage = scale * plan.tiling.grid.passage();

        Self {
            to_page: Affine::translate(room.center().to_vec2())
                * Affine::scale(scale)
                * Affine::translate(-bounds.center().to_vec2()),
            passage,
            scale,
            arrow: (0.9 * passage + 1.5 * MM).min(0.8 * arrow_room(room)),
        }
    }

    /// Walls get thicker with the passages, but more slowly.
    fn wall_width(&self) -> f64 {
        let millimetres = self.passage / MM;
        (0.24 * millimetres.sqrt()).min(0.15 * millimetres) * MM
    }
}

pub fn maze(page: &mut Page, puzzle: &Puzzle, placement: Placement) {
    page.line(
        placement.to_page * walls(&puzzle.passages),
        placement.wall_width(),
        BLACK,
    );
    mark_ends(page, &puzzle.passages, placement, 0.0);
}

pub fn solution(page: &mut Page, puzzle: &Puzzle, placement: Placement) {
    let walls = placement.to_page * walls(&puzzle.passages);
    page.line(walls, 0.75 * placement.wall_width(), SOLUTION_WALLS);

    let route = placement.to_page * line_through(&puzzle.passages, &puzzle.route);
    let width = (0.36 * placement.passage).min(2.6 * placement.wall_width());
    page.line(route, width, BLACK);
    mark_ends(page, &puzzle.passages, placement, width / 2.0);
}

fn walls(maze: &Passages) -> BezPath {
    let tiling = maze.tiling();
    let pieces: Vec<PathSeg> = match tiling.grid {
        Grid::Weave => weave::walls(maze),
        _ => {
            let closed = (0..tiling.sides.len()).filter(|&side| !maze.is_open(side));
            closed.map(|side| tiling.curve(side)).collect()
        }
    };
    strokes::joined(&pieces)
}

/// Draws an arrow into the entrance, and an arrow out of the exit or a dot in the centre. The
/// arrows stand back by `clearance` more than usual.
fn mark_ends(page: &mut Page, maze: &Passages, placement: Placement, clearance: f64) {
    let (plan, length) = (&maze.plan, placement.arrow);
    // The middle of an arrow that lies outside a door, and the way out of that door.
    let outside = |door: usize| {
        let outwards = plan.tiling.outwards(door);
        let middle = placement.to_page * plan.tiling.middle_of_side(door);
        (middle + (0.68 * length + clearance) * outwards, outwards)
    };

    let (middle, outwards) = outside(plan.entrance);
    page.area(arrow(middle, -length * outwards));

    match plan.exit.map(outside) {
        Some((middle, outwards)) => page.area(arrow(middle, length * outwards)),
        None => {
            let radius = f64::min(0.42 * placement.scale, 0.5 * length);
            let centre = placement.to_page * Point::ZERO;
            page.area(Circle::new(centre, radius).to_path(TOLERANCE));
        }
    }
}

fn arrow(middle: Point, span: Vec2) -> BezPath {
    let half = [(-0.5, 0.1), (0.0, 0.1), (0.0, 0.32)];
    let mirrored = half.iter().rev().map(|&(along, across)| (along, -across));
    let corners = half.into_iter().chain([(0.5, 0.0)]).chain(mirrored);

    let mut path = BezPath::new();
    for (along, across) in corners {
        let corner = middle + along * span + across * span.turn_90();
        match path.elements() {
            [] => path.move_to(corner),
            _ => path.line_to(corner),
        }
    }
    path.close_path();
    path
}
