//! A pattern: some of the tiles, with a table of the moves that they alone need to get home.
//!
//! The table also depends on which region the blank is in (see [`super::shapes`]). So moving one of
//! the pattern's tiles always changes the distance by exactly one, up or down. The search knows the
//! distance before the move, and needs only one bit to tell which it was. This is the "zero-aware"
//! table of Clausecker and Reinefeld (2019).

use super::orders::{order_of, row_length};
use super::scheme::Scheme;
use super::shapes::{Cells, Shapes};

#[derive(Clone, Copy)]
pub(super) struct Pattern {
    /// The cells in which its tiles belong.
    pub homes: Cells,
    pub tiles: usize,
    /// The layout of the solved board, in which the order is 0.
    pub goal_layout: usize,
    /// Where its table starts among all the bits.
    pub first_bit: usize,
    /// The table has this many bits for each layout, one for each order.
    pub layout_bits: usize,
}

impl Pattern {
    pub fn new(homes: Cells, goal_layout: usize, first_bit: usize) -> Self {
        let tiles = homes.count_ones() as usize;
        Self {
            homes,
            tiles,
            goal_layout,
            first_bit,
            layout_bits: row_length(tiles),
        }
    }

    pub fn table_bits(&self, shapes: &Shapes) -> usize {
        shapes.layouts(self.tiles).len() * self.layout_bits
    }

    /// The bit that the table stores for `distance`. Add the parity of the homes (see
    /// [`Shapes::parity`]) to the distance, and take the second-lowest bit of that sum. As the sum
    /// counts up, the bit goes 0, 0, 1, 1, so it flips after each odd sum. The sum is odd exactly
    /// when the current shape's parity is, so the shape tells the search whether a move away from
    /// the goal flips the bit.
    pub fn entry(&self, distance: u8, shapes: &Shapes) -> u8 {
        distance.wrapping_add(shapes.parity(self.homes)) >> 1 & 1
    }

    /// Returns the cells that the pattern's tiles cover, and their order. `board[cell]` is the home
    /// of the tile in `cell`.
    pub fn find(&self, board: &[usize]) -> (Cells, u16) {
        let cells = (0..board.len()).filter(|&cell| self.homes >> board[cell] & 1 == 1);
        let tiles: Vec<usize> = cells.clone().map(|cell| board[cell]).collect();
        (cells.map(|cell| 1 << cell).sum(), order_of(&tiles))
    }

    /// How many moves the pattern's tiles need to get home. The table holds only one bit of that
    /// number, so this makes moves that lower the distance until it reaches the goal, and counts
    /// them. It returns `None` if `bits` are not this pattern's table.
    pub fn distance(
        &self,
        covered: Cells,
        order: u16,
        blank: usize,
        Scheme { shapes, orders, .. }: &Scheme,
        bits: &[u8],
    ) -> Option<u8> {
        let bit_of = |(layout, order): (usize, u16)| {
            let entry = self.first_bit + layout * self.layout_bits + usize::from(order);
            bits[entry / 8] >> (entry % 8) & 1
        };
        let goal = (self.goal_layout, 0);
        let mut here = (shapes.layout_of(covered, blank), order);
        let mut low_bits = bit_of(here) << 1 | shapes.parity(covered);

        for distance in 0..u8::MAX {
            if here == goal {
                return Some(distance);
            }
            let (layout, order) = here;
            let mut neighbours = shapes
                .exits(shapes.layouts(self.tiles)[layout])
                .map(|exit| {
                    let row = orders.row_number(self.tiles, exit.rank_before, exit.rank_after);
                    (exit.layout, orders.after(row, order))
                });
            low_bits = (low_bits + 3) % 4;
            here = neighbours.find(|&there| bit_of(there) == low_bits >> 1)?;
        }
        None
    }
}
