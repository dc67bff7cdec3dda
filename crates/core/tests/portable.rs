//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_core::{Point, Rng, Size, text};

/// Every seeded maze, scramble and game rests on these values.
#[test]
fn a_seed_means_the_same_for_good() {
    let mut rng = Rng::new(1);
    assert_eq!(rng.next_u64(), 16_695_383_544_411_184_014);
    assert_eq!(
        [(); 6].map(|()| rng.below(1000)),
        [428, 106, 579, 86, 673, 616]
    );

    let mut cards = [0, 1, 2, 3, 4, 5, 6, 7];
    rng.shuffle(&mut cards);
    assert_eq!(cards, [7, 0, 6, 1, 3, 4, 5, 2]);

    // These are the first draws above, in other ranges.
    let mut rng = Rng::new(1);
    assert_eq!(rng.between(10, 19), 19);
    assert_eq!([rng.chance(42), rng.chance(11)], [false, true]);
    assert_eq!(rng.choose(&['a', 'b', 'c', 'd']), Some(&'c'));
}

#[test]
fn an_area_that_is_too_large_does_not_wrap() {
    let side = 1 << (usize::BITS / 2);
    assert_eq!(Size::new(side, side).area(), usize::MAX);
    assert_eq!(Size::new(side, side - 1).area(), side * (side - 1));
}

#[test]
fn an_index_that_is_too_large_does_not_wrap() {
    let index = Size::new(65_537, 65_537).index_of(Point::new(1, 65_536));
    let expected = usize::try_from(65_536 * 65_537 + 1_u64).unwrap_or(usize::MAX);
    assert_eq!(index, expected);
}

/// The range holds 2³² numbers, which is one too many for a 32-bit `usize` to count.
#[test]
fn the_widest_32_bit_range_is_the_high_half_of_a_word() {
    let drawn = Rng::new(1).between(0, u32::MAX as usize);
    assert_eq!(drawn as u64, Rng::new(1).next_u64() >> 32);
}

/// 4096 MiB is 2³² bytes, which would wrap round to a limit of 0.
#[test]
fn a_large_limit_on_text_does_not_wrap() {
    assert_eq!(text::read(&b"caf\xe9"[..], 4096).unwrap(), "café");
}
