/// The FNV-1a hash, applied to whole values rather than bytes. Recordings store these hashes, so
/// the standard library's hasher will not do: it may change between Rust releases.
pub(crate) fn hash(values: impl Iterator<Item = u64>) -> u64 {
    const BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;

    values.fold(BASIS, |hash, value| (hash ^ value).wrapping_mul(PRIME))
}
