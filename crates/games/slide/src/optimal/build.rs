//! Fills a pattern's table by breadth-first search from the goal.
//!
//! A position of a pattern is a layout (see [`super::shapes`]) and an order (see
//! [`super::orders`]). The search holds a row of bits for each layout, with a bit for each order.
//! Most moves keep the order, so a whole row can be copied to the next layout, 64 bits at a time.

use std::ops::ControlFlow;

#[cfg(feature = "rayon")]
use rayon::prelude::*;

use super::orders::Orders;
use super::pattern::Pattern;
use super::scheme::Scheme;
use super::shapes::Exit;

/// Rows of bits, one for each layout.
struct Rows {
    words: Vec<u64>,
    /// How many bits of each row are set, so that empty rows can be skipped.
    counts: Vec<usize>,
}

/// Writes `pattern`'s entries to `table`, which starts as zeros. The search finds all the positions
/// one move from the goal, then two moves, and so on. After each round, `observer` is called with
/// the number of positions found.
pub(super) fn fill(
    table: &mut [u8],
    pattern: &Pattern,
    Scheme { shapes, orders, .. }: &Scheme,
    mut observer: impl FnMut(usize) -> ControlFlow<()>,
) -> ControlFlow<()> {
    let layouts = shapes.layouts(pattern.tiles);
    let exits: Vec<Vec<Exit>> = layouts
        .iter()
        .map(|&layout| shapes.exits(layout).collect())
        .collect();

    let width = pattern.layout_bits / 64;
    let empty = || Rows {
        words: vec![0; layouts.len() * width],
        counts: vec![0; layouts.len()],
    };
    let (mut seen, mut frontier, mut next) = (empty().words, empty(), empty());

    let goal = pattern.goal_layout;
    seen[goal * width] = 1;
    frontier.words[goal * width] = 1;
    frontier.counts[goal] = 1;

    for distance in 1..=u8::MAX {
        let fill_row = |next: &mut [u64], seen: &mut [u64], entries: &mut [u8], exits: &[Exit]| {
            if exits.iter().all(|exit| frontier.counts[exit.layout] == 0) {
                return 0;
            }
            gather(next, exits, &frontier, orders, pattern.tiles);
            let count = keep_new(next, seen);
            if count > 0 && pattern.entry(distance, shapes) == 1 {
                mark(entries, next);
            }
            count
        };
        fill_rows(&mut next, &mut seen, table, &exits, fill_row);

        match next.counts.iter().sum() {
            0 => break,
            found => observer(found)?,
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    ControlFlow::Continue(())
}

/// Calls `fill_row` for each layout, with that layout's part of `next`, `seen`, `table` and
/// `exits`. `fill_row` returns how many bits it has set in `next`. No row depends on another, so
/// several threads can fill rows at once.
fn fill_rows(
    next: &mut Rows,
    seen: &mut [u64],
    table: &mut [u8],
    exits: &[Vec<Exit>],
    fill_row: impl Fn(&mut [u64], &mut [u64], &mut [u8], &[Exit]) -> usize + Sync,
) {
    let width = seen.len() / exits.len();

    #[cfg(feature = "rayon")]
    let rows = (next.words.par_chunks_mut(width))
        .zip(seen.par_chunks_mut(width))
        .zip(table.par_chunks_mut(8 * width));
    #[cfg(not(feature = "rayon"))]
    let rows = (next.words.chunks_mut(width))
        .zip(seen.chunks_mut(width))
        .zip(table.chunks_mut(8 * width));

    rows.zip(exits)
        .zip(&mut next.counts)
        .for_each(|((((row, seen), entries), exits), count)| {
            *count = fill_row(row, seen, entries, exits)
        });
}

/// Sets `row` to the orders that are one move from the `frontier`, which holds the positions found
/// in the last round. Every move can be undone, so the moves into a layout are its `exits` in
/// reverse.
fn gather(row: &mut [u64], exits: &[Exit], frontier: &Rows, orders: &Orders, tiles: usize) {
    row.fill(0);

    for exit in exits.iter().filter(|exit| frontier.counts[exit.layout] > 0) {
        let source = &frontier.words[exit.layout * row.len()..][..row.len()];
        if exit.rank_before == exit.rank_after {
            for (word, source) in row.iter_mut().zip(source) {
                *word |= source;
            }
        } else {
            scatter(
                row,
                source,
                orders.row(tiles, exit.rank_after, exit.rank_before),
            );
        }
    }
}

/// For each bit `i` that is set in `source`, sets bit `new_orders[i]` in `row`.
fn scatter(row: &mut [u64], source: &[u64], new_orders: &[u16]) {
    for (&word, new_orders) in source.iter().zip(new_orders.chunks(64)) {
        let mut left = word;
        while left != 0 {
            let order = usize::from(new_orders[left.trailing_zeros() as usize]);
            row[order / 64] |= 1 << (order % 64);
            left &= left - 1;
        }
    }
}

/// Removes from `row` the bits that are in `seen`, adds the remaining ones to `seen`, and returns
/// how many remain.
fn keep_new(row: &mut [u64], seen: &mut [u64]) -> usize {
    let mut count = 0;
    for (word, seen) in row.iter_mut().zip(seen) {
        *word &= !*seen;
        *seen |= *word;
        count += word.count_ones() as usize;
    }
    count
}

fn mark(entries: &mut [u8], row: &[u64]) {
    for (bytes, word) in entries.as_chunks_mut::<8>().0.iter_mut().zip(row) {
        *bytes = (u64::from_le_bytes(*bytes) | word).to_le_bytes();
    }
}
