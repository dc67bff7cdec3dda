//! What a bot needs in order to look ahead, or to steer the ghosts.

use parlour_core::{Direction, Point, Rng};

use super::actor::Actor;
use super::ghost::Mode;
use super::timers::Timer;
use super::{Game, GhostName};
use crate::arena::Spot;
use crate::hash::Key;
use crate::{Ways, rules};

/// A junction at which a ghost can go more than one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize, serde::Serialize))]
#[non_exhaustive]
pub struct GhostChoice {
    /// The junction's cell.
    pub at: Point,
    /// The ways that the ghost may take from there.
    pub ways: Ways,
}

impl Game {
    /// Draws all that is left to chance from `seed` instead. A bot reseeds its copy of a game, so
    /// that looking ahead does not tell it how the dice will fall.
    ///
    /// [`Game::seed`] still gives the seed that the game began with.
    pub fn reseed(&mut self, seed: u64) {
        self.lasting.rng = Rng::new(seed);
    }

    /// The way that a ghost has been [told](super::Action::SteerGhost) to take at its next
    /// junction.
    #[inline]
    pub fn ghost_order(&self, name: GhostName) -> Option<Direction> {
        self.life.ghosts[name.index()].order
    }

    /// For each ghost of [`GhostName::ALL`], the first junction that it has come to since this was
    /// last called.
    ///
    /// To learn which ghosts are about to have a choice, call this on a copy of the game, play the
    /// copy on, and call it again.
    pub fn take_ghost_choices(&mut self) -> [Option<GhostChoice>; 4] {
        std::mem::take(&mut self.lasting.first_choices).map(|choice| {
            let (spot, ways) = choice?;
            let at = self.arena().tile(spot).point();
            Some(GhostChoice { at, ways })
        })
    }

    /// For each ghost of [`GhostName::ALL`], the junction at which it must choose in the very next
    /// tick.
    pub fn ghost_choices(&self) -> [Option<GhostChoice>; 4] {
        let mut trial = self.clone();
        trial.take_ghost_choices();
        trial.tick();
        trial.take_ghost_choices()
    }

    /// The next junction on a roaming ghost's way, unless something turns it round first.
    pub fn junction_ahead(&self, name: GhostName) -> Option<GhostChoice> {
        let arena = self.arena();
        let actor = self.life.ghost_actor(name, arena);
        if self.life.ghosts[name.index()].mode != Mode::Roaming || actor.speed == 0 {
            return None;
        }

        let (mut spot, mut heading) = (actor.spot, actor.heading);
        // A ghost in a ring or a dead-end corridor never comes to a junction.
        for _ in 0..2 * arena.size().area() {
            spot = arena.tile(spot).next(heading);
            let ways = self.life.ways_for_ghost(spot, heading, arena);
            if ways.len() > 1 {
                let at = arena.tile(spot).point();
                return Some(GhostChoice { at, ways });
            }
            heading = ways.first()?;
        }
        None
    }

    /// A 64-bit hash of the position, for a transposition table.
    ///
    /// Two games of the same level and settings have the same key if the pellets, the lives, the
    /// actors and the time left on each timer are the same. The score, the time played and the
    /// random numbers to come are left out. Keys may change between releases.
    pub fn position_key(&self) -> u64 {
        let (arena, life, lasting) = (self.arena(), &self.life, &self.lasting);
        let way = |way: Option<Direction>| way.map_or(4, Direction::index) as u32;
        let mut key = Key::default();
        let add_actor = |key: &mut Key, actor: Actor| {
            key.add_pair(actor.spot.index() as u32, actor.heading.index() as u32);
            key.add_pair(actor.progress, actor.speed);
        };

        add_actor(&mut key, life.pacman.actor);
        key.add_pair(
            way(life.pacman.pending_turn),
            life.pacman.eating_ticks.into(),
        );
        key.add_pair(
            life.pacman.has_passed_spot.into(),
            lasting.start.index() as u32,
        );
        for ghost in &life.ghosts {
            add_actor(&mut key, life.ghost_actor(ghost.name, arena));
            let state = 2 * ghost.mode as u32 + u32::from(ghost.is_frightened);
            key.add_pair(state, way(ghost.order));
        }

        key.add_pair(self.phase as u32, self.paused_ticks);
        key.add_pair(self.level_number, lasting.lives);
        key.add_pair(life.wave as u32, life.released as u32);
        // These count only while a ghost waits, a fright lasts or a fruit is out.
        let if_so = |matters: bool, value: u32| if matters { value } else { 0 };
        key.add_pair(
            if_so(
                life.released < life.ghosts.len(),
                life.pellets_since_release,
            ),
            if_so(self.fright_ticks_left() > 0, life.next_ghost_points),
        );
        key.add_pair(
            life.fruit.map_or(u32::MAX, |spot| spot.index() as u32),
            if_so(life.fruit.is_some(), life.timers.remaining(Timer::Fruit)),
        );
        for timer in Timer::ALL {
            if !matches!(timer, Timer::Fruit | Timer::Popup) {
                key.add(life.timers.remaining(timer).into());
            }
        }
        key.add(lasting.is_god_mode.into());
        self.pellet_bits().iter().for_each(|&word| key.add(word));
        key.finish()
    }

    /// A hash like [`Game::position_key`], which also covers the score, the time played and the
    /// random numbers to come.
    pub fn state_key(&self) -> u64 {
        let mut key = Key::default();
        let next_number = self.lasting.rng.clone().next_u64();
        for value in [self.position_key(), self.score(), self.ticks, next_number] {
            key.add(value);
        }
        key.finish()
    }

    /// For each ghost, the index of its cell in reading order, whether it would catch Pac-Man, and
    /// whether he could eat it. Unlike [`Game::ghosts`] it has no branches, which matters when many
    /// games take turns on one core. It is not part of the stable interface.
    #[doc(hidden)]
    #[inline]
    pub fn ghost_outlines(&self) -> [(usize, bool, bool); 4] {
        let arena = self.arena();
        let mut outlines = [(0, false, false); 4];
        for (outline, ghost) in outlines.iter_mut().zip(&self.life.ghosts) {
            let cell = ghost
                .journey
                .nearest_spot(self.life.ghost_ticks, arena)
                .index();
            *outline = (
                cell,
                ghost.has_body() & !ghost.is_frightened,
                ghost.is_frightened,
            );
        }
        outlines
    }

    /// Takes the fruit away, or puts it at `point` for as long as a fruit can last. It lets a bot
    /// keep its own copy of a game in step with the judge's, whose random numbers it does not know.
    /// It is not part of the stable interface.
    #[doc(hidden)]
    pub fn assume_fruit(&mut self, point: Option<Point>) {
        let size = self.arena().size();
        let point = point.filter(|&point| size.contains(point));
        self.life.fruit = point.map(|point| Spot::at(point, size));
        self.life.timers.start(Timer::Fruit, rules::FRUIT_TICKS.1);
    }
}
