use std::fmt;

use parlour_core::Direction;

/// A set of directions: the ways out of a cell, or the arms of a wall piece.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Ways(u8);

impl Ways {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// The set of `directions`.
    #[inline]
    pub const fn of(directions: &[Direction]) -> Self {
        match directions {
            [] => Self::NONE,
            [first, rest @ ..] => Self::of(rest).with(*first),
        }
    }

    /// The directions for which `is_member` returns true.
    pub fn from_fn(mut is_member: impl FnMut(Direction) -> bool) -> Self {
        let members = Direction::ALL.into_iter().filter(|&way| is_member(way));
        members.fold(Self::NONE, Self::with)
    }

    /// A copy of this set with `direction` added.
    #[inline]
    pub const fn with(self, direction: Direction) -> Self {
        Self(self.0 | 1 << direction.index())
    }

    /// A copy of this set with `direction` removed.
    #[inline]
    pub const fn without(self, direction: Direction) -> Self {
        Self(self.0 & !(1 << direction.index()))
    }

    /// Whether `direction` is in the set.
    #[inline]
    pub const fn contains(self, direction: Direction) -> bool {
        // A shift would make x86 read four bytes where one was just written, which stalls it.
        self.0 & [1, 2, 4, 8][direction.index()] != 0
    }

    /// How many directions there are.
    #[inline]
    pub const fn len(self) -> usize {
        // A table is used because the oldest x86-64 processors, which Rust builds for by default,
        // have no instruction that counts bits.
        const COUNTS: [u8; 16] = [0, 1, 1, 2, 1, 2, 2, 3, 1, 2, 2, 3, 2, 3, 3, 4];
        COUNTS[self.0 as usize % 16] as usize
    }

    /// Whether there are none.
    #[inline]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The first direction in the order up, left, down, right.
    #[inline]
    pub fn first(self) -> Option<Direction> {
        Direction::ALL
            .get(self.0.trailing_zeros() as usize)
            .copied()
    }

    /// The direction at `index` in the order up, left, down, right.
    #[inline]
    pub fn nth(self, index: usize) -> Option<Direction> {
        // `bits & (bits - 1)` removes the first direction. Working out all four cases avoids a loop
        // on `index`, which would be slow because the processor cannot predict a random index.
        let drop_first = |bits: u8| bits & bits.wrapping_sub(1);
        let second = drop_first(self.0);
        let third = drop_first(second);
        Self(*[self.0, second, third, drop_first(third)].get(index)?).first()
    }

    /// The direction with the lowest `cost`, and the first of them in a tie. `cost` is called for
    /// all four directions, and must be below 2^29.
    #[inline]
    pub(crate) fn cheapest(self, cost: impl Fn(Direction) -> u32) -> Option<Direction> {
        // A loop over the members would be slower, as the processor cannot predict its length.
        let mut least = u32::MAX;
        for way in Direction::ALL {
            let is_absent = u32::from(!self.contains(way));
            least = least.min(is_absent << 31 | cost(way) << 2 | way.index() as u32);
        }
        (!self.is_empty()).then_some(Direction::from_index(least as usize))
    }

    /// The directions, in the order up, left, down, right.
    #[inline]
    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        let mut rest = self;
        std::iter::from_fn(move || {
            let first = rest.first()?;
            rest = rest.without(first);
            Some(first)
        })
    }
}

impl fmt::Debug for Ways {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_set_agrees_with_a_list() {
        for bits in 0..16 {
            let is_member = |way: Direction| bits >> way.index() & 1 == 1;
            let list: Vec<_> = Direction::ALL
                .into_iter()
                .filter(|&way| is_member(way))
                .collect();
            let ways = Ways::from_fn(is_member);

            assert_eq!(ways, Ways::of(&list));
            assert_eq!(ways.iter().collect::<Vec<_>>(), list);
            assert_eq!(ways.len(), list.len());
            let cost = |way: Direction| [5, 2, 9, 2][way.index()];
            assert_eq!(
                ways.cheapest(cost),
                ways.iter().min_by_key(|&way| cost(way))
            );
            assert!((0..6).all(|index| ways.nth(index) == list.get(index).copied()));
        }
    }
}
