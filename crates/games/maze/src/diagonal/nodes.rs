//! Stores a node for each tile that a search has reached, with its cost and the tile it came from.

use std::collections::HashMap;

use parlour_core::Size;

/// Nodes are kept in square blocks, each allocated when it is first needed. So a huge map takes
/// memory only where it is searched, and neighbouring nodes are close together in memory.
const BLOCK_SIDE: usize = 8;
/// About how much memory a node takes in a hash table, counting its key and the table's empty
/// slots.
const LOOSE_NODE_BYTES: usize = 96;

/// A tile, or a step between tiles. It is signed, so that a step may leave the map.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Tile {
    pub x: i32,
    pub y: i32,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Node {
    pub cost: u64,
    pub parent: Tile,
    /// The number of the query that wrote this node. A node from an earlier query counts as
    /// unvisited, so the nodes need not be cleared between queries.
    pub query: u64,
    /// The direction in which the search was moving when it entered this tile, as a straight step.
    pub heading: (i8, i8),
    pub is_closed: bool,
}

pub(super) struct Nodes {
    blocks_across: usize,
    /// For each block of the map, its index in `blocks` plus one, or 0 if it is not allocated yet.
    places: Vec<u32>,
    blocks: Vec<Block>,
    /// Once there are this many blocks, further nodes go in the hash table `loose`. That is slower.
    /// But on a huge open map most blocks hold only one node, so the table fits twenty times as
    /// many nodes in the same memory.
    max_blocks: usize,
    loose: HashMap<Tile, Node>,
    bytes: usize,
}

type Block = [Node; BLOCK_SIDE * BLOCK_SIDE];

impl Nodes {
    pub fn new(size: Size, max_block_bytes: usize) -> Self {
        let blocks_across = size.width.div_ceil(BLOCK_SIDE);
        Self {
            blocks_across,
            places: vec![0; blocks_across * size.height.div_ceil(BLOCK_SIDE)],
            blocks: Vec::new(),
            max_blocks: max_block_bytes / size_of::<Block>(),
            loose: HashMap::new(),
            bytes: 0,
        }
    }

    /// About how much memory the nodes take.
    #[inline]
    pub fn bytes(&self) -> usize {
        self.bytes
    }

    #[inline]
    pub fn at(&mut self, tile: Tile) -> &mut Node {
        let (x, y) = (tile.x as usize, tile.y as usize);
        let block = y / BLOCK_SIDE * self.blocks_across + x / BLOCK_SIDE;
        let within = y % BLOCK_SIDE * BLOCK_SIDE + x % BLOCK_SIDE;

        // A place of 0 means that there is no block. It wraps round to a huge number here, so one
        // comparison checks both for that and for the bounds.
        let place = (self.places[block] as usize).wrapping_sub(1);
        if place < self.blocks.len() {
            return &mut self.blocks[place][within];
        }
        self.outside_blocks(tile, block, within)
    }

    #[cold]
    fn outside_blocks(&mut self, tile: Tile, block: usize, within: usize) -> &mut Node {
        if self.blocks.len() == self.max_blocks {
            return self.loose.entry(tile).or_insert_with(|| {
                self.bytes += LOOSE_NODE_BYTES;
                Node::default()
            });
        }
        let place = self.blocks.len();
        self.blocks.push([Node::default(); _]);
        self.places[block] = place as u32 + 1;
        self.bytes += size_of::<Block>();
        &mut self.blocks[place][within]
    }
}
