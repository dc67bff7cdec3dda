//! Measuring a maze, 32 tiles at a time.

use std::ops::Range;

use parlour_core::{BitGrid, DisjointSets, Size};

use crate::Maze;

/// What [`Maze::stats`] counts. All the counts are of tiles, and not of cells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Stats {
    /// Open tiles.
    pub open: usize,
    /// Regions that cannot be reached from each other.
    pub components: usize,
    /// Open tiles with exactly one open neighbour.
    pub dead_ends: usize,
    /// Independent loops: the fewest links between tiles that would have to be cut to leave no
    /// loop.
    pub loops: usize,
}

impl Stats {
    /// Whether there is exactly one way between any two open tiles.
    pub fn is_perfect(&self) -> bool {
        self.components == 1 && self.loops == 0
    }
}

impl Maze {
    /// Measures the maze, in memory that depends on its width alone.
    pub fn stats(&self) -> Stats {
        let Size { width, height } = self.size();
        let inside = BitGrid::filled(Size::new(width, 1));
        let open_row = |y: usize| -> Vec<u32> {
            if y >= height {
                return vec![0; inside.words().len()];
            }
            let words = inside.words().iter().zip(self.walls().row(y));
            words.map(|(inside, walls)| inside & !walls).collect()
        };

        let mut stats = Stats::default();
        let mut regions = Regions::new();
        let mut links = 0;
        let (mut above, mut row) = (open_row(height), open_row(0));

        for y in 0..height {
            let below = open_row(y + 1);
            for (index, &open) in row.iter().enumerate() {
                let (left, right) = beside(&row, index);
                let (up, down) = (above[index], below[index]);
                let just_one = (left ^ right ^ up ^ down) & !(left & right) & !(up & down);

                stats.open += open.count_ones() as usize;
                stats.dead_ends += (open & just_one).count_ones() as usize;
                links += ((open & left).count_ones() + (open & up).count_ones()) as usize;
            }
            regions.add_row(&row);
            (above, row) = (row, below);
        }

        stats.components = regions.count;
        stats.loops = links + stats.components - stats.open;
        stats
    }
}

/// For each tile in a word of `row`, the tile at its left and the tile at its right.
fn beside(row: &[u32], index: usize) -> (u32, u32) {
    let word = |index: usize| row.get(index).copied().unwrap_or(0);
    (
        word(index) >> 1 | word(index.wrapping_sub(1)) << 31,
        word(index) << 1 | word(index + 1) >> 31,
    )
}

/// Counts connected regions one row at a time. It remembers only the last row's runs of open tiles.
struct Regions {
    count: usize,
    /// Each run of open tiles in the previous row, with the number of its region.
    last_row: Vec<(Range<usize>, usize)>,
    sets: DisjointSets,
}

impl Regions {
    fn new() -> Self {
        Self {
            count: 0,
            last_row: Vec::new(),
            sets: DisjointSets::new(0),
        }
    }

    fn add_row(&mut self, row: &[u32]) {
        let (runs, known) = (runs_of(row), self.last_row.len());
        self.sets.reset(known + runs.len());
        self.count += runs.len();

        let (mut upper, mut lower) = (0, 0);
        while let (Some((above, region)), Some(run)) = (self.last_row.get(upper), runs.get(lower)) {
            if above.start < run.end && run.start < above.end {
                self.count -= usize::from(self.sets.join(*region, known + lower));
            }
            if above.end < run.end {
                upper += 1;
            } else {
                lower += 1;
            }
        }

        // Each region takes the number of its first run in this row.
        let mut numbers = vec![None; known + runs.len()];
        let number = |(index, run)| {
            let region = self.sets.root(known + index);
            (run, *numbers[region].get_or_insert(index))
        };
        self.last_row = runs.into_iter().enumerate().map(number).collect();
    }
}

/// The runs of ones in `row`.
fn runs_of(row: &[u32]) -> Vec<Range<usize>> {
    let mut edges = Vec::new();
    for (index, &word) in row.iter().enumerate() {
        let mut changes = (word ^ beside(row, index).0).reverse_bits();
        while changes != 0 {
            edges.push(32 * index + changes.trailing_zeros() as usize);
            changes &= changes - 1;
        }
    }
    // This ends a run that reaches the end of the row. If there is none, `chunks_exact` ignores it.
    edges.push(32 * row.len());
    edges.chunks_exact(2).map(|pair| pair[0]..pair[1]).collect()
}
