//! The state of one life on one level, and the code that plays each tick.

use parlour_core::Direction;

use super::ghost::{Ghost, GhostName, Mode};
use super::lasting_state::LastingState;
use super::pacman::{MAX_OVERSHOOT, Pacman};
use super::timers::{Timer, Timers};
use super::{Events, Phase, Popup};
use crate::arena::{Arena, Spot};
use crate::rules::{self, CELL, MAX_SPEED};

/// Pac-Man and a ghost touch when they are closer than this.
const TOUCH_DISTANCE: u32 = CELL * 6 / 10;
/// The most that the distance between Pac-Man and a ghost can shrink in a tick.
const MAX_CLOSING_SPEED: u32 = 2 * MAX_SPEED;

// This ensures that Pac-Man and a ghost cannot pass through each other in one tick without
// touching.
const _: () = assert!(MAX_CLOSING_SPEED + 2 * MAX_OVERSHOOT < 2 * TOUCH_DISTANCE);

const FRUIT_POPUP_TICKS: u32 = 90;

/// The result of [`LifeState::play`].
pub(super) struct Played {
    pub ticks: u32,
    pub phase: Phase,
}

/// The part of a game's state that is reset for each new life or level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct LifeState {
    pub pacman: Pacman,
    pub ghosts: [Ghost; 4],
    pub timers: Timers,
    /// How many times the ghosts have switched between scatter (heading for their corners) and
    /// chase. An even number means scatter.
    wave: usize,
    /// How many ghosts have been let out. The next field counts the pellets eaten since the last
    /// one.
    released: usize,
    pellets_since_release: u32,
    next_ghost_points: u32,
    pub fruit: Option<Spot>,
    pub popup: Option<Popup>,
    /// No ghost is near enough to touch Pac-Man within this many ticks, so collisions are not
    /// checked until then.
    safe_ticks: u32,
}

impl LifeState {
    pub fn new(arena: &Arena, lasting: &LastingState) -> Self {
        let mut timers = Timers::new();
        timers.start(Timer::Wave, lasting.rules.waves[0]);
        timers.start(Timer::Release, 1);

        Self {
            pacman: Pacman::new(arena.spawn, lasting.rules.speeds.pacman),
            ghosts: GhostName::ALL
                .map(|name| Ghost::new(name, arena.homes.get(name.index()).copied())),
            timers,
            wave: 0,
            released: 0,
            pellets_since_release: 0,
            next_ghost_points: rules::FIRST_GHOST_POINTS,
            fruit: None,
            popup: None,
            safe_ticks: 0,
        }
    }

    /// Whether a ghost is heading for its corner. Blinky stops doing so once he has sped up near
    /// the end of a level.
    #[inline]
    pub fn scatters(&self, name: GhostName, lasting: &LastingState) -> bool {
        let is_spurting = name == GhostName::Blinky && lasting.spurt().is_some();
        self.wave.is_multiple_of(2) && !is_spurting
    }

    #[inline]
    pub fn steer(&mut self, arena: &Arena, way: Direction) {
        self.pacman.steer(arena, way);

        // A late turn makes him jump across the corner, perhaps towards a ghost, so collisions must
        // be checked sooner.
        let shortcut_ticks = (2 * MAX_OVERSHOOT).div_ceil(MAX_CLOSING_SPEED);
        self.safe_ticks = self.safe_ticks.saturating_sub(shortcut_ticks);
    }

    /// Plays up to `max_ticks`, stopping early when Pac-Man reaches a cell or a pause begins.
    pub fn play(
        &mut self,
        arena: &Arena,
        lasting: &mut LastingState,
        max_ticks: u32,
        events: &mut Events,
    ) -> Played {
        let mut played = Played {
            ticks: 0,
            phase: Phase::Playing,
        };
        while played.ticks < max_ticks && played.phase == Phase::Playing && !events.reached_cell {
            played.ticks += 1;
            played.phase = self.tick(arena, lasting, events);
        }
        played
    }

