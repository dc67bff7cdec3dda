//! Pac-Man's built-in bots.
//!
//! `best` is not told the difficulty, so it looks ahead in two ways. To spot distant traps, it
//! simulates ghosts that follow the arcade's rules, which is called a forecast. For nearby danger
//! it assumes the worst: it works out how soon any ghost could be at each cell, and keeps to routes
//! on which Pac-Man gets there first. Of the directions that are left, it takes the one that leads
//! to the nearest food.
//!
//! On a large level each search looks only at the nearest cells, so that a turn stays quick.

mod danger;
mod food_distances;
mod forecast;
mod map;
mod routes;
mod simple;

use std::cmp::Reverse;
use std::collections::VecDeque;

use parlour_core::{Direction, Rng};
use parlour_episode::pacman::Observation;
use parlour_pacman::GhostState;

use self::danger::Danger;
use self::food_distances::FoodDistances;
use self::forecast::{Assumption, Forecast};
use self::map::{Food, Map, NEVER};
use self::routes::Routes;
pub(super) use self::simple::SimpleBot;
use super::BuiltInBot;
use crate::protocol::{self, Incoming, NoFields, PacmanStart};

// Times are in tenths of the time that Pac-Man takes to cross an empty cell.
const STEP: u32 = 10;
/// The bot wants to stay safe for this long after reaching food. The time shrinks towards the
/// minimum with each turn in which it eats nothing.
const MAX_HORIZON: u32 = 50;
const MIN_HORIZON: u32 = 20;
/// How long it expects a fright to last, which is a little less than on the first level. It chases
/// ghosts only while more than `FRIGHT_TO_CHASE` is left.
const FRIGHT: u32 = 360;
const FRIGHT_TO_CHASE: u32 = 120;
/// How many moves a forecast plays ahead. This too shrinks while it eats nothing.
const MAX_FORECAST_MOVES: u32 = 24;
const MIN_FORECAST_MOVES: u32 = 6;
/// To tell which direction has more food, it counts the food in this many of the nearest safe
/// cells.
const STOPS_TO_COMPARE: usize = 64;

// These are measured as times too. For example, the bot would go ten cells further for a prize (a
// fruit or a frightened ghost) than for a pellet.
const PRIZE_WORTH: u32 = 100;
const TURNING_BACK_PENALTY: u32 = 5;
const NO_FOOD_PENALTY: u32 = 1000;

pub(super) struct RandomBot(pub Rng);

impl BuiltInBot for RandomBot {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        if let Some(Incoming::Turn(turn)) = protocol::read::<NoFields, Observation>(line) {
            let back = turn.pacman.heading.opposite();
            let onward = Vec::from_iter(turn.legal.without(back).iter());
            say.push_back(self.0.choose(&onward).unwrap_or(&back).name().to_owned());
        }
    }
}

#[derive(Default)]
pub(super) struct BestBot {
    /// This is `None` until the start message has come.
    planner: Option<Planner>,
}

struct Planner {
    map: Map,
    food_distances: FoodDistances,
    danger: Danger,
    routes: Routes,
    /// How long the ghosts will certainly stay frightened.
    fright_left: u32,
    /// The longer it goes without eating, the more risks it takes.
    turns_since_food: u32,
}

/// How bad a direction is. The fields are compared in order, so a later one only breaks a tie.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Badness {
    is_cut_off: bool,
    moves_survived: Reverse<u32>,
    effort: u32,
    food_ahead: Reverse<usize>,
    safe_until: Reverse<Option<u32>>,
    danger_in_next_cell: Reverse<u32>,
}

impl BuiltInBot for BestBot {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        match protocol::read::<PacmanStart, Observation>(line) {
            Some(Incoming::Start(start)) => {
                self.planner = Some(Planner::new(Map::new(&start.rows)))
            }
            Some(Incoming::Turn(turn)) => {
                let way = self
                    .planner
                    .as_mut()
                    .and_then(|planner| planner.choose(&turn));
                say.push_back(way.map_or("none", Direction::name).to_owned());
            }
            None => {}
        }
    }
}

