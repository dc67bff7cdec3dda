//! Splits a board's tiles into patterns, and prepares the look-up tables that depend on that split.

use parlour_core::{Point, Size};

use super::moves::Moves;
use super::node::{Node, SLOTS};
use super::orders::Orders;
use super::pattern::Pattern;
use super::shapes::{Cells, Shapes};
use super::steps::{self, Steps};
use super::{TableKind, TableSet};

/// One way to split a board's tiles into patterns. No move is counted by two of the patterns, so
/// the sum of their distances is never too high. The search has two views, and uses the higher sum.
pub(super) struct View {
    /// For each cell of the real board, the cell that this view sees it as. A square board's second
    /// view is mirrored.
    cells: Vec<usize>,
    patterns: Vec<Pattern>,
    /// The first bit of each pattern's table.
    pub table_starts: [u32; SLOTS],
}

/// All that is needed to build or read a set of tables, without the contents of the tables.
pub(super) struct Scheme {
    pub shapes: Shapes,
    pub orders: Orders,
    pub steps: Steps,
    pub moves: Moves,
    /// Each pattern once, in the order of their tables.
    pub patterns: Vec<Pattern>,
    pub views: [View; 2],
}

impl Scheme {
    pub fn new(kind: TableKind) -> Self {
        let (size, blank) = (kind.size(), kind.blank_cell());
        let first_cells: Vec<usize> = (0..size.area()).collect();
        let mirrored = |point: Point| size.index_of(Point::new(point.y, point.x));
        let second_cells = if size.width == size.height {
            size.points().map(mirrored).collect()
        } else {
            first_cells.clone()
        };

        let [first, second] = splits(size, kind.set(), [blank, second_cells[blank]]);
        let all_homes = first.iter().chain(&second);
        let counts: Vec<usize> = all_homes.map(|homes| homes.count_ones() as usize).collect();
        let shapes = Shapes::new(size, &counts);
        let orders = Orders::new(&counts, size.width - 1);

        let mut patterns = Vec::new();
        let views = [(first_cells, first), (second_cells, second)]
            .map(|(cells, split)| View::new(cells, &split, blank, &mut patterns, &shapes));

        let edges = steps::edges(size);
        let edges_between = |one: usize, other: usize| {
            views.each_ref().map(|view| {
                let (one, other) = (view.cells[one], view.cells[other]);
                let pair = (one.min(other), one.max(other));
                edges.iter().take_while(|&&edge| edge != pair).count() as u8
            })
        };
        Self {
            moves: Moves::new(size, edges_between),
            steps: Steps::new(&shapes, &orders),
            shapes,
            orders,
            patterns,
            views,
        }
    }

    pub fn table_bytes(&self) -> usize {
        end_bit(&self.patterns, &self.shapes) / 8
    }

    /// Makes the node that a search starts from. `board[cell]` is the home of the tile in `cell`.
    /// Returns `None` if `bits` are not this scheme's tables.
    pub fn root(&self, board: &[usize], blank: usize, bits: &[u8]) -> Option<Node> {
        let mut root = Node::default();
        root.last = self.moves.opening(blank);

        for (number, view) in self.views.iter().enumerate() {
            let mut seen = vec![0; board.len()];
            for (&cell, &home) in view.cells.iter().zip(board) {
                seen[cell] = view.cells[home];
            }

            for (slot, pattern) in view.patterns.iter().enumerate() {
                let (covered, order) = pattern.find(&seen);
                let distance = pattern.distance(covered, order, view.cells[blank], self, bits)?;
                let entry = pattern.entry(distance, &self.shapes);

                root.placements[number][slot] = self.steps.placement(covered, order, entry);
                root.estimates[number] = root.estimates[number].checked_add(distance)?;
                for cell in (0..board.len()).filter(|&cell| covered >> view.cells[cell] & 1 == 1) {
                    root.set_owner(cell, number, slot);
                }
            }
        }
        Some(root)
    }
}

impl View {
    /// Adds to `known` those patterns of `split` that have no table yet.
    fn new(
        cells: Vec<usize>,
        split: &[Cells],
        blank_home: usize,
        known: &mut Vec<Pattern>,
        shapes: &Shapes,
    ) -> Self {
        let blank_home = cells[blank_home];
        let mut view = Self {
            cells,
            patterns: Vec::new(),
            table_starts: [0; SLOTS],
        };
        for (slot, &homes) in split.iter().enumerate() {
            let goal = shapes.layout_of(homes, blank_home);
            let is_same = |pattern: &Pattern| (pattern.homes, pattern.goal_layout) == (homes, goal);
            let found = known.iter().copied().find(is_same);
            let pattern =
                found.unwrap_or_else(|| Pattern::new(homes, goal, end_bit(known, shapes)));
            if found.is_none() {
                known.push(pattern);
            }
            view.table_starts[slot] = pattern.first_bit as u32;
            view.patterns.push(pattern);
        }
        view
    }
}

/// The patterns of the two views. `blanks` has the blank's home in each view. A square board is
/// split the same way twice, the second time on its mirror image. Any other board is cut into
/// groups from one end, and then from the other end.
fn splits(size: Size, set: TableSet, blanks: [usize; 2]) -> [Vec<Cells>; 2] {
    if size == Size::new(4, 4) {
        return blanks.map(|blank| four_by_four(set, blank));
    }

    let [first, second] = blanks.map(|blank| {
        let mut homes: Vec<usize> = (0..size.area()).filter(|&cell| cell != blank).collect();
        if size.width > size.height {
            homes.sort_by_key(|&cell| size.point_at(cell).x);
        }
        homes
    });
    let max_tiles = match set {
        TableSet::Small => 6,
        TableSet::Large => 8,
    };
    let cells = |homes: &[usize]| homes.iter().map(|cell| 1 << cell).sum();

    let second = if size.width == size.height {
        second.chunks(max_tiles).map(cells).collect()
    } else {
        second.rchunks(max_tiles).map(cells).collect()
    };
    [first.chunks(max_tiles).map(cells).collect(), second]
}

/// The 4x4 splits. Each hexadecimal digit is a row, and the top left cell is the lowest bit. About
/// eighty compact splits into 6, 6 and 3 tiles were compared on random boards. With this one the
/// search looked at the fewest boards, a third as many as with the usual split. It helps that one
/// pattern surrounds the blank's home, which is always in the bottom right quarter.
fn four_by_four(set: TableSet, blank: usize) -> Vec<Cells> {
    let but_blank = |cells: Cells| cells & !(1 << blank);
    match set {
        TableSet::Small => vec![0x00EE, but_blank(0xFE00), 0x0111],
        TableSet::Large => vec![0x00FF, but_blank(0xFF00)],
    }
}

fn end_bit(patterns: &[Pattern], shapes: &Shapes) -> usize {
    patterns
        .iter()
        .map(|pattern| pattern.table_bits(shapes))
        .sum()
}
