//! A maze while it is being made, which takes two bits for each cell.
//!
//! A cell is named by a number. Rows have spare cells at their ends, and there is a spare row above
//! and below. So every real cell has four neighbours, and no algorithm has to test for the edge.

use std::ops::ControlFlow;

use parlour_core::{BitGrid, Direction, Point, Size};

use crate::Step;
use crate::maze::{beside, tile_of};
use crate::step::Observer;

pub(super) const CELLS_PER_WORD: usize = 16;
/// A mask for the left walls in a word of cells. The remaining bits are the upper walls.
const LEFT_WALLS: u32 = 0xAAAA_AAAA;

pub(super) fn tiles_of(cells: Size) -> Size {
    Size::new(2 * cells.width + 1, 2 * cells.height + 1)
}

/// How many words a row of cells takes. A row of its tiles takes the same number.
pub(super) fn words_per_row(cells: Size) -> usize {
    cells.width / CELLS_PER_WORD + 1
}

/// Turns a word of cells into two words of tiles: the row of posts and walls above the cells, and
/// the row through them. No bit has to move, since a cell's two bits are already in the right
/// columns.
#[inline]
pub(super) fn tile_words(cell_word: u32) -> [u32; 2] {
    [cell_word | LEFT_WALLS, cell_word & LEFT_WALLS]
}

pub(super) struct Cells {
    size: Size,
    stride: usize,
    /// For each direction, what to add to a cell's number to get its neighbour's. The addition
    /// wraps, so a huge number subtracts.
    steps: [usize; 4],
    /// What to add to twice a cell's number to get the bit of its wall in each direction.
    wall_offsets: [usize; 4],
    /// Each cell's left wall and then its upper wall, from the highest bit.
    walls: Vec<u32>,
}

impl Cells {
    /// Cells with every wall standing.
    pub fn new(size: Size) -> Self {
        let stride = words_per_row(size) * CELLS_PER_WORD;
        Self {
            size,
            stride,
            steps: [stride.wrapping_neg(), usize::MAX, stride, 1],
            wall_offsets: [1, 0, 2 * stride + 1, 2],
            walls: vec![u32::MAX; words_per_row(size) * (size.height + 2)],
        }
    }

    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The number of cells, including the spare ones. Every cell's number is below this.
    pub fn count(&self) -> usize {
        self.stride * (self.size.height + 2)
    }

    #[inline]
    pub fn at(&self, point: Point) -> usize {
        (point.y + 1) * self.stride + point.x
    }

    /// The real cells, in reading order.
    pub fn all(&self) -> impl Iterator<Item = usize> + Clone + use<> {
        let (stride, width) = (self.stride, self.size.width);
        (1..=self.size.height).flat_map(move |row| row * stride..row * stride + width)
    }

    #[inline]
    pub fn next(&self, cell: usize, way: Direction) -> usize {
        cell.wrapping_add(self.steps[way.index()])
    }

    /// The neighbours of `cell` that are in `set`, as bits in the order of [`Direction::ALL`].
    #[inline]
    pub fn neighbours_in(&self, cell: usize, set: &CellSet) -> usize {
        // The rows above, through and below the cell are read into one word, 16 cells of each. One
        // multiplication then moves the bits of the four neighbours into the top four bits.
        const NEIGHBOURS: u64 = 1 << 1 | 1 << 16 | 1 << 33 | 1 << 18;
        const GATHER: u64 = 1 << (60 - 1) | 1 << (61 - 16) | 1 << (62 - 33) | 1 << (63 - 18);

        let ((byte, shift), row_bytes) = (CellSet::window_of(cell), self.stride / 8);
        let around = &set.0[byte - row_bytes..][..2 * row_bytes + 2];
        let window = |at: usize| u64::from(u16::from_le_bytes([around[at], around[at + 1]]));
        let rows = window(0) | window(row_bytes) << 16 | window(2 * row_bytes) << 32;
        ((rows >> shift & NEIGHBOURS).wrapping_mul(GATHER) >> 60) as usize
    }

    #[inline]
    pub fn has_wall(&self, cell: usize, way: Direction) -> bool {
        let (word, mask) = self.wall_bit(cell, way);
        self.walls[word] & mask != 0
    }

    /// Opens a wall, and tells the observer that the wall and the cell beyond it are open.
    #[inline]
    pub fn carve(
        &mut self,
        cell: usize,
        way: Direction,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        self.open(cell, way, observer)?;
        observer(Step::Open(self.tile(self.next(cell, way))))
    }

    #[inline]
    pub fn open(
        &mut self,
        cell: usize,
        way: Direction,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        let (word, mask) = self.wall_bit(cell, way);
        self.walls[word] &= !mask;
        observer(Step::Open(self.wall_tile(cell, way)))
    }

    #[inline]
    pub fn close(
        &mut self,
        cell: usize,
        way: Direction,
        observer: &mut impl Observer,
    ) -> ControlFlow<()> {
        let (word, mask) = self.wall_bit(cell, way);
        self.walls[word] |= mask;
        observer(Step::Close(self.wall_tile(cell, way)))
    }

