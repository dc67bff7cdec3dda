//! How Pac-Man responds to the controls.

use std::hint::select_unpredictable;

use parlour_core::Direction;

use super::actor::Actor;
use crate::Ways;
use crate::arena::{Arena, Region, Spot};
use crate::rules::{CELL, MAX_SPEED};

/// How far past the middle of a cell he can be and still turn a corner there.
pub(super) const MAX_OVERSHOOT: u32 = CELL / 3;

// A bot is asked for its move when Pac-Man is up to one tick's distance past the middle of a cell.
// This checks that he can still turn the corner then.
const _: () = assert!(MAX_OVERSHOOT >= MAX_SPEED);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Pacman {
    pub actor: Actor,
    /// The ways out of `actor.spot`, for as long as `has_passed_spot` holds.
    ways: Ways,
    /// He stays within this until he reaches another cell.
    pub region: Region,
    /// His speed whenever he is moving.
    pace: u32,
    /// A turn that was asked for early. He takes it at the first cell where he can.
    pub pending_turn: Option<Direction>,
    /// Whether he really passed through `actor.spot`. It is false after he reverses between two
    /// cells, because `spot` is then a cell that he never reached, and he must not turn there.
    pub has_passed_spot: bool,
    /// The ticks that he still has to spend eating.
    pub eating_ticks: u8,
}

impl Pacman {
    pub fn new(spawn: Spot, pace: u32, arena: &Arena) -> Self {
        Self {
            actor: Actor::standing_at(spawn, Direction::Left),
            ways: arena.tile(spawn).ways,
            region: arena.tile(spawn).surroundings,
            pace,
            pending_turn: None,
            has_passed_spot: true,
            eating_ticks: 0,
        }
    }

    #[inline]
    pub fn is_standing(&self) -> bool {
        self.actor.speed == 0
    }

    pub fn set_pace(&mut self, pace: u32) {
        self.pace = pace;
        if !self.is_standing() {
            self.actor.speed = pace;
        }
    }

    /// The directions in which he can move now.
    #[inline]
    pub fn open_ways(&self) -> Ways {
        if self.is_at_cell() {
            self.ways
        } else {
            Ways::of(&[self.actor.heading, self.actor.heading.opposite()])
        }
    }

    #[inline]
    pub fn steer(&mut self, arena: &Arena, way: Direction) {
        let is_back = way == self.actor.heading.opposite();
        self.pending_turn = None;

        if self.is_at_cell() && self.ways.contains(way) {
            // When he turns a corner late, the distance that he overshot counts in the new
            // direction, so he loses no time.
            self.actor.progress = select_unpredictable(is_back, 0, self.actor.progress);
            self.actor.heading = way;
            self.actor.speed = self.pace;
        } else if is_back && !self.is_standing() {
            self.actor.reverse(arena);
            self.has_passed_spot = false;
        } else if way != self.actor.heading {
            self.pending_turn = Some(way);
        }
    }

    /// How many ticks can pass before the one in which he reaches a cell.
    #[inline]
    pub fn quiet_ticks(&self) -> u32 {
        let ticks = self.actor.ticks_to_cover(CELL);
        ticks.map_or(u32::MAX, |ticks| ticks - 1 + u32::from(self.eating_ticks))
    }

    /// Moves for no more than his [quiet ticks](Self::quiet_ticks).
    #[inline]
    pub fn skip(&mut self, ticks: u32) {
        let eating = ticks.min(self.eating_ticks.into());
        self.eating_ticks -= eating as u8;
        self.actor.progress += self.actor.speed * (ticks - eating);
    }

    /// Moves for a tick, and says whether that reached the next cell.
    #[inline]
    pub fn advance(&mut self) -> bool {
        if self.eating_ticks > 0 {
            self.eating_ticks -= 1;
            return false;
        }
        self.actor.advance()
    }

    /// Enters the cell that was just reached, and turns, goes on or stops there.
    #[inline]
    pub fn arrive(&mut self, arena: &Arena) {
        self.actor.enter_next_cell(arena);
        self.has_passed_spot = true;

        let tile = arena.tile(self.actor.spot);
        let ways = tile.ways;
        self.ways = ways;
        self.region = tile.surroundings;
        if let Some(way) = self.pending_turn.take_if(|way| ways.contains(*way)) {
            self.actor.heading = way;
        }
        self.actor.stop_if(!ways.contains(self.actor.heading));
    }

    #[inline]
    fn is_at_cell(&self) -> bool {
        self.has_passed_spot && self.actor.progress <= MAX_OVERSHOOT
    }
}
