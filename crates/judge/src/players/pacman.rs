//! Pac-Man's built-in bots.
//!
//! `best` is not told the difficulty, so it looks ahead in two ways. A forecast plays on against
//! ghosts that keep the arcade's habits, and shows traps from afar. Nearer by it assumes the worst:
//! it works out how soon any ghost could be at each cell, and keeps to routes on which it is there
//! first. Among the ways that are left, it takes the one to the nearest food.

mod forecast;
mod map;

use std::cmp::Reverse;
use std::collections::VecDeque;

use parlour_core::{Direction, Rng};

use self::forecast::{Forecast, Outlook};
use self::map::{Food, Map, NEVER};
use super::Player;
use crate::protocol::{self, Bare, GhostState, Incoming, PacmanStart, PacmanTurn, Way, point};

// Times are in tenths of the time that Pac-Man takes to cross an empty cell.
const STEP: u32 = 10;
const EATING_STEP: u32 = 11;
const GHOST_STEP: u32 = 11;
/// It wants to be at a cell this long before any ghost.
const MARGIN: u32 = 14;
/// After eating it wants a safe way on for this long, and for no less however hungry it is.
const HORIZON: u32 = 50;
const LEAST_HORIZON: u32 = 20;
/// A little less than the first level's fright, and how much of that is needed to give chase.
const FRIGHT: u32 = 360;
const FRIGHT_TO_CHASE: u32 = 120;
/// How soon it fears a ghost that is at home, or on its way there.
const HOME_DELAY: u32 = 60;
/// How many moves it plays ahead, and how few when it is very hungry.
const FORECAST_MOVES: u32 = 24;
const FEWEST_FORECAST_MOVES: u32 = 6;

// How much time it would give up, for or against a thing.
const PRIZE_WORTH: u32 = 100;
/// Power pellets are kept for when there is no other way out.
const POWER_TOLL: u32 = 400;
const TURNING_BACK_TOLL: u32 = 5;
const NO_FOOD_TOLL: u32 = 1000;

pub(super) struct Wanderer(pub Rng);

impl Player for Wanderer {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        if let Some(Incoming::Turn(turn)) = protocol::read::<Bare, PacmanTurn>(line) {
            let back = turn.pacman.heading.0.opposite();
            let onward: Vec<Direction> = turn
                .legal
                .iter()
                .map(|way| way.0)
                .filter(|&way| way != back)
                .collect();
            say.push_back(self.0.choose(&onward).unwrap_or(&back).name().to_owned());
        }
    }
}

#[derive(Default)]
pub(super) struct Forager {
    map: Option<Map>,
    /// How long the ghosts will certainly stay frightened.
    fright_left: u32,
    /// Turns since it last ate. The hungrier it is, the more it dares.
    hunger: u32,
}

/// A cell on a route that no ghost can cut.
struct Stop {
    cell: usize,
    time: u32,
    /// For the power pellets on the way.
    toll: u32,
    /// The place in the list of the stop before.
    previous: Option<usize>,
    /// Until when it could stay alive by going on from here.
    safe_until: u32,
}

/// How bad a way is. Each field only breaks a tie between those before it.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Badness {
    is_cut_off: bool,
    moves_survived: Reverse<u32>,
    effort: u32,
    safe_until: Reverse<Option<u32>>,
    danger_next_door: Reverse<u32>,
}

impl Player for Forager {
    fn hear(&mut self, line: &str, say: &mut VecDeque<String>) {
        match protocol::read::<PacmanStart, PacmanTurn>(line) {
            Some(Incoming::Start(start)) => self.map = Some(Map::new(&start.rows)),
            Some(Incoming::Turn(turn)) => {
                self.digest(&turn);
                let answer = self.choose(&turn).map_or("none", Direction::name);
                say.push_back(answer.to_owned());
            }
            None => {}
        }
    }
}

impl Forager {
    fn digest(&mut self, turn: &PacmanTurn) {
        self.fright_left = self.fright_left.saturating_sub(STEP);
        self.hunger = if turn.eaten.is_empty() {
            self.hunger + 1
        } else {
            0
        };

        for &at in &turn.eaten {
            if self.map.as_mut().map(|map| map.eat(point(at))) == Some(Food::Power) {
                self.fright_left = FRIGHT;
            }
        }
    }

