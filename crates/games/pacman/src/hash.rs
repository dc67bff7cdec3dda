/// The FNV-1a hash, applied to whole values rather than bytes. Recordings store these hashes, so
/// the standard library's hasher will not do: it may change between Rust releases.
pub(crate) fn hash(values: impl Iterator<Item = u64>) -> u64 {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    values.fold(BASIS, |hash, value| (hash ^ value).wrapping_mul(PRIME))
}

/// A hash for telling positions apart, in which every bit of a value affects all of the result.
pub(crate) struct Key(u64);

impl Default for Key {
    fn default() -> Self {
        Self(0x243f_6a88_85a3_08d3)
    }
}

impl Key {
    #[inline]
    pub fn add(&mut self, value: u64) {
        let product = u128::from(self.0 ^ value) * 0x9e37_79b9_7f4a_7c15;
        // The old hash is added so that no value can wipe out those that came before it.
        self.0 = (product as u64 ^ (product >> 64) as u64).wrapping_add(self.0.rotate_left(23));
    }

    #[inline]
    pub fn add_pair(&mut self, high: u32, low: u32) {
        self.add(u64::from(high) << 32 | u64::from(low));
    }

    pub fn finish(mut self) -> u64 {
        self.add(0);
        self.0
    }
}
