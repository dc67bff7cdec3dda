//! What must be the same on every platform. `.ci/wasm` also runs these tests as WebAssembly.

use parlour_core::{Rng, Size};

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
