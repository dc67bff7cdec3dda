//! A moment of a game at which Pac-Man has a decision to make, or at which the game has ended.

mod stored;

use std::hash::{Hash, Hasher};
use std::sync::Arc;

use anyhow::{Result, bail, ensure};
use parlour_core::Direction;
use parlour_episode::Ending;
use parlour_episode::pacman::Episode;
use parlour_pacman::{Action, Difficulty, Events, Game, GhostName, Variant, Ways};

use super::Map;
use super::history::{History, Input};

/// For each ghost of [`GhostName::ALL`], the way to take if it comes to a junction.
pub type Orders = [Option<Direction>; 4];

#[derive(Clone)]
pub struct State {
    /// It is boxed because a state is moved several times on its way to Python.
    pub(super) episode: Box<Episode>,
    map: Arc<Map>,
    history: History,
}

impl State {
    /// The first decision of a new game.
    pub fn new(map: Arc<Map>, difficulty: Difficulty, variant: Variant, seed: u64) -> Result<Self> {
        let game = Game::with_variant(map.playlist(), difficulty, variant, seed)?;
        Ok(Self::of_new(map, game))
    }

    pub(crate) fn of_new(map: Arc<Map>, game: Game) -> Self {
        let mut episode = Box::new(Episode::new(game));
        episode.play_until_turn();
        Self {
            episode,
            map,
            history: History::default(),
        }
    }

    #[inline]
    pub fn game(&self) -> &Game {
        self.episode.game()
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    #[inline]
    pub fn ending(&self) -> Option<Ending> {
        self.episode.ending()
    }

    /// The ways in which Pac-Man can move. There are none once the game has ended.
    #[inline]
    pub fn legal(&self) -> Ways {
        match self.ending() {
            Some(_) => Ways::NONE,
            None => self.game().open_ways(),
        }
    }

    /// The next decision, after Pac-Man has gone `way` or has gone on as he was. A way that is not
    /// open, for him or for a ghost, is an error.
    #[inline]
    pub fn after(&self, way: Option<Direction>, orders: Orders) -> Result<Self> {
        self.check(way)?;
        let mut next = self.clone();
        next.play(way, orders);

        if orders != Orders::default() {
            let choices = next.episode.game_mut().take_ghost_choices();
            for ((name, order), choice) in GhostName::ALL.into_iter().zip(orders).zip(choices) {
                if let (Some(order), Some(choice)) = (order, choice) {
                    require_open(name.name(), order, choice.ways)?;
                }
            }
        }
        Ok(next)
    }

    /// For each ghost, the ways between which it must choose while Pac-Man goes `way`. A ghost that
    /// comes to no junction in that time has none.
    pub fn ghost_ways(&self, way: Option<Direction>) -> Result<[Ways; 4]> {
        self.check(way)?;
        let mut trial = self.episode.clone();
        trial.game_mut().take_ghost_choices();
        trial.step(way);

        let choices = trial.game_mut().take_ghost_choices();
        Ok(choices.map(|choice| choice.map_or(Ways::NONE, |choice| choice.ways)))
    }

    /// Plays one turn by the judge's rules, under which a way that is not open is no error.
    #[inline]
    pub fn play(&mut self, way: Option<Direction>, orders: Orders) -> Events {
        if self.ending().is_some() {
            return Events::default();
        }
        if let Some(way) = way {
            self.apply(Input::Steer(way));
        }
        if orders == Orders::default() {
            return self.episode.step(None);
        }

        self.episode.game_mut().take_ghost_choices();
        self.give(orders);
        let events = self.episode.step(None);
        // An order is for one turn, so one that found no junction is taken back.
        self.give(Orders::default());
        events
    }

    /// The same position, in which all that is left to chance is drawn from `seed`.
    #[must_use]
    pub fn reseeded(&self, seed: u64) -> Self {
        let mut state = self.clone();
        state.apply(Input::Reseed(seed));
        state
    }

    /// The steps from Pac-Man to the nearest pellet, if he can reach one.
    pub fn pellet_distance(&self) -> Option<u16> {
        let pacman = self.game().pacman().cell;
        let pellets = self.game().pellet_bits();
        let (pellet, _) = self
            .map
            .with_routes(pacman, |routes| routes.nearest(pellets))?;
        self.map.distance(pacman, self.map.size().point_at(pellet))
    }

    #[inline]
    pub(super) fn apply(&mut self, input: Input) {
        self.history.add(self.game().ticks(), input);
        let game = self.episode.game_mut();
        match input {
            Input::Steer(way) => game.apply(Action::Steer(way)),
            Input::Order(name, way) => game.apply(Action::SteerGhost(name, way)),
            Input::Reseed(seed) => game.reseed(seed),
            Input::Fruit(cell) => game.assume_fruit(cell),
        }
    }

    fn give(&mut self, orders: Orders) {
        for (name, order) in GhostName::ALL.into_iter().zip(orders) {
            if order != self.game().ghost_order(name) {
                self.apply(Input::Order(name, order));
            }
        }
    }

    #[inline]
    pub(super) fn check(&self, way: Option<Direction>) -> Result<()> {
        ensure!(
            self.ending().is_none(),
            "the game is over, so no move can follow"
        );
        way.map_or(Ok(()), |way| require_open("Pac-Man", way, self.legal()))
    }
}

#[inline]
fn require_open(who: &str, way: Direction, ways: Ways) -> Result<()> {
    if !ways.contains(way) {
        let open = Vec::from_iter(ways.iter().map(Direction::name)).join(" or ");
        bail!("{who} cannot go {way} here; he can go {open}");
    }
    Ok(())
}

/// Two states are equal if they look the same and the same moves lead to the same games, however
/// each was reached.
impl PartialEq for State {
    fn eq(&self, other: &Self) -> bool {
        let (ours, theirs) = (self.game(), other.game());
        ours.state_key() == theirs.state_key()
            && ours.difficulty() == theirs.difficulty()
            && (Arc::ptr_eq(&self.map, &other.map) || ours.level() == theirs.level())
    }
}

impl Eq for State {}

impl Hash for State {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.game().state_key().hash(hasher);
    }
}
