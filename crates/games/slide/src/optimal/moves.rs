//! Lists the moves that a search should try next. A state machine remembers the last few moves, so
//! that duplicate sequences are skipped.
//!
//! A sequence of moves is a duplicate if another has the same effect on the board, and is shorter,
//! or is as long but sorts earlier. For example, `LR` does the same as no move at all. The optimal
//! solution that sorts first contains no duplicate, so it is never skipped. The idea is Taylor and
//! Korf's (1993).

use foldhash::HashSet;
use parlour_core::{Direction, Size};

/// Duplicates of up to this many moves are skipped. Finding longer ones would take more time than
/// solving an easy board.
const MAX_DUPLICATE_MOVES: usize = 10;

/// A tile's move into the blank.
#[derive(Clone, Copy, Default)]
#[repr(align(8))]
pub(super) struct Move {
    /// The cell that the tile leaves, times four, ready to be used as a bit shift.
    shift: u8,
    /// The number of the edge (the border between two cells) that the tile crosses, in each view.
    pub edges: [u8; 2],
    /// How many moves may follow it, and where in [`Moves`] they start.
    followers: u8,
    first_follower: u32,
}

impl Move {
    /// The cell that the tile leaves.
    pub fn from(self) -> usize {
        usize::from(self.shift / 4)
    }

    /// The position of that cell's bits in a `u64` that has four bits for each cell.
    #[inline]
    pub fn shift(&self) -> u32 {
        self.shift.into()
    }
}

pub(super) struct Moves {
    moves: Vec<Move>,
    /// For each cell, a made-up last move, for a search that starts with the blank in that cell.
    openings: Vec<Move>,
}

impl Moves {
    pub fn new(size: Size, edges_between: impl Fn(usize, usize) -> [u8; 2]) -> Self {
        let trie = Trie::new(size, MAX_DUPLICATE_MOVES);
        let states = || (0..trie.0.len()).filter(|&index| trie.0[index].is_state);

        let mut arrivals = vec![Move::default(); trie.0.len()];
        let mut total = 0;
        for state in states() {
            arrivals[state] = Move {
                shift: 4 * trie.0[state].blank as u8,
                edges: [0; 2],
                followers: trie.followers(state).count() as u8,
                first_follower: total,
            };
            total += u32::from(arrivals[state].followers);
        }

        let mut moves = Vec::new();
        for state in states() {
            moves.extend(trie.followers(state).map(|next| Move {
                edges: edges_between(trie.0[state].blank, trie.0[next].blank),
                ..arrivals[next]
            }));
        }
        moves.extend([Move::default(); 4]);

        Self {
            moves,
            openings: arrivals[..size.area()].to_vec(),
        }
    }

    pub fn opening(&self, blank: usize) -> Move {
        self.openings[blank]
    }

    /// The moves that may follow `last`. The slice always has four, so that it can be copied
    /// without a branch, and the number says how many of them are real.
    #[inline]
    pub fn after(&self, last: Move) -> (&[Move], usize) {
        let first = last.first_follower as usize;
        (&self.moves[first..first + 4], last.followers.into())
    }
}

/// A sequence of moves that contains no duplicate. The blank begins in cell `start` and ends in
/// cell `blank`.
struct Sequence {
    start: usize,
    blank: usize,
    /// For each cell, in four bits, the cell that its tile came from.
    board: u64,
    parent: usize,
    /// The sequence without its first move. For an empty sequence, this is the sequence itself.
    suffix: usize,
    /// The sequence with one more move, in each direction.
    children: [Option<u32>; 4],
    /// Whether it is a state of the state machine. That is so if it is empty, or is the beginning
    /// of a duplicate.
    is_state: bool,
}

/// Every [`Sequence`], ordered by length and then by its moves. The empty sequence that starts in
/// cell `n` has index `n`.
struct Trie(Vec<Sequence>);

impl Trie {
    fn new(size: Size, max_moves: usize) -> Self {
        const UNMOVED: u64 = 0xFEDC_BA98_7654_3210;

        let empty = |cell| Sequence {
            start: cell,
            blank: cell,
            board: UNMOVED,
            parent: cell,
            suffix: cell,
            children: [None; 4],
            is_state: true,
        };
        let mut trie = Self((0..size.area()).map(empty).collect());
        let mut seen = vec![HashSet::from_iter([UNMOVED]); size.area()];

        let mut level = 0..trie.0.len();
        for _ in 0..max_moves {
            for index in level.clone() {
                for direction in Direction::ALL {
                    trie.extend(index, direction, size, &mut seen);
                }
            }
            level = level.end..trie.0.len();
        }
        trie
    }

    fn extend(&mut self, index: usize, way: Direction, size: Size, seen: &mut [HashSet<u64>]) {
        let Sequence {
            start,
            blank,
            board,
            suffix,
            ..
        } = self.0[index];
        let Some(from) = size.step(size.point_at(blank), way.opposite()) else {
            return;
        };
        let from = size.index_of(from);

        let suffix = match self.0[suffix].children[way.index()] {
            _ if suffix == index => from,
            Some(child) => child as usize,
            None => return,
        };

        let difference = (board >> (4 * from) ^ board >> (4 * blank)) & 15;
        let board = board ^ difference << (4 * from) ^ difference << (4 * blank);
        if !seen[start].insert(board) {
            return self.remember(index);
        }

        self.0[index].children[way.index()] = Some(self.0.len() as u32);
        self.0.push(Sequence {
            start,
            blank: from,
            board,
            parent: index,
            suffix,
            children: [None; 4],
            is_state: false,
        });
    }

    fn remember(&mut self, mut index: usize) {
        while !self.0[index].is_state {
            self.0[index].is_state = true;
            index = self.0[index].parent;
        }
    }

    /// The states that follow `state`. Each is found by adding a move, and then dropping moves from
    /// the front until what remains is a state.
    fn followers(&self, state: usize) -> impl Iterator<Item = usize> {
        self.0[state].children.iter().flatten().map(|&child| {
            let mut next = child as usize;
            while !self.0[next].is_state {
                next = self.0[next].suffix;
            }
            next
        })
    }
}
