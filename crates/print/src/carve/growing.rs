//! The algorithms that grow a maze outwards from one cell.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use parlour_core::Rng;

use super::may_cross;
use crate::passages::Passages;

/// A way from one cell to another that could be opened.
#[derive(Clone, Copy)]
struct Way {
    from: usize,
    side: usize,
    to: usize,
    /// If it goes under a cell, that cell and its far side.
    under: Option<(usize, usize)>,
}

/// A maze that is being grown.
struct Growth<'a> {
    maze: &'a mut Passages,
    rng: &'a mut Rng,
    is_joined: Vec<bool>,
    /// Kept between choices, to save allocating it again.
    ways: Vec<Way>,
}

impl<'a> Growth<'a> {
    /// Starts from a random cell, which it also returns.
    fn start(maze: &'a mut Passages, rng: &'a mut Rng) -> (Self, usize) {
        let mut is_joined = vec![false; maze.cell_count()];
        let first = rng.below(is_joined.len());
        is_joined[first] = true;

        let ways = Vec::new();
        (
            Self {
                maze,
                rng,
                is_joined,
                ways,
            },
            first,
        )
    }

    /// Joins a new cell to `cell`, and returns it.
    fn grow_from(&mut self, cell: usize) -> Option<usize> {
        let way = self.choose(cell, false)?;
        self.open(way);
        Some(way.to)
    }

    /// Joins `cell`, which is beside the maze, to the maze.
    fn attach(&mut self, cell: usize) {
        if let Some(way) = self.choose(cell, true) {
            self.open(way);
        }
    }

    fn choose(&mut self, from: usize, wants_joined: bool) -> Option<Way> {
        self.ways.clear();
        for (side, to) in self.maze.tiling().neighbours(from) {
            let direct = Way {
                from,
                side,
                to,
                under: None,
            };
            if self.is_joined[to] == wants_joined {
                self.ways.push(direct);
            }
            if let Some(under) = tunnel(self.maze, direct)
                && self.is_joined[under.to] == wants_joined
            {
                self.ways.push(under);
            }
        }
        self.rng.choose(&self.ways).copied()
    }

    fn open(
        &mut self,
        Way {
            from,
            side,
            to,
            under,
        }: Way,
    ) {
        match under {
            Some((bridge, far_side)) => self.maze.dig(bridge, [(side, from), (far_side, to)]),
            None => self.maze.open(side, [from, to]),
        }
        (self.is_joined[from], self.is_joined[to]) = (true, true);
    }

    fn unjoined_beside(&self, cell: usize) -> impl Iterator<Item = usize> {
        let neighbours = self.maze.tiling().neighbours(cell).map(|(_, next)| next);
        neighbours.filter(|&next| !self.is_joined[next])
    }
}

/// The way that goes on under the cell which `direct` leads to, if that cell is a straight passage
/// across it.
fn tunnel(maze: &Passages, direct: Way) -> Option<Way> {
    let bridge = direct.to;
    if !may_cross(&maze.plan, bridge) {
        return None;
    }
    let sides = maze.tiling().sides_of(bridge);
    let near = sides.iter().position(|&side| side == direct.side)?;
    let turned = [0, 1, 2, 3].map(|turns| sides[(near + turns) % 4]);
    if turned.map(|side| maze.is_open(side)) != [false, true, false, true] {
        return None;
    }
    Some(Way {
        to: maze.tiling().across(bridge, turned[2])?,
        under: Some((bridge, turned[2])),
        ..direct
    })
}

pub fn backtracker(maze: &mut Passages, rng: &mut Rng) {
    let (mut growth, first) = Growth::start(maze, rng);
    let mut trail = vec![first];

    while let Some(&cell) = trail.last() {
        match growth.grow_from(cell) {
            Some(next) => trail.push(next),
            None => drop(trail.pop()),
        }
    }
}

pub fn hunt_and_kill(maze: &mut Passages, rng: &mut Rng) {
    let (mut growth, mut cell) = Growth::start(maze, rng);
    // The cells beside the maze are kept in order, so that a hunt need not scan the whole grid.
    let mut beside = BinaryHeap::new();

    loop {
        beside.extend(growth.unjoined_beside(cell).map(Reverse));
        if let Some(next) = growth.grow_from(cell) {
            cell = next;
            continue;
        }
        while growth.is_joined[cell] {
            let Some(Reverse(first)) = beside.pop() else {
                return;
            };
            cell = first;
        }
        growth.attach(cell);
    }
}

pub fn prim(maze: &mut Passages, rng: &mut Rng) {
    let (mut growth, mut cell) = Growth::start(maze, rng);
    let mut is_listed = growth.is_joined.clone();
    let mut beside = Vec::new();

    loop {
        for next in growth.unjoined_beside(cell) {
            if !std::mem::replace(&mut is_listed[next], true) {
                beside.push(next);
            }
        }
        if beside.is_empty() {
            return;
        }
        cell = beside.swap_remove(growth.rng.below(beside.len()));
        growth.attach(cell);
    }
}

pub fn wilson(maze: &mut Passages, rng: &mut Rng) {
    let (mut growth, _) = Growth::start(maze, rng);
    // A walk remembers only the last way that it left each cell, which erases its loops.
    let mut left_by = vec![None; growth.is_joined.len()];

    for first in 0..left_by.len() {
        let mut cell = first;
        while !growth.is_joined[cell] {
            let tiling = growth.maze.tiling();
            let sides = tiling.sides_of(cell);
            let side = sides[growth.rng.below(sides.len())];
            if let Some(next) = tiling.across(cell, side) {
                left_by[cell] = Some((side, next));
                cell = next;
            }
        }

        cell = first;
        while let Some((side, next)) = left_by[cell].filter(|_| !growth.is_joined[cell]) {
            growth.maze.open(side, [cell, next]);
            growth.is_joined[cell] = true;
            cell = next;
        }
    }
}
