//! The lines of a picture's grid, along one axis.

use std::ops::Range;

use parlour_core::BitGrid;

/// Cells closer together than this many pixels are read as blocks, or left as they are.
const MIN_PITCH: f64 = 4.0;

/// For each boundary between two columns of pixels, this counts the rows in which a wall begins
/// there, and the rows in which one ends there.
pub(super) struct Axis {
    beginnings: Vec<u32>,
    endings: Vec<u32>,
}

/// The positions along one axis at which walls begin and end. The picture is cropped, so the first
/// wall should begin at 0 and the last should end at `width`.
pub(super) struct Lines {
    beginnings: Vec<f64>,
    endings: Vec<f64>,
    width: f64,
}

impl Axis {
    pub fn across(picture: &BitGrid) -> Self {
        let size = picture.size();
        let (mut beginnings, mut endings) = (vec![0; size.width + 1], vec![0; size.width + 1]);

        for y in 0..size.height {
            let mut carry = 0;
            for (index, &word) in picture.row(y).iter().chain(&[0]).enumerate() {
                let before = word >> 1 | carry;
                carry = word << 31;

                for (counts, edges) in [
                    (&mut beginnings, word & !before),
                    (&mut endings, !word & before),
                ] {
                    let mut edges = edges.reverse_bits();
                    while edges != 0 {
                        counts[32 * index + edges.trailing_zeros() as usize] += 1;
                        edges &= edges - 1;
                    }
                }
            }
        }
        Self {
            beginnings,
            endings,
        }
    }

    /// The grid's lines. One is left out if it has no more than `faint_percent` as many wall edges
    /// as the strongest line.
    pub fn lines(&self, faint_percent: u64) -> Lines {
        let strongest = self.beginnings.iter().copied().max().unwrap_or(0);
        let floor = (u64::from(strongest) * faint_percent / 100) as u32;

        Lines {
            beginnings: centres(&self.beginnings, floor),
            endings: centres(&self.endings, floor),
            width: (self.beginnings.len() - 1) as f64,
        }
    }
}

/// The weighted middle of each run of counts above `floor`. A line that falls between pixels is
/// spread over such a run.
fn centres(counts: &[u32], floor: u32) -> Vec<f64> {
    let counted: Vec<(usize, u32)> = counts
        .iter()
        .copied()
        .enumerate()
        .filter(|&(_, count)| count > floor)
        .collect();
    let runs = counted.chunk_by(|left, right| left.0 + 1 == right.0);

    let centre = |run: &[(usize, u32)]| {
        let moment: f64 = run
            .iter()
            .map(|&(at, count)| at as f64 * f64::from(count))
            .sum();
        moment / run.iter().map(|&(_, count)| f64::from(count)).sum::<f64>()
    };
    runs.map(centre).collect()
}

impl Lines {
    /// The pixels in the middle of each tile. It is `None` unless walls and corridors alternate at
    /// an even spacing.
    pub fn as_cells(&self) -> Option<Vec<Range<usize>>> {
        let [beginnings, endings] =
            [&self.beginnings, &self.endings].map(|lines| subdivided(lines, least_gap(lines)?));
        let (beginnings, endings) = beginnings.zip(endings)?;
        if beginnings.len() != endings.len() || least_gap(&beginnings)? < MIN_PITCH {
            return None;
        }

        let edges: Vec<f64> = beginnings
            .into_iter()
            .zip(endings)
            .flat_map(<[f64; 2]>::from)
            .collect();
        let thicknesses: Vec<f64> = edges.chunks(2).map(|wall| wall[1] - wall[0]).collect();
        let is_even = thicknesses
            .iter()
            .all(|thickness| (thickness - thicknesses[0]).abs() <= 2.5);
        let spans_picture = edges[0] <= 2.5 && edges[edges.len() - 1] >= self.width - 2.5;
        (is_even && spans_picture && edges.is_sorted_by(|left, right| left < right))
            .then(|| middles(&edges))
    }

    /// The beginnings and the endings in one sorted list. Those that are `within` this many pixels
    /// of each other count as one line.
    fn merged(&self, within: f64) -> Vec<f64> {
        let mut lines = [&self.beginnings[..], &self.endings[..], &[0.0, self.width]].concat();
        lines.sort_by(f64::total_cmp);
        let groups = lines.chunk_by(|left, right| right - left <= within);
        groups
            .map(|group| group.iter().sum::<f64>() / group.len() as f64)
            .collect()
    }
}

/// The middle of each tile along both axes, if all the lines are about whole blocks apart.
pub(super) fn as_blocks(axes: &[Lines; 2]) -> Option<[Vec<Range<usize>>; 2]> {
    // The edges of large blocks may be off by a pixel or two, but those of small ones must be
    // exact.
    let attempts = [(2.0, 6.0), (1.0, 4.0), (0.0, 2.0)];

    attempts.into_iter().find_map(|(slack, min_block)| {
        let lines = axes.each_ref().map(|axis| axis.merged(slack));
        let gap = lines
            .iter()
            .filter_map(|lines| least_gap(lines))
            .min_by(f64::total_cmp)?;

        // The smallest gap may be several blocks wide, so its half, third and quarter are tried
        // too.
        let mut blocks = (1..=4)
            .map(|parts| gap / f64::from(parts))
            .filter(|&block| block >= min_block);
        blocks.find_map(|block| {
            let [columns, rows] = lines
                .each_ref()
                .map(|lines| subdivided_within(lines, block, slack));
            Some([middles(&columns?), middles(&rows?)])
        })
    })
}

/// The usual width of the narrowest gaps between `lines`.
fn least_gap(lines: &[f64]) -> Option<f64> {
    let gaps = lines.windows(2).map(|pair| pair[1] - pair[0]);
    let least = gaps.clone().min_by(f64::total_cmp)?;
    let narrow: Vec<f64> = gaps.filter(|&gap| gap < 1.5 * least).collect();
    Some(narrow.iter().sum::<f64>() / narrow.len() as f64)
}

fn subdivided(lines: &[f64], unit: f64) -> Option<Vec<f64>> {
    subdivided_within(lines, unit, (unit / 4.0).min(2.0))
}

/// `lines`, with more lines put in so that they are all about one `unit` apart. The result is
/// `None` unless each gap is a whole number of units, give or take `slack`.
fn subdivided_within(lines: &[f64], unit: f64, slack: f64) -> Option<Vec<f64>> {
    let mut all = vec![*lines.first()?];
    for pair in lines.windows(2) {
        let gap = pair[1] - pair[0];
        let count = (gap / unit).round().max(1.0);

        // The unit is only an estimate, and its error adds up over a long gap.
        if (gap - count * unit).abs() > slack * (1.0 + count / 8.0) {
            return None;
        }
        all.extend((1..=count as u32).map(|part| pair[0] + gap * f64::from(part) / count));
    }
    Some(all)
}

/// The pixels between each pair of neighbouring `edges`, without a few at each end, where the
/// picture may be blurred.
fn middles(edges: &[f64]) -> Vec<Range<usize>> {
    let middle = |span: &[f64]| {
        let inset = ((span[1] - span[0] - 1.0) / 2.0)
            .min(2.0 + (span[1] - span[0]) / 16.0)
            .floor()
            .max(0.0);
        let (start, end) = (
            (span[0] + inset).round() as usize,
            (span[1] - inset).round() as usize,
        );
        start..end.max(start + 1)
    };
    edges.windows(2).map(middle).collect()
}
