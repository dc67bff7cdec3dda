//! How a board's tiles are split into patterns, and all that is worked out from that.

use parlour_core::{Point, Size};

use super::TableSet;
use super::moves::Moves;
use super::node::{Node, SLOTS};
use super::orders::Orders;
use super::pattern::Pattern;
use super::shapes::{Cells, Shapes};
use super::steps::{self, Steps};

/// The 4x4 splits, with a hexadecimal digit a row and the top left cell in the lowest bit. Of some
/// eighty compact 6-6-3 splits, this one took the fewest nodes on random boards, a third of the usual
/// one's. It pays that one pattern walls in the blank's home.
const SIX_SIX_THREE: [Cells; 3] = [0x00EE, 0x7E00, 0x0111];
const EIGHT_SEVEN: [Cells; 2] = [0x00FF, 0x7F00];

/// One way of looking at a board. No move is counted by two of its patterns, so the sum of their
/// distances is never too high.
pub(super) struct View {
    /// The cell of the patterns' board that each cell stands for.
    cells: Vec<usize>,
    patterns: Vec<Pattern>,
    /// The first bit of each pattern's table.
    pub table_starts: [u32; SLOTS],
}

/// Everything about a set of tables but their bits.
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
    pub fn new(size: Size, set: TableSet) -> Self {
        let [first, second] = splits(size, set);
        let all_homes = first.iter().chain(&second);
        let counts: Vec<usize> = all_homes.map(|homes| homes.count_ones() as usize).collect();
        let shapes = Shapes::new(size, &counts);
        let orders = Orders::new(&counts, size.width - 1);

        let as_it_is = |point| size.index_of(point);
        let mirrored = |point: Point| size.index_of(Point::new(point.y, point.x));
        let second_cells = if size.width == size.height {
            size.points().map(mirrored).collect()
        } else {
            size.points().map(as_it_is).collect()
        };

        let mut patterns = Vec::new();
        let views = [
            View::new(
                size.points().map(as_it_is).collect(),
                &first,
                &mut patterns,
                &shapes,
            ),
            View::new(second_cells, &second, &mut patterns, &shapes),
        ];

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

    /// Looks up a board, which is given as the home of the tile in each cell. There is no answer
    /// if `bits` are not this scheme's tables.
    pub fn root(&self, board: &[usize], bits: &[u8]) -> Option<Node> {
        let blank = board.iter().position(|&home| home == board.len() - 1)?;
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
    fn new(cells: Vec<usize>, split: &[Cells], known: &mut Vec<Pattern>, shapes: &Shapes) -> Self {
        let mut view = Self {
            cells,
            patterns: Vec::new(),
            table_starts: [0; SLOTS],
        };
        for (slot, &homes) in split.iter().enumerate() {
            let found = known.iter().find(|pattern| pattern.homes == homes).copied();
            let pattern = found.unwrap_or_else(|| Pattern::new(homes, end_bit(known, shapes)));
            if found.is_none() {
                known.push(pattern);
            }
            view.table_starts[slot] = pattern.first_bit as u32;
            view.patterns.push(pattern);
        }
        view
    }
}

/// The patterns of the two views. A square board uses one split twice, the second time on its
/// mirror image. Any other is cut across its length in two ways.
fn splits(size: Size, set: TableSet) -> [Vec<Cells>; 2] {
    if size == Size::new(4, 4) {
        let split = match set {
            TableSet::Small => SIX_SIX_THREE.to_vec(),
            TableSet::Large => EIGHT_SEVEN.to_vec(),
        };
        return [split.clone(), split];
    }

    let mut homes: Vec<usize> = (0..size.area() - 1).collect();
    if size.width > size.height {
        homes.sort_by_key(|&cell| size.point_at(cell).x);
    }
    let most = match set {
        TableSet::Small => 6,
        TableSet::Large => 8,
    };
    let cells = |homes: &[usize]| homes.iter().map(|cell| 1 << cell).sum();
    let from_start: Vec<Cells> = homes.chunks(most).map(cells).collect();

    if size.width == size.height {
        [from_start.clone(), from_start]
    } else {
        [from_start, homes.rchunks(most).map(cells).collect()]
    }
}

fn end_bit(patterns: &[Pattern], shapes: &Shapes) -> usize {
    patterns
        .iter()
        .map(|pattern| pattern.table_bits(shapes))
        .sum()
}
