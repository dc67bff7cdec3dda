//! The routes on which Pac-Man comes to each cell before any ghost could.

use std::collections::VecDeque;

use parlour_core::Direction;

use super::STEP;
use super::danger::Danger;
use super::map::{Food, Map, NEVER};

const EATING_STEP: u32 = 11;
/// Pac-Man must reach a cell at least this long before any ghost could.
const MARGIN: u32 = 14;
/// Eating a power pellet has this cost, so that the bot saves them for when it has no other escape.
const POWER_PENALTY: u32 = 400;

/// A cell on a route that no ghost can block in time.
pub(super) struct Stop {
    pub cell: usize,
    pub time: u32,
    /// The penalty for the power pellets that are used up on the way.
    pub penalty: u32,
    /// The latest time until which Pac-Man could stay alive by going on from here.
    pub safe_until: u32,
    /// The index of the stop before this one on the route.
    previous: Option<usize>,
}

pub(super) struct Routes {
    stops: Vec<Stop>,
    /// Whether each cell is among the stops.
    is_stop: Vec<bool>,
}

impl Routes {
    pub fn new(map: &Map) -> Self {
        Self {
            stops: Vec::new(),
            is_stop: vec![false; map.cell_count()],
        }
    }

    /// The cells that Pac-Man would reach before any ghost by setting off along `way`, nearest
    /// first.
    pub fn safe_stops(
        &mut self,
        map: &Map,
        danger: &Danger,
        here: usize,
        way: Direction,
    ) -> &[Stop] {
        let Self { stops, is_stop } = self;
        for stop in stops.drain(..) {
            is_stop[stop.cell] = false;
        }

        let mut pending = VecDeque::from([(map.next(here, way), None::<usize>)]);
        while let Some((cell, previous)) = pending.pop_front()
            && stops.len() < map.sight
        {
            let (time, penalty) =
                previous.map_or((0, 0), |place| (stops[place].time, stops[place].penalty));
            let danger = danger.at(cell, map);
            let (time, penalty, safe_until) = match map.food(cell) {
                Food::None => (time + STEP, penalty, danger),
                Food::Pellet => (time + EATING_STEP, penalty, danger),
                Food::Power => (time + EATING_STEP, penalty + POWER_PENALTY, NEVER),
            };

            if time + MARGIN <= danger && cell != here && !is_stop[cell] {
                is_stop[cell] = true;
                let onward = map.exits(cell).filter(|&(_, next)| !is_stop[next]);
                pending.extend(onward.map(|(_, next)| (next, Some(stops.len()))));
                stops.push(Stop {
                    cell,
                    time,
                    penalty,
                    safe_until,
                    previous,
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
}

#[cfg(test)]
mod tests {
    use parlour_core::Point;

    use super::*;

    #[test]
    fn a_small_level_is_searched_whole_and_a_large_one_only_nearby() {
        let stops_in_a_room = |side: usize| {
            let map = Map::new(&vec![".".repeat(side); side]);
            let (danger, here) = (Danger::new(&map), map.cell(Point::new(5, 5)));
            Routes::new(&map)
                .safe_stops(&map, &danger, here, Direction::Up)
                .len()
        };
        assert_eq!(stops_in_a_room(48), 48 * 48 - 1);
        assert_eq!(stops_in_a_room(256), 256);
    }
}
