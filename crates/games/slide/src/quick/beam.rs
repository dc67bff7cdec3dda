//! Beam search: breadth first, but keeping only the most promising boards after each move.

use std::ops::ControlFlow;

use parlour_core::{Direction, Rng};

use crate::Board;

/// A tile that has just moved. Tiles are named by the cell in which they belong.
#[derive(Clone, Copy)]
pub(super) struct Slide {
    pub tile: usize,
    pub from: usize,
    pub to: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Rating {
    /// The beam keeps the boards for which this is lowest.
    pub cost: u32,
    /// How much is left to do, which is 0 only on the solved board. The board with the lowest
    /// value, called the leader, is always kept. So if some move always lowers it, the search
    /// cannot fail.
    pub left: u32,
}

/// Rates boards, so that a beam search knows which to keep.
pub(super) trait Guide {
    /// What it remembers of a board, so that a move is quick to rate.
    type State: Copy;

    fn start(&self, tiles: &[u8], blank: usize) -> (Self::State, Rating);

    /// Rates `tiles` after `slide`, which is move number `moves`. Returns `None` to drop the board.
    fn after(
        &self,
        state: Self::State,
        tiles: &[u8],
        slide: Slide,
        moves: usize,
    ) -> Option<(Self::State, Rating)>;
}

pub(super) struct Outcome {
    pub moves: Option<Vec<Direction>>,
    /// Whether no board was dropped for lack of room.
    pub is_exhaustive: bool,
}

#[derive(Clone, Copy)]
struct Node<S> {
    state: S,
    hash: u64,
    /// The way back to the start: the parent board's index times four, plus the direction of the
    /// move from the parent.
    link: u32,
    blank: u8,
}

/// The child with the lowest [`Rating::left`], and that value.
type Leader<S> = (Node<S>, u32);

struct Beam<G: Guide> {
    guide: G,
    cells: usize,
    /// For each cell that the blank can be in, the cell of the tile that can move in each
    /// direction.
    movers: Vec<[Option<u8>; 4]>,
    /// Two random numbers for each index: one for that tile and one for that cell. A board's hash
    /// adds up each tile's number times the number of the cell that it is in.
    keys: Vec<(u64, u64)>,
    /// Hashes of the boards seen so far. A new one may overwrite an old one, which only wastes some
    /// time.
    seen: Vec<u64>,
    nodes: Vec<Node<G::State>>,
    /// The tiles of all the boards in `nodes`, one board after another.
    tiles: Vec<u8>,
    children: Vec<Node<G::State>>,
    /// For each child, its cost in the high 32 bits and its index in `children` in the low 32.
    ranking: Vec<u64>,
}

/// The tiles of `board`, each named by its cell in `goal`.
pub(super) fn tiles_of(board: &Board, goal: &Board) -> Vec<u8> {
    let homes = board.homes_in(goal);
    homes.into_iter().map(|home| home as u8).collect()
}

/// Solves `board`, keeping `width` boards at a time. `observer` is called with the number of boards
/// looked at since its last call.
pub(super) fn search(
    board: &Board,
    goal: &Board,
    guide: impl Guide,
    width: usize,
    mut observer: impl FnMut(u64) -> ControlFlow<()>,
) -> ControlFlow<(), Outcome> {
    let tiles = tiles_of(board, goal);
    let (state, rating) = guide.start(&tiles, board.size().index_of(board.blank()));
    let mut beam = Beam::new(board, guide, (tiles, state), width);

    let mut links_by_move: Vec<Vec<u32>> = Vec::new();
    let mut spare_tiles = Vec::new();
    let mut is_exhaustive = true;
    let mut left = rating.left;

    while left > 0 {
        let Some((leader, min_left)) = beam.expand(links_by_move.len() + 1, &mut observer)? else {
            let moves = None;
            return ControlFlow::Continue(Outcome {
                moves,
                is_exhaustive,
            });
        };
        left = min_left;
        is_exhaustive &= beam.ranking.len() <= width;

        beam.advance(leader, width, &mut spare_tiles);
        links_by_move.push(beam.nodes.iter().map(|node| node.link).collect());
    }

    let moves = Some(moves_to_leader(&links_by_move));
    ControlFlow::Continue(Outcome {
        moves,
        is_exhaustive,
    })
}

fn moves_to_leader(links_by_move: &[Vec<u32>]) -> Vec<Direction> {
    let mut moves = Vec::new();
    let mut place = 0;
    for links in links_by_move.iter().rev() {
        let link = links[place] as usize;
        moves.push(Direction::from_index(link % 4));
        place = link / 4;
    }
    moves.reverse();
    moves
}

impl<G: Guide> Beam<G> {
    fn new(board: &Board, guide: G, (tiles, state): (Vec<u8>, G::State), width: usize) -> Self {
        let size = board.size();
        let movers_of = |blank| {
            let mover = |way: Direction| size.step(blank, way.opposite());
            Direction::ALL.map(|way| mover(way).map(|from| size.index_of(from) as u8))
        };
        let mut rng = Rng::new(width as u64);

        Self {
            guide,
            cells: size.area(),
            movers: size.points().map(movers_of).collect(),
            keys: size
                .points()
                .map(|_| (rng.next_u64(), rng.next_u64()))
                .collect(),
            seen: vec![0; (8 * width).next_power_of_two()],
            nodes: vec![Node {
                state,
                hash: rng.next_u64(),
                link: 0,
                blank: size.index_of(board.blank()) as u8,
            }],
            tiles,
            children: Vec::new(),
            ranking: Vec::new(),
        }
    }

