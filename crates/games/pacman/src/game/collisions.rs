//! What happens when Pac-Man and a ghost meet.

use super::ghost::{GhostName, Mode};
use super::lasting_state::LastingState;
use super::life_state::LifeState;
use super::pacman::MAX_OVERSHOOT;
use super::{Events, Phase};
use crate::arena::Arena;
use crate::rules::{CELL, MAX_SPEED};

/// Pac-Man and a ghost touch when they are closer than this.
const TOUCH_DISTANCE: u32 = CELL * 6 / 10;

// This ensures that Pac-Man and a ghost cannot pass through each other in one tick without
// touching.
const _: () = assert!(2 * MAX_SPEED + 2 * MAX_OVERSHOOT < 2 * TOUCH_DISTANCE);

// Pac-Man and a ghost whose regions do not meet are a whole cell apart. This ensures that the ghost
// cannot touch him in the tick in which it leaves its region.
const _: () = assert!(MAX_SPEED + TOUCH_DISTANCE <= CELL);

impl LifeState {
    /// Whether a ghost might touch Pac-Man before either of them next arrives somewhere. This is
    /// much cheaper than measuring how far apart they are, and is seldom true.
    #[inline]
    pub(super) fn is_near(&self, name: GhostName) -> bool {
        let journey = &self.ghosts[name.index()].journey;
        journey.region.may_meet(self.pacman.region)
    }

    #[inline]
    pub(super) fn is_any_near(&self) -> bool {
        // `any` would branch for each ghost.
        let near = GhostName::ALL.map(|name| self.is_near(name));
        near[0] | near[1] | near[2] | near[3]
    }

    /// How many ticks must pass before the one in which a ghost can touch Pac-Man.
    pub(super) fn ticks_apart(
        &self,
        name: GhostName,
        arena: &Arena,
        lasting: &LastingState,
    ) -> u32 {
        let gap = self.distance_to(name, arena).saturating_sub(TOUCH_DISTANCE);
        gap / lasting.rules.speeds.closing
    }

    /// How far a ghost is from Pac-Man. One that is not near or has no body counts as far away.
    #[inline]
    fn distance_to(&self, name: GhostName, arena: &Arena) -> u32 {
        if !self.is_near(name) || !self.ghosts[name.index()].has_body() {
            return u32::MAX;
        }
        let ghost = self.ghost_actor(name, arena).position(arena);
        distance_between(self.pacman.actor.position(arena), ghost, arena)
    }

    /// Settles what happens between Pac-Man and each ghost that he touches.
    pub(super) fn collide(
        &mut self,
        arena: &Arena,
        lasting: &mut LastingState,
        events: &mut Events,
    ) -> Phase {
        let (mut is_caught, mut has_eaten) = (false, false);
        for name in GhostName::ALL {
            if self.distance_to(name, arena) >= TOUCH_DISTANCE {
                continue;
            }
            if self.ghosts[name.index()].is_frightened {
                self.eat_ghost(name, arena, lasting, events);
                has_eaten = true;
            } else {
                is_caught = !lasting.is_god_mode;
            }
        }

        events.was_caught = is_caught;
        match (is_caught, has_eaten) {
            (true, _) => Phase::Dying,
            (false, true) => Phase::GhostEaten,
            (false, false) => Phase::Playing,
        }
    }

    #[cold]
    fn eat_ghost(
        &mut self,
        name: GhostName,
        arena: &Arena,
        lasting: &mut LastingState,
        events: &mut Events,
    ) {
        events.ghosts_eaten += 1;
        lasting.add_points(self.next_ghost_points, events);
        // The points show during the pause, and disappear on the first tick after it.
        self.show_points(self.next_ghost_points, 1, arena);
        self.next_ghost_points *= 2;

        let ghost = &mut self.ghosts[name.index()];
        ghost.is_frightened = false;
        if ghost.mode == Mode::Waiting {
            self.rest(name, self.ghost_actor(name, arena), arena);
        } else {
            ghost.mode = Mode::Eyes;
            self.update_speed(name, arena, lasting);
        }
    }
}

/// The horizontal plus the vertical distance between two positions. Each is measured across the
/// level's edge if that is shorter, since tunnels lead there.
#[inline]
fn distance_between(one: (i32, i32), other: (i32, i32), arena: &Arena) -> u32 {
    let apart = |ours: i32, theirs: i32, cells: usize| {
        let direct = ours.abs_diff(theirs);
        direct.min(direct.abs_diff(cells as u32 * CELL))
    };
    let size = arena.size();
    apart(one.0, other.0, size.width) + apart(one.1, other.1, size.height)
}