impl Planner {
    fn new(map: Map) -> Self {
        Self {
            food_distances: FoodDistances::new(&map),
            danger: Danger::new(&map),
            routes: Routes::new(&map),
            map,
            fright_left: 0,
            turns_since_food: 0,
        }
    }

    fn choose(&mut self, turn: &Observation) -> Option<Direction> {
        self.note_turn(turn);
        self.danger
            .assess(&self.map, &turn.ghosts, self.fright_left);
        let prizes = self.prizes(turn);

        let ways = turn.legal.iter();
        ways.min_by_key(|&way| self.badness(way, turn, &prizes))
    }

    fn note_turn(&mut self, turn: &Observation) {
        self.fright_left = self.fright_left.saturating_sub(STEP);
        self.turns_since_food = if turn.eaten.is_none() {
            self.turns_since_food + 1
        } else {
            0
        };

        if let Some(at) = turn.eaten {
            if self.map.eat(at) == Food::Power {
                self.fright_left = FRIGHT;
            }
            self.food_distances.note_eaten(self.map.cell(at), &self.map);
        }
    }

    /// The cells of the fruit, and of the ghosts that there is time to catch.
    fn prizes(&self, turn: &Observation) -> Vec<usize> {
        let has_time = self.fright_left > FRIGHT_TO_CHASE;
        let prey = turn
            .ghosts
            .iter()
            .flatten()
            .filter(|ghost| has_time && ghost.state == GhostState::Frightened);
        let places = prey.map(|ghost| ghost.at).chain(turn.fruit);
        places.map(|at| self.map.cell(at)).collect()
    }

    fn badness(&mut self, way: Direction, turn: &Observation, prizes: &[usize]) -> Badness {
        let map = &self.map;
        let here = map.cell(turn.pacman.at);
        let horizon = MAX_HORIZON
            .saturating_sub(self.turns_since_food)
            .max(MIN_HORIZON);
        let moves = MAX_FORECAST_MOVES
            .saturating_sub(self.turns_since_food / 8)
            .max(MIN_FORECAST_MOVES);

        // The cost of ending a route at a cell: nothing at a prize, more at a pellet, and most at
        // an empty cell.
        let cost = |cell: usize| match self.food_distances.steps(cell) {
            _ if prizes.contains(&cell) => 0,
            0 => PRIZE_WORTH,
            // An empty cell costs less the nearer it is to food, so that the bot still moves
            // towards food that it cannot safely reach yet.
            steps => NO_FOOD_PENALTY + 2 * STEP * steps.min(map.cell_count() as u32),
        };
        let stops = self.routes.safe_stops(map, &self.danger, here, way);
        let effort = stops
            .iter()
            .filter(|stop| stop.safe_until >= stop.time + horizon)
            .map(|stop| stop.time + stop.penalty + cost(stop.cell))
            .min();

        // On a level too large to search whole, it breaks ties by the amount of food ahead.
        let is_free_to_choose = effort.is_some() && !map.is_wholly_in_sight();
        let nearest = stops.iter().take(if is_free_to_choose {
            STOPS_TO_COMPARE
        } else {
            0
        });
        let food_ahead = nearest
            .filter(|stop| map.food(stop.cell) != Food::None)
            .count();

        let is_back = way == turn.pacman.heading.opposite();
        let survivals = [Assumption::Cautious, Assumption::AsSeen].map(|assumption| {
            Forecast::new(map, turn, self.fright_left, assumption).survival(way, moves)
        });
        Badness {
            is_cut_off: stops.is_empty(),
            moves_survived: Reverse(survivals.iter().sum()),
            effort: effort.map_or(NEVER, |effort| {
                effort + u32::from(is_back) * TURNING_BACK_PENALTY
            }),
            food_ahead: Reverse(food_ahead),
            safe_until: Reverse(stops.first().map(|stop| stop.safe_until)),
            danger_in_next_cell: Reverse(self.danger.at(map.next(here, way), map)),
        }
    }
}
