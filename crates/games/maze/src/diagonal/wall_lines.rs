//! Walls laid out for scanning along a line, 56 tiles at a time.

use parlour_core::BitGrid;

/// Each line starts with this many bytes of wall, which also end the line before it.
const MARGIN: usize = 8;
/// How many tiles a scan tests at once, not counting the one that it starts from.
const REACH: u32 = 56;

/// Where a scan ended.
#[derive(Clone, Copy)]
pub(super) struct ScanEnd {
    /// How many tiles it is from where the scan began.
    pub distance: i32,
    /// Whether it is a wall, rather than a tile with a new opening at its side.
    pub is_wall: bool,
}

/// The rows of a grid, with solid wall all round them. A byte holds eight tiles, the first in its
/// highest bit.
pub(super) struct WallLines {
    bytes_per_line: usize,
    bytes: Vec<u8>,
}

impl WallLines {
    pub fn new(walls: &BitGrid) -> Self {
        let size = walls.size();
        let bytes_per_line = MARGIN + 4 * size.width.div_ceil(32);
        let mut bytes = vec![u8::MAX; bytes_per_line * (size.height + 2) + MARGIN];

        for (y, line) in bytes
            .chunks_mut(bytes_per_line)
            .skip(1)
            .take(size.height)
            .enumerate()
        {
            for (index, (place, word)) in line[MARGIN..].chunks_mut(4).zip(walls.row(y)).enumerate()
            {
                let padding = u32::MAX
                    .checked_shr((size.width - 32 * index) as u32)
                    .unwrap_or(0);
                place.copy_from_slice(&(word | padding).to_be_bytes());
            }
        }
        Self {
            bytes_per_line,
            bytes,
        }
    }

    /// Whether a tile is a wall. The tile may be one step outside the grid, where all is wall.
    #[inline]
    pub fn is_wall(&self, along: i32, line: i32) -> bool {
        let bit = self.bit_of(along, line);
        self.bytes[bit / 8] & 0x80 >> (bit % 8) != 0
    }

    /// Looks along a line, forwards if `step` is 1 and backwards if it is -1, for the first wall,
    /// or the first tile where a wall at its side has just ended.
    #[inline]
    pub fn scan(&self, along: i32, line: i32, step: i32) -> ScanEnd {
        let mut bit = self.bit_of(along, line);
        let line_bits = 8 * self.bytes_per_line;
        let mut passed = 0;

        loop {
            let lines = [bit, bit - line_bits, bit + line_bits];
            let (distance, is_wall) = if step > 0 {
                let [walls, left, right] = lines.map(|bit| self.word_at(bit / 8) << (bit % 8));
                let distance =
                    ((walls | !left & left >> 1 | !right & right >> 1) << 1).leading_zeros() + 1;
                (distance, walls.wrapping_shl(distance) >> 63 == 1)
            } else {
                let [walls, left, right] =
                    lines.map(|bit| self.word_at(bit / 8 - 7) >> (7 - bit % 8));
                let distance =
                    ((walls | !left & left << 1 | !right & right << 1) >> 1).trailing_zeros() + 1;
                (distance, walls.wrapping_shr(distance) & 1 == 1)
            };

            if distance <= REACH {
                return ScanEnd {
                    distance: passed + distance as i32,
                    is_wall,
                };
            }
            passed += REACH as i32;
            bit = bit.wrapping_add_signed(step as isize * REACH as isize);
        }
    }

    #[inline]
    fn bit_of(&self, along: i32, line: i32) -> usize {
        (8 * ((line + 1) as usize * self.bytes_per_line + MARGIN))
            .wrapping_add_signed(along as isize)
    }

    #[inline]
    fn word_at(&self, byte: usize) -> u64 {
        self.bytes[byte..]
            .first_chunk()
            .map_or(u64::MAX, |bytes| u64::from_be_bytes(*bytes))
    }
}
