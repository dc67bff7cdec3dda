use rand_core::RngCore;
use rand_pcg::Pcg64;

/// The PCG generator can produce many different sequences, called streams. This number picks the
/// one that its reference implementation uses by default.
const STREAM: u128 = 0x0a02_bdbf_7bb3_c0a7_ac28_fa16_a64a_bf96;

/// A random generator whose output for a seed is the same on every platform, in every release.
///
/// Only the raw 64-bit numbers come from a library (PCG XSL-RR 128/64). Ranges and shuffles are
/// worked out here, because a library may change how it does those in any release.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rng(Pcg64);

impl Rng {
    /// The generator for `seed`.
    pub fn new(seed: u64) -> Self {
        Self(Pcg64::new(seed.into(), STREAM))
    }

    /// The next 64 random bits.
    #[inline]
    pub fn next_u64(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 to `bound - 1`, each equally likely.
    ///
    /// # Panics
    ///
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "no number lies below 0");
        self.below_u64(bound as u64) as usize
    }

    /// Works in 64 bits on every platform, so that a seed gives the same numbers whatever the size
    /// of `usize`.
    #[inline]
    fn below_u64(&mut self, bound: u64) -> u64 {
        // This is Lemire's method. The high 64 bits of the product are the answer. The low 64 bits
        // show the rare draws that would make some answers likelier, and those are drawn again.
        loop {
            let product = u128::from(self.next_u64()) * u128::from(bound);
            let low = product as u64;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 64) as u64;
            }
        }
    }

    /// A number from `low` to `high`, both included.
    ///
    /// # Panics
    ///
    /// If `high` is less than `low`.
    pub fn between(&mut self, low: usize, high: usize) -> usize {
        assert!(low <= high, "no number lies from {low} to {high}");
        match ((high - low) as u64).checked_add(1) {
            Some(count) => low + self.below_u64(count) as usize,
            None => self.next_u64() as usize,
        }
    }

    /// Returns true with a probability of `percent` in 100.
    #[inline]
    pub fn chance(&mut self, percent: usize) -> bool {
        self.below(100) < percent
    }

    /// A random one of `items`, or `None` if there are none.
    pub fn choose<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        if items.is_empty() {
            return None;
        }
        items.get(self.below(items.len()))
    }

    /// Puts `items` in a uniformly random order.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_range_is_covered_evenly() {
        let mut rng = Rng::new(2);
        let mut counts = [0; 5];
        for _ in 0..50_000 {
            counts[rng.between(3, 7) - 3] += 1;
        }
        assert!(
            counts.iter().all(|count| (9_600..10_400).contains(count)),
            "{counts:?}"
        );
    }

    #[test]
    #[cfg(target_pointer_width = "64")]
    fn the_widest_range_is_a_raw_word() {
        let word = Rng::new(1).next_u64();
        assert_eq!(Rng::new(1).between(0, usize::MAX), word as usize);
    }

    #[test]
    fn nothing_is_chosen_from_nothing() {
        assert_eq!(Rng::new(3).choose::<u8>(&[]), None);
    }
}
