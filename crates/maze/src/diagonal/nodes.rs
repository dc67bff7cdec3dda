//! What a search knows of the tiles that it has reached.

use parlour_core::Size;

/// Nodes are kept in square blocks, each made when it is first needed. So a huge map costs only as
/// much as is searched, and neighbours share a cache line.
const BLOCK_SIDE: usize = 8;

/// A tile, or a step between tiles. It is signed, so that a step may leave the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Tile {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub cost: u64,
    pub parent: Tile,
    /// The query that the rest belongs to. Counting queries saves clearing the nodes.
    pub query: u64,
    /// The straight step by which it was entered.
    pub heading: (i8, i8),
    pub is_closed: bool,
}

pub(super) struct Nodes {
    blocks_across: usize,
    /// For each block, its place in `blocks` plus one, or 0.
    places: Vec<u32>,
    blocks: Vec<[Node; BLOCK_SIDE * BLOCK_SIDE]>,
}

impl Nodes {
    pub fn new(size: Size) -> Self {
        let blocks_across = size.width.div_ceil(BLOCK_SIDE);
        Self {
            blocks_across,
            places: vec![0; blocks_across * size.height.div_ceil(BLOCK_SIDE)],
            blocks: Vec::new(),
        }
    }

    /// The memory that the blocks take.
    #[inline]
    pub fn bytes(&self) -> usize {
        size_of_val(self.blocks.as_slice())
    }

    #[inline]
    pub fn at(&mut self, tile: Tile) -> &mut Node {
        let (x, y) = (tile.x as usize, tile.y as usize);
        let block = y / BLOCK_SIDE * self.blocks_across + x / BLOCK_SIDE;
        if self.places[block] == 0 {
            self.add(block);
        }
        &mut self.blocks[self.places[block] as usize - 1]
            [y % BLOCK_SIDE * BLOCK_SIDE + x % BLOCK_SIDE]
    }

    #[cold]
    fn add(&mut self, block: usize) {
        self.blocks.push([Node::default(); _]);
        self.places[block] = self.blocks.len() as u32;
    }
}