    fn choose(&self, turn: &PacmanTurn) -> Option<Direction> {
        let map = self.map.as_ref()?;
        let here = map.cell(point(turn.pacman.at));
        let (danger, costs) = (self.danger(map, turn), self.costs(map, turn));
        let horizon = HORIZON.saturating_sub(self.hunger).max(LEAST_HORIZON);
        let moves = FORECAST_MOVES
            .saturating_sub(self.hunger / 8)
            .max(FEWEST_FORECAST_MOVES);

        let badness = |&way: &Direction| {
            let stops = safe_routes(map, &danger, here, way);
            let sound = stops
                .iter()
                .filter(|stop| stop.safe_until >= stop.time + horizon);
            let effort = sound
                .map(|stop| stop.time + stop.toll + costs[stop.cell])
                .min();
            let is_back = way == turn.pacman.heading.0.opposite();
            let survivals = [Outlook::Wary, Outlook::AsSeen].map(|outlook| {
                Forecast::new(map, turn, self.fright_left, outlook).survival(way, moves)
            });

            Badness {
                is_cut_off: stops.is_empty(),
                moves_survived: Reverse(survivals.iter().sum()),
                effort: effort.map_or(NEVER, |effort| {
                    effort + u32::from(is_back) * TURNING_BACK_TOLL
                }),
                safe_until: Reverse(stops.first().map(|stop| stop.safe_until)),
                danger_next_door: Reverse(danger[map.next(here, way)]),
            }
        };
        turn.legal.iter().map(|&Way(way)| way).min_by_key(badness)
    }

    /// For each cell, how soon a ghost could catch Pac-Man there.
    fn danger(&self, map: &Map, turn: &PacmanTurn) -> Vec<u32> {
        let mut danger = vec![NEVER; map.cell_count()];
        for ghost in &turn.ghosts {
            let (cell, heading) = (map.cell(point(ghost.at)), Some(ghost.heading.0));
            let (heading, delay, not_before) = match ghost.state {
                GhostState::Scatter | GhostState::Chase => (heading, 0, 0),
                GhostState::Frightened => (heading, self.fright_left / 3, self.fright_left),
                GhostState::House | GhostState::Eyes => (None, HOME_DELAY, 0),
            };

            for (danger, steps) in danger.iter_mut().zip(map.ghost_steps(cell, heading)) {
                let time = steps.saturating_mul(GHOST_STEP).saturating_add(delay);
                *danger = (*danger).min(time.max(not_before));
            }
            if ghost.state == GhostState::House {
                danger[cell] = 0;
            }
        }
        danger
    }

    /// For each cell, how much worse a place it is to end a route than a prize.
    fn costs(&self, map: &Map, turn: &PacmanTurn) -> Vec<u32> {
        let has_food = |&cell: &usize| map.food(cell) != Food::None;
        let steps_to_food = map.steps_from((0..map.cell_count()).filter(has_food));
        let cost = |steps: u32| match steps {
            0 => PRIZE_WORTH,
            // Food beyond the safe routes still draws it.
            _ => NO_FOOD_TOLL + 2 * STEP * steps.min(map.cell_count() as u32),
        };
        let mut costs: Vec<u32> = steps_to_food.into_iter().map(cost).collect();

        let has_time = self.fright_left > FRIGHT_TO_CHASE;
        let prey = turn
            .ghosts
            .iter()
            .filter(|ghost| has_time && ghost.state == GhostState::Frightened);
        for at in prey.map(|ghost| ghost.at).chain(turn.fruit) {
            costs[map.cell(point(at))] = 0;
        }
        costs
    }
}

/// Every cell that Pac-Man would reach before any ghost by setting off along `way`, nearest first.
fn safe_routes(map: &Map, danger: &[u32], here: usize, way: Direction) -> Vec<Stop> {
    let mut is_seen = vec![false; map.cell_count()];
    is_seen[here] = true;

    let mut stops: Vec<Stop> = Vec::new();
    let mut pending = VecDeque::from([(map.next(here, way), None::<usize>)]);
    while let Some((cell, previous)) = pending.pop_front() {
        let (time, toll) = previous.map_or((0, 0), |place| (stops[place].time, stops[place].toll));
        let (time, toll, safe_until) = match map.food(cell) {
            Food::None => (time + STEP, toll, danger[cell]),
            Food::Pellet => (time + EATING_STEP, toll, danger[cell]),
            Food::Power => (time + EATING_STEP, toll + POWER_TOLL, NEVER),
        };

        if time + MARGIN <= danger[cell] && !std::mem::replace(&mut is_seen[cell], true) {
            pending.extend(
                map.exits(cell)
                    .map(|(_, onward)| (onward, Some(stops.len()))),
            );
            stops.push(Stop {
                cell,
                time,
                toll,
                previous,
                safe_until,
            });
        }
    }

    for place in (0..stops.len()).rev() {
        if let Some(previous) = stops[place].previous {
            let safe_until = stops[place].safe_until;
            stops[previous].safe_until = stops[previous].safe_until.max(safe_until);
        }
    }
    stops
}
