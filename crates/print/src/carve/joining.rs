//! Kruskal's algorithm, which opens walls at random until a maze's pieces are one.

use std::sync::Arc;

use parlour_core::{DisjointSets, Rng};

use super::may_cross;
use crate::passages::Passages;

/// The goal's walls come last, so the goal is a dead end wherever the shape allows.
pub fn join_pieces(maze: &mut Passages, rng: &mut Rng) {
    let plan = Arc::clone(&maze.plan);
    let mut pieces = DisjointSets::new(maze.cell_count());
    for [one, other] in maze.links() {
        pieces.join(one, other);
    }

    let between_pieces = plan.tiling.inner_sides().filter(|&(side, [one, other])| {
        !maze.is_open(side) && pieces.root(one) != pieces.root(other)
    });
    let mut walls = Vec::from_iter(between_pieces);
    rng.shuffle(&mut walls);
    walls.sort_by_key(|(_, cells)| cells.contains(&plan.goal));

    for (side, [one, other]) in walls {
        if pieces.join(one, other) {
            maze.open(side, [one, other]);
        }
    }
}

/// Puts crossings in an empty maze. Each has a ring of eight ordinary cells round it, so no
/// crossing can cut one part of the maze off from another.
pub fn scatter_crossings(maze: &mut Passages, rng: &mut Rng) {
    let plan = Arc::clone(&maze.plan);
    let tiling = &plan.tiling;
    let step = |cell: usize, way: usize| tiling.across(cell, tiling.sides_of(cell)[way % 4]);

    let mut is_free = vec![true; tiling.cell_count()];
    let mut pieces = DisjointSets::new(tiling.cell_count());
    let mut cells = Vec::from_iter((0..tiling.cell_count()).filter(|&cell| may_cross(&plan, cell)));
    rng.shuffle(&mut cells);

    for cell in cells {
        let mut ends = Vec::from_iter(tiling.neighbours(cell));
        let corners = (ends.iter().enumerate()).map(|(way, &(_, next))| step(next, way + 1));
        let Some(corners) = corners
            .collect::<Option<Vec<_>>>()
            .filter(|_| is_free[cell])
        else {
            continue;
        };
        // Two ends in one piece could close a loop.
        let mut roots = Vec::from_iter(ends.iter().map(|&(_, next)| pieces.root(next)));
        roots.sort_unstable();
        if roots.windows(2).any(|pair| pair[0] == pair[1]) {
            continue;
        }

        ends.rotate_left(rng.below(2));
        for (side, next) in [ends[0], ends[2]] {
            maze.open(side, [cell, next]);
        }
        maze.dig(cell, [ends[1], ends[3]]);
        pieces.join(ends[0].1, ends[2].1);
        pieces.join(ends[1].1, ends[3].1);

        for near in ends.iter().map(|&(_, next)| next).chain(corners) {
            is_free[near] = false;
        }
    }
}
