//! The steps that can be taken from each tile, for the work that prepares a map.

use parlour_core::{BitGrid, Point, Size};

use crate::Maze;

/// The four straight steps, then the four diagonal ones. Diagonal `4 + n` lies between the straight
/// steps `n` and `n + 1`: for example, step 4 is up and left.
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

/// The tile that one of [`STEPS`] leads to. A step off the top or the left wraps round to a huge
/// coordinate, which is outside any maze.
#[inline]
pub(super) fn moved(tile: Point, step: usize) -> Point {
    let (dx, dy) = STEPS[step];
    Point::new(
        tile.x.wrapping_add_signed(dx),
        tile.y.wrapping_add_signed(dy),
    )
}

/// Takes a set of `straight` steps, and adds each diagonal that lies between two of them. For
/// example, up and left together add up-left. A set has one bit for each of [`STEPS`].
#[inline]
pub(super) fn with_diagonals(straight: u8) -> u8 {
    straight | (straight & (straight >> 1 | straight << 3)) << 4
}

/// The steps that can be taken from the middle of 3x3 tiles. A tile is given as 1 if it is open.
#[inline]
fn exits_of([above, row, below]: [&[u8; 3]; 3]) -> u8 {
    let [up_left, up, up_right] = *above;
    let [left, here, right] = *row;
    let [down_left, down, down_right] = *below;

    let straight = up | left << 1 | down << 2 | right << 3;
    let corners = up_left << 4 | down_left << 5 | down_right << 6 | up_right << 7;
    here * (with_diagonals(straight) & (straight | corners))
}

/// The steps that can be taken from each tile of a maze. Tiles are numbered in reading order.
pub(super) struct Graph {
    pub size: Size,
    offsets: [isize; 8],
    /// For each tile, a bit for each of [`STEPS`] that can be taken.
    pub exits: Vec<u8>,
}

impl Graph {
    pub fn new(maze: &Maze) -> Self {
        let size = maze.size();
        // Each row is copied with one byte for each tile and a wall at both ends. That lets the
        // compiler work on many tiles at once.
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

    /// How many tiles touch the corner of a wall diagonally. A route may have to turn at those.
    pub fn corners(&self) -> usize {
        self.exits
            .iter()
            .filter(|&&exits| exits != with_diagonals(exits & 0xF))
            .count()
    }

    /// Turns a tile whose only exit is `step` into wall, and returns the tile that the exit led to.
    pub fn fill(&mut self, tile: usize, step: usize, walls: &mut BitGrid) -> usize {
        let next = self.next(tile, step);
        self.exits[tile] = 0;
        self.exits[next] &= !(1 << (step ^ 2));
        walls.set(self.size.point_at(tile), true);
        next
    }
}
