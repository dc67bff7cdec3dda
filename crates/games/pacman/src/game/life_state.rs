//! The state of one life on one level, and the code that plays it from one event to the next.

use super::ghost::{Ghost, GhostName, Mode};
use super::journey::Arrival;
use super::lasting_state::LastingState;
use super::pacman::Pacman;
use super::timers::{Timer, Timers};
use super::{Events, Phase, Popup};
use crate::arena::{Arena, Spot};
use crate::rules;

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
    /// The ticks for which all the ghosts have moved, and how many of them have moved in the next.
    pub ghost_ticks: u64,
    pub ghosts_moved: usize,
    /// The first of the ghosts' arrivals.
    pub next_arrival: Arrival,
    pub timers: Timers,
    /// How many times the ghosts have switched between scatter (heading for their corners) and
    /// chase. An even number means scatter.
    pub wave: usize,
    /// How many ghosts have been let out. The next field counts the pellets eaten since the last
    /// one.
    pub released: usize,
    pub pellets_since_release: u32,
    pub next_ghost_points: u32,
    pub fruit: Option<Spot>,
    pub popup: Option<Popup>,
}

impl LifeState {
    pub fn new(arena: &Arena, lasting: &LastingState) -> Self {
        let mut timers = Timers::new();
        timers.start(Timer::Wave, lasting.rules.waves[0]);
        timers.start(Timer::Release, 1);
        let homes = arena
            .homes
            .iter()
            .take(lasting.variant.ghost_count as usize);
        let home = |name: GhostName| homes.clone().nth(name.index()).copied();

        Self {
            pacman: Pacman::new(lasting.start, lasting.rules.speeds.pacman, arena),
            ghosts: GhostName::ALL.map(|name| Ghost::new(name, home(name), arena)),
            ghost_ticks: 0,
            ghosts_moved: 0,
            next_arrival: Arrival::NEVER,
            timers,
            wave: 0,
            released: 0,
            pellets_since_release: 0,
            next_ghost_points: rules::FIRST_GHOST_POINTS,
            fruit: None,
            popup: None,
        }
    }

    /// Whether a ghost is heading for its corner. Blinky stops doing so once he has sped up near
    /// the end of a level.
    #[inline]
    pub fn scatters(&self, name: GhostName, lasting: &LastingState) -> bool {
        let is_spurting = lasting.spurt().is_some() && name == GhostName::Blinky;
        self.wave.is_multiple_of(2) && !is_spurting
    }

    /// Plays up to `max_ticks`, stopping early when Pac-Man reaches a cell or a pause begins.
    #[inline]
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
            let ticks_left = max_ticks - played.ticks;
            if ticks_left > 1 {
                played.ticks += self.skip_quiet_ticks(ticks_left - 1, arena, lasting);
            }
            played.ticks += 1;
            played.phase = self.tick(arena, lasting, events);
        }
        played
    }

    /// Plays up to `max_ticks` in which nothing happens to Pac-Man, and returns how many there
    /// were. It does work only for the ghosts that come to a junction. In the tick after them he
    /// may reach a cell, a timer may end, or a ghost may touch him.
    #[inline]
    fn skip_quiet_ticks(
        &mut self,
        max_ticks: u32,
        arena: &Arena,
        lasting: &mut LastingState,
    ) -> u32 {
        let mut ticks = max_ticks.min(self.pacman.quiet_ticks());
        if self.is_any_near() {
            for name in GhostName::ALL {
                ticks = ticks.min(self.ticks_apart(name, arena, lasting));
            }
        }

        let start = self.ghost_ticks;
        let mut now = start;
        let mut end = start + u64::from(ticks).min(self.timers.quiet_ticks());
        while self.next_arrival.tick() <= end {
            self.skip_all_but_ghosts(self.next_arrival.tick() - now);
            now = self.next_arrival.tick();

            let name = self.move_next_ghost(arena, lasting);
            if self.is_near(name) {
                end = end.min(now + u64::from(self.ticks_apart(name, arena, lasting)));
            }
        }
        self.skip_all_but_ghosts(end - now);
        self.finish_ghost_moves(end);
        (end - start) as u32
    }

    #[inline]
    fn skip_all_but_ghosts(&mut self, ticks: u64) {
        self.timers.skip(ticks as u32);
        self.pacman.skip(ticks as u32);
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

        let now = self.ghost_ticks + 1;
        while self.next_arrival.tick() == now {
            self.move_next_ghost(arena, lasting);
        }
        self.finish_ghost_moves(now);

        if self.is_any_near() {
            self.collide(arena, lasting, events)
        } else {
            Phase::Playing
        }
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
                Timer::Revival(name) => self.send_out(name, arena, lasting),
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
        if lasting.rules.spurt_at.contains(&lasting.pellets_left) {
            self.begin_spurt(arena);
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
    pub fn show_points(&mut self, points: u32, ticks: u32, arena: &Arena) {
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

        for name in GhostName::ALL {
            let ghost = &mut self.ghosts[name.index()];
            ghost.is_frightened = is_on && ghost.has_body();
            self.update_speed(name, arena, lasting);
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
}
