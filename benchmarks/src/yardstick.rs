//! The yardstick that our 15-puzzle solver is compared with. It is the pathfinding crate's
//! `idastar`, with the board packed into one integer and the Manhattan distance updated at each
//! move.

use parlour_slide::Board;
use pathfinding::prelude::idastar;

/// A 4x4 board whose goal has the blank first.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Packed {
    /// The tiles, at four bits for each cell.
    tiles: u64,
    blank: u8,
    manhattan: u8,
}

fn distance(cell: u8, tile: u8) -> u8 {
    (cell % 4).abs_diff(tile % 4) + (cell / 4).abs_diff(tile / 4)
}

impl Packed {
    fn new(board: &Board) -> Self {
        let cells = || (0_u8..).zip(board.tiles().iter().copied());
        let tiles = || cells().filter(|&(_, tile)| tile != 0);
        Self {
            tiles: tiles()
                .map(|(cell, tile)| u64::from(tile) << (4 * cell))
                .sum(),
            blank: board.size().index_of(board.blank()) as u8,
            manhattan: tiles().map(|(cell, tile)| distance(cell, tile)).sum(),
        }
    }

    fn successors(self) -> impl Iterator<Item = (Self, u8)> {
        let blank = self.blank;
        let cells = [
            (blank >= 4).then(|| blank - 4),
            (!blank.is_multiple_of(4)).then(|| blank - 1),
            (blank % 4 < 3).then(|| blank + 1),
            (blank < 12).then(|| blank + 4),
        ];
        cells.into_iter().flatten().map(move |from| {
            let tile = self.tiles >> (4 * from) & 15;
            let next = Self {
                tiles: self.tiles ^ tile << (4 * from) ^ tile << (4 * blank),
                blank: from,
                manhattan: self.manhattan + distance(blank, tile as u8)
                    - distance(from, tile as u8),
            };
            (next, 1)
        })
    }
}

/// The fewest moves that solve `board`, which must be solvable.
pub fn solve(board: &Board) -> usize {
    let found = idastar(
        &Packed::new(board),
        |board| board.successors(),
        |board| board.manhattan,
        |board| board.manhattan == 0,
    );
    found.map_or(usize::MAX, |(_, moves)| moves.into())
}
