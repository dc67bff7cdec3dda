use std::fmt;

use crate::geometry::saturating_usize;
use crate::{Point, Size};

const WORD_BITS: usize = u32::BITS as usize;

/// A grid that stores one bit for each tile.
///
/// Each row is padded with zeros to whole 32-bit words, and its leftmost tile is the highest bit of
/// its first word. A 32x32 grid is therefore 128 bytes.
#[derive(Clone, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(try_from = "UncheckedGrid"))]
pub struct BitGrid {
    size: Size,
    #[cfg_attr(feature = "serde", serde(skip))]
    words_per_row: usize,
    words: Vec<u32>,
}

impl BitGrid {
    /// A grid of zeros.
    ///
    /// # Panics
    ///
    /// If it would be larger than the address space.
    pub fn new(size: Size) -> Self {
        let words_per_row = size.width.div_ceil(WORD_BITS);
        Self {
            size,
            words_per_row,
            words: vec![0; words_per_row.saturating_mul(size.height)],
        }
    }

    /// A grid of ones.
    pub fn filled(size: Size) -> Self {
        let mut grid = Self::new(size);
        for y in 0..size.height {
            for (index, word) in grid.row_mut(y).iter_mut().enumerate() {
                *word = leading_ones(size.width - index * WORD_BITS);
            }
        }
        grid
    }

    /// A grid with ones wherever `is_one` says so.
    pub fn from_fn(size: Size, mut is_one: impl FnMut(Point) -> bool) -> Self {
        let mut grid = Self::new(size);
        for point in size.points() {
            grid.set(point, is_one(point));
        }
        grid
    }

    /// A grid made of `words`, row after row, in the layout that [`BitGrid`] describes. Any bits in
    /// the padding are set to 0.
    ///
    /// # Panics
    ///
    /// If there are not exactly enough words for `size`.
    pub fn from_words(size: Size, mut words: Vec<u32>) -> Self {
        let words_per_row = size.width.div_ceil(WORD_BITS);
        assert_eq!(
            words.len(),
            words_per_row.saturating_mul(size.height),
            "the words are not those of {size}"
        );

        if words_per_row > 0 {
            let tiles_in_last_word = size.width - (words_per_row - 1) * WORD_BITS;
            for row in words.chunks_exact_mut(words_per_row) {
                row[words_per_row - 1] &= leading_ones(tiles_in_last_word);
            }
        }
        Self {
            size,
            words_per_row,
            words,
        }
    }

    /// A copy of the grid in which rows have become columns: the bit at x,y moves to y,x.
    #[must_use]
    pub fn transposed(&self) -> Self {
        let mut result = Self::new(Size::new(self.size.height, self.size.width));

        for block in Size::new(self.words_per_row, result.words_per_row).points() {
            let word_at = |row| {
                self.words
                    .get((block.y * WORD_BITS + row) * self.words_per_row + block.x)
            };
            let mut square = std::array::from_fn(|row| word_at(row).copied().unwrap_or(0));
            transpose(&mut square);

            for (y, word) in (block.x * WORD_BITS..self.size.width).zip(square) {
                result.row_mut(y)[block.y] = word;
            }
        }
        result
    }

    /// The width and height.
    #[inline]
    pub fn size(&self) -> Size {
        self.size
    }

    /// The bit at `point`, which is 0 outside the grid.
    #[inline]
    pub fn get(&self, point: Point) -> bool {
        self.size.contains(point) && self.words[self.word_index(point)] & bit_mask(point.x) != 0
    }

    /// Sets or clears the bit at `point`.
    ///
    /// # Panics
    ///
    /// If `point` is outside the grid.
    #[inline]
    pub fn set(&mut self, point: Point, value: bool) {
        assert!(
            self.size.contains(point),
            "{point} is outside {}",
            self.size
        );
        let index = self.word_index(point);
        if value {
            self.words[index] |= bit_mask(point.x);
        } else {
            self.words[index] &= !bit_mask(point.x);
        }
    }

    /// Sets every bit to 0.
    pub fn clear(&mut self) {
        self.words.fill(0);
    }

    /// All the words, row after row.
    pub fn words(&self) -> &[u32] {
        &self.words
    }

    /// The words of row `y`.
    ///
    /// # Panics
    ///
    /// If there is no such row.
    #[inline]
    pub fn row(&self, y: usize) -> &[u32] {
        &self.words[y * self.words_per_row..][..self.words_per_row]
    }

