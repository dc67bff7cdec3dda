//! A ghost's motion, stored so that it needs no work while the ghost follows a corridor.

use std::hint::select_unpredictable;

use parlour_core::Direction;

use super::actor::Actor;
use super::ghost::GhostName;
use crate::arena::{Arena, Region, Spot};
use crate::rules::CELL;

/// Motion at a steady speed along a part of one lane. Where the ghost is follows from the time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Journey {
    /// The index of its first step among the arena's steps, and how many steps come after that.
    first_step: u32,
    steps_after: u32,
    /// When it began, and how far along the first step the ghost was then.
    begun_at: u64,
    head_start: u32,
    pub speed: u32,
    /// The tick in which the ghost reaches the end of the last step.
    pub ends_at: u64,
    /// The cell at the end of the last step, and that step's direction.
    end: Spot,
    last_heading: Direction,
    /// The ghost stays within this.
    pub region: Region,
}

impl Journey {
    /// Takes `actor` only as far as the next cell.
    #[inline]
    pub fn to_next_cell(actor: Actor, now: u64, arena: &Arena) -> Self {
        Self::new(actor, 0, now, arena)
    }

    /// Takes `actor` to the end of the lane that it is on.
    #[inline]
    pub fn along_lane(actor: Actor, now: u64, arena: &Arena) -> Self {
        Self::new(actor, u8::MAX, now, arena)
    }

    #[inline]
    fn new(actor: Actor, max_steps_after: u8, now: u64, arena: &Arena) -> Self {
        let first_step = arena.tile(actor.spot).steps[actor.heading.index()];
        let first = arena.step(first_step);
        let steps_after = u32::from(first.steps_after.min(max_steps_after));
        let last = arena.step(first_step + steps_after);
        let ticks = actor.ticks_to_cover((steps_after + 1) * CELL);

        Self {
            first_step,
            steps_after,
            begun_at: now,
            head_start: actor.progress,
            speed: actor.speed,
            ends_at: ticks.map_or(Arrival::NEVER.tick(), |ticks| now + u64::from(ticks)),
            end: arena.tile(last.spot).next(last.heading),
            last_heading: last.heading,
            region: first.region,
        }
    }

    /// The ghost after the tick `now`. In the journey's last tick it has overshot its last step.
    #[inline]
    pub fn actor(&self, now: u64, arena: &Arena) -> Actor {
        let distance = self.distance(now);
        let steps = (distance / CELL).min(self.steps_after);
        let step = arena.step(self.first_step + steps);
        Actor {
            spot: step.spot,
            heading: step.heading,
            progress: distance - steps * CELL,
            speed: self.speed,
        }
    }

    /// The same as the [`Actor::nearest_spot`] of [`Self::actor`], but faster.
    #[inline]
    pub fn nearest_spot(&self, now: u64, arena: &Arena) -> Spot {
        let steps = (self.distance(now) + (CELL - 1) / 2) / CELL;
        let on_the_way = arena
            .step(self.first_step + steps.min(self.steps_after))
            .spot;
        select_unpredictable(steps > self.steps_after, self.end, on_the_way)
    }

    /// The ghost after the journey's last tick, when it has entered the cell at the end.
    #[inline]
    pub fn arrived(&self) -> Actor {
        Actor {
            spot: self.end,
            heading: self.last_heading,
            progress: self.distance(self.ends_at) - (self.steps_after + 1) * CELL,
            speed: self.speed,
        }
    }

    /// How far the ghost is from the start of the first step.
    #[inline]
    fn distance(&self, now: u64) -> u32 {
        // Only a ghost that stands still can have a journey of more ticks than 32 bits hold.
        self.head_start + self.speed * (now - self.begun_at) as u32
    }
}

/// The tick in which a ghost's journey ends, and which ghost that is. Both are packed into one
/// number, so that the least of several is the earliest, with ties going to the first ghost.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Arrival(u64);

impl Arrival {
    pub const NEVER: Self = Self(u64::MAX << 2);

    #[inline]
    pub fn new(tick: u64, ghost: GhostName) -> Self {
        Self(tick << 2 | ghost.index() as u64)
    }

    #[inline]
    pub fn tick(self) -> u64 {
        self.0 >> 2
    }

    #[inline]
    pub fn ghost(self) -> GhostName {
        GhostName::ALL[self.0 as usize % 4]
    }
}
