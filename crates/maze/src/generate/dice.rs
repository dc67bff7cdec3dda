use parlour_core::{Direction, Rng};

/// For each set of directions, as bits in the order of [`Direction::ALL`], its members repeated to
/// fill twelve places. Twelve is divisible by every possible count.
const MEMBERS: [[Direction; 12]; 16] = {
    let mut table = [[Direction::Up; 12]; 16];
    let mut set = 1;
    while set < 16 {
        let (mut place, mut direction) = (0, 0);
        while place < 12 {
            if set >> (direction % 4) & 1 == 1 {
                table[set][place] = Direction::ALL[direction % 4];
                place += 1;
            }
            direction += 1;
        }
        set += 1;
    }
    table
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

    /// One of a set of directions that is not empty, without a branch on how many there are. No
    /// choice is likelier than another by more than one part in 5,000.
    #[inline]
    pub fn one_of(&mut self, directions: usize) -> Direction {
        MEMBERS[directions % 16][(self.bits(16) * 12) >> 16]
    }
}