    #[inline]
    fn tick(&mut self, arena: &Arena, lasting: &mut LastingState, events: &mut Events) -> Phase {
        if self.timers.tick() {
            self.end_timers(arena, lasting);
        }

        if self.pacman.advance() {
            self.pacman.arrive(arena);
            events.reached_cell = true;
            self.eat(arena, lasting, events);
            if lasting.pellets_left == 0 {
                events.cleared_level = true;
                return Phase::Cleared;
            }
        }

        for name in GhostName::ALL {
            if self.ghosts[name.index()].actor.advance() {
                self.ghost_arrives(name, arena, lasting);
            }
        }

        if self.safe_ticks > 0 {
            self.safe_ticks -= 1;
            return Phase::Playing;
        }
        self.collide(arena, lasting, events)
    }

    #[cold]
    fn end_timers(&mut self, arena: &Arena, lasting: &mut LastingState) {
        while let Some(timer) = self.timers.take_ended() {
            match timer {
                Timer::Wave => self.next_wave(arena, lasting),
                Timer::Fright => self.set_fright(false, arena, lasting),
                Timer::Fruit => self.fruit = None,
                Timer::Popup => self.popup = None,
                Timer::Release => {
                    self.release_next(arena, lasting);
                    self.release_those_due(arena, lasting);
                }
                Timer::Revival(name) => {
                    self.send_out(name, arena, lasting);
                    self.safe_ticks = 0;
                }
            }
        }
    }

    fn next_wave(&mut self, arena: &Arena, lasting: &LastingState) {
        self.wave += 1;
        if let Some(&ticks) = lasting.rules.waves.get(self.wave) {
            self.timers.start(Timer::Wave, ticks);
        }
        self.reverse_ghosts(arena);
    }

    fn reverse_ghosts(&mut self, arena: &Arena) {
        for ghost in &mut self.ghosts {
            ghost.reverse(arena);
        }
    }

    /// Eats whatever is in Pac-Man's cell.
    #[inline]
    fn eat(&mut self, arena: &Arena, lasting: &mut LastingState, events: &mut Events) {
        let spot = self.pacman.actor.spot;
        if self.fruit == Some(spot) {
            self.eat_fruit(arena, lasting, events);
        }
        if !lasting.pellets.contains(spot) {
            return;
        }

        lasting.pellets.remove(spot);
        lasting.pellets_left -= 1;
        events.ate_pellet = true;
        if arena.tile(spot).is_power {
            events.ate_power_pellet = true;
            lasting.add_points(rules::POWER_POINTS, events);
            self.pacman.eating_ticks = rules::POWER_STALL_TICKS;
            self.frighten(arena, lasting);
        } else {
            lasting.add_points(rules::PELLET_POINTS, events);
            self.pacman.eating_ticks = rules::PELLET_STALL_TICKS;
        }

        if lasting.rules.fruit_at.contains(&lasting.pellets_left) {
            self.offer_fruit(arena, lasting);
        }
        self.pellets_since_release += 1;
        self.release_those_due(arena, lasting);
    }

    #[cold]
    fn offer_fruit(&mut self, arena: &Arena, lasting: &mut LastingState) {
        self.fruit = lasting.rng.choose(&arena.fruit_spawns).copied();
        let (min_ticks, max_ticks) = rules::FRUIT_TICKS;
        let ticks = lasting.rng.between(min_ticks as usize, max_ticks as usize);
        self.timers.start(Timer::Fruit, ticks as u32);
    }

    #[cold]
    fn eat_fruit(&mut self, arena: &Arena, lasting: &mut LastingState, events: &mut Events) {
        events.ate_fruit = true;
        self.fruit = None;
        let points = lasting.rules.fruit.points();
        lasting.add_points(points, events);
        self.show_points(points, FRUIT_POPUP_TICKS, arena);
    }

    /// Shows `points` where Pac-Man is for `ticks` of play.
    fn show_points(&mut self, points: u32, ticks: u32, arena: &Arena) {
        let at = arena.tile(self.pacman.actor.nearest_spot(arena)).point();
        self.popup = Some(Popup { at, points });
        self.timers.start(Timer::Popup, ticks);
    }