    /// The number of ones, or `usize::MAX` if there are too many to count.
    pub fn count_ones(&self) -> usize {
        let counts = self.words.iter().map(|word| u64::from(word.count_ones()));
        saturating_usize(counts.sum())
    }

    /// The positions of the ones in reading order, which is row by row from the top left.
    pub fn ones(&self) -> impl Iterator<Item = Point> {
        self.words
            .iter()
            .enumerate()
            .flat_map(move |(index, &word)| {
                let mut remaining = word;
                std::iter::from_fn(move || {
                    let bit = remaining.leading_zeros() as usize;
                    (remaining != 0).then(|| {
                        remaining &= !bit_mask(bit);
                        self.point_of(index, bit)
                    })
                })
            })
    }

    /// The first position, in reading order, where both grids have a one.
    ///
    /// # Panics
    ///
    /// If the sizes differ.
    pub fn first_overlap(&self, other: &Self) -> Option<Point> {
        assert_eq!(self.size, other.size, "only grids of one size overlap");
        let (index, shared) = (self.words.iter().zip(&other.words))
            .map(|(ours, theirs)| ours & theirs)
            .enumerate()
            .find(|&(_, shared)| shared != 0)?;
        Some(self.point_of(index, shared.leading_zeros() as usize))
    }

    /// Copies the `size` bits at `from` in `source` to `to` in this grid, a word at a time.
    ///
    /// # Panics
    ///
    /// If the rectangle does not lie inside both grids.
    pub fn copy_rect(&mut self, to: Point, source: &Self, from: Point, size: Size) {
        let fits = |corner: Point, grid: Size| {
            corner.x.saturating_add(size.width) <= grid.width
                && corner.y.saturating_add(size.height) <= grid.height
        };
        assert!(
            fits(to, self.size) && fits(from, source.size),
            "the rectangle is outside a grid"
        );

        for y in 0..size.height {
            let source_row = source.row(from.y + y);
            let target_row = self.row_mut(to.y + y);
            let mut copied = 0;

            while copied < size.width {
                let x = to.x + copied;
                let shift = x % WORD_BITS;
                let count = (WORD_BITS - shift).min(size.width - copied);
                let mask = leading_ones(count) >> shift;
                let bits = word_from(source_row, from.x + copied) >> shift;

                let word = &mut target_row[x / WORD_BITS];
                *word = (*word & !mask) | (bits & mask);
                copied += count;
            }
        }
    }

    fn row_mut(&mut self, y: usize) -> &mut [u32] {
        &mut self.words[y * self.words_per_row..][..self.words_per_row]
    }

    #[inline]
    fn word_index(&self, point: Point) -> usize {
        point.y * self.words_per_row + point.x / WORD_BITS
    }

    fn point_of(&self, word_index: usize, bit: usize) -> Point {
        Point::new(
            word_index % self.words_per_row * WORD_BITS + bit,
            word_index / self.words_per_row,
        )
    }
}

/// A grid as serde reads it, before checking that it has the right number of words for its size.
#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(rename = "BitGrid")]
struct UncheckedGrid {
    size: Size,
    words: Vec<u32>,
}

#[cfg(feature = "serde")]
impl TryFrom<UncheckedGrid> for BitGrid {
    type Error = String;

    fn try_from(UncheckedGrid { size, words }: UncheckedGrid) -> Result<Self, String> {
        if words.len() != size.width.div_ceil(WORD_BITS).saturating_mul(size.height) {
            return Err(format!("the number of words is wrong for a grid of {size}"));
        }
        Ok(Self::from_words(size, words))
    }
}

impl fmt::Debug for BitGrid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "BitGrid {}", self.size)?;
        for y in 0..self.size.height {
            for x in 0..self.size.width {
                write!(f, "{}", u8::from(self.get(Point::new(x, y))))?;
            }
            writeln!(f)?;
        }
        Ok(())
    }
}

#[inline]
fn bit_mask(x: usize) -> u32 {
    (1 << 31) >> (x % WORD_BITS)
}

/// A word whose highest `count` bits are set.
fn leading_ones(count: usize) -> u32 {
    if count >= WORD_BITS {
        u32::MAX
    } else {
        !(u32::MAX >> count)
    }
}

