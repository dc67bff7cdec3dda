//! A game from its first life to its last.

mod actor;
mod collisions;
mod events;
mod ghost;
mod ghosts;
mod journey;
mod lasting_state;
mod life_state;
mod pacman;
mod search;
mod targeting;
mod timers;
mod turn_timer;
mod view;

use parlour_core::{Direction, Rng};

pub use self::events::Events;
pub use self::ghost::GhostName;
use self::lasting_state::LastingState;
use self::life_state::LifeState;
pub use self::search::GhostChoice;
pub use self::targeting::Target;
pub use self::turn_timer::TurnTimer;
pub use self::view::{ActorView, GhostState, GhostView, Popup};
use crate::arena::{Arena, Spot, SpotSet};
use crate::hash::hash;
use crate::rules::{CHEAT_LIVES, LevelRules};
use crate::{Difficulty, Playlist, Variant, VariantError};

/// Something that the player does, or whoever steers the ghosts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Action {
    /// Turns Pac-Man now if he can, and otherwise at the first corner where he can.
    Steer(Direction),
    /// Turns on or off the cheat that stops ghosts from catching Pac-Man.
    ToggleGodMode,
    /// The cheat that adds 30 lives.
    AddLives,
    /// Tells a ghost which way to take at its next junction, or takes that order back. If it may
    /// not go that way there, it follows its own rule, as it does without an order.
    SteerGhost(GhostName, Option<Direction>),
}

/// What the game is doing. Pac-Man and the ghosts move only during [`Phase::Playing`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Phase {
    /// The pause before a life or a level.
    Ready,
    /// Pac-Man and the ghosts are moving.
    Playing,
    /// The pause after a ghost is eaten.
    GhostEaten,
    /// Pac-Man has been caught.
    Dying,
    /// The last pellet has been eaten.
    Cleared,
    /// No life is left.
    GameOver,
}

impl Phase {
    /// How many ticks the phase lasts, if it is a pause.
    pub const fn duration(self) -> Option<u32> {
        match self {
            Self::Ready => Some(100),
            Self::GhostEaten => Some(30),
            Self::Dying | Self::Cleared => Some(110),
            Self::Playing | Self::GameOver => None,
        }
    }
}

/// A game of Pac-Man.
///
/// A tick allocates no memory. A clone shares the levels and copies only one bit for each cell, so
/// a bot can afford to clone the game to try out moves.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    playlist: Playlist,
    seed: u64,
    ticks: u64,
    /// The level's number, counted from 1. `arena_index` is the level's index in the playlist.
    level_number: u32,
    arena_index: usize,
    phase: Phase,
    /// The ticks spent so far in a pause.
    paused_ticks: u32,
    lasting: LastingState,
    life: LifeState,
}

impl Game {
    /// A new game on the first level of `playlist`.
    pub fn new(playlist: &Playlist, difficulty: Difficulty, seed: u64) -> Self {
        Self::at_pace(playlist, difficulty, difficulty, seed)
    }

    /// A new game that differs from the standard one as `variant` says.
    ///
    /// # Errors
    ///
    /// If a number in `variant` is out of range, or Pac-Man cannot start where it says.
    pub fn with_variant(
        playlist: &Playlist,
        difficulty: Difficulty,
        variant: Variant,
        seed: u64,
    ) -> Result<Self, VariantError> {
        variant.check()?;
        let start = playlist.arenas()[0].start_spot(variant.start, seed)?;
        Ok(Self::begin(
            playlist, difficulty, difficulty, variant, start, seed,
        ))
    }

    /// A new game from `seed`, with this game's levels, difficulty and variant.
    #[must_use]
    pub fn again(&self, seed: u64) -> Self {
        let (difficulty, variant) = (self.lasting.difficulty, self.lasting.variant);
        Self::with_variant(&self.playlist, difficulty, variant, seed)
            .expect("the variant was checked when this game began")
    }

    /// Starts a game as [`Game::new`] does, but takes all speeds from the difficulty `pace`. Tests
    /// and benchmarks use it to measure the ghosts' cleverness separately from their speed. It is
    /// not part of the stable interface.
    #[doc(hidden)]
    pub fn at_pace(
        playlist: &Playlist,
        difficulty: Difficulty,
        pace: Difficulty,
        seed: u64,
    ) -> Self {
        let spawn = playlist.arenas()[0].spawn;
        Self::begin(playlist, difficulty, pace, Variant::STANDARD, spawn, seed)
    }

    fn begin(
        playlist: &Playlist,
        difficulty: Difficulty,
        pace: Difficulty,
        variant: Variant,
        start: Spot,
        seed: u64,
    ) -> Self {
        let arenas = playlist.arenas();
        if difficulty.knows_the_maze() {
            for arena in arenas {
                arena.distances();
            }
        }

        let largest = arenas.iter().map(|arena| arena.size().area()).max();
        let mut lasting = LastingState {
            difficulty,
            pace,
            variant,
            rng: Rng::new(seed),
            score: 0,
            lives: variant.lives,
            is_god_mode: false,
            is_cheated: false,
            rules: LevelRules::new(1, pace, arenas[0].pellets_to_clear),
            start,
            pellets: SpotSet::of([], largest.unwrap_or(0)),
            pellets_left: 0,
            pellets_laid: 0,
            first_choices: [None; 4],
        };
        lasting.begin_level(&arenas[0], variant.level_number, start);

        Self {
            playlist: playlist.clone(),
            seed,
            ticks: 0,
            level_number: variant.level_number,
            arena_index: 0,
            phase: Phase::Ready,
            paused_ticks: 0,
            life: LifeState::new(&arenas[0], &lasting),
            lasting,
        }
    }

