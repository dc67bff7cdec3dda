//! What the tests with random cases share.

use std::ops::RangeInclusive;

use parlour_core::{BitGrid, Size};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

pub fn sizes(
    widths: RangeInclusive<usize>,
    heights: RangeInclusive<usize>,
) -> impl Strategy<Value = Size> {
    (widths, heights).prop_map(|(width, height)| Size::new(width, height))
}

/// Grids of scattered ones. In each grid, one of `percents` is the chance that a tile is a one.
pub fn noise(
    sizes: impl Strategy<Value = Size>,
    percents: &'static [u8],
) -> impl Strategy<Value = BitGrid> {
    (sizes, select(percents)).prop_flat_map(|(size, percent)| {
        let ones = vec(
            prop::bool::weighted(f64::from(percent) / 100.0),
            size.area(),
        );
        ones.prop_map(move |ones| BitGrid::from_fn(size, |tile| ones[size.index_of(tile)]))
    })
}