    /// Lists the children that have not been seen before. Returns the leader, even if it has been
    /// seen.
    fn expand(
        &mut self,
        moves: usize,
        observer: &mut impl FnMut(u64) -> ControlFlow<()>,
    ) -> ControlFlow<(), Option<Leader<G::State>>> {
        const NODES_PER_REPORT: usize = 1 << 12;

        self.children.clear();
        self.ranking.clear();
        let mut leader = None;
        let mut leaders_rating = (u32::MAX, u32::MAX);

        for start in (0..self.nodes.len()).step_by(NODES_PER_REPORT) {
            let mut count = 0;
            for place in start..self.nodes.len().min(start + NODES_PER_REPORT) {
                for way in Direction::ALL {
                    let Some((child, rating)) = self.child(place, way, moves) else {
                        continue;
                    };
                    count += 1;
                    if (rating.left, rating.cost) < leaders_rating {
                        (leader, leaders_rating) = (Some(child), (rating.left, rating.cost));
                    }
                    self.list(child, rating);
                }
            }
            observer(count)?;
        }
        ControlFlow::Continue(leader.map(|leader| (leader, leaders_rating.0)))
    }

    #[inline]
    fn child(
        &mut self,
        place: usize,
        way: Direction,
        moves: usize,
    ) -> Option<(Node<G::State>, Rating)> {
        let node = &self.nodes[place];
        // Undoing the last move leads to a board that has been seen. Only the leader, in place 0,
        // may need to do that.
        if place > 0 && node.link as usize % 4 == way.opposite().index() {
            return None;
        }
        let to = usize::from(node.blank);
        let from = usize::from(self.movers[to][way.index()]?);
        let tiles = &mut self.tiles[place * self.cells..][..self.cells];
        let tile = usize::from(tiles[from]);

        tiles.swap(from, to);
        let rated = self
            .guide
            .after(node.state, tiles, Slide { tile, from, to }, moves);
        tiles.swap(from, to);

        let (state, rating) = rated?;
        let cell_change = self.keys[to].1.wrapping_sub(self.keys[from].1);
        let child = Node {
            state,
            hash: node
                .hash
                .wrapping_add(self.keys[tile].0.wrapping_mul(cell_change)),
            link: (4 * place + way.index()) as u32,
            blank: from as u8,
        };
        Some((child, rating))
    }

    #[inline]
    fn list(&mut self, child: Node<G::State>, rating: Rating) {
        let slot = (child.hash >> 32) as usize & (self.seen.len() - 1);
        if std::mem::replace(&mut self.seen[slot], child.hash) != child.hash {
            self.ranking
                .push(u64::from(rating.cost) << 32 | self.children.len() as u64);
            self.children.push(child);
        }
    }

    /// Replaces the boards in the beam with `leader` and the best `width` children.
    fn advance(&mut self, leader: Node<G::State>, width: usize, spare_tiles: &mut Vec<u8>) {
        let worst_kept = if self.ranking.len() > width {
            *self.ranking.clone().select_nth_unstable(width - 1).1
        } else {
            u64::MAX
        };
        let kept = self.children.iter().zip(&self.ranking);
        let kept = kept.filter(|&(child, &rank)| rank <= worst_kept && child.hash != leader.hash);

        let mut nodes = Vec::with_capacity(self.children.len().min(width) + 1);
        nodes.push(leader);
        nodes.extend(kept.map(|(child, _)| *child));

        spare_tiles.clear();
        for node in &nodes {
            let parent = node.link as usize / 4;
            let start = spare_tiles.len();
            spare_tiles.extend_from_slice(&self.tiles[parent * self.cells..][..self.cells]);
            spare_tiles[start..].swap(node.blank.into(), self.nodes[parent].blank.into());
        }
        std::mem::swap(&mut self.tiles, spare_tiles);
        self.nodes = nodes;
    }
}
