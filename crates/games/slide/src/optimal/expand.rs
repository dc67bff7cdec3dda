//! The inner loop. It lists the children of a batch of boards, which are the boards one move away,
//! and keeps those that may still be solved in the moves that are left.
//!
//! A plain depth-first search waits for memory at each look-up, and then the processor often
//! guesses the next branch wrongly. Here each step is a short loop over the whole batch, with no
//! branch in it. So the processor can wait for dozens of look-ups at once, and the compiler can use
//! vector instructions for the rest.

use super::moves::Move;
use super::node::{Node, SLOTS};
use super::scheme::Scheme;
use super::steps::{Placement, Step};

/// The most boards that are expanded together.
pub(super) const BATCH: usize = 64;
/// A board has at most four children. Indexes are taken modulo this, so that the compiler can leave
/// out the bounds checks.
const MAX_CHILDREN: usize = 4 * BATCH;

/// A list of children, as seen in one [`View`](super::scheme::View). Each field is an array with an
/// item for each child.
struct Children {
    /// The pattern whose tile moves.
    patterns: [u8; MAX_CHILDREN],
    /// That pattern's placement, and the view's estimate. They start as the parent's, and
    /// [`Children::prune`] changes them to the child's.
    placements: [Placement; MAX_CHILDREN],
    estimates: [u32; MAX_CHILDREN],
    /// An index into the next table to be read, and afterwards the value that was read there.
    look_ups: [u32; MAX_CHILDREN],
    steps: [Step; MAX_CHILDREN],
    /// The indexes of the children whose estimates are low enough to go on searching from.
    kept: [u16; MAX_CHILDREN],
}

/// Lists the children of a batch of boards. It holds the tables, and arrays that are reused for
/// each batch.
pub(super) struct Expander<'a> {
    scheme: &'a Scheme,
    bits: &'a [u8],
    /// Each child's move, and the place of its parent in the batch.
    moves: [Move; MAX_CHILDREN],
    parents: [u8; MAX_CHILDREN],
    views: [Children; 2],
    /// How many children have been looked at.
    pub nodes: u64,
}

impl<'a> Expander<'a> {
    pub fn new(scheme: &'a Scheme, bits: &'a [u8]) -> Self {
        Self {
            scheme,
            bits,
            moves: [Move::default(); MAX_CHILDREN],
            parents: [0; MAX_CHILDREN],
            views: [Children::new(), Children::new()],
            nodes: 0,
        }
    }

    /// Adds to `kept`, in order, the children of `batch` whose estimates are at most
    /// `max_estimate`.
    pub fn expand(&mut self, batch: &[Node], max_estimate: u8, kept: &mut Vec<Node>) {
        let count = self.list_children(batch);
        self.nodes += count as u64;
        let [first, second] = &mut self.views;
        let child = |place: usize| {
            let parent = &batch[usize::from(self.parents[place % MAX_CHILDREN])];
            (parent, &self.moves[place % MAX_CHILDREN])
        };

        for place in 0..count {
            first.set::<0>(place, child(place));
        }
        let count = first.prune(count, (self.scheme, 0), self.bits, max_estimate);

        // Only the children that passed the first view's test are looked up in the second view.
        for (place, &in_first) in first.kept[..count].iter().enumerate() {
            second.set::<1>(place, child(in_first.into()));
        }
        let count = second.prune(count, (self.scheme, 1), self.bits, max_estimate);

        let places = second.kept[..count].iter().map(|&place| {
            let in_second = usize::from(place) % MAX_CHILDREN;
            (usize::from(first.kept[in_second]) % MAX_CHILDREN, in_second)
        });
        let start = kept.len();
        kept.extend(places.clone().map(|(place, _)| *child(place).0));

        for (node, (in_first, in_second)) in kept[start..].iter_mut().zip(places) {
            node.slide(self.moves[in_first]);
            node.parent = self.parents[in_first];
            first.copy_to::<0>(in_first, node);
            second.copy_to::<1>(in_second, node);
        }
    }

    fn list_children(&mut self, batch: &[Node]) -> usize {
        let mut count = 0;
        for (parent, node) in (0..=u8::MAX).zip(batch) {
            let (moves, allowed) = self.scheme.moves.after(node.last);
            self.moves[count..count + 4].copy_from_slice(moves);
            self.parents[count..count + 4].fill(parent);
            count += allowed;
        }
        count
    }
}

impl Children {
    fn new() -> Self {
        Self {
            patterns: [0; MAX_CHILDREN],
            placements: [Placement::default(); MAX_CHILDREN],
            estimates: [0; MAX_CHILDREN],
            look_ups: [0; MAX_CHILDREN],
            steps: [Step::default(); MAX_CHILDREN],
            kept: [0; MAX_CHILDREN],
        }
    }

    #[inline]
    fn set<const VIEW: usize>(&mut self, place: usize, (parent, step): (&Node, &Move)) {
        let (place, pattern) = (place % MAX_CHILDREN, parent.owner(step, VIEW));
        self.patterns[place] = pattern as u8;
        self.placements[place] = parent.placements[VIEW][pattern];
        self.estimates[place] = parent.estimates[VIEW].into();
        self.look_ups[place] = step.edges[VIEW].into();
    }

    /// Looks up the first `count` children, lists in `kept` those whose estimate is low enough, and
    /// returns how many those are.
    #[inline(never)]
    fn prune(
        &mut self,
        count: usize,
        (scheme, view): (&Scheme, usize),
        bits: &[u8],
        max_estimate: u8,
    ) -> usize {
        let placements = &mut self.placements[..count];
        let look_ups = &mut self.look_ups[..count];
        let steps = &mut self.steps[..count];
        let estimates = &mut self.estimates[..count];

        for (look_up, placement) in look_ups.iter_mut().zip(&*placements) {
            *look_up += placement.first_step();
        }
        let all_steps = scheme.steps.all();
        for (step, &look_up) in steps.iter_mut().zip(&*look_ups) {
            *step = all_steps[look_up as usize];
        }

        let table_starts = scheme.views[view].table_starts;
        for place in 0..count {
            let (after, entry) = scheme
                .steps
                .take(placements[place], steps[place], &scheme.orders);
            placements[place] = after;
            look_ups[place] = table_starts[usize::from(self.patterns[place]) % SLOTS] + entry;
        }
        for look_up in &mut *look_ups {
            *look_up = u32::from(bits[*look_up as usize / 8]) >> (*look_up % 8);
        }
        for place in 0..count {
            let is_nearer = placements[place].take_entry(look_ups[place]);
            estimates[place] = (estimates[place] + 1).wrapping_sub(2 * is_nearer);
        }

        let mut kept = 0;
        for (place, &estimate) in estimates.iter().enumerate() {
            self.kept[kept % MAX_CHILDREN] = place as u16;
            kept += usize::from(estimate <= max_estimate.into());
        }
        kept
    }

    #[inline]
    fn copy_to<const VIEW: usize>(&self, place: usize, node: &mut Node) {
        node.placements[VIEW][usize::from(self.patterns[place]) % SLOTS] = self.placements[place];
        node.estimates[VIEW] = self.estimates[place] as u8;
    }
}
