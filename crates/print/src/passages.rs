//! Which sides of a tiling are open.

use std::collections::VecDeque;
use std::iter;
use std::sync::Arc;

use crate::mould::Plan;
use crate::tiling::Tiling;

/// A maze as a graph of cells and links.
///
/// Where two passages cross, the upper one keeps the tiling's cell. The lower one gets an extra
/// cell, called a tunnel, which is numbered after all those of the tiling.
#[derive(Clone, Debug)]
pub struct Passages {
    pub plan: Arc<Plan>,
    /// For each side that is open, the two cells that it links.
    links: Vec<Option<[u32; 2]>>,
    /// For each tunnel, the cell above it.
    bridges: Vec<usize>,
}

impl Passages {
    /// Every side starts closed.
    pub fn new(plan: Arc<Plan>) -> Self {
        Self {
            links: vec![None; plan.tiling.sides.len()],
            bridges: Vec::new(),
            plan,
        }
    }

    pub fn tiling(&self) -> &Tiling {
        &self.plan.tiling
    }

    pub fn cell_count(&self) -> usize {
        self.tiling().cell_count() + self.bridges.len()
    }

    pub fn tunnel_count(&self) -> usize {
        self.bridges.len()
    }

    pub fn is_tunnel(&self, cell: usize) -> bool {
        cell >= self.tiling().cell_count()
    }

    /// The cell of the tiling in which `cell` lies.
    pub fn place_of(&self, cell: usize) -> usize {
        let tunnel = cell.checked_sub(self.tiling().cell_count());
        tunnel.map_or(cell, |tunnel| self.bridges[tunnel])
    }

    /// The two cells that `side` links, if it is open.
    pub fn link(&self, side: usize) -> Option<[usize; 2]> {
        self.links[side].map(|cells| cells.map(|cell| cell as usize))
    }

    pub fn links(&self) -> impl Iterator<Item = [usize; 2]> {
        (0..self.links.len()).filter_map(|side| self.link(side))
    }

    /// Whether `side` is open, or is a door.
    pub fn is_open(&self, side: usize) -> bool {
        self.links[side].is_some() || side == self.plan.entrance || Some(side) == self.plan.exit
    }

    /// Each cell that is linked to `cell`, after the side that leads to it.
    pub fn exits(&self, cell: usize) -> impl Iterator<Item = (usize, usize)> {
        let sides = self.tiling().sides_of(self.place_of(cell)).iter();
        sides.filter_map(move |&side| match self.link(side)? {
            [one, other] | [other, one] if one == cell => Some((side, other)),
            _ => None,
        })
    }

    pub fn open(&mut self, side: usize, cells: [usize; 2]) {
        self.links[side] = Some(cells.map(|cell| cell as u32));
    }

    pub fn close(&mut self, side: usize) {
        self.links[side] = None;
    }

    /// Digs under `bridge`. Each of the `mouths` is a side of it, and the cell beyond that side.
    pub fn dig(&mut self, bridge: usize, mouths: [(usize, usize); 2]) {
        let tunnel = self.cell_count();
        self.bridges.push(bridge);
        for (side, cell) in mouths {
            self.open(side, [cell, tunnel]);
        }
    }

    /// The cells of a shortest route, from the start to the goal.
    pub fn route(&self) -> Vec<usize> {
        let Plan { start, goal, .. } = *self.plan;
        let mut onwards = vec![None; self.cell_count()];
        let mut pending = VecDeque::from([goal]);

        while let Some(cell) = pending.pop_front().filter(|&cell| cell != start) {
            for (_, next) in self.exits(cell) {
                if next != goal && onwards[next].is_none() {
                    onwards[next] = Some(cell);
                    pending.push_back(next);
                }
            }
        }
        iter::successors(Some(start), |&cell| onwards[cell]).collect()
    }
}
