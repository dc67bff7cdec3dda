use parlour_core::Direction;

use crate::arena::Spot;
use crate::{Action, Game, GhostState, Phase, TICKS_PER_SECOND, Ways};

/// How many moves ahead Pac-Man must see himself alive.
const HORIZON: u32 = 24;
/// The most moves tried for each way, which matters in open rooms.
const BUDGET: u32 = 400;
/// He goes this many steps out of his way for a ghost or a fruit.
const DETOUR: u16 = 12;

/// The way that a good player would steer now: towards the nearest food, unless that ends badly.
///
/// It looks ahead on copies of the game, so it foresees even the ghosts' random turns.
pub fn autopilot(game: &Game) -> Option<Direction> {
    let mut search = Search {
        steps_to_food: steps_to_food(game),
        budget: 0,
    };

    let mut best = None;
    for way in search.by_appetite(game, game.open_ways()) {
        search.budget = BUDGET;
        let survived = search.survival(game, way, HORIZON);
        if survived == HORIZON {
            return Some(way);
        }
        best = best.max(Some((survived, way)));
    }
    best.map(|(_, way)| way)
}

/// For every cell, the steps to a prize if one is near Pac-Man, and otherwise to a pellet.
fn steps_to_food(game: &Game) -> Vec<u16> {
    let arena = game.arena();
    let spot = |point| Spot::at(point, arena.size());

    let has_time = game.fright_ticks_left() > TICKS_PER_SECOND;
    let prey = game
        .ghosts()
        .filter(|ghost| has_time && ghost.state == GhostState::Frightened);
    let prizes = prey
        .map(|ghost| ghost.actor.cell)
        .chain(game.fruit().map(|(_, at)| at));
    let steps = arena.steps_from(
        prizes
            .map(spot)
            .filter(|&at| arena.tile(at).house_depth == 0),
    );
    if steps[spot(game.pacman().cell).index()] <= DETOUR {
        return steps;
    }

    let pellets = arena
        .size()
        .points()
        .filter(|&point| game.has_pellet(point));
    arena.steps_from(pellets.map(spot))
}

struct Search {
    steps_to_food: Vec<u16>,
    budget: u32,
}

impl Search {
    /// `ways`, the one nearest to food first.
    fn by_appetite(&self, game: &Game, ways: Ways) -> Vec<Direction> {
        let arena = game.arena();
        let tile = arena.tile(Spot::at(game.pacman().cell, arena.size()));

        let mut ways: Vec<Direction> = ways.iter().collect();
        ways.sort_by_key(|&way| self.steps_to_food[tile.next(way).index()]);
        ways
    }

    /// How many of `moves` he can live through if he starts along `way` and never turns back.
    fn survival(&mut self, game: &Game, way: Direction, moves: u32) -> u32 {
        if moves == 0 || self.budget == 0 {
            return 0;
        }
        self.budget -= 1;

        let mut future = game.clone();
        future.apply(Action::Steer(way));
        future.run_to_next_cell();
        if future.level_number() > game.level_number() {
            return moves;
        }
        if matches!(future.phase(), Phase::Ready | Phase::GameOver) {
            return 0;
        }

        let onward = future.open_ways().without(way.opposite());
        let ways = if onward.is_empty() {
            future.open_ways()
        } else {
            onward
        };
        let mut most = 1;
        for next in self.by_appetite(&future, ways) {
            most = most.max(1 + self.survival(&future, next, moves - 1));
            if most == moves {
                break;
            }
        }
        most
    }
}