/// The 32 bits of `row` that begin at column `x`.
fn word_from(row: &[u32], x: usize) -> u32 {
    let first = u64::from(row[x / WORD_BITS]);
    let second = u64::from(row.get(x / WORD_BITS + 1).copied().unwrap_or(0));
    let both = (first << WORD_BITS) | second;
    ((both << (x % WORD_BITS)) >> WORD_BITS) as u32
}

/// Transposes 32x32 bits. It swaps the top right quarter with the bottom left one, then does the
/// same inside each quarter, and so on down to single bits.
fn transpose(square: &mut [u32; WORD_BITS]) {
    const RIGHT_HALVES: [(usize, u32); 5] = [
        (16, 0x0000_FFFF),
        (8, 0x00FF_00FF),
        (4, 0x0F0F_0F0F),
        (2, 0x3333_3333),
        (1, 0x5555_5555),
    ];

    for (half, mask) in RIGHT_HALVES {
        for upper in (0..WORD_BITS).filter(|row| row & half == 0) {
            let differences = (square[upper] ^ (square[upper + half] >> half)) & mask;
            square[upper] ^= differences;
            square[upper + half] ^= differences << half;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn sizes(max_width: usize, max_height: usize) -> impl Strategy<Value = Size> {
        (1..=max_width, 1..=max_height).prop_map(|(width, height)| Size::new(width, height))
    }

    /// Grids of `size`. Their words are empty, random or have a single one.
    fn grids(size: Size) -> impl Strategy<Value = BitGrid> {
        let word = prop_oneof![Just(0), any::<u32>(), (0..WORD_BITS).prop_map(bit_mask)];
        let words = vec(word, size.width.div_ceil(WORD_BITS) * size.height);
        words.prop_map(move |words| BitGrid::from_words(size, words))
    }

    /// Generates a length of at most `side`, and two start positions from which that length fits.
    fn stretches(side: usize) -> impl Strategy<Value = (usize, usize, usize)> {
        (0..=side).prop_flat_map(move |length| (Just(length), 0..=side - length, 0..=side - length))
    }

    #[test]
    fn rows_are_padded_to_words_with_the_left_tile_highest() {
        assert_eq!(size_of_val(BitGrid::new(Size::new(32, 32)).words()), 128);
        assert_eq!(
            BitGrid::filled(Size::new(33, 1)).words(),
            [u32::MAX, 1 << 31]
        );
    }

    #[test]
    fn outside_reads_as_zero() {
        assert!(!BitGrid::filled(Size::new(3, 3)).get(Point::new(3, 0)));
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(300))]

        #[test]
        fn ones_and_overlaps_agree_with_looking_at_every_tile(
            (first, second) in sizes(100, 5).prop_flat_map(|size| (grids(size), grids(size))),
        ) {
            let size = first.size();
            let ones: Vec<_> = size.points().filter(|&point| first.get(point)).collect();
            let overlap = ones.iter().copied().find(|&point| second.get(point));

            assert_eq!(first.ones().collect::<Vec<_>>(), ones);
            assert_eq!(first.count_ones(), ones.len());
            assert_eq!(first.first_overlap(&second), overlap);
        }

        #[test]
        fn copying_a_rectangle_agrees_with_copying_every_tile(
            source in grids(Size::new(130, 6)),
            mut target in grids(Size::new(130, 6)),
            (width, from_x, to_x) in stretches(130),
            (height, from_y, to_y) in stretches(6),
        ) {
            let size = Size::new(width, height);
            let (from, to) = (Point::new(from_x, from_y), Point::new(to_x, to_y));

            let mut expected = target.clone();
            for Point { x, y } in size.points() {
                let bit = source.get(Point::new(from.x + x, from.y + y));
                expected.set(Point::new(to.x + x, to.y + y), bit);
            }

            target.copy_rect(to, &source, from, size);
            assert_eq!(target, expected);
        }

        #[test]
        fn transposing_agrees_with_swapping_each_point(grid in sizes(100, 100).prop_flat_map(grids)) {
            let size = grid.size();
            let swapped = Size::new(size.height, size.width);
            assert_eq!(
                grid.transposed(),
                BitGrid::from_fn(swapped, |at| grid.get(Point::new(at.y, at.x)))
            );
            assert_eq!(grid.transposed().transposed(), grid);
        }
    }
}
