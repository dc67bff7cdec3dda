//! Which tile is where, and whether a board can be solved.

mod error;
mod list;
mod options;
mod packed;
mod text;
#[cfg(feature = "serde")]
mod unchecked;

use parlour_core::{Direction, Point, Rng, Size};

pub use self::error::BoardError;
pub use self::list::{BoardList, BoardListError, Puzzle, read_boards};
pub use self::options::{GoalChoice, ReadOptions};

/// An arrangement of numbered tiles, where 0 is the blank. In the usual goal the blank comes last.
///
/// It is written a row at a time: `1 2 3/4 5 6/7 8 0`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(try_from = "unchecked::Unchecked"))]
pub struct Board {
    size: Size,
    tiles: Vec<u8>,
    #[cfg_attr(feature = "serde", serde(skip))]
    blank: Point,
}

impl Board {
    /// The size of the classic 15-puzzle.
    pub const DEFAULT_SIZE: Size = Size::new(4, 4);
    /// The most tiles on a side.
    pub const MAX_SIDE: usize = 16;
    pub(crate) const MAX_TILES: usize = Self::MAX_SIDE * Self::MAX_SIDE;

    /// The solved board of `size`.
    ///
    /// # Errors
    ///
    /// If a side is under 2 or over [`Board::MAX_SIDE`].
    pub fn goal(size: Size) -> Result<Self, BoardError> {
        Self::check_size(size)?;
        let tiles: Vec<usize> = (1..size.area()).chain([0]).collect();
        Self::from_tiles(size, &tiles)
    }

    /// The board of `size` whose tiles wind clockwise from the top left, with the blank at the end.
    ///
    /// ```
    /// # use parlour_core::Size;
    /// # use parlour_slide::Board;
    /// assert_eq!(Board::spiral(Size::new(3, 3))?.to_string(), "1 2 3/8 0 4/7 6 5");
    /// # Ok::<(), parlour_slide::BoardError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// As [`Board::goal`].
    pub fn spiral(size: Size) -> Result<Self, BoardError> {
        use Direction::{Down, Left, Right, Up};

        Self::check_size(size)?;
        let mut tiles = vec![0; size.area()];
        let mut point = Point::new(0, 0);
        let mut tile = 1;

        for direction in [Right, Down, Left, Up].into_iter().cycle() {
            while let Some(next) = size.step(point, direction)
                && tiles[size.index_of(next)] == 0
            {
                tiles[size.index_of(point)] = tile;
                (point, tile) = (next, tile + 1);
            }
            if tile == size.area() {
                break;
            }
        }
        Self::from_tiles(size, &tiles)
    }

    /// The board with `tiles` in reading order, where 0 is the blank.
    ///
    /// # Errors
    ///
    /// As [`Board::goal`], or if a tile is missing, doubled or too large.
    pub fn from_tiles(size: Size, tiles: &[usize]) -> Result<Self, BoardError> {
        Self::check_size(size)?;

        let mut counts = vec![0_usize; size.area()];
        let mut too_large = Vec::new();
        for &tile in tiles {
            match counts.get_mut(tile) {
                Some(count) => *count += 1,
                None => too_large.push(tile),
            }
        }
        if too_large.is_empty() && counts.iter().all(|&count| count == 1) {
            let tiles = tiles.iter().map(|&tile| tile as u8).collect();
            return Ok(Self::of(size, tiles));
        }

        too_large.sort_unstable();
        too_large.dedup();
        Err(BoardError::WrongTiles {
            size,
            missing: (0..size.area()).filter(|&tile| counts[tile] == 0).collect(),
            doubled: (0..size.area()).filter(|&tile| counts[tile] > 1).collect(),
            too_large,
        })
    }

    /// A random solvable board. All are equally likely, including the solved one.
    ///
    /// # Errors
    ///
    /// As [`Board::goal`].
    pub fn random(size: Size, rng: &mut Rng) -> Result<Self, BoardError> {
        let mut tiles = Self::goal(size)?.tiles;
        rng.shuffle(&mut tiles);

        // Half of all shuffles cannot be solved. Swapping the first two tiles turns each of those
        // into a different solvable board, so all solvable boards stay equally likely.
        let mut board = Self::of(size, tiles);
        if !board.is_solvable() {
            let cells: Vec<usize> = (0..3).filter(|&cell| board.tiles[cell] != 0).collect();
            board.tiles.swap(cells[0], cells[1]);
        }
        Ok(board)
    }

    /// The board with `tiles`, which the caller knows to hold each number exactly once.
    pub(crate) fn of(size: Size, tiles: Vec<u8>) -> Self {
        let blank = tiles.iter().position(|&tile| tile == 0).unwrap_or_default();
        Self {
            size,
            tiles,
            blank: size.point_at(blank),
        }
    }