    /// Does what the player asks. Nothing changes once the game is over.
    #[inline]
    pub fn apply(&mut self, action: Action) {
        // Steering is by far the commonest action, so it is kept apart and small enough to inline.
        let Action::Steer(way) = action else {
            return self.apply_rare(action);
        };
        if !matches!(self.phase, Phase::Dying | Phase::Cleared | Phase::GameOver) {
            let arena = &self.playlist.arenas()[self.arena_index];
            self.life.pacman.steer(arena, way);
        }
    }

    fn apply_rare(&mut self, action: Action) {
        match action {
            _ if self.phase == Phase::GameOver => {}
            Action::Steer(_) => {}
            Action::SteerGhost(name, way) => self.life.ghosts[name.index()].order = way,
            Action::ToggleGodMode => {
                self.lasting.is_god_mode = !self.lasting.is_god_mode;
                self.lasting.is_cheated = true;
            }
            Action::AddLives => {
                self.lasting.lives = self.lasting.lives.saturating_add(CHEAT_LIVES);
                self.lasting.is_cheated = true;
            }
        }
    }

    /// Lets a sixtieth of a second pass.
    pub fn tick(&mut self) -> Events {
        let mut events = Events::default();
        if self.phase == Phase::Playing {
            self.play(1, &mut events);
        } else {
            self.pause(1);
        }
        events
    }

    /// Ticks until a bot has something to decide, by the rule of [`TurnTimer`], or the game is
    /// over. It also stops when a standing Pac-Man eats a ghost.
    ///
    /// When a new life or level begins, it returns at the start of [`Phase::Ready`], in which
    /// Pac-Man can already be steered. The next call passes through that pause.
    ///
    /// It gives the same result as calling [`Game::tick`] repeatedly, but is faster. It returns the
    /// events of all those ticks combined.
    pub fn run_to_next_cell(&mut self) -> Events {
        let (mut timer, mut events) = (TurnTimer::JUST_AFTER_A_TURN, Events::default());
        loop {
            if self.phase != Phase::Playing {
                self.pause(u32::MAX);
            }
            if self.phase != Phase::Playing {
                return events;
            }

            let was_standing = self.life.pacman.is_standing();
            let is_turn_due = timer.play(self, u32::MAX, &mut events);
            if matches!(self.phase, Phase::Dying | Phase::Cleared) {
                self.pause(u32::MAX);
            }
            if is_turn_due || was_standing {
                return events;
            }
        }
    }

    /// Plays up to `max_ticks`, stopping early when Pac-Man reaches a cell or a pause begins.
    #[inline]
    fn play(&mut self, max_ticks: u32, events: &mut Events) {
        let arena = &self.playlist.arenas()[self.arena_index];
        let played = self.life.play(arena, &mut self.lasting, max_ticks, events);

        self.ticks += u64::from(played.ticks);
        self.phase = played.phase;
    }

    /// Lets up to `max_ticks` of a pause pass, stopping at its end.
    fn pause(&mut self, max_ticks: u32) {
        let Some(duration) = self.phase.duration() else {
            return;
        };
        let ticks = max_ticks.min(duration - self.paused_ticks);
        self.ticks += u64::from(ticks);
        self.paused_ticks += ticks;
        if self.paused_ticks < duration {
            return;
        }

        self.paused_ticks = 0;
        self.phase = match self.phase {
            Phase::Dying => self.lose_life(),
            Phase::Cleared => self.begin_next_level(),
            _ => Phase::Playing,
        };
    }

    fn lose_life(&mut self) -> Phase {
        self.lasting.lives -= 1;
        if self.lasting.lives == 0 {
            return Phase::GameOver;
        }
        self.life = LifeState::new(self.arena(), &self.lasting);
        Phase::Ready
    }

    fn begin_next_level(&mut self) -> Phase {
        self.level_number = self.level_number.saturating_add(1);
        self.arena_index = (self.arena_index + 1) % self.playlist.arenas().len();

        let arena = &self.playlist.arenas()[self.arena_index];
        self.lasting
            .begin_level(arena, self.level_number, arena.spawn);
        self.life = LifeState::new(arena, &self.lasting);
        Phase::Ready
    }

    #[inline]
    pub(crate) fn arena(&self) -> &Arena {
        &self.playlist.arenas()[self.arena_index]
    }

    /// A hash of the game's state, which is the same in every release.
    pub(crate) fn fingerprint(&self) -> u64 {
        let lasting = &self.lasting;
        let counts = [self.level_number, lasting.lives, lasting.pellets_left].map(u64::from);
        let ghosts = GhostName::ALL.map(|name| self.life.ghost_actor(name, self.arena()));
        let actors = ghosts.into_iter().chain([self.life.pacman.actor]);
        let places = actors.flat_map(|actor| [actor.spot.index() as u64, actor.progress.into()]);

        let values = [self.ticks, lasting.score, lasting.rng.clone().next_u64()];
        hash(values.into_iter().chain(counts).chain(places))
    }
}
