/// FNV-1a, a value at a time. The standard library's hashes may change between releases.
pub(crate) fn hash(values: impl Iterator<Item = u64>) -> u64 {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    values.fold(BASIS, |hash, value| (hash ^ value).wrapping_mul(PRIME))
}