    /// The width and height in tiles.
    pub fn size(&self) -> Size {
        self.size
    }

    /// The tiles in reading order.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// Where the blank is.
    pub fn blank(&self) -> Point {
        self.blank
    }

    /// Whether every tile is in its home, which is its cell in the goal.
    pub fn is_solved(&self) -> bool {
        (0..self.tiles.len()).all(|index| self.home_of(index) == index)
    }

    /// Whether the board can be solved. Half of all arrangements can.
    pub fn is_solvable(&self) -> bool {
        self.has_parity_for(self.homes(), self.size.point_at(self.tiles.len() - 1))
    }

    /// Whether the board can be turned into `goal`. It cannot if their sizes differ.
    pub fn can_reach(&self, goal: &Self) -> bool {
        self.size == goal.size && self.has_parity_for(self.homes_in(goal), goal.blank)
    }

    /// Each move swaps two cells, and also takes the blank one step. So a board can be solved only
    /// if the swaps that would sort it, and the steps that would take the blank home, are both even
    /// or both odd.
    fn has_parity_for(&self, mut homes: Vec<usize>, blank_home: Point) -> bool {
        let mut swaps = 0;
        for cell in 0..homes.len() {
            while homes[cell] != cell {
                let home = homes[cell];
                homes.swap(cell, home);
                swaps += 1;
            }
        }
        let blank_distance =
            self.blank.x.abs_diff(blank_home.x) + self.blank.y.abs_diff(blank_home.y);

        swaps % 2 == blank_distance % 2
    }

    /// The cell of the tile that could go in `direction`, if there is one.
    pub fn mover(&self, direction: Direction) -> Option<Point> {
        self.size.step(self.blank, direction.opposite())
    }

    /// Moves a tile in `direction`, and returns whether one could go that way.
    pub fn slide(&mut self, direction: Direction) -> bool {
        let Some(from) = self.mover(direction) else {
            return false;
        };
        self.tiles
            .swap(self.size.index_of(from), self.size.index_of(self.blank));
        self.blank = from;
        true
    }

    /// The number of the tile in `cell`, or 0 for the blank.
    pub(crate) fn tile_at(&self, cell: Point) -> u8 {
        self.tiles[self.size.index_of(cell)]
    }

    /// For each cell, the index in `goal` of the tile that is in that cell.
    pub(crate) fn homes_in(&self, goal: &Self) -> Vec<usize> {
        let mut homes = [0; Self::MAX_TILES];
        for (home, &tile) in (0..=u8::MAX).zip(&goal.tiles) {
            homes[usize::from(tile)] = home;
        }
        let home_of = |&tile: &u8| usize::from(homes[usize::from(tile)]);
        self.tiles.iter().map(home_of).collect()
    }

    /// For each cell, the index in the usual goal of the tile that is in that cell.
    pub(crate) fn homes(&self) -> Vec<usize> {
        (0..self.tiles.len())
            .map(|index| self.home_of(index))
            .collect()
    }

    /// The index in the usual goal of the tile that is at `index`.
    pub(crate) fn home_of(&self, index: usize) -> usize {
        match self.tiles[index] {
            0 => self.tiles.len() - 1,
            tile => usize::from(tile) - 1,
        }
    }

    pub(crate) fn check_size(size: Size) -> Result<(), BoardError> {
        let sides = 2..=Self::MAX_SIDE;
        if sides.contains(&size.width) && sides.contains(&size.height) {
            Ok(())
        } else {
            Err(BoardError::BadSize(size))
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn the_direction_is_the_way_the_tile_goes() {
        let mut board = Board::goal(Size::new(2, 2)).unwrap();
        assert!(!board.slide(Direction::Left));
        assert!(board.slide(Direction::Right));
        assert_eq!(board.to_string(), "1 2/0 3");
    }

    #[test]
    fn solvable_means_reachable_from_the_goal() {
        for size in [
            Size::new(2, 2),
            Size::new(3, 2),
            Size::new(2, 3),
            Size::new(4, 2),
        ] {
            let mut reachable = HashSet::new();
            let mut pending = vec![Board::goal(size).unwrap()];
            while let Some(board) = pending.pop() {
                if reachable.insert(board.clone()) {
                    pending.extend(Direction::ALL.into_iter().filter_map(|direction| {
                        let mut next = board.clone();
                        next.slide(direction).then_some(next)
                    }));
                }
            }

            // Every other arrangement is one of these with two tiles swapped.
            assert_eq!(2 * reachable.len(), (1..=size.area()).product());
            for board in &reachable {
                let swap = |&tile: &u8| match tile {
                    1 | 2 => 3 - tile,
                    _ => tile,
                };
                let swapped = Board::of(size, board.tiles.iter().map(swap).collect());
                assert!(board.is_solvable() && !swapped.is_solvable(), "{board}");
            }
        }
    }
}