    #[cold]
    fn frighten(&mut self, arena: &Arena, lasting: &LastingState) {
        self.reverse_ghosts(arena);
        self.next_ghost_points = rules::FIRST_GHOST_POINTS;

        let ticks = lasting.rules.fright_ticks;
        if ticks > 0 {
            // The timer that switches between scatter and chase is paused while the ghosts are
            // frightened.
            self.timers
                .postpone(Timer::Wave, ticks - self.timers.remaining(Timer::Fright));
            self.timers.start(Timer::Fright, ticks);
            self.set_fright(true, arena, lasting);
        }
    }

    fn set_fright(&mut self, is_on: bool, arena: &Arena, lasting: &LastingState) {
        let speeds = &lasting.rules.speeds;
        self.pacman.set_pace(if is_on {
            speeds.pacman_in_fright
        } else {
            speeds.pacman
        });

        for ghost in &mut self.ghosts {
            ghost.is_frightened = is_on && ghost.has_body();
            ghost.update_speed(arena, lasting);
        }
    }

    /// Lets out each ghost for which enough pellets have been eaten, and starts the timer for the
    /// next one.
    #[inline]
    fn release_those_due(&mut self, arena: &Arena, lasting: &mut LastingState) {
        while let Some(&needed) = lasting.rules.release_after.get(self.released) {
            if self.pellets_since_release < needed {
                self.timers.start(Timer::Release, rules::RELEASE_TICKS);
                return;
            }
            self.release_next(arena, lasting);
        }
    }

    fn release_next(&mut self, arena: &Arena, lasting: &mut LastingState) {
        let Some(&name) = GhostName::ALL.get(self.released) else {
            return;
        };
        self.released += 1;
        self.pellets_since_release = 0;

        // A ghost that was eaten while it waited comes out later, when its revival timer ends.
        if self.ghosts[name.index()].mode == Mode::Waiting {
            self.send_out(name, arena, lasting);
        }
    }

    fn send_out(&mut self, name: GhostName, arena: &Arena, lasting: &mut LastingState) {
        self.ghosts[name.index()].mode = Mode::Roaming;

        let spot = self.ghosts[name.index()].actor.spot;
        let ways = arena.ways_out_of_house(spot, arena.tile(spot).ways);
        self.turn_ghost(name, ways, arena, lasting);
    }

    #[inline]
    fn ghost_arrives(&mut self, name: GhostName, arena: &Arena, lasting: &mut LastingState) {
        let ghost = &mut self.ghosts[name.index()];
        ghost.actor.enter_next_cell(arena);
        let (spot, heading) = (ghost.actor.spot, ghost.actor.heading);

        if ghost.mode == Mode::Roaming {
            let ways = self.ways_for_ghost(spot, heading, arena);
            self.turn_ghost(name, ways, arena, lasting);
        } else if spot == arena.homes[name.index()] {
            self.rest(name);
        } else {
            ghost.actor.heading = arena.tile(spot).homeward[name.index()];
        }
    }

    fn rest(&mut self, name: GhostName) {
        let ghost = &mut self.ghosts[name.index()];
        ghost.mode = Mode::Resting;
        ghost.actor.stop();
        self.timers
            .start(Timer::Revival(name), rules::REVIVAL_TICKS);
    }

    /// Settles what happens between Pac-Man and each ghost that he touches.
    fn collide(&mut self, arena: &Arena, lasting: &mut LastingState, events: &mut Events) -> Phase {
        let distances = self.ghosts.each_ref().map(|ghost| {
            if ghost.has_body() {
                self.pacman.actor.distance_to(&ghost.actor, arena)
            } else {
                u32::MAX
            }
        });
        let nearest = distances.into_iter().fold(u32::MAX, u32::min);
        if nearest >= TOUCH_DISTANCE {
            self.safe_ticks = (nearest - TOUCH_DISTANCE) / MAX_CLOSING_SPEED;
            return Phase::Playing;
        }

        let (mut is_caught, mut has_eaten) = (false, false);
        for name in GhostName::ALL
            .into_iter()
            .filter(|name| distances[name.index()] < TOUCH_DISTANCE)
        {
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
            self.rest(name);
        } else {
            ghost.mode = Mode::Eyes;
            ghost.update_speed(arena, lasting);
        }
    }
}
