//! Takes the walls in a random order, and opens each one that separates two unconnected regions.
//!
//! In a large maze that would miss the cache at every step, so it works on one block of cells at a
//! time. Most walls can be decided within their block. A wall must wait only if the regions on both
//! sides of it reach the block's edge, since another block might connect them first. The waiting
//! walls keep their places in the random order, and are decided at the end with the walls between
//! blocks. The result is the same as that of one pass in the same order.

use std::ops::ControlFlow;

use parlour_core::{Direction, DisjointSets, Point, Size};

use super::buffered_rng::BufferedRng;
use super::cells::Cells;
use crate::Step;
use crate::step::Observer;

/// The width and height of a block, in cells.
const SIDE: usize = 128;
/// Each cell on a block's edge has a number called a port. The final pass, which joins the blocks,
/// uses a port to identify the region that its cell is in.
const PORTS_PER_BLOCK: usize = 4 * SIDE;
const NO_PORT: u32 = u32::MAX;

/// Each cell owns two walls. Wall number `2 * cell + n` is the one in direction `WAYS[n]`.
const WAYS: [Direction; 2] = [Direction::Down, Direction::Right];

/// A wall that must wait for the final pass, because one block alone cannot show whether to open
/// it.
struct Waiting {
    /// Its place in the order of all walls.
    turn: u32,
    wall: u32,
    /// A port in the region on each side.
    ports: [u32; 2],
}

pub(super) fn carve(
    cells: &mut Cells,
    random: &mut BufferedRng,
    observer: &mut impl Observer,
) -> ControlFlow<()> {
    let blocks = Size::new(
        cells.size().width.div_ceil(SIDE),
        cells.size().height.div_ceil(SIDE),
    );
    let mut state = BlockState {
        blocks,
        regions: DisjointSets::new(0),
        ports: Vec::new(),
        walls: Vec::new(),
        waiting: Vec::new(),
    };

    for block in blocks.points() {
        let corner = Point::new(block.x * SIDE, block.y * SIDE);
        state.list_walls(cells, corner, random, observer)?;
        state.settle_walls(cells, corner, observer)?;
    }

    let mut regions = DisjointSets::new(blocks.area() * PORTS_PER_BLOCK);
    state
        .waiting
        .sort_unstable_by_key(|waiting| (waiting.turn, waiting.wall));
    for Waiting { wall, ports, .. } in state.waiting {
        if regions.join(ports[0] as usize, ports[1] as usize) {
            cells.open(wall as usize / 2, WAYS[wall as usize % 2], observer)?;
        }
    }
    ControlFlow::Continue(())
}

struct BlockState {
    blocks: Size,
    /// This and the next two fields are for the current block: its regions, a port for each region
    /// that has one, and its walls in their random order.
    regions: DisjointSets,
    ports: Vec<u32>,
    walls: Vec<u16>,
    waiting: Vec<Waiting>,
}

impl BlockState {
    fn list_walls(
        &mut self,
        cells: &Cells,
        corner: Point,
        random: &mut BufferedRng,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        let whole = cells.size();
        let size = Size::new(
            SIDE.min(whole.width - corner.x),
            SIDE.min(whole.height - corner.y),
        );
        self.regions.reset(SIDE * size.height);
        self.ports.clear();
        self.ports.resize(SIDE * size.height, NO_PORT);
        self.walls.clear();

        for local in size.points() {
            let point = Point::new(corner.x + local.x, corner.y + local.y);
            let (cell, index) = (cells.at(point), local.y * SIDE + local.x);
            observer(Step::Open(cells.tile(cell)))?;

            if (local.x == 0 && point.x > 0) || (local.y == 0 && point.y > 0) {
                self.ports[index] = self.port_of(point);
            }
            for (side, way) in WAYS.into_iter().enumerate() {
                if size.step(local, way).is_some() {
                    self.walls.push((2 * index + side) as u16);
                } else if let Some(beyond) = whole.step(point, way) {
                    let ports = [point, beyond].map(|point| self.port_of(point));
                    self.ports[index] = ports[0];
                    self.waiting.push(Waiting {
                        turn: random.rng.next_u64() as u32,
                        wall: (2 * cell + side) as u32,
                        ports,
                    });
                }
            }
        }
        random.rng.shuffle(&mut self.walls);
        ControlFlow::Continue(())
    }

    fn settle_walls(
        &mut self,
        cells: &mut Cells,
        corner: Point,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        let between_turns = u32::MAX / self.walls.len().max(1) as u32;

        for (place, &wall) in (0..).zip(&self.walls) {
            let (index, side) = (usize::from(wall / 2), usize::from(wall % 2));
            let roots = [index, index + [SIDE, 1][side]].map(|member| self.regions.root(member));
            if roots[0] == roots[1] {
                continue;
            }

            let ports = roots.map(|root| self.ports[root]);
            self.ports[self.regions.join_roots(roots[0], roots[1])] = ports[0].min(ports[1]);

            let cell = cells.at(Point::new(corner.x + index % SIDE, corner.y + index / SIDE));
            if ports[0].max(ports[1]) == NO_PORT {
                cells.open(cell, WAYS[side], observer)?;
            } else {
                self.waiting.push(Waiting {
                    turn: place * between_turns,
                    wall: (2 * cell + side) as u32,
                    ports,
                });
            }
        }
        ControlFlow::Continue(())
    }

    /// The port of a cell that is on the edge of its block.
    fn port_of(&self, point: Point) -> u32 {
        let block = self
            .blocks
            .index_of(Point::new(point.x / SIDE, point.y / SIDE));
        let place = match (point.x % SIDE, point.y % SIDE) {
            (x, 0) => x,
            (0, y) => SIDE + y,
            (x, y) if y == SIDE - 1 => 2 * SIDE + x,
            (_, y) => 3 * SIDE + y,
        };
        (block * PORTS_PER_BLOCK + place) as u32
    }
}