    /// Opens every wall but the border.
    pub fn clear(&mut self, observer: &mut impl Observer) -> ControlFlow<()> {
        let Size { width, height } = self.size;
        self.walls.fill(0);

        let sides =
            (0..height).flat_map(|y| [(0, y, Direction::Left), (width - 1, y, Direction::Right)]);
        let ends =
            (0..width).flat_map(|x| [(x, 0, Direction::Up), (x, height - 1, Direction::Down)]);
        for (x, y, way) in sides.chain(ends) {
            let (word, mask) = self.wall_bit(self.at(Point::new(x, y)), way);
            self.walls[word] |= mask;
        }
        observer(Step::Clear)
    }

    pub fn row_mut(&mut self, y: usize) -> &mut [u32] {
        let words = words_per_row(self.size);
        &mut self.walls[(y + 1) * words..][..words]
    }

    /// The tile in the middle of a cell.
    #[inline]
    pub fn tile(&self, cell: usize) -> Point {
        // The stride is never 0. `max` proves that to the compiler, which can then drop the
        // division when no observer uses the result.
        let stride = self.stride.max(1);
        tile_of(Point::new(cell % stride, (cell / stride).wrapping_sub(1)))
    }

    /// The post at the top left of a cell.
    #[inline]
    pub fn post_tile(&self, cell: usize) -> Point {
        let tile = self.tile(cell);
        Point::new(tile.x - 1, tile.y - 1)
    }

    /// Turns each row of cells into two rows of tiles, in the same memory. Cells outside `shape`
    /// are made solid.
    pub fn into_tiles(mut self, shape: Option<&CellSet>) -> BitGrid {
        let (words, size) = (words_per_row(self.size), tiles_of(self.size));
        let mut walls = std::mem::take(&mut self.walls);
        walls.drain(..words);
        walls.reserve_exact(words * size.height - walls.len());
        walls.resize(words * size.height, 0);

        for Point { x, y } in Size::new(words, self.size.height + 1).points().rev() {
            for (row, word) in (2 * y..size.height).zip(tile_words(walls[y * words + x])) {
                walls[row * words + x] = word;
            }
        }

        let mut tiles = BitGrid::from_words(size, walls);
        if let Some(shape) = shape {
            for cell in self.all().filter(|&cell| !shape.contains(cell)) {
                tiles.set(self.tile(cell), true);
            }
        }
        tiles
    }

    #[inline]
    fn wall_bit(&self, cell: usize, way: Direction) -> (usize, u32) {
        let bit = 2 * cell + self.wall_offsets[way.index()];
        (bit / 32, 0x8000_0000 >> (bit % 32))
    }

    #[inline]
    fn wall_tile(&self, cell: usize, way: Direction) -> Point {
        beside(self.tile(cell), way)
    }
}

/// A set of cells, which takes one bit for each.
///
/// It is always read and written two bytes at a time, at the same offsets. That is for speed: a
/// processor stalls on a read that only partly overlaps a recent write.
#[derive(Clone)]
pub(super) struct CellSet(Vec<u8>);

impl CellSet {
    pub fn empty(cells: &Cells) -> Self {
        Self(vec![0; cells.count() / 8 + 2])
    }

    /// All the real cells.
    pub fn full(cells: &Cells) -> Self {
        let mut set = Self::empty(cells);
        for y in 0..cells.size.height {
            let first = cells.at(Point::new(0, y));
            let whole_bytes = cells.size.width / 8;

            set.0[first / 8 + 1..][..whole_bytes].fill(u8::MAX);
            (8 * whole_bytes..cells.size.width).for_each(|x| set.insert(first + x));
        }
        set
    }

    #[inline]
    pub fn contains(&self, cell: usize) -> bool {
        let (byte, shift) = Self::window_of(cell);
        self.window(byte) >> shift & 2 != 0
    }

    #[inline]
    pub fn insert(&mut self, cell: usize) {
        let (byte, shift) = Self::window_of(cell);
        self.set_window(byte, self.window(byte) | 2 << shift);
    }

    #[inline]
    pub fn remove(&mut self, cell: usize) {
        let (byte, shift) = Self::window_of(cell);
        self.set_window(byte, self.window(byte) & !(2 << shift));
    }

    /// The lowest-numbered cell in the set. The search starts near `floor` to save time, so the set
    /// must have no cell with a lower number than that.
    pub fn first(&self, floor: usize) -> Option<usize> {
        let byte = (floor / 8 + 1..self.0.len()).find(|&byte| self.0[byte] != 0)?;
        Some(8 * (byte - 1) + self.0[byte].trailing_zeros() as usize)
    }

    /// The byte and the bit that hold the cell to the left of `cell`. The set's first byte is
    /// spare, so that this works for cell 0 too.
    #[inline]
    fn window_of(cell: usize) -> (usize, usize) {
        let bit = 8 + cell - 1;
        (bit / 8, bit % 8)
    }

    #[inline]
    fn window(&self, byte: usize) -> u64 {
        let bytes = &self.0[byte..byte + 2];
        u16::from_le_bytes([bytes[0], bytes[1]]).into()
    }

    #[inline]
    fn set_window(&mut self, byte: usize, bits: u64) {
        self.0[byte..byte + 2].copy_from_slice(&(bits as u16).to_le_bytes());
    }
}
