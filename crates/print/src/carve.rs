//! Making a maze on any tiling.

mod growing;
mod joining;

use std::sync::Arc;

use parlour_core::{Point, Rng, Size};
use parlour_maze::{Algorithm, Generator};

use crate::Grid;
use crate::mould::Plan;
use crate::passages::Passages;

/// Makes a perfect maze, and then removes the share `braid` of its dead ends.
pub fn carve(plan: &Arc<Plan>, algorithm: Algorithm, braid: f64, rng: &mut Rng) -> Passages {
    let mut maze = Passages::new(Arc::clone(plan));
    match algorithm {
        Algorithm::Backtracker => growing::backtracker(&mut maze, rng),
        Algorithm::HuntAndKill => growing::hunt_and_kill(&mut maze, rng),
        Algorithm::Prim => growing::prim(&mut maze, rng),
        Algorithm::Wilson => growing::wilson(&mut maze, rng),
        // Joining the pieces, which comes next, is Kruskal's algorithm.
        Algorithm::Kruskal if plan.tiling.grid == Grid::Weave => {
            joining::scatter_crossings(&mut maze, rng);
        }
        Algorithm::Kruskal => {}
        _ => copy_bit_maze(&mut maze, algorithm, rng),
    }

    // No part of the maze should lie behind the goal, where nobody would go.
    for &side in plan.tiling.sides_of(plan.goal) {
        maze.close(side);
    }
    joining::join_pieces(&mut maze, rng);
    remove_dead_ends(&mut maze, braid, rng);
    maze
}

/// Whether two passages may cross in `cell`. The goal's links get moved, so none may be part of a
/// crossing.
fn may_cross(plan: &Plan, cell: usize) -> bool {
    let neighbours = || {
        plan.tiling
            .neighbours(cell)
            .filter(|&(_, next)| next != plan.goal)
    };
    plan.tiling.grid == Grid::Weave && neighbours().count() == 4
}

/// Uses one of the maze library's algorithms for square rows. A shape cuts that maze into pieces.
fn copy_bit_maze(maze: &mut Passages, algorithm: Algorithm, rng: &mut Rng) {
    let plan = Arc::clone(&maze.plan);
    let bounds = plan.tiling.bounds();
    let size = Size::new(bounds.width() as usize, bounds.height() as usize);
    let generator = Generator::new(size, rng.next_u64()).algorithm(algorithm);
    let tiles = generator
        .generate()
        .expect("a maze that fits on paper is within the limits");

    for (side, cells) in plan.tiling.inner_sides() {
        let place = 2.0 * (plan.tiling.middle_of_side(side) - bounds.origin());
        if tiles.is_open(Point::new(place.x as usize, place.y as usize)) {
            maze.open(side, cells);
        }
    }
}

fn remove_dead_ends(maze: &mut Passages, share: f64, rng: &mut Rng) {
    if share == 0.0 {
        return;
    }
    let plan = Arc::clone(&maze.plan);
    let is_dead_end = |maze: &Passages, cell: usize| {
        cell != plan.start && cell != plan.goal && maze.exits(cell).count() == 1
    };

    let cells = 0..plan.tiling.cell_count();
    let mut dead_ends = Vec::from_iter(cells.filter(|&cell| is_dead_end(maze, cell)));
    let mut to_remove = (dead_ends.len() as f64 * share).round() as usize;
    rng.shuffle(&mut dead_ends);

    for cell in dead_ends {
        if to_remove == 0 || !is_dead_end(maze, cell) {
            continue;
        }
        let neighbours = plan.tiling.neighbours(cell);
        let walls = neighbours.filter(|&(side, next)| !maze.is_open(side) && next != plan.goal);
        if let Some(&(side, next)) = rng.choose(&Vec::from_iter(walls)) {
            to_remove = to_remove.saturating_sub(1 + usize::from(is_dead_end(maze, next)));
            maze.open(side, [cell, next]);
        }
    }
}
