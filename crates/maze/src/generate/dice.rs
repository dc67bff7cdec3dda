use parlour_core::{Direction, Rng};

/// For each of twelve throws, the member that it picks from each of the 16 sets of directions, at two
/// bits a set. Twelve is divisible by every possible count of members.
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

/// Small random choices, several from each word of the generator.
pub(super) struct Dice {
    pub rng: Rng,
    pool: u64,
    bits_left: u32,
}

impl Dice {
    pub fn new(seed: u64) -> Self {
        Self {
            rng: Rng::new(seed),
            pool: 0,
            bits_left: 0,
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
        Direction::ALL[self.bits(2)]
    }

    /// One of a set of directions, given as bits in the order of [`Direction::ALL`], without a branch on how many there are.
    #[inline]
    pub fn one_of(&mut self, directions: usize) -> Direction {
        // A whole word costs less than the unpredictable test for whether the pool has run dry.
        let picks = PICKS[(((self.rng.next_u64() >> 32) * 12) >> 32) as usize];
        Direction::ALL[(picks >> (2 * directions)) as usize % 4]
    }
}
