//! How the ghosts come out, move, take fright and go home.

use super::actor::Actor;
use super::ghost::{GhostName, Mode};
use super::journey::{Arrival, Journey};
use super::lasting_state::LastingState;
use super::life_state::LifeState;
use super::timers::Timer;
use crate::arena::{Arena, Spot};
use crate::{Ways, rules};

impl LifeState {
    #[inline]
    pub(super) fn ghost_actor(&self, name: GhostName, arena: &Arena) -> Actor {
        self.ghosts[name.index()]
            .journey
            .actor(self.ghost_time(name), arena)
    }

    /// The cell that a ghost is mostly in.
    #[inline]
    pub(super) fn ghost_spot(&self, name: GhostName, arena: &Arena) -> Spot {
        self.ghosts[name.index()]
            .journey
            .nearest_spot(self.ghost_time(name), arena)
    }

    /// While the ghosts take their moves in a tick, those that have yet to move are still where the
    /// last tick left them.
    #[inline]
    fn ghost_time(&self, name: GhostName) -> u64 {
        self.ghost_ticks + u64::from(name.index() < self.ghosts_moved)
    }

    /// Sends a ghost on its way.
    #[inline]
    fn set_journey(&mut self, name: GhostName, journey: Journey) {
        self.ghosts[name.index()].journey = journey;

        let arrivals = GhostName::ALL
            .map(|name| Arrival::new(self.ghosts[name.index()].journey.ends_at, name));
        self.next_arrival = arrivals.into_iter().fold(Arrival::NEVER, Arrival::min);
    }

    /// Moves the ghosts on to the next arrival, lets that ghost choose its way, and returns it.
    #[inline]
    pub(super) fn move_next_ghost(
        &mut self,
        arena: &Arena,
        lasting: &mut LastingState,
    ) -> GhostName {
        let (now, name) = (self.next_arrival.tick(), self.next_arrival.ghost());
        self.ghost_ticks = now - 1;
        self.ghosts_moved = name.index() + 1;
        self.ghost_arrives(name, now, arena, lasting);
        name
    }

    /// Moves all the ghosts on to the end of the tick `now`. No arrival may be left before that.
    #[inline]
    pub(super) fn finish_ghost_moves(&mut self, now: u64) {
        self.ghost_ticks = now;
        self.ghosts_moved = 0;
    }

    #[inline]
    fn ghost_arrives(
        &mut self,
        name: GhostName,
        now: u64,
        arena: &Arena,
        lasting: &mut LastingState,
    ) {
        let ghost = &self.ghosts[name.index()];
        let mut actor = ghost.journey.arrived();

        if ghost.mode == Mode::Roaming {
            let ways = self.ways_for_ghost(actor.spot, actor.heading, arena);
            self.turn_ghost(name, actor, ways, now, arena, lasting);
        } else if actor.spot == arena.homes[name.index()] {
            self.rest(name, actor, arena);
        } else {
            actor.heading = arena.tile(actor.spot).homeward[name.index()];
            self.set_journey(name, Journey::to_next_cell(actor, now, arena));
        }
    }

    /// Sends a roaming ghost along one of `ways` from the cell that `actor` is at.
    #[inline]
    fn turn_ghost(
        &mut self,
        name: GhostName,
        mut actor: Actor,
        ways: Ways,
        now: u64,
        arena: &Arena,
        lasting: &mut LastingState,
    ) {
        let way = if ways.len() > 1 {
            self.choose(name, actor.spot, ways, arena, lasting)
        } else {
            ways.first()
        };

        actor.heading = way.unwrap_or(actor.heading);
        actor.speed = self.ghosts[name.index()].speed_at(actor.spot, arena, lasting);
        self.set_journey(name, Journey::along_lane(actor, now, arena));
    }

    pub(super) fn send_out(&mut self, name: GhostName, arena: &Arena, lasting: &mut LastingState) {
        self.ghosts[name.index()].mode = Mode::Roaming;

        let actor = self.ghost_actor(name, arena);
        let ways = arena.ways_out_of_house(actor.spot, arena.tile(actor.spot).ways);
        self.turn_ghost(name, actor, ways, self.ghost_ticks, arena, lasting);
    }

    /// Stops a ghost at its spawn, until it revives.
    pub(super) fn rest(&mut self, name: GhostName, mut actor: Actor, arena: &Arena) {
        actor.stop_if(true);
        self.ghosts[name.index()].mode = Mode::Resting;
        self.send_to_next_cell(name, actor, arena);
        self.timers
            .start(Timer::Revival(name), rules::REVIVAL_TICKS);
    }

    /// Turns the roaming ghosts round, as happens when scatter, chase or a fright begins. A ghost
    /// that is still inside a house keeps going.
    pub(super) fn reverse_ghosts(&mut self, arena: &Arena) {
        for name in GhostName::ALL {
            let mut actor = self.ghost_actor(name, arena);
            let is_outdoors = arena.tile(actor.spot).house_depth == 0;

            if self.ghosts[name.index()].mode == Mode::Roaming && actor.speed > 0 && is_outdoors {
                actor.reverse(arena);
                self.send_to_next_cell(name, actor, arena);
            }
        }
    }

    /// Gives a ghost the speed for what it is now doing.
    pub(super) fn update_speed(&mut self, name: GhostName, arena: &Arena, lasting: &LastingState) {
        let mut actor = self.ghost_actor(name, arena);
        actor.speed = self.ghosts[name.index()].speed_at(actor.spot, arena, lasting);
        self.send_to_next_cell(name, actor, arena);
    }

    /// Ends Blinky's journey at the next cell, which is where he takes up a new speed.
    #[cold]
    pub(super) fn begin_spurt(&mut self, arena: &Arena) {
        let actor = self.ghost_actor(GhostName::Blinky, arena);
        self.send_to_next_cell(GhostName::Blinky, actor, arena);
    }

    fn send_to_next_cell(&mut self, name: GhostName, actor: Actor, arena: &Arena) {
        self.set_journey(name, Journey::to_next_cell(actor, self.ghost_ticks, arena));
    }
}
