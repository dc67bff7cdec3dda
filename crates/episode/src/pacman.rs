//! One level of Pac-Man, in which the bot chooses a direction at each cell.

mod ladder;

use parlour_core::{Direction, Point};
use parlour_pacman::{Action, Events, Game, GhostName, GhostState, Phase, TurnTimer, Ways};

pub use self::ladder::Rung;
use crate::Ending;

/// What a bot knows in a turn, besides the [level](Game::level) as it was at the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Observation {
    /// The score.
    pub score: u64,
    /// The lives left, counting the one in play.
    pub lives: u32,
    /// Where Pac-Man is.
    pub pacman: Pacman,
    /// The ghosts that the level has, in the order of [`GhostName::ALL`].
    #[cfg_attr(feature = "serde", serde(with = "crate::serde_forms::present"))]
    pub ghosts: [Option<Ghost>; 4],
    /// The cell of the pellet or power pellet that he has eaten since the last turn, if any.
    #[cfg_attr(feature = "serde", serde(with = "crate::serde_forms::point_in_list"))]
    pub eaten: Option<Point>,
    /// The cell of the fruit, if there is one in the maze now.
    #[cfg_attr(feature = "serde", serde(with = "crate::serde_forms::point_or_null"))]
    pub fruit: Option<Point>,
    /// The directions in which he can move now.
    pub legal: Ways,
    /// The ticks since the game began, pauses included.
    #[cfg_attr(feature = "serde", serde(default))]
    pub tick: u64,
    /// The ticks until frightened ghosts recover, or 0.
    #[cfg_attr(feature = "serde", serde(default))]
    pub fright_ticks: u32,
}

impl Observation {
    /// What a bot would see of `game` now, with nothing counted as eaten.
    pub fn of(game: &Game) -> Self {
        let pacman = game.pacman();
        let mut ghosts = game.ghosts().map(|ghost| Ghost {
            name: ghost.name,
            at: ghost.actor.cell,
            heading: ghost.actor.heading,
            state: ghost.state,
        });

        Self {
            score: game.score(),
            lives: game.lives(),
            pacman: Pacman {
                at: pacman.cell,
                heading: pacman.heading,
            },
            ghosts: std::array::from_fn(|_| ghosts.next()),
            eaten: None,
            fruit: game.fruit().map(|(_, at)| at),
            legal: game.open_ways(),
            tick: game.ticks(),
            fright_ticks: game.fright_ticks_left(),
        }
    }
}

/// Pac-Man, as a bot sees him.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Pacman {
    /// The cell that he is mostly in.
    #[cfg_attr(feature = "serde", serde(with = "crate::serde_forms::point"))]
    pub at: Point,
    /// The direction that he faces.
    pub heading: Direction,
}

/// A ghost, as a bot sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct Ghost {
    /// Which ghost it is.
    pub name: GhostName,
    /// The cell that it is mostly in.
    #[cfg_attr(feature = "serde", serde(with = "crate::serde_forms::point"))]
    pub at: Point,
    /// The direction that it faces.
    pub heading: Direction,
    /// What it is doing.
    pub state: GhostState,
}

/// One attempt to clear a level. [`TurnTimer`] says when the bot has a turn.
///
/// Steps and observations allocate no memory, which keeps them fast.
#[derive(Clone, Debug)]
pub struct Episode {
    game: Game,
    timer: TurnTimer,
    eaten: Option<Point>,
}

impl Episode {
    /// An episode ends after this many ticks, which is ten minutes of play.
    pub const MAX_TICKS: u64 = 36_000;

    /// Starts an episode of `game`, which must be a new game.
    pub fn new(game: Game) -> Self {
        Self {
            game,
            timer: TurnTimer::default(),
            eaten: None,
        }
    }

    /// Starts a new game from `seed`, with the same levels, difficulty and variant.
    pub fn reset(&mut self, seed: u64) {
        *self = Self::new(self.game.again(seed));
    }

    /// Carries out `action`, such as an order to a ghost, and lets no time pass.
    pub fn apply(&mut self, action: Action) {
        if self.ending().is_none() {
            self.game.apply(action);
        }
    }

    /// Steers along `way`, if one is given, and plays on until the next turn or the end.
    ///
    /// If no turn is due yet, as in the pause that opens a game, it first plays on until one is.
    #[inline]
    pub fn step(&mut self, way: Option<Direction>) -> Events {
        let mut events = Events::default();
        if !self.is_turn_due() {
            events = self.play_until_turn();
        }
        events += self.play(way, Self::MAX_TICKS);
        if !self.is_turn_due() {
            events += self.play_until_turn();
        }
        events
    }

    /// Steers along `way`, if one is given, and plays a single tick, so that a screen can draw
    /// every tick.
    ///
    /// To get the same game as from [`Episode::step`], give a direction only when [a turn is
    /// due](Episode::is_turn_due).
    pub fn tick(&mut self, way: Option<Direction>) -> Events {
        self.play(way, 1)
    }

    /// Whether the bot should be asked for a direction before the next tick.
    #[inline]
    pub fn is_turn_due(&self) -> bool {
        self.timer.is_due(&self.game) && self.ending().is_none()
    }

    /// What the bot sees.
    pub fn observe(&self) -> Observation {
        Observation {
            eaten: self.eaten,
            ..Observation::of(&self.game)
        }
    }

    /// How the episode ended, once the level is cleared, the lives are gone or the time is up.
    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        match self.game.phase() {
            Phase::Cleared => Some(Ending::Solved),
            Phase::GameOver => Some(Ending::Failed),
            _ if self.game.ticks() >= Self::MAX_TICKS => Some(Ending::OutOfTime),
            _ => None,
        }
    }

    /// The game's full state, which includes things that a bot is not allowed to know.
    #[inline]
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The game, for a search that needs to [reseed](Game::reseed) it or to [take the ghosts'
    /// choices](Game::take_ghost_choices). Time must pass only through the episode.
    pub fn game_mut(&mut self) -> &mut Game {
        &mut self.game
    }

    /// Plays on until a turn is due or the episode ends, as through the pause that opens a game.
    pub fn play_until_turn(&mut self) -> Events {
        let mut events = Events::default();
        while self.ending().is_none() && !self.is_turn_due() {
            events += self.play(None, Self::MAX_TICKS);
        }
        events
    }

    /// Plays up to `max_ticks`, stopping early at a turn or when the game's phase changes.
    #[inline]
    fn play(&mut self, way: Option<Direction>, max_ticks: u64) -> Events {
        if self.ending().is_some() {
            return Events::default();
        }
        if self.is_turn_due() {
            self.eaten = None;
        }
        if let Some(way) = way {
            self.game.apply(Action::Steer(way));
        }

        let ticks = max_ticks.min(Self::MAX_TICKS - self.game.ticks());
        let events = self.timer.advance(&mut self.game, ticks as u32);
        if events.ate_pellet {
            self.eaten = Some(self.game.pacman().cell);
        }
        events
    }
}
