//! The steps that can be taken from each tile, for the work that prepares a map.

use parlour_core::{BitGrid, Point, Size};

use crate::Maze;

/// The four straight steps, then the four diagonal ones. Each diagonal lies between the straight step
/// of the same place and the one after it.
pub(super) const STEPS: [(isize, isize); 8] = [
    (0, -1),
    (-1, 0),
    (0, 1),
    (1, 0),
    (-1, -1),
    (-1, 1),
    (1, 1),
    (1, -1),
];

/// The tile that one of [`STEPS`] leads to. Off the top or the left, it wraps to far outside any maze.
#[inline]
pub(super) fn moved(tile: Point, step: usize) -> Point {
    let (dx, dy) = STEPS[step];
    Point::new(
        tile.x.wrapping_add_signed(dx),
        tile.y.wrapping_add_signed(dy),
    )
}

/// `straight` steps, as bits in the order of [`STEPS`], and the diagonals that lie between two of them.
#[inline]
pub(super) fn with_diagonals(straight: u8) -> u8 {
    straight | (straight & (straight >> 1 | straight << 3)) << 4
}

/// The steps from the middle of a square of nine tiles, each of which is 1 if it is open.
#[inline]
fn exits_of([above, row, below]: [&[u8; 3]; 3]) -> u8 {
    let [up_left, up, up_right] = *above;
    let [left, here, right] = *row;
    let [down_left, down, down_right] = *below;

    let straight = up | left << 1 | down << 2 | right << 3;
    let corners = up_left << 4 | down_left << 5 | down_right << 6 | up_right << 7;
    here * (with_diagonals(straight) & (straight | corners))
}

/// Tiles are numbered in reading order.
pub(super) struct Graph {
    pub size: Size,
    offsets: [isize; 8],
    /// For each tile, a bit for each of [`STEPS`] that can be taken.
    pub exits: Vec<u8>,
}

impl Graph {
    pub fn new(maze: &Maze) -> Self {
        let size = maze.size();
        // A byte a tile, with a border, lets the compiler work on many tiles at once.
        let bordered = |y: usize| -> Vec<u8> {
            let is_open = |x: usize| maze.is_open(Point::new(x.wrapping_sub(1), y));
            (0..size.width + 2).map(|x| u8::from(is_open(x))).collect()
        };

        let mut exits = Vec::with_capacity(size.area());
        let (mut above, mut row) = (bordered(size.height), bordered(0));
        for y in 0..size.height {
            let below = bordered(y + 1);
            let squares = above
                .array_windows()
                .zip(row.array_windows())
                .zip(below.array_windows());

            exits.extend(squares.map(|((above, row), below)| exits_of([above, row, below])));
            (above, row) = (row, below);
        }
        Self {
            size,
            offsets: STEPS.map(|(dx, dy)| dy * size.width as isize + dx),
            exits,
        }
    }

    #[inline]
    pub fn next(&self, tile: usize, step: usize) -> usize {
        tile.wrapping_add_signed(self.offsets[step])
    }

    /// How many tiles a route may have to turn at: those with a wall's corner at one of their own.
    pub fn corners(&self) -> usize {
        self.exits
            .iter()
            .filter(|&&exits| exits != with_diagonals(exits & 0xF))
            .count()
    }

    /// Walls up a tile that has only the one exit `step`, and returns the tile that it led to.
    pub fn fill(&mut self, tile: usize, step: usize, walls: &mut BitGrid) -> usize {
        let next = self.next(tile, step);
        self.exits[tile] = 0;
        self.exits[next] &= !(1 << (step ^ 2));
        walls.set(self.size.point_at(tile), true);
        next
    }
}
