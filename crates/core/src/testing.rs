//! What the tests with random cases share.

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

/// The same `cases` random cases on every run, with no files left behind by a failure.
pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}
