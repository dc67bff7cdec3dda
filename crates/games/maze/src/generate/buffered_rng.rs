use parlour_core::{Direction, Rng};

/// A table for choosing from a set of directions with a twelve-sided die. `PICKS[throw]` holds the
/// direction that this throw picks from each of the 16 possible sets, in two bits for each set. The
/// choice is fair because a set has 1, 2, 3 or 4 members, and 12 divides evenly by all of those.
const PICKS: [u32; 12] = {
    let mut picks = [0; 12];
    let mut set = 1;
    while set < 16 {
        let (mut throw, mut direction) = (0, 0);
        while throw < 12 {
            if set >> (direction % 4) & 1 == 1 {
                picks[throw] |= (direction % 4) << (2 * set);
                throw += 1;
            }
            direction += 1;
        }
        set += 1;
    }
    picks
};

/// Makes small random choices quickly, by taking several from each 64 bits of the generator.
pub(super) struct BufferedRng {
    pub rng: Rng,
    pool: u64,
    bits_left: u32,
    /// Rows of [`PICKS`] that were drawn in advance. Refilling them is rare, so the processor
    /// predicts that branch well.
    throws: [u32; 256],
    next_throw: u8,
}

impl BufferedRng {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            pool: 0,
            bits_left: 0,
            throws: [0; _],
            next_throw: 0,
        }
    }

    #[inline]
    fn bits(&mut self, count: u32) -> usize {
        if self.bits_left < count {
            self.pool = self.rng.next_u64();
            self.bits_left = u64::BITS;
        }
        let bits = self.pool & ((1 << count) - 1);
        self.pool >>= count;
        self.bits_left -= count;
        bits as usize
    }

    #[inline]
    pub fn coin(&mut self) -> bool {
        self.bits(1) == 1
    }

    #[inline]
    pub fn direction(&mut self) -> Direction {
        Direction::from_index(self.bits(2))
    }

    /// Picks a random direction from the set `directions`, which has a bit for each of
    /// [`Direction::ALL`]. It is fast because it does not branch on how many there are.
    #[inline]
    pub fn one_of(&mut self, directions: usize) -> Direction {
        if self.next_throw == 0 {
            self.draw_ahead();
        }
        let picks = self.throws[usize::from(self.next_throw)];
        self.next_throw = self.next_throw.wrapping_add(1);
        Direction::from_index((picks >> (2 * directions)) as usize)
    }

    /// Refills `throws`. Each random number is taken as a fraction from 0 to 1, and its first eight
    /// digits in base twelve are eight throws.
    #[cold]
    fn draw_ahead(&mut self) {
        for throws in self.throws.chunks_mut(8) {
            let mut fraction = self.rng.next_u64();
            for throw in throws {
                let product = u128::from(fraction) * PICKS.len() as u128;
                (*throw, fraction) = (PICKS[(product >> 64) as usize], product as u64);
            }
        }
    }
}
